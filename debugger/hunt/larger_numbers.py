"""Larger numbers for a failing case's coordinates, to test a threshold from above."""

from collections.abc import Iterator

import numpy as np

from solvers.arrays import Ints


def moved_outward(points: Ints) -> Iterator[Ints]:
    """The points ever further from 0, along the axis of the largest coordinate.

    A move keeps the differences, and a multiple of 8 keeps what a float rounds together, so a
    fault of size lasts. The digits change.
    """
    row, axis = np.unravel_index(abs(points).argmax(), points.shape)
    largest = int(points[row, axis])
    step = 8 * (abs(largest) // 32 + 13)
    for distance in (8, step, 3 * step, 10 * step, 1001 * step):
        moved = points.copy()
        moved[:, axis] += distance if largest > 0 else -distance
        yield moved
