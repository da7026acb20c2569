"""Cases inside the judge's limits, each built to expose one kind of mistake."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import chain

import numpy as np

from debugger.hunt.smaller_numbers import smaller_tables
from solvers.arrays import Ints
from solvers.balloon import generate
from solvers.balloon.model import JUDGE_COORDINATE, JUDGE_SCORE, JUDGE_SHOTS, BalloonCase
from solvers.errors import InputError

_REACH = JUDGE_COORDINATE


def _scores(rng: np.random.Generator, n: int, t: int) -> Ints:
    """Score patterns that tempt a solver to stop early, wait, spare a balloon or be greedy."""
    uniform = rng.integers(0, JUDGE_SCORE + 1, (n, t))
    one_shot = np.arange(t) == rng.integers(t, size=(n, 1))
    patterns = [
        uniform,
        uniform,
        uniform,
        one_shot * JUDGE_SCORE,
        np.sort(uniform),
        np.sort(uniform)[:, ::-1],
        uniform * (np.arange(t) != rng.integers(t)),
        uniform // 9,
        np.full((n, t), rng.choice([0, JUDGE_SCORE])),
    ]
    return patterns[rng.integers(len(patterns))]


def _case(rng: np.random.Generator, points: Ints, t: int) -> BalloonCase:
    """Swap and mirror the axes and shuffle, so that each trap is set every way round."""
    points = rng.permutation(points)[:, rng.permutation(3)] * rng.choice([-1, 1], 3)
    return BalloonCase(points, _scores(rng, len(points), t))


def _size(rng: np.random.Generator) -> int:
    return int(rng.choice([5, 5, 5, 6, 6, 7, 8]))


def _shots(rng: np.random.Generator) -> int:
    return int(rng.choice([1, 2, 2, 2, 3, 3, 3, 4, 4]))


def _box(*shape: int) -> Callable[[np.random.Generator], BalloonCase]:
    def probe(rng: np.random.Generator) -> BalloonCase:
        points = generate.in_box(rng, _size(rng), (shape[0], shape[1], shape[2]))
        return _case(rng, points - rng.integers(2), _shots(rng))

    return probe


def _lines(rng: np.random.Generator) -> BalloonCase:
    t = _shots(rng)
    return _case(rng, generate.on_lines(rng, _size(rng), int(rng.integers(1, t + 1))), t)


def _crossing(rng: np.random.Generator) -> BalloonCase:
    """Lines through one balloon, which only the first of them can pop."""
    ways = np.array([[1, 0, 0], [0, 1, 0], [0, 0, 1], [1, 1, 0], [1, -1, 1], [1, 2, 3]])
    ways = rng.permutation(ways)[: rng.choice([2, 2, 3])]
    arms = [way * step for way in ways for step in rng.choice([-2, -1, 1, 2], 2, replace=False)]
    return _case(rng, np.array([[0, 0, 0], *arms]), len(ways) + int(rng.integers(2)))


def _decided_by(rng: np.random.Generator, triple: Ints) -> BalloonCase:
    """Five balloons that two shots can pop only if the triple is collinear."""
    triple = triple - (triple.min(axis=0) + triple.max(axis=0)) // 2
    reach = int(np.abs(triple).max().clip(9))
    while True:
        with suppress(InputError):  # a bystander landed on the triple
            return _case(rng, np.vstack([triple, rng.integers(-reach, reach + 1, (2, 3))]), 2)


def _almost(rng: np.random.Generator) -> BalloonCase:
    """Long, nearly parallel directions whose cross product is as small as it can be."""
    length = int(rng.choice([10, 100, 1000, 4998, 4998, 9998]))
    slope = np.array([1, rng.integers(2), rng.integers(2)])
    first = length * slope + np.array([0, 1, rng.integers(2)])
    second = first + slope if length > _REACH or rng.random() < 0.5 else -first - slope
    return _decided_by(rng, np.array([0 * first, first, second]))


def _exactly(rng: np.random.Generator) -> BalloonCase:
    """Truly collinear, with ratios that floating point and integer division get wrong."""
    steps = rng.choice(np.arange(-49, 50), 3, replace=False)
    direction = rng.integers(1, 101, 3) * np.r_[1, rng.random(2) < 0.8]
    return _decided_by(rng, np.outer(steps, direction))


def _overflow(rng: np.random.Generator) -> BalloonCase:
    """Cross products that vanish modulo 2^16, or whose squares do modulo 2^32."""
    a, b = 2 ** rng.integers(8, 14, 2)
    return _decided_by(rng, np.array([[0, 0, 0], [a, 0, 0], [0, b, rng.choice([0, b])]]))


def _cancelling(rng: np.random.Generator) -> BalloonCase:
    """Cross products whose components are not zero but add up to it."""
    return _decided_by(rng, np.array([[0, 0, 0], [1, 1, 1], [2, rng.integers(3, 6), 0]]))


def _corners(rng: np.random.Generator) -> BalloonCase:
    return _case(rng, (generate.in_box(rng, _size(rng), (3, 3, 3)) - 1) * _REACH, _shots(rng))


def _at_limit(shape: Callable[..., BalloonCase]) -> Callable[..., BalloonCase]:
    return lambda rng: _case(rng, shape(rng, n=10, t=JUDGE_SHOTS).points, JUDGE_SHOTS)


def _one_long_line(rng: np.random.Generator) -> BalloonCase:
    return _case(rng, generate.on_lines(rng, 10, 1), int(rng.integers(1, JUDGE_SHOTS + 1)))


PROBES = {
    "cube": _box(3, 3, 3),
    "plane": _box(3, 3, 1),
    "ladder": _box(4, 2, 1),
    "line": _box(9, 1, 1),
    "lines": _lines,
    "crossing": _crossing,
    "almost": _almost,
    "exactly": _exactly,
    "overflow": _overflow,
    "cancelling": _cancelling,
    "corners": _corners,
}
FULL_SIZE_PROBES = {
    "full-lattice": _at_limit(generate.FAMILIES["lattice"].make),
    "full-planted": _at_limit(generate.FAMILIES["planted"].make),
    "full-plane": _at_limit(generate.FAMILIES["planes"].make),
    "full-general": _at_limit(generate.FAMILIES["general"].make),
    "full-line": _one_long_line,
}


def simpler(case: BalloonCase) -> Iterator[BalloonCase]:
    for shot in range(case.shots)[::-1] if case.shots > 1 else []:
        yield BalloonCase(case.points, np.delete(case.scores, shot, axis=1))
    if case.scores.any():
        yield BalloonCase(case.points, case.scores * 0)
    for points in smaller_tables(case.points):
        if np.abs(points).max() <= _REACH:
            with suppress(InputError):  # two balloons met
                yield BalloonCase(points, case.scores)
    for scores in chain(_fewer_scores(case.scores), smaller_tables(case.scores)):
        if scores.min() >= 0:
            yield BalloonCase(case.points, scores)


def _fewer_scores(scores: Ints) -> Iterator[Ints]:
    yield (scores == scores.max(axis=1, keepdims=True)) * np.sign(scores)
    yield scores - scores.min(axis=1, keepdims=True)
    for row in np.eye(len(scores), dtype=np.int64)[:, :, None]:
        yield scores * row
        yield scores * (1 - row)
