"""What the server asks of the worker process, and what that reports while a call lasts."""

from collections.abc import Callable
from typing import Any, NamedTuple

from debugger.finding import Finding
from debugger.sessions.submission import Submission
from solvers.i18n import Message

Step = Callable[..., Finding[Any]]  # a method of Build


class Call(NamedTuple):
    number: int
    key: int  # calls with the same key share a build
    submission: Submission
    step: Step
    arguments: tuple[Any, ...]


class Stop(NamedTuple):
    number: int


class End(NamedTuple):
    """Stops a build's calls, and deletes it."""

    key: int


class Progress(NamedTuple):
    text: Message


class Identified(NamedTuple):
    problem: str
    language: str
    is_built: bool = False


class FirstFailure(NamedTuple):
    """It settles the verdict, and is yet to be shrunk and explained."""

    finding: Finding[Any]


Report = Progress | Identified | FirstFailure
