"""Judge-sized cases: a table over (shot, balloons left), filled for many cases at once.

A set of balloons is a bit mask. A line through popped balloons acts like the line through those
that remain, so each case has one fixed list of moves: its distinct lines and single balloons.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

import numpy as np

from solvers.arrays import Floats, Ints
from solvers.balloon import rules
from solvers.balloon.model import IMPOSSIBLE, BalloonCase
from solvers.problem import Solution

MOST_BALLOONS = 12
BATCH = 64
_LINK_BITS = 32  # a table entry packs a score above the index of the move that reached it


def solve_small(cases: Sequence[BalloonCase]) -> list[Solution]:
    """O(t · 2^n · n²) for each case, and far less after pruning."""
    sizes = np.array([len(case.points) for case in cases])
    n = max(3, int(sizes.max()))
    limits = np.minimum([case.shots for case in cases], sizes)
    points = np.zeros((len(cases), n, 3), np.int64)
    scores = np.zeros((limits.max(), len(cases), n))
    for index, (case, size, limit) in enumerate(zip(cases, sizes, limits, strict=True)):
        points[index, :size], scores[:limit, index, :size] = case.points, case.scores.T[:limit]
    moves = _moves(points, sizes)
    room = np.zeros((len(cases), n + 1), np.uint8)  # the most that k shots can pop
    room[:, 1:] = np.cumsum(np.bitwise_count(moves[:, :n]), axis=1).clip(max=n)

    owner, left, total = np.arange(len(cases)), ((1 << sizes) - 1).astype(np.int16), 0 * sizes
    layers: list[tuple[list[int], list[int]]] = []
    ends = dict.fromkeys(np.flatnonzero(sizes == 0).tolist(), (0, -1, 0))
    for shot, shot_scores in enumerate(scores):
        rest = left[:, None] & ~moves[owner]
        fits = np.bitwise_count(rest) <= room[owner, limits[owner] - shot - 1][:, None]
        taken = np.flatnonzero(fits & (rest != left[:, None]))
        source, rest = taken // moves.shape[1], rest.ravel()[taken]
        popped, base = left[source] ^ rest, owner[source] << n
        reached = total[source] + (shot_scores @ _bits(n)).ravel()[base + popped].astype(np.int64)
        table = np.full(len(cases) << n, -1)
        np.maximum.at(table, base + rest, (reached << _LINK_BITS) + np.arange(len(taken)))
        states = np.flatnonzero(table >= 0)
        total, link = table[states] >> _LINK_BITS, table[states].astype(np.int32)
        owner, left = states >> n, (states & ((1 << n) - 1)).astype(np.int16)
        layers.append((source[link].tolist(), popped[link].tolist()))
        done = np.flatnonzero(left == 0)
        for index, score, state in np.array([owner[done], total[done], done]).T.tolist():
            ends[index] = max(ends.get(index, (-1, 0, 0)), (score, shot, state), key=lambda e: e[0])
    return [_trace(layers, *ends[i]) if i in ends else IMPOSSIBLE for i in range(len(cases))]


def _trace(
    layers: list[tuple[list[int], list[int]]], score: int, shot: int, state: int
) -> Solution:
    aims = []
    for sources, masks in layers[: shot + 1][::-1]:
        mask, state = masks[state], sources[state]
        aims.append(((mask & -mask).bit_length() - 1, mask.bit_length() - 1))
    return Solution(score, score, np.array(aims[::-1], np.int64).reshape(-1, 2))


def _moves(points: Ints, sizes: Ints) -> Ints:
    """Each case's lines and single balloons as masks, largest first, padded with zeros."""
    n = points.shape[1]
    (a, b, c), (first, second), thirds = _tuples(n)
    collinear = rules.parallel(points[:, b] - points[:, a], points[:, c] - points[:, a])
    present = ((1 << sizes) - 1)[:, None]
    lines = ((collinear @ thirds).astype(np.int64) | (1 << first) | (1 << second)) & present
    # A line is kept only under its first two balloons.
    lines *= (second < sizes[:, None]) & (lines & ((1 << second) - 1) == 1 << first)
    moves = np.hstack([lines, (1 << np.arange(n)) & present])
    moves = np.sort(moves + (np.bitwise_count(moves).astype(np.int64) << 16))[:, ::-1]
    return moves[:, : max(n, np.count_nonzero(moves.any(axis=0)))].astype(np.int16)


@cache
def _tuples(n: int) -> tuple[Ints, Ints, Floats]:
    """All triples, all pairs, and the bit that a collinear triple adds to each of its pairs."""
    triples = np.array(list(combinations(range(n), 3)))
    pairs = np.array(list(combinations(range(n), 2)))
    extra = (1 << triples).sum(axis=1)[:, None] ^ (1 << pairs).sum(axis=1)
    return triples.T, pairs.T, extra * (np.bitwise_count(extra) == 1) * 1.0


@cache
def _bits(n: int) -> Floats:
    return (np.arange(1 << n) >> np.arange(n)[:, None] & 1) * 1.0
