"""The balloon that Edit adds."""

from collections.abc import Sequence
from itertools import count, islice

import numpy as np

from solvers import BalloonCase, InputError
from solvers.i18n import _
from solvers.limits import MAX_COORDINATE


def added(case: BalloonCase, selected: Sequence[int], at: list[int] | None) -> list[int]:
    """A balloon that scores nothing, at `at` or else at a free whole-number point.

    That is on the line of the last two selected, or else along x from the selected or last balloon.
    """
    if at is None:
        at = _free_point(case, selected) if len(case.points) else [0, 0, 0]
    return [*at, *[0] * case.shots]


def _free_point(case: BalloonCase, selected: Sequence[int]) -> list[int]:
    """The free point nearest the middle of two balloons, or nearest to one balloon."""
    if len(selected) < 2:
        start, apart = case.points[selected[-1] if selected else -1], np.array([1, 0, 0])
    else:
        start = case.points[selected[-2]]
        apart = case.points[selected[-1]] - start
    steps = int(np.gcd.reduce(apart))
    taken = set(map(tuple, case.points.tolist()))
    outward = (steps // 2 + side * away for away in count() for side in (1, -1))
    for along in islice(outward, 2 * len(taken) + 4):
        point: list[int] = (start + apart // steps * along).tolist()
        if tuple(point) not in taken and max(map(abs, point)) <= MAX_COORDINATE:
            return point
    raise InputError(_("that line has no free whole-number point inside the limits"))
