"""The visitor's program: its text, and the session that runs it. All problems' pages share it."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple

from debugger.sessions.status import Denial, Status

if TYPE_CHECKING:
    from debugger.sessions.session import Session

_MOST_UNDONE = 20


class Source(NamedTuple):
    """The fields and their order are a stored format."""

    text: str = ""
    name: str = ""
    problem: str | None = None  # as the visitor chose them; None is to be worked out
    language: str | None = None


@dataclass(frozen=True)
class CodeState:
    """The browser undoes typing. `past` holds the texts that were replaced whole."""

    source: Source = Source()  # noqa: RUF009
    past: tuple[Source, ...] = ()  # the latest last
    future: tuple[Source, ...] = ()  # the next last
    version: int = 0  # of the latest run that has been taken in
    leads_to_problem: bool = False  # the page of that run's problem has yet to come on show
    shows_fix: bool = False

    def replaced_by(self, source: Source) -> CodeState:
        if source.text == self.source.text or not self.source.text.strip():
            return replace(self, source=source)
        return replace(self, source=source, past=self._past_with_source(), future=())

    def undone(self) -> CodeState:
        if not self.past:
            return self
        future = (*self.future, self.source)
        return replace(self, source=self.past[-1], past=self.past[:-1], future=future)

    def redone(self) -> CodeState:
        if not self.future:
            return self
        past = self._past_with_source()
        return replace(self, source=self.future[-1], past=past, future=self.future[:-1])

    def following(self, status: Status) -> CodeState:
        return replace(self, version=status.version, leads_to_problem=True, shows_fix=False)

    def _past_with_source(self) -> tuple[Source, ...]:
        return (*self.past, self.source)[-_MOST_UNDONE:]


class VisitorProgram:
    """One for each tab. The page on show borrows `code` for as long as it makes a reply."""

    def __init__(self, session_for: Callable[[str | None], Session | Denial]) -> None:
        self.code, self._session_for = CodeState(), session_for
        self.session: Session | None = None
        self.denial: Denial | None = Denial.NO_SECRET

    def offer(self, secret: str | None) -> None:
        """Get a session with this secret, unless there is one."""
        if self.session:
            return
        answer = self._session_for(secret)
        if isinstance(answer, Denial):
            self.denial = answer
        else:
            self.session, self.denial = answer, None

    def status(self) -> Status:
        return self.session.status() if self.session else Status()

    def stop(self) -> None:
        if self.session:
            self.session.close()
