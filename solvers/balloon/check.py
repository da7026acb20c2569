"""The checker: one number for each case, compared with a proved score."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, partial
from itertools import accumulate, islice, pairwise

import numpy as np

from solvers import tokens
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.errors import InputError, counted
from solvers.problem import Solution
from solvers.reading.text import plain_text
from solvers.verdicts import Judgement, LazyJudgement, Verdict

_NUMBER = re.compile(tokens.NUMBER)
_LONGEST_NUMBER = 30
_UNPROVED = Judgement(Verdict.NOT_JUDGED, "the best score is not proved, so this cannot be judged")


class _Output:
    """The first words of an output. Their lines are worked out only for a failure."""

    def __init__(self, data: bytes, most: int) -> None:
        self._text = plain_text(data)
        self.words = self._text.split(maxsplit=most)[:most]

    @cached_property
    def lines(self) -> list[int]:
        starts = [word.start() for word in islice(re.finditer(r"\S+", self._text), len(self.words))]
        breaks = (self._text.count("\n", *gap) for gap in pairwise([0, *starts]))
        return [1 + count for count in accumulate(breaks)]

    def fault(self, index: int) -> InputError | None:
        word = self.words[index]
        if len(word) <= _LONGEST_NUMBER and _NUMBER.fullmatch(word):
            return None
        return InputError(tokens.unexpected("a whole number", word), self.lines[index])

    def in_step(self, cases: int) -> tuple[int, InputError | None]:
        """How many words precede the line of a stray one, which would shift all later answers."""
        faults = map(self.fault, range(len(self.words)))
        if len(self.words) != cases and (stray := next(filter(None, faults), None)):
            before = self.lines.index(stray.line or 0)
            if before < cases:
                return before, stray
        return min(cases, len(self.words)), None


def judge(
    cases: Sequence[BalloonCase], data: bytes, solutions: Iterable[Solution]
) -> Iterator[LazyJudgement]:
    """One ruling for each case. Output that is left over is charged to the last."""
    try:
        output = _Output(data, len(cases) + 1)
    except InputError as error:
        yield from tokens.unanswered(error, len(cases))
        return
    answered, stray = output.in_step(len(cases))
    overrun = len(cases) - 1 if len(output.words) > len(cases) else None
    for index, (word, solution) in enumerate(zip(output.words[:answered], solutions, strict=False)):
        if not solution.proved or word != str(solution.best):
            yield _refused(cases[index], solution, output, index)
        elif index == overrun:
            yield tokens.ruled(
                Judgement(Verdict.WRONG_ANSWER, tokens.extra_output(output.lines[-1]))
            )
        else:
            yield Verdict.OK, partial(_right, word)
    yield from tokens.unanswered(stray, len(cases) - answered)


def _right(word: str) -> Judgement:
    return Judgement(Verdict.OK, f"the answer is {word}")


def _refused(case: BalloonCase, solution: Solution, output: _Output, index: int) -> LazyJudgement:
    def explain() -> Judgement:
        reason = f"expected {solution.best}, found {output.words[index]}; {_plan(case, solution)}"
        return Judgement(Verdict.WRONG_ANSWER, f"line {output.lines[index]}: {reason}")

    if fault := output.fault(index):
        return tokens.ruled(Judgement(Verdict.WRONG_FORMAT, str(fault)))
    return (Verdict.WRONG_ANSWER, explain) if solution.proved else tokens.ruled(_UNPROVED)


def _plan(case: BalloonCase, solution: Solution) -> str:
    if solution.best == -1:
        return f"{counted(case.shots, 'shot')} cannot pop every balloon"
    popped_by = rules.replay(case, solution.moves)
    steps = [
        f"shot {shot + 1} pops {rules.name_balloons(np.flatnonzero(popped_by == shot))} for {gain}"
        for shot, gain in enumerate(rules.earnings(case, popped_by).tolist())
    ]
    return "; ".join(steps) or "there is no balloon to pop"
