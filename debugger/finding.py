"""What a hunt found, which every interface shows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from debugger.clues import Clue
from debugger.evidence import SourceLine
from debugger.traps import FormatBug, KnownBug
from solvers.i18n import Message, _
from solvers.problem import Case
from solvers.verdicts import Verdict


class RunWarning(NamedTuple):
    """Something that did not fail the program here, but might on a judge."""

    message: str
    code: str = ""  # the line of source that it is about

    def __str__(self) -> str:
        return f"{self.message}\n    {self.code}" if self.code else self.message


@dataclass(frozen=True, kw_only=True)
class Finding(Generic[Case]):
    verdict: Verdict = Verdict.OK
    reason: str = ""  # the judge's own words
    cases: Sequence[Case] = ()  # the smallest failing input found
    output: bytes = b""  # what the program printed for it
    errors: bytes = b""  # the end of its standard error
    failing_case: int = 0  # the case at fault, where that is known
    known_bugs: Sequence[KnownBug[Case] | FormatBug[Case]] = ()  # at most two
    line: SourceLine | None = None
    clues: Sequence[Clue[Case]] = ()  # the most conclusive first
    warnings: Sequence[RunWarning] = ()
    seconds: float | None = None  # the slowest run, if any was measured
    megabytes: float | None = None  # the highest peak
    compiler_message: str = ""  # only a compiler's own words
    inputs_tried: int = 0
    cases_tried: int = 0

    @property
    def judged(self) -> bool:
        """Whether the program has passed or failed. If it has not, `reason` says why."""
        return self.verdict is not Verdict.NOT_JUDGED

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.OK

    @property
    def failed(self) -> bool:
        return self.judged and not self.passed

    @property
    def mistake(self) -> Message | None:
        """What the known bugs do, as one phrase."""
        match [bug.description for bug in self.known_bugs]:
            case [only]:
                return only
            case [first, second]:
                return _("{first}, and also {second}", first=first, second=second)
        return None

    @property
    def cause(self) -> str:
        """A short phrase that is the same for programs with the same fault. Empty for a pass."""
        if not self.failed:
            return "" if self.judged else self.reason
        if self.verdict is Verdict.COMPILE_ERROR:
            return _("does not compile")
        known = [self.mistake, str(self.line.kind) if self.line and self.line.kind else None]
        known += [clue.summary for clue in self.clues]
        return next(filter(None, known), _("cause not found"))

    @property
    def explanation(self) -> list[str]:
        """The known bugs, the line and the clues, a paragraph each."""
        paragraphs: list[str] = []
        if self.mistake:
            paragraphs.append(_("Your answers match a solver that {does}.", does=self.mistake))
        if self.line:
            paragraphs.append(str(self.line))
        return paragraphs + [clue.text for clue in self.clues]
