"""Changes to a Balloon case that keep its best plan, and what it means if one makes it pass."""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np

from debugger import clues
from debugger.clues import Clue, ClueKind
from debugger.hunt.inputs import reorderings
from debugger.hunt.sizes import magnitude
from debugger.traps import Experiment, OtherFormat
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


_ROUNDING = _(
    "Usually the test for a line rounds or overflows: compare whole-number cross products, with "
    "no division, square root or tolerance."
)
_NEEDS_POSITIVE: Clue[BalloonCase] = Clue(
    ClueKind.ZERO,
    _("fails only with zero or negative coordinates"),
    _("It passes when the sky is moved so that every coordinate is positive."),
    _("Usually a position is used where a difference is meant, or a sign is lost."),
)
_DEPENDS_ON_AXES: Clue[BalloonCase] = Clue(
    ClueKind.AXES,
    _("depends on how the lines lie to the axes"),
    _("It passes when the same sky is turned or sheared, which keeps every line."),
    _("Usually the test for a line leaves out or mistypes a component, or divides."),
)
_ZERO_SCORE: Clue[BalloonCase] = Clue(
    ClueKind.ZERO,
    _("fails only with scores of 0"),
    _("It passes when the scores are raised by one, so that none is 0."),
    _("Usually 0 also stands for none, not yet reached or impossible."),
)
_DEPENDS_ON_ORDER: Clue[BalloonCase] = Clue(
    ClueKind.ORDER,
    _("depends on the order of the balloons"),
    _("It passes with the same balloons in another order."),
    _(
        "Usually a loop covers only earlier or later balloons, a shot is not undone exactly, or "
        "the first plan found wins."
    ),
)
EXPERIMENTS: list[Experiment[BalloonCase]] = [
    Experiment(
        _in_small_numbers, lambda case: clues.fails_from_magnitude(magnitude(case), _ROUNDING)
    ),
    Experiment(_off_zero, lambda _case: _NEEDS_POSITIVE),
    Experiment(
        lambda case: _moved(case, *(case.points @ matrix for matrix in _UNIMODULAR)),
        lambda _case: _DEPENDS_ON_AXES,
        least_share_fixed=0,  # a sound test for a line searches both alike, so one pass is proof
    ),
    Experiment(_scores_raised, lambda _case: _ZERO_SCORE),
    Experiment(
        lambda case: map(case.only, reorderings(len(case.points), 4)),
        lambda _case: _DEPENDS_ON_ORDER,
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
