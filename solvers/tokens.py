"""What both checkers take for a number, and their words for output that they cannot take."""

import re
from collections.abc import Iterator
from itertools import repeat

from solvers.errors import InputError, quoted
from solvers.verdicts import Judgement, LazyJudgement, Verdict

NUMBER = r"(?:0|-?[1-9][0-9]*)"  # as testlib reads one: no +6, 006 or -0
_MISSING = Judgement(Verdict.WRONG_ANSWER, "output missing: it ends before this case")


def unexpected(expected: str, found: str) -> str:
    padded = re.search(r"(?<![\w.])(\+\d|0\d|-0\b|-0\d)", found)
    hint = "; judges refuse a plus sign, a leading zero and -0" if padded else ""
    return f"expected {expected}, found {quoted(found)}{hint}"


def extra_output(line: int) -> str:
    return f"extra output after the last case, from line {line}"


def ruled(verdict: Judgement) -> LazyJudgement:
    return verdict.outcome, lambda: verdict


def unread(fault: InputError, cases: int) -> Iterator[LazyJudgement]:
    """For the cases after a fault, whose place in the output is unknown."""
    reason = f"not reached: the output cannot be read from line {fault.line or 1} on"
    return repeat(ruled(Judgement(Verdict.WRONG_FORMAT, reason)), cases)


def unanswered(fault: InputError | None, cases: int) -> Iterator[LazyJudgement]:
    """For the last cases, where the output has ended or a fault has ended the reading."""
    if not fault:
        yield from repeat(ruled(_MISSING), cases)
    elif cases:
        yield ruled(Judgement(Verdict.WRONG_FORMAT, str(fault)))
        yield from unread(fault, cases - 1)
