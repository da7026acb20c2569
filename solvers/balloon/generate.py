"""Seeded skies. Up to the judge's sizes, they stay inside the judge's limits."""

from __future__ import annotations

import numpy as np

from solvers.arrays import Ints
from solvers.balloon.model import JUDGE_SCORE, BalloonCase
from solvers.problem import Family


def scored(rng: np.random.Generator, points: Ints, t: int) -> BalloonCase:
    return BalloonCase(rng.permutation(points), rng.integers(0, JUDGE_SCORE + 1, (len(points), t)))


def in_box(rng: np.random.Generator, n: int, shape: tuple[int, int, int]) -> Ints:
    return np.column_stack(np.unravel_index(rng.choice(np.prod(shape), n, replace=False), shape))


def on_lines(rng: np.random.Generator, n: int, lines: int) -> Ints:
    """n distinct points, shared evenly among random lines."""
    reach = max(3, n // lines)
    points: dict[tuple[int, ...], None] = {}
    for line in range(lines):
        wanted = len(points) + n // lines + (line < n % lines)
        step = rng.integers(1, 4, 3) * rng.choice([-1, 1], 3)
        origin = rng.integers(-2 * reach, 2 * reach + 1, 3)
        # The far places are a reserve, in case earlier lines took some of the near ones.
        along = np.r_[rng.permutation(2 * reach + 1) - reach, reach + 1 + np.arange(n)]
        for point in origin + np.outer(along, step):
            if len(points) == wanted:
                break
            points[tuple(point.tolist())] = None
    return np.array(list(points), np.int64).reshape(-1, 3)


def planted(rng: np.random.Generator, n: int, t: int) -> BalloonCase:
    spare = 0 if t < 3 else 1 if t < 6 else 2
    return scored(rng, on_lines(rng, n, t - spare), t)


def lattice(rng: np.random.Generator, n: int, t: int) -> BalloonCase:
    """Lines along z, which t shots can pop when they are few enough, crossed by many others."""
    side = max(3, int(np.ceil(n ** (1 / 3) - 1e-9)))
    columns = min(side * side, max(t, -(-n // side)))
    column, _, z = in_box(rng, n, (columns, 1, side)).T
    x, y = np.divmod(rng.permutation(side * side)[column], side)
    return scored(rng, np.column_stack([x, y, z]), t)


def planes(rng: np.random.Generator, n: int, t: int) -> BalloonCase:
    """Points of one plane at right angles to an axis, where two components always agree."""
    points = in_box(rng, n, (t, max(4, -(-3 * n // (2 * t))), 1))
    return scored(rng, points[:, rng.permutation(3)], t)


def general(rng: np.random.Generator, n: int, t: int) -> BalloonCase:
    """No three collinear: seen from above they lie on a parabola, taken modulo a prime."""
    prime = next(p for p in range(max(n, 11), 2 * n + 23) if _is_prime(p))
    x = rng.choice(prime, n, replace=False)
    return scored(rng, np.column_stack([x, x * x % prime, rng.integers(0, prime, n)]), t)


def near_miss(rng: np.random.Generator, n: int, t: int) -> BalloonCase:
    """t lines, with one balloon moved a single step off its own."""
    points = on_lines(rng, n, t) * 5
    points[:1, 0] += 1
    return scored(rng, points, t)


def _is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, int(number**0.5) + 1))


FAMILIES = {
    "planted": Family("planted lines with spare shots", planted, {"n": 10, "t": 4}),
    "lattice": Family("a small lattice", lattice, {"n": 10, "t": 4}),
    "planes": Family("an axis-aligned plane", planes, {"n": 9, "t": 3}),
    "general": Family("general position", general, {"n": 7, "t": 4}),
    "nearmiss": Family("lines with one balloon just off", near_miss, {"n": 9, "t": 3}),
}
