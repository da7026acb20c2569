"""Faults that both checkers find in an output: a bad number, and missing or extra output."""

import re
from collections.abc import Iterator
from itertools import repeat

from solvers.errors import InputError, quoted
from solvers.i18n import Message, _, rewritten
from solvers.verdicts import Judgement, LazyJudgement, Verdict

NUMBER = r"(?:0|-?[1-9][0-9]*)"  # as testlib reads one: no +6, 006 or -0
_MISSING = Judgement(Verdict.WRONG_ANSWER, _("output missing: it ends before this case"))


def output_line(number: int) -> Message:
    """A line of the output, as a fact of a reason."""
    return _("line {output_line}", output_line=number)


def naming_the_output(reason: Message) -> Message:
    """The reason with "output line 2" for "line 2", for a reader who has a source open too."""

    def named(part: Message) -> Message | None:
        return _("output {line}", line=part) if "output_line" in part.facts else None

    return rewritten(reason, named)


def at_line(cause: Message, line: int | None) -> Message:
    """The cause, after its line of the output if that is known."""
    return _("{line}: {cause}", line=output_line(line), cause=cause) if line else cause


def unreadable(fault: InputError) -> Judgement:
    return Judgement(Verdict.WRONG_FORMAT, at_line(fault.cause, fault.line))


def unexpected(expected: Message, found: str) -> Message:
    """Why the text `found` is refused. `expected` names what belongs there."""
    reason = _("expected {expected}, found {found}", expected=expected, found=quoted(found))
    if re.search(r"(?<![\w.])(\+\d|0\d|-0\b|-0\d)", found):
        return _("{reason}; judges refuse a plus sign, a leading zero and -0", reason=reason)
    return reason


def extra_output(line: int) -> Message:
    return _("extra output after the last case, from {line}", line=output_line(line))


def not_reached(fault: InputError, cases: int) -> Iterator[LazyJudgement]:
    """Judge the cases after a fault, whose place in the output is unknown."""
    reason = _("not reached: the output cannot be read from line {line} on", line=fault.line or 1)
    return repeat(Judgement(Verdict.WRONG_FORMAT, reason).as_lazy(), cases)


def unanswered(fault: InputError | None, cases: int) -> Iterator[LazyJudgement]:
    """Judge the last cases, where the output has ended or a fault has ended the reading."""
    if not fault:
        yield from repeat(_MISSING.as_lazy(), cases)
    elif cases:
        yield unreadable(fault).as_lazy()
        yield from not_reached(fault, cases - 1)
