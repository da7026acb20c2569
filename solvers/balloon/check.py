"""The checker: one number for each case, compared with a proved score."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice, repeat

import numpy as np

from solvers import tokens
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.errors import InputError, counted
from solvers.problem import Outcome, Ruling, Solution, Verdict
from solvers.reading.text import plain_text

_NUMBER = re.compile(tokens.NUMBER)
_LONGEST_NUMBER = 30
_UNPROVED = Verdict(Outcome.FAIL, "the best score is not proved, so this cannot be judged")

_Word = tuple[int, str]  # with its line


def judge(
    cases: Sequence[BalloonCase], data: bytes, solutions: Iterable[Solution]
) -> Iterator[Ruling]:
    """One ruling for each case. Output that is left over is charged to the last."""
    try:
        words = list(islice(_words(plain_text(data)), len(cases) + 1))
    except InputError as error:
        yield from tokens.unreadable(error, len(cases))
        return
    words, fault = _in_step(words, len(cases))
    for number, (case, word, solution) in enumerate(zip(cases, words, solutions, strict=False), 1):
        ruling = _rule(case, word, solution)
        if number == len(cases) < len(words) and ruling[0] is Outcome.OK:
            ruling = tokens.ruled(Verdict(Outcome.WRONG_ANSWER, tokens.extra_output(words[-1][0])))
        yield ruling
    if fault:
        yield from tokens.unreadable(fault, len(cases) - len(words))
    else:
        yield from repeat(tokens.ruled(tokens.MISSING), len(cases) - len(words))


def _words(text: str) -> Iterator[_Word]:
    line, at = 1, 0
    for match in re.finditer(r"\S+", text):
        line, at = line + text.count("\n", at, match.start()), match.start()
        yield line, match[0]


def _in_step(words: list[_Word], cases: int) -> tuple[list[_Word], InputError | None]:
    """The words before the first line with a stray one, which would shift all later answers."""
    stray = None if len(words) == cases else next((w for w in words if not _is_number(w)), None)
    if stray is None:
        return words, None
    before = [word for word in words if word[0] < stray[0]]
    return (words, None) if len(before) == cases else (before, _not_a_number(stray))


def _is_number(word: _Word) -> bool:
    return len(word[1]) <= _LONGEST_NUMBER and bool(_NUMBER.fullmatch(word[1]))


def _not_a_number(word: _Word) -> InputError:
    return InputError(tokens.unexpected("a whole number", word[1]), word[0])


def _rule(case: BalloonCase, word: _Word, solution: Solution) -> Ruling:
    if solution.proved and word[1] == str(solution.best):
        return Outcome.OK, partial(Verdict, Outcome.OK, f"the answer is {word[1]}")
    if not _is_number(word):
        return tokens.ruled(Verdict(Outcome.WRONG_FORMAT, str(_not_a_number(word))))
    if not solution.proved:
        return tokens.ruled(_UNPROVED)
    return Outcome.WRONG_ANSWER, partial(_wrong_score, case, word, solution)


def _wrong_score(case: BalloonCase, word: _Word, solution: Solution) -> Verdict:
    reason = f"line {word[0]}: expected {solution.best}, found {word[1]}; {_plan(case, solution)}"
    return Verdict(Outcome.WRONG_ANSWER, reason)


def _plan(case: BalloonCase, solution: Solution) -> str:
    if solution.best == -1:
        return f"{counted(case.shots, 'shot')} cannot pop every balloon"
    popped_by = rules.replay(case, solution.moves)
    steps = [
        f"shot {shot + 1} pops {rules.name_balloons(np.flatnonzero(popped_by == shot))} for {gain}"
        for shot, gain in enumerate(rules.earnings(case, popped_by).tolist())
    ]
    return "; ".join(steps) or "there is no balloon to pop"
