"""Boards inside the judge's limits, each built to expose one kind of mistake."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

import numpy as np

from debugger.hunt.smaller_numbers import lower_maxima, ranked, smaller_tables
from solvers.arrays import Ints
from solvers.billiards import generate
from solvers.billiards.model import JUDGE_BALLS, JUDGE_COORDINATE, BilliardsCase
from solvers.errors import InputError

_TOP = JUDGE_COORDINATE
_MODULI = [2**8, 2**15, 2**16, 2**20, 2**24, 10**3, 10**4, 10**5, 10**6, 10**7]
_MODULI += [2001, 2005, 10001, 100001, 9973, 10007, 46341, 100003, 100007, 999983, 1000003, 1000007]


def _arranged(rng: np.random.Generator, points: Ints) -> BilliardsCase:
    """Mirror, transpose and reorder at random, so that each trap is set every way round."""
    for axis in np.flatnonzero(rng.random(2) < 0.5):
        points[:, axis] = points[:, axis].max() + points[:, axis].min() - points[:, axis]
    points = points[:, rng.permutation(2)]
    return BilliardsCase([points, points[::-1], *[rng.permutation(points)] * 3][rng.integers(5)])


def _cramped_points(rng: np.random.Generator, most: int = 8) -> Ints:
    width, height = rng.integers(1, 6, 2).tolist()
    count = int(rng.integers(1, min(most, width * height) + 1))
    return generate.cells(rng, count, width, height)


def _with_values(rng: np.random.Generator, values: Ints | list[int]) -> BilliardsCase:
    """A cramped board whose rows and columns take their coordinates from `values`."""
    points = _cramped_points(rng)
    return BilliardsCase(np.column_stack([rng.permutation(values)[axis] for axis in points.T]))


def _few(rng: np.random.Generator) -> BilliardsCase:
    """Zero, one or two balls: sentinels, and the smallest state to carry between cases."""
    return BilliardsCase(generate.cells(rng, int(rng.integers(3)), 2, 2))


def _cramped(rng: np.random.Generator) -> BilliardsCase:
    return BilliardsCase(_cramped_points(rng) * rng.choice([1, 1, 3]))


def _chains(rng: np.random.Generator) -> BilliardsCase:
    """Paths whose steps come in any order, which defeat one-pass labelling."""
    points = generate.stairs(int(rng.choice([4, 4, 5, 6, 8, 20])))
    return _arranged(rng, np.column_stack([rng.permutation(a.max() + 1)[a] for a in points.T]))


def _groups(rng: np.random.Generator) -> BilliardsCase:
    return generate.FAMILIES["sparse"].make(rng, n=int(rng.integers(4, 40)))


def _rounding(rng: np.random.Generator) -> BilliardsCase:
    """Neighbours that a 32-bit float or a relative tolerance cannot tell apart."""
    return _with_values(rng, rng.choice([2**24, 2**25, 2**26, _TOP - 4]) + np.arange(5))


def _wrapping(rng: np.random.Generator) -> BilliardsCase:
    """Coordinates that collide in a narrow integer, a packed key or a hash table."""
    steps = rng.choice(_MODULI, 7, replace=False)
    if (kind := rng.integers(3)) == 0:
        return _with_values(rng, [0, 1, *(steps[0] * np.array([1, 2, 4])), steps[0] + 1])
    # x * step + y cannot tell (1, 0) from (0, step), nor x % step the first column from another.
    others = np.column_stack([0 * steps, steps] if kind == 1 else [steps + 1, np.arange(1, 8)])
    return BilliardsCase(rng.permutation(np.vstack([[1, 0], others]))[:, rng.permutation(2)])


def _extremes(rng: np.random.Generator) -> BilliardsCase:
    """Both ends of the range, and distances that beat a too-small "infinity"."""
    points = _cramped_points(rng)
    return BilliardsCase(np.array([0, _TOP, 1, _TOP - 1, _TOP // 2])[points])


def _digits(rng: np.random.Generator) -> BilliardsCase:
    """Numbers that sort or join differently as text."""
    return _with_values(rng, [1, 2, 9, 10, 11, 12, 100, 111])


def _at_limit(shape: Callable[..., BilliardsCase]) -> Callable[..., BilliardsCase]:
    def probe(rng: np.random.Generator) -> BilliardsCase:
        points = ranked(shape(rng, n=JUDGE_BALLS).points)
        points = points[np.lexsort(points.T)]
        return _arranged(rng, points * rng.choice([1, _TOP // points.max()]))

    return probe


def _lone_balls(rng: np.random.Generator, n: int) -> BilliardsCase:
    return BilliardsCase(np.column_stack([np.arange(n), rng.permutation(n)]))


def _pairs(rng: np.random.Generator, n: int) -> BilliardsCase:
    return BilliardsCase(np.column_stack([np.arange(n) // 2, rng.permutation(n)]))


PROBES = {
    "few": _few,
    "cramped": _cramped,
    "chains": _chains,
    "extremes": _extremes,
    "rounding": _rounding,
    "wrapping": _wrapping,
    "digits": _digits,
    "groups": _groups,
}
FULL_SIZE_PROBES = {
    "deep": _at_limit(generate.FAMILIES["staircase"].make),
    "row": _at_limit(generate.FAMILIES["row"].make),
    "grid": _at_limit(generate.FAMILIES["grid"].make),
    "sparse": _at_limit(generate.FAMILIES["sparse"].make),
    "loners": _at_limit(_lone_balls),
    "pairs": _at_limit(_pairs),
}


SCALABLE_SHAPES = (
    lambda n: BilliardsCase(generate.stairs(n)),
    lambda n: BilliardsCase(np.column_stack([np.arange(n), np.arange(n)])),
    lambda n: BilliardsCase(np.column_stack([np.zeros(n, np.int64), np.arange(n)])),
)


def simpler(case: BilliardsCase) -> Iterator[BilliardsCase]:
    if len(case.points):
        for points in chain(
            [ranked(case.points)], _lower(case.points), smaller_tables(case.points)
        ):
            if points.min() >= 0:
                with suppress(InputError):  # two balls met
                    yield BilliardsCase(points)


def _lower(points: Ints) -> Iterator[Ints]:
    """The same shape with a lower top, to find the number at which a failure begins."""
    ranks, top = ranked(points), int(points.max())
    for new_top in lower_maxima(top):
        for axes in (points.max(axis=0) == top, points.max(axis=0) > new_top):
            moved = ranks + new_top - ranks.max(axis=0)
            yield np.where(axes, moved, points)
            yield np.where(axes, np.where(points > new_top // 2, moved, points), points)
