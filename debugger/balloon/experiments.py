"""Changes to a Balloon case that keep its best plan, and what it means if one makes it pass."""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np

from debugger import clues
from debugger.balloon.clues import TOO_FEW_PLANS
from debugger.balloon.faulty_search import RIGHT
from debugger.clues import Clue, ClueKind, guess
from debugger.hunt.inputs import reorderings
from debugger.hunt.larger_numbers import moved_outward
from debugger.hunt.sizes import magnitude
from debugger.traps import Answer, Experiment, OtherFormat
from solvers.arrays import Ints
from solvers.balloon import rules, text
from solvers.balloon.model import JUDGE_COORDINATE, JUDGE_SCORE, BalloonCase
from solvers.i18n import _

_SMALL = 6  # coordinates up to this strain no number type
_BOX = np.array(sorted(product(range(-4, 5), repeat=3), key=lambda p: np.abs(p).sum()))
# Each has the determinant 1 or -1, so it keeps lines and makes none.
_UNIMODULAR = np.array(
    [
        [[0, 1, 0], [0, 0, 1], [1, 0, 0]],
        [[0, 0, -1], [-1, 0, 0], [0, -1, 0]],
        [[1, 1, 0], [0, 1, 1], [1, 1, 1]],
        [[1, 2, 3], [2, 5, 7], [4, 9, 14]],
        [[7, 2, 3], [3, 1, 1], [2, 1, 1]],
    ]
)


def _moved(case: BalloonCase, *places: Ints) -> Iterator[BalloonCase]:
    for points in places:
        if abs(points).max() <= JUDGE_COORDINATE:
            yield BalloonCase(points, case.scores)


def _in_small_numbers(case: BalloonCase) -> Iterator[BalloonCase]:
    """The same lines near the origin: each balloon takes the first place that keeps its lines."""
    if magnitude(case) <= _SMALL:
        return
    for box in (_BOX, _BOX[::-1]):
        places: list[Ints] = []
        for point in case.points:
            fits = np.ones(len(box), bool)
            for place in places:
                fits &= (box != place).any(axis=1)
            for a, b in combinations(range(len(places)), 2):
                wanted = rules.on_line(point, case.points[a], case.points[b])
                fits &= rules.on_line(box, places[a], places[b]) == wanted
            if not fits.any():
                break
            places.append(box[fits.argmax()])
        else:
            yield BalloonCase(places, case.scores)
            return


def _scores_raised(case: BalloonCase) -> Iterator[BalloonCase]:
    """Each score raised by one, short of the judge's highest, if any is 0."""
    if case.scores.min() == 0:
        yield BalloonCase(case.points, (case.scores + 1).clip(max=JUDGE_SCORE))


def _off_zero(case: BalloonCase) -> Iterator[BalloonCase]:
    if case.points.min() <= 0:
        yield from _moved(case, case.points - case.points.min(axis=0) + 1)


def _order_clue(answer: Answer[BalloonCase]) -> Clue[BalloonCase]:
    """The clue, with a guess that fits the side on which the score is off."""
    partial_line = _("a line is tested against only some of the balloons")
    printed, usually = answer.printed.strip(), guess(partial_line)
    if printed.isdigit() and answer.case.shots > 1:
        usually = guess(partial_line, _("a shot is not undone exactly"))
        if int(printed) < RIGHT.answer(answer.case):
            usually = TOO_FEW_PLANS
    return Clue(
        ClueKind.ORDER,
        _("depends on the order of the balloons"),
        _("It passes with the same balloons in another order."),
        usually,
    )


_ROUNDS = _("the test for a line rounds, unlike a whole-number cross product")
_INEXACT = guess(_ROUNDS, _("a product overflows"))
_MISREAD = guess(_("a digit is misread"), _ROUNDS)
_NEEDS_POSITIVE: Clue[BalloonCase] = Clue(
    ClueKind.ZERO,
    _("fails only with zero or negative coordinates"),
    _("It passes when the sky is moved so that every coordinate is positive."),
    guess(_("a position is used where a difference is meant"), _("a sign is lost")),
)
_DEPENDS_ON_AXES: Clue[BalloonCase] = Clue(
    ClueKind.AXES,
    _("depends on how the lines lie to the axes"),
    _("It passes when the same sky is turned or sheared, which keeps every line."),
    guess(_("the test for a line gets a component wrong"), _("it divides")),
)
_ZERO_SCORE: Clue[BalloonCase] = Clue(
    ClueKind.ZERO,
    _("fails only with scores of 0"),
    _("It passes when the scores are raised by one, so that none is 0."),
    guess(_("0 also marks a state that was not reached")),
)
EXPERIMENTS: list[Experiment[BalloonCase]] = [
    Experiment(
        _in_small_numbers,
        lambda answer: clues.fails_from_magnitude(magnitude(answer.case), _INEXACT),
        unless=Experiment(
            lambda case: _moved(case, *moved_outward(case.points)),
            lambda answer: clues.fails_with_certain_numbers(magnitude(answer.case), _MISREAD),
        ),
    ),
    Experiment(_off_zero, lambda _answer: _NEEDS_POSITIVE),
    Experiment(
        lambda case: _moved(case, *(case.points @ matrix for matrix in _UNIMODULAR)),
        lambda _answer: _DEPENDS_ON_AXES,
        least_share_fixed=0,  # a sound test for a line searches both alike, so one pass is proof
    ),
    Experiment(_scores_raised, lambda _answer: _ZERO_SCORE),
    Experiment(
        lambda case: map(case.only, reorderings(len(case.points), 4)),
        _order_clue,
        least_share_fixed=0,
    ),
]
WITHOUT_CASE_COUNT: OtherFormat[BalloonCase] = OtherFormat(
    lambda cases: text.format_cases(cases).partition(b"\n")[2],
    clues.expects_other_format(
        _(
            "It passes when the input's first line is taken away. That line is T, the number of "
            "cases, and has to be read first."
        )
    ),
)
