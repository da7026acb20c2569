"""The rows and columns of one board or many, and the groups that they link.

Balls are known here by rank: their position when sorted by case, then x, then y. Taking many
cases at once spreads the fixed cost of each NumPy call.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise

import numpy as np

from solvers.arrays import Ints
from solvers.billiards.forest import Forest
from solvers.billiards.model import DOWN, LEFT, RIGHT, UP, BilliardsCase, key_x, key_y

_BATCH_BALLS = 1 << 15


def batches(cases: Sequence[BilliardsCase]) -> Iterator[Sequence[BilliardsCase]]:
    start = balls = 0
    for end, case in enumerate(cases, 1):
        balls += len(case.points)
        if balls >= _BATCH_BALLS or end == len(cases):
            yield cases[start:end]
            start, balls = end, 0


class BallGraph:
    """The balls in column order and in row order, and their components. O(n log n)."""

    def __init__(self, cases: Sequence[BilliardsCase]) -> None:
        self.bounds = np.cumsum([0, *(len(case.points) for case in cases)])
        keys = np.concatenate([case.sorted_keys for case in cases])
        self.count = len(keys)
        self.x, self.y = key_x(keys).astype(np.int32), key_y(keys).astype(np.int32)
        row_keys = (self.y.astype(np.int64) << 32) + np.arange(self.count)
        for start, end in pairwise(self.bounds.tolist()):
            row_keys[start:end].sort()
        self.by_row = row_keys.astype(np.int32)
        row_keys >>= 32
        # Entry i says whether the balls at i and i + 1 of that order share the column or row.
        self.same_column = self.x[1:] == self.x[:-1]
        self.same_row = row_keys[1:] == row_keys[:-1]
        seams = self.bounds[(self.bounds > 0) & (self.bounds < self.count)] - 1
        self.same_column[seams] = self.same_row[seams] = False

    @cached_property
    def neighbours(self) -> Ints:
        """The nearest ball in each direction, or the ball itself where there is none."""
        ranks, by_row = np.arange(self.count, dtype=np.int32), self.by_row
        nearest = np.empty((self.count, 4), np.int32)
        nearest[:, DOWN] = nearest[:, UP] = ranks
        nearest[1:, DOWN] -= self.same_column
        nearest[:-1, UP] += self.same_column
        step = np.diff(by_row) * self.same_row
        sideways = np.empty((self.count, 2), np.int32)
        sideways[:, LEFT] = sideways[:, RIGHT] = by_row
        sideways[1:, LEFT] -= step
        sideways[:-1, RIGHT] += step
        # Viewed as one 64-bit value, both sideways neighbours move in a single scatter.
        nearest.view(np.int64)[:, 0][by_row] = sideways.view(np.int64)[:, 0]
        return nearest

    @cached_property
    def column_starts(self) -> Ints:
        """The first ball of each column, and then the number of balls."""
        is_start = np.ones(self.count + 1, bool)
        is_start[1:-1] = ~self.same_column
        return np.flatnonzero(is_start).astype(np.int32)

    @cached_property
    def column(self) -> Ints:
        column = np.zeros(self.count, np.intp)
        column[1:] = ~self.same_column
        np.cumsum(column, out=column)
        return column

    @cached_property
    def row_links(self) -> Ints:
        """Each place in `by_row` whose ball has the next one to its right."""
        return np.flatnonzero(self.same_row)

    @cached_property
    def forest(self) -> Forest:
        """Whole columns are its nodes, which leaves only the links along rows."""
        in_rows = self.column.take(self.by_row)
        nodes = np.empty((2, len(self.row_links)), np.int32)
        nodes[0], nodes[1] = in_rows.take(self.row_links), in_rows[1:].take(self.row_links)
        return Forest(len(self.column_starts) - 1, nodes)

    @cached_property
    def groups(self) -> Ints:
        """Each ball's group, numbered in order of the groups' first balls."""
        return self.forest.components().take(self.column)

    @cached_property
    def group_firsts(self) -> Ints:
        return self.column_starts.take(self.forest.lowest_nodes())

    def group_counts(self) -> list[int]:
        counts: list[int] = np.diff(np.searchsorted(self.group_firsts, self.bounds)).tolist()
        return counts
