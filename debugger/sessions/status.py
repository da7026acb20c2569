"""What the page is told. It loads nothing that runs programs."""

from enum import Enum, auto
from typing import Any, NamedTuple

from debugger.finding import Finding
from solvers.i18n import Message


class Status(NamedTuple):
    """How a session's latest text has fared."""

    version: int = 0  # rises with each run, from 1
    name: str = ""  # of the file, as messages and marked lines give it
    source: str = ""  # the text that was run, with plain line ends
    problem: str | None = None  # None until it has been worked out
    language: str | None = None  # None only with a refusal
    place: int | None = None  # in the queue, where 1 is next; with a finding, for the rest of it
    progress: str = ""  # what is going on, or "" once all is final
    # A verdict that is slow to explain comes first alone, without cases. A fix comes last.
    finding: Finding[Any] | None = None
    refusal: Message | None = None  # why the text was not taken


class Denial(Enum):
    """Why a visitor may not run code."""

    NO_SECRET = auto()  # or a wrong one
    NO_JUDGE = auto()  # the page was not started by `trickshot app` or `debug`
