"""Changes to a sky that keep its best plan."""

from collections.abc import Iterator
from itertools import combinations, product

import numpy as np

from debugger.hunt.clues import orders, threshold
from debugger.hunt.run_log import magnitude
from debugger.traps import Change, Layout
from solvers.arrays import Ints
from solvers.balloon import rules, text
from solvers.balloon.model import JUDGE_COORDINATE, JUDGE_SCORE, BalloonCase

_SMALL = 6  # coordinates up to this strain no number type
_BOX = np.array(sorted(product(range(-4, 5), repeat=3), key=lambda p: np.abs(p).sum()))
# Each has the determinant 1 or -1, so it keeps lines and makes none.
_TURNS = np.array(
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
    """Each balloon in turn takes the first small place that is in line with the same pairs."""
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
    """Every plan gains one point for each balloon, short of the judge's highest score."""
    if case.scores.min() == 0:
        yield BalloonCase(case.points, (case.scores + 1).clip(max=JUDGE_SCORE))


def _off_zero(case: BalloonCase) -> Iterator[BalloonCase]:
    if case.points.min() <= 0:
        yield from _moved(case, case.points - case.points.min(axis=0) + 1)


CHANGES: list[Change[BalloonCase]] = [
    Change(
        "magnitude",
        "fails only with large coordinates",
        _in_small_numbers,
        lambda case: threshold(
            case,
            "Usually the test for a line rounds or overflows: compare whole-number cross "
            "products, with no division, square root or tolerance.",
        ),
    ),
    Change(
        "zero",
        "fails only with zero or negative coordinates",
        _off_zero,
        lambda _: (
            "It passes when the sky is moved so that every coordinate is positive. Usually a "
            "position is used where a difference is meant, or a sign is lost."
        ),
    ),
    Change(
        "axes",
        "depends on how the lines lie to the axes",
        lambda case: _moved(case, *(case.points @ turn for turn in _TURNS)),
        lambda _: (
            "It passes when the same sky is turned or sheared, which keeps every line. Usually "
            "the test for a line leaves out or mistypes a component, or divides."
        ),
        cures=0,  # a sound test for a line makes the same search of both, so one pass is proof
    ),
    Change(
        "zero",
        "fails only with scores of 0",
        _scores_raised,
        lambda _: (
            "It passes when the scores are raised by one, so that none is 0. Usually 0 also "
            "stands for none, not yet reached or impossible."
        ),
    ),
    Change(
        "order",
        "depends on the order of the balloons",
        lambda case: map(case.only, orders(len(case.points), 4)),
        lambda _: (
            "It passes with the same balloons in another order. Usually a loop covers only "
            "earlier or later balloons, a shot is not undone exactly, or the first plan found wins."
        ),
        cures=0,
    ),
]
LAYOUTS: list[Layout[BalloonCase]] = [
    Layout(
        "It passes when the input's first line is taken away. That line is T, the number of "
        "cases, and has to be read first.",
        lambda cases: text.format_cases(cases).partition(b"\n")[2],
    )
]
