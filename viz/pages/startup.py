"""What the command line gives the page: a file for every visitor, and the judge of programs."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from debugger.sessions.status import Denial

if TYPE_CHECKING:
    from debugger.sessions.judge import Judge
    from debugger.sessions.session import Session


class Startup(NamedTuple):
    problem: str
    name: str = ""
    cases: Sequence[Any] = ()
    note: str = ""
    output: bytes | None = None


current: Startup | None = None
judge: Judge | None = None  # `streamlit run` gives none
is_homework = False  # the model solutions and the text of fixes stay on the server


def session_for(secret: str | None) -> Session | Denial:
    """A new session for a visitor who may run code. In `debug`, the one that the file feeds."""
    return judge.session_for(secret) if judge else Denial.NO_JUDGE
