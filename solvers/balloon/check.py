"""The checker: one number for each case, compared with a proved score."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property, lru_cache, partial
from itertools import accumulate, islice, pairwise

import numpy as np

from solvers import output_faults
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.errors import InputError
from solvers.i18n import Message, _, joined
from solvers.problem import Solution
from solvers.reading.text import plain_text
from solvers.verdicts import Judgement, LazyJudgement, Verdict

_NUMBER = re.compile(output_faults.NUMBER)
_LONGEST_NUMBER = 30
_UNPROVED = Judgement(
    Verdict.NOT_JUDGED, _("the best score is not proved, so this cannot be judged")
)


class _Words:
    """The first words of an output. Their lines are worked out only for a failure."""

    def __init__(self, data: bytes, most: int) -> None:
        self._text = plain_text(data)
        self.words = self._text.split(maxsplit=most)[:most]

    @cached_property
    def lines(self) -> list[int]:
        starts = [word.start() for word in islice(re.finditer(r"\S+", self._text), len(self.words))]
        breaks = (self._text.count("\n", *gap) for gap in pairwise([0, *starts]))
        return [1 + count for count in accumulate(breaks)]

    def fault(self, index: int) -> InputError:
        """Why a word that is no number is refused."""
        cause = output_faults.unexpected(_("a whole number"), self.words[index])
        return InputError(cause, self.lines[index])

    def answers(self, cases: int) -> tuple[int, InputError | None]:
        """How many words answer a case, and the fault of a stray word that ends them early.

        If the count of words is wrong, a stray one would shift all the answers from its line on.
        """
        if len(self.words) != cases:
            stray = next((at for at, word in enumerate(self.words) if not _is_number(word)), None)
            if stray is not None and (before := self.lines.index(self.lines[stray])) < cases:
                return before, self.fault(stray)
        return min(cases, len(self.words)), None


def _is_number(word: str) -> bool:
    return len(word) <= _LONGEST_NUMBER and bool(_NUMBER.fullmatch(word))


def judge(
    cases: Sequence[BalloonCase], data: bytes, solutions: Iterable[Solution]
) -> Iterator[LazyJudgement]:
    """One judgement for each case. Output that is left over is charged to the last."""
    try:
        output = _Words(data, len(cases) + 1)
    except InputError as error:
        yield from output_faults.unanswered(error, len(cases))
        return
    answered, stray = output.answers(len(cases))
    overrun = len(cases) - 1 if len(output.words) > len(cases) else None
    for index, (word, solution) in enumerate(zip(output.words[:answered], solutions, strict=False)):
        if not solution.proved or word != str(solution.best):
            yield _refused(cases[index], solution, output, index)
        elif index == overrun:
            reason = output_faults.extra_output(output.lines[-1])
            yield Judgement(Verdict.WRONG_ANSWER, reason).as_lazy()
        else:
            yield Verdict.OK, partial(_right, word)
    yield from output_faults.unanswered(stray, len(cases) - answered)


@lru_cache  # a file of many cases repeats few answers
def _right(word: str) -> Judgement:
    return Judgement(Verdict.OK, _("the answer is {answer}", answer=word))


def _refused(case: BalloonCase, solution: Solution, output: _Words, index: int) -> LazyJudgement:
    def wrong_format() -> Judgement:
        return output_faults.unreadable(output.fault(index))

    def wrong_answer() -> Judgement:
        facts = {"best": solution.best, "found": output.words[index], "plan": _plan(case, solution)}
        reason = _("expected {best}, found {found}; {plan}", **facts)
        return Judgement(Verdict.WRONG_ANSWER, output_faults.at_line(reason, output.lines[index]))

    if not _is_number(output.words[index]):
        return Verdict.WRONG_FORMAT, wrong_format
    return (Verdict.WRONG_ANSWER, wrong_answer) if solution.proved else _UNPROVED.as_lazy()


def _plan(case: BalloonCase, solution: Solution) -> Message:
    """How the best score is earned, a sentence for each shot, or why there is none."""
    if solution.best == -1:
        return _("{shots} cannot pop every balloon", shots=rules.count_shots(case.shots))
    popped_by = rules.replay(case, solution.moves)
    steps = [
        _(
            "shot {shot} pops {balloons} for {points}",
            shot=shot + 1,
            balloons=rules.name_balloons(np.flatnonzero(popped_by == shot)),
            points=points,
        )
        for shot, points in enumerate(rules.earnings(case, popped_by).tolist())
    ]
    return joined(_("; "), steps) if steps else _("there is no balloon to pop")
