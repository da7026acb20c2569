"""Random choices for a batch of cases at once. The batch's shape leads each result's."""

from __future__ import annotations

import math

import numpy as np

from solvers.arrays import Ints

Batch = tuple[int, ...]


def orders(rng: np.random.Generator, n: int, batch: Batch) -> Ints:
    """A permutation of range(n) for each case."""
    return rng.permuted(np.broadcast_to(np.arange(n), (*batch, n)), axis=-1)


def shuffled(rng: np.random.Generator, points: Ints) -> Ints:
    """Each case's points in random order."""
    order = orders(rng, points.shape[-2], points.shape[:-2])
    return np.take_along_axis(points, order[..., None], axis=-2)


def distinct(rng: np.random.Generator, below: int, n: int, batch: Batch) -> Ints:
    """n different numbers of range(below) for each case, in random order."""
    cases = math.prod(batch)
    if cases == 1 or n * n > cases:
        chosen = [rng.choice(below, n, replace=False) for _ in range(cases)]
        return np.array(chosen, np.int64).reshape(*batch, n)
    # Floyd's method, which NumPy has only for one case at a time.
    found = rng.integers(0, np.arange(below - n, below)[:, None] + 1, (n, cases))
    for at in range(1, n):
        found[at, (found[:at] == found[at]).any(axis=0)] = below - n + at
    return rng.permuted(found.T, axis=-1).reshape(*batch, n)
