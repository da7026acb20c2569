"""The balloon that Edit adds."""

from collections.abc import Sequence
from itertools import count, islice

import numpy as np

from solvers import BalloonCase, InputError
from solvers.limits import MAX_COORDINATE


def added(case: BalloonCase, selected: Sequence[int], at: list[int] | None) -> list[int]:
    """A balloon that scores nothing: at `at`, or on the line of the last two that are selected."""
    if at is None:
        if len(selected) < 2:
            raise InputError("select two balloons, to add one on their line")
        at = _free_point(case, selected[-2], selected[-1])
    return [*at, *[0] * case.shots]


def _free_point(case: BalloonCase, first: int, second: int) -> list[int]:
    """The free whole-number point of their line that is nearest their middle."""
    start, apart = case.points[first], case.points[second] - case.points[first]
    steps = int(np.gcd.reduce(apart))
    taken = set(map(tuple, case.points.tolist()))
    outward = (steps // 2 + side * away for away in count() for side in (1, -1))
    for along in islice(outward, 2 * len(taken) + 4):
        point: list[int] = (start + apart // steps * along).tolist()
        if tuple(point) not in taken and max(map(abs, point)) <= MAX_COORDINATE:
            return point
    raise InputError("that line has no free whole-number point inside the limits")
