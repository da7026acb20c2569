"""Seeded cases. Up to the judge's sizes, they stay inside the judge's limits."""

from __future__ import annotations

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.balloon.model import JUDGE_SCORE, BalloonCase
from solvers.i18n import _
from solvers.problem import Family
from solvers.sampling import Batch, distinct, orders, shuffled


def _scored(rng: np.random.Generator, points: Ints, t: int) -> list[BalloonCase]:
    """Cases from [case, balloon, axis], shuffled and with random scores."""
    (count, n, _), points = points.shape, shuffled(rng, points)
    scores = rng.integers(0, JUDGE_SCORE + 1, (count, n, t))
    return BalloonCase.many(np.full(count, n), np.full(count, t), points, scores)


def in_box(
    rng: np.random.Generator, n: int, shape: tuple[int, int, int], batch: Batch = ()
) -> Ints:
    places = distinct(rng, shape[0] * shape[1] * shape[2], n, batch)
    return np.stack(np.unravel_index(places, shape), axis=-1)


def on_lines(rng: np.random.Generator, n: int, lines: int, batch: Batch = ()) -> Ints:
    """n distinct points, shared evenly among random lines."""
    reach, points = max(3, n // lines), np.empty((*batch, 0, 3), np.int64)
    for line in range(lines):
        wanted, held = n // lines + (line < n % lines), points.shape[-2]
        step = rng.integers(1, 4, (*batch, 1, 3)) * (2 * rng.integers(0, 2, (*batch, 1, 3)) - 1)
        origin = rng.integers(-2 * reach, 2 * reach + 1, (*batch, 1, 3))
        # The far places are a reserve, in case earlier lines took some of the near ones.
        far = np.broadcast_to(2 * reach + 1 + np.arange(held), (*batch, held))
        places = np.concatenate([orders(rng, 2 * reach + 1, batch), far], axis=-1)
        start = origin - reach * step
        taken = _taken(points - start, step, places.shape[-1])
        is_free = ~np.take_along_axis(taken, places, axis=-1)
        chosen = places[is_free & (is_free.cumsum(axis=-1) <= wanted)].reshape(*batch, wanted, 1)
        points = np.concatenate([points, start + chosen * step], axis=-2)
    return points


def _taken(offsets: Ints, step: Ints, count: int) -> Flags:
    """Which of the first `count` multiples of a step are among the offsets."""
    place = offsets[..., 0] // step[..., 0]
    is_on = (offsets == place[..., None] * step).all(axis=-1) & (place >= 0) & (place < count)
    taken = np.zeros((*place.shape[:-1], count), bool)
    taken[*np.nonzero(is_on)[:-1], place[is_on]] = True
    return taken


def planted(rng: np.random.Generator, count: int, n: int, t: int) -> list[BalloonCase]:
    spare = 0 if t < 3 else 1 if t < 6 else 2
    return _scored(rng, on_lines(rng, n, t - spare, (count,)), t)


def lattice(rng: np.random.Generator, count: int, n: int, t: int) -> list[BalloonCase]:
    """Lines along z, which t shots can pop when they are few enough, crossed by many others."""
    side = max(3, int(np.ceil(n ** (1 / 3) - 1e-9)))
    columns = min(side * side, max(t, -(-n // side)))
    column, z = np.divmod(distinct(rng, columns * side, n, (count,)), side)
    x, y = np.divmod(np.take_along_axis(orders(rng, side * side, (count,)), column, axis=1), side)
    return _scored(rng, np.stack([x, y, z], axis=-1), t)


def planes(rng: np.random.Generator, count: int, n: int, t: int) -> list[BalloonCase]:
    """Points of one plane at right angles to an axis, where two components always agree."""
    points = in_box(rng, n, (t, max(4, -(-3 * n // (2 * t))), 1), (count,))
    return _scored(rng, np.take_along_axis(points, orders(rng, 3, (count, 1)), axis=2), t)


def general(rng: np.random.Generator, count: int, n: int, t: int) -> list[BalloonCase]:
    """Points with no three collinear: seen from above they lie on a parabola modulo a prime."""
    prime = next(p for p in range(max(n, 11), 2 * n + 23) if _is_prime(p))
    x = distinct(rng, prime, n, (count,))
    return _scored(rng, np.stack([x, x * x % prime, rng.integers(0, prime, x.shape)], axis=-1), t)


def near_miss(rng: np.random.Generator, count: int, n: int, t: int) -> list[BalloonCase]:
    """t lines, with one balloon moved a single step off its own."""
    points = on_lines(rng, n, t, (count,)) * 5
    points[:, :1, 0] += 1
    return _scored(rng, points, t)


def _is_prime(number: int) -> bool:
    return all(number % divisor for divisor in range(2, int(number**0.5) + 1))


FAMILIES = {
    "planted": Family(_("planted lines with spare shots"), planted, {"n": 10, "t": 4}),
    "lattice": Family(_("a small lattice"), lattice, {"n": 10, "t": 4}),
    "planes": Family(_("an axis-aligned plane"), planes, {"n": 9, "t": 3}),
    "general": Family(_("general position"), general, {"n": 7, "t": 4}),
    "nearmiss": Family(_("lines with one balloon just off"), near_miss, {"n": 9, "t": 3}),
}
