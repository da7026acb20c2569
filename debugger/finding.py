"""What a hunt found, in the words that every interface shows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from debugger.evidence import SourceLine
from solvers.problem import Case
from solvers.verdicts import Verdict


class Clue(NamedTuple, Generic[Case]):
    """What an experiment showed, then what that usually means."""

    kind: str
    text: str
    twin: Sequence[Case] | None = None  # an input like the failing one, which the program passed
    summary: str = ""  # a few words that hold no number, so that like failures group together


@dataclass(frozen=True, kw_only=True)
class Finding(Generic[Case]):
    verdict: Verdict = Verdict.OK
    reason: str = ""  # the judge's own words
    cases: Sequence[Case] = ()  # the smallest failing input found
    output: bytes = b""  # what the program printed for it
    errors: bytes = b""  # the end of its standard error
    culprit: int = 0  # the case at fault, where that is known
    mistake: str | None = None  # ends the sentence "Your answers match a solver that"
    line: SourceLine | None = None
    clues: Sequence[Clue[Case]] = ()  # the most telling first
    warnings: Sequence[str] = ()
    seconds: float | None = None  # the slowest run, if any was measured
    megabytes: float | None = None  # the highest peak
    compiler_message: str = ""  # only a compiler's own words
    inputs_tried: int = 0
    cases_tried: int = 0

    @property
    def judged(self) -> bool:
        """If not, the program has neither passed nor failed, and `reason` says why."""
        return self.verdict is not Verdict.NOT_JUDGED

    @property
    def passed(self) -> bool:
        return self.verdict is Verdict.OK

    @property
    def failed(self) -> bool:
        return self.judged and not self.passed

    @property
    def cause(self) -> str:
        """A short phrase that is the same for programs with the same fault. Empty for a pass."""
        if not self.failed:
            return "" if self.judged else self.reason
        if self.verdict is Verdict.COMPILE_ERROR:
            return "does not compile"
        known = [self.mistake, self.line.kind if self.line else None]
        known += [clue.summary for clue in self.clues]
        return next(filter(None, known), "cause not found")

    @property
    def explanation(self) -> list[str]:
        """The mistake, the line and the clues, as plain sentences."""
        sentences = []
        if self.mistake:
            sentences.append(f"Your answers match a solver that {self.mistake}.")
        if self.line:
            sentences.append(str(self.line))
        return sentences + [clue.text for clue in self.clues]
