"""Seeded boards. Up to the judge's size, they stay inside the judge's limits."""

from __future__ import annotations

import math

import numpy as np

from solvers.arrays import Ints
from solvers.billiards.model import BilliardsCase
from solvers.problem import Family


def cells(rng: np.random.Generator, n: int, width: int, height: int) -> Ints:
    """n distinct places of a rectangle, in random order."""
    return np.column_stack(np.divmod(rng.choice(width * height, n, replace=False), height))


def stairs(n: int) -> Ints:
    return np.column_stack([np.arange(1, n + 1) // 2, np.arange(n) // 2])


def _side(area: int) -> int:
    return math.isqrt(max(area - 1, 0)) + 1


def sparse(rng: np.random.Generator, n: int) -> BilliardsCase:
    return BilliardsCase(cells(rng, n, n + 1, n * 2 // 3 + 1))


def grid(rng: np.random.Generator, n: int) -> BilliardsCase:
    return BilliardsCase(rng.permutation(np.column_stack(np.divmod(np.arange(n), _side(n)))))


def clusters(rng: np.random.Generator, n: int) -> BilliardsCase:
    count = max(1, round(1.5 * n**0.25))
    sizes = n // count + (np.arange(count) < n % count)
    side, shelves = _side(2 * int(sizes[0])), rng.permutation(count)
    parts = [
        cells(rng, size, side, side) + np.array([index, shelves[index]]) * (side + 1)
        for index, size in enumerate(sizes.tolist())
    ]
    return BilliardsCase(rng.permutation(np.concatenate(parts)))


def row(rng: np.random.Generator, n: int) -> BilliardsCase:
    x = np.cumsum(rng.integers(2, 5, n))
    return BilliardsCase(rng.permutation(np.column_stack([x, np.zeros_like(x)])))


def staircase(rng: np.random.Generator, n: int) -> BilliardsCase:
    return BilliardsCase(rng.permutation(stairs(n)))


FAMILIES = {
    "sparse": Family("about one ball in each row and column", sparse, {"n": 30}),
    "grid": Family("a dense grid", grid, {"n": 36}),
    "clusters": Family("clusters that share no row or column", clusters, {"n": 40}),
    "row": Family("one row", row, {"n": 12}),
    "staircase": Family("a staircase in shuffled order", staircase, {"n": 20}),
}
