"""Seeded boards. Up to the judge's size, they stay inside the judge's limits."""

from __future__ import annotations

import math

import numpy as np

from solvers.arrays import Ints
from solvers.billiards.model import BilliardsCase
from solvers.i18n import _
from solvers.problem import Family
from solvers.sampling import Batch, distinct, orders, shuffled


def cells(rng: np.random.Generator, n: int, width: int, height: int, batch: Batch = ()) -> Ints:
    """n distinct places of a rectangle, in random order."""
    return np.stack(np.divmod(distinct(rng, width * height, n, batch), height), axis=-1)


def stairs(n: int) -> Ints:
    return np.column_stack([np.arange(1, n + 1) // 2, np.arange(n) // 2])


def _side(area: int) -> int:
    return math.isqrt(max(area - 1, 0)) + 1


def _cases(boards: Ints) -> list[BilliardsCase]:
    return BilliardsCase.many(np.full(len(boards), boards.shape[1]), boards)


def _in_any_order(rng: np.random.Generator, count: int, points: Ints) -> list[BilliardsCase]:
    return _cases(points[orders(rng, len(points), (count,))])


def sparse(rng: np.random.Generator, count: int, n: int) -> list[BilliardsCase]:
    return _cases(cells(rng, n, n + 1, n * 2 // 3 + 1, (count,)))


def grid(rng: np.random.Generator, count: int, n: int) -> list[BilliardsCase]:
    return _in_any_order(rng, count, np.column_stack(np.divmod(np.arange(n), _side(n))))


def clusters(rng: np.random.Generator, count: int, n: int) -> list[BilliardsCase]:
    groups = max(1, round(1.5 * n**0.25))
    sizes = n // groups + (np.arange(groups) < n % groups)
    side, shelves = _side(2 * int(sizes[0])), orders(rng, groups, (count,))
    corners = np.stack(np.broadcast_arrays(np.arange(groups), shelves), axis=-1) * (side + 1)
    parts = [
        cells(rng, size, side, side, (count,)) + corners[:, index, None]
        for index, size in enumerate(sizes.tolist())
    ]
    return _cases(shuffled(rng, np.concatenate(parts, axis=1)))


def row(rng: np.random.Generator, count: int, n: int) -> list[BilliardsCase]:
    x = np.cumsum(rng.integers(2, 5, (count, n)), axis=1)
    return _cases(shuffled(rng, np.stack([x, np.zeros_like(x)], axis=-1)))


def staircase(rng: np.random.Generator, count: int, n: int) -> list[BilliardsCase]:
    return _in_any_order(rng, count, stairs(n))


FAMILIES = {
    "sparse": Family(_("about one ball in each row and column"), sparse, {"n": 30}),
    "grid": Family(_("a dense grid"), grid, {"n": 36}),
    "clusters": Family(_("clusters that share no row or column"), clusters, {"n": 40}),
    "row": Family(_("one row"), row, {"n": 12}),
    "staircase": Family(_("a staircase in shuffled order"), staircase, {"n": 20}),
}
