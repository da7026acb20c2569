"""What a hunt found, which every interface shows."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple

from debugger.clues import Clue, ClueKind
from debugger.evidence import LineFault, SourceLine
from debugger.fix import Fix
from debugger.traps import FormatBug, KnownBug
from solvers.i18n import NO_TEXT, Message, _, joined, ngettext
from solvers.problem import Case
from solvers.verdicts import WRONG_OUTPUT, Verdict


class RunWarning(NamedTuple):
    """Something that did not fail the program here, but might on a judge."""

    message: Message
    code: str = ""  # the line of source that it is about
    must_change: bool = False  # a current Linux judge would refuse that line

    def __str__(self) -> str:
        return joined("\n    ", [self.message, self.code]) if self.code else self.message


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
    fix: Fix | None = None
    fix_note: Message = NO_TEXT  # why the search for one was not made, or not finished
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
    def changes_due(self) -> Message | None:
        """For a pass, the headline on the lines that a judge would refuse, if there are any."""
        count = sum(warning.must_change for warning in self.warnings)
        if not (self.passed and count):
            return None
        return ngettext(
            "The answers are right, but {count:,} line must change for a current Linux judge.",
            "The answers are right, but {count:,} lines must change for a current Linux judge.",
            count,
        )

    @property
    def marked_line(self) -> SourceLine | None:
        """The line to point at: the fix's, or else the one that a run showed."""
        return self.fix.line if self.fix else self.line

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
        known = [self.mistake, self.line.cause if self.line else None]
        known += [clue.summary for clue in self.clues]
        return next(filter(None, known), _("a small slip") if self.fix else _("cause not found"))

    @property
    def explanation(self) -> list[str]:
        """The fix's place, the known bugs, the line and the clues, a paragraph each."""
        paragraphs: list[str] = [self.fix.headline] if self.fix else []
        if self.mistake:
            paragraphs.append(_("Your answers match a solver that {does}.", does=self.mistake))
        if self.line:
            paragraphs.append(self.line.message)
        return paragraphs + [clue.text for clue in self.clues]

    def is_explained_by(self, line: SourceLine) -> bool:
        """Whether the line's fault bears on this failure. An overflow, as in a hash, may not."""
        if line.kind is LineFault.OVERFLOW:
            return any(clue.kind is ClueKind.MAGNITUDE for clue in self.clues)
        return bool(line.kind)

    def with_fix(self, fix: Fix) -> Finding[Case]:
        """The finding with a proven fix, which leaves no need to guess."""
        return replace(self, fix=fix, clues=[clue._replace(usually=None) for clue in self.clues])

    def with_search_cut_short(self, reason: str) -> Finding[Case]:
        note = _("The search for a fix was cut short ({reason}).", reason=reason)
        return replace(self, fix_note=note)

    def with_line(self, line: SourceLine | None) -> Finding[Case]:
        """The finding with the line that a run showed, less the guesses that it makes needless."""
        if not (line and self.is_explained_by(line)):
            return replace(self, line=line)
        # Where state is left over, the line may be only a symptom.
        kept = ClueKind.CARRY_OVER
        clues = [c if c.kind is kept else c._replace(usually=None) for c in self.clues]
        if not (line.is_exception and self.verdict in WRONG_OUTPUT):
            return replace(self, line=line, clues=clues)
        # A thread died, and all that was inferred from the missing output is about that.
        return replace(self, line=line, known_bugs=(), clues=[c for c in clues if c.twin])
