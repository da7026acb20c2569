"""Judge-sized cases: a bitmask dynamic program over (shot, balloons left), many cases at once.

A set of balloons is a bit mask. A line through popped balloons acts like the line through those
that remain, so each case has one fixed list of moves: its lines and its single balloons.
Arrays have the case as their last axis, and a state is an index into a flat [mask, case] table.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Ints, pieces
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.problem import Solution

MOST_BALLOONS = 14  # past this the search is about as quick, and far quicker with no lines
_CELLS, _MOST_CASES, _MOVES_AT_ONCE = 1 << 16, 1 << 10, 1 << 14  # so arrays stay in the cache
_LINK_BITS = 32  # a table entry packs a score above a link to the state before
_LINK = (1 << _LINK_BITS) - 1


class _Layer(NamedTuple):
    """The states before one shot. They are numbered on from those of the layers before."""

    masks: Ints
    links: Ints  # the number of the state that each came from


def solve_small(cases: Sequence[BalloonCase]) -> Iterator[Solution]:
    """Solve each case exactly in O(t · 2^n · n²), and far less when few shots are spare."""
    sizes, start = np.array([len(case.points) for case in cases]), 0
    while start < len(cases):
        # The longest batch whose table fits, with every case padded to the largest.
        padded = np.maximum.accumulate(sizes[start : start + _MOST_CASES]).clip(min=3)
        count = max(1, int((np.arange(1, len(padded) + 1) << padded <= _CELLS).sum()))
        batch, start = slice(start, start + count), start + count
        yield from _solve_batch(cases[batch], sizes[batch], int(padded[count - 1]))


def _solve_batch(cases: Sequence[BalloonCase], sizes: Ints, n: int) -> Iterator[Solution]:
    widths = np.array([case.shots for case in cases])
    limits = np.minimum(widths, sizes)  # every shot pops a balloon
    points = _padded([case.points for case in cases], sizes, 3, (3, n))
    scores = _padded([case.scores for case in cases], sizes, widths, (max(1, limits.max()), n))
    best, popped = _best_games(_lines(points, sizes), scores, sizes, limits)
    first = np.bitwise_count((popped & -popped) - 1) * (popped > 0)
    last = np.frexp(popped)[1].clip(min=1) - 1
    aims, is_fired = np.stack([first, last], axis=-1, dtype=np.int64), popped > 0
    if (_replay(points, scores, sizes, aims, is_fired) != best).any():
        raise rules.SolverError("a plan does not earn its score when it is replayed")
    plans, totals = pieces(aims.swapaxes(0, 1)[is_fired.T], is_fired.sum(axis=0)), best.tolist()
    return map(Solution, totals, totals, plans)


def _padded(tables: list[Ints], sizes: Ints, widths: Ints | int, shape: tuple[int, int]) -> Ints:
    """The cases' tables as [column, balloon, case]. Cells that a case lacks hold any number."""
    cells = np.concatenate([*tables, np.zeros(1, np.int64)], axis=None)
    rows = np.cumsum(sizes * widths) - (sizes - np.arange(shape[1])[:, None]) * widths
    padded: Ints = cells.take(rows + np.arange(shape[0])[:, None, None], mode="clip")
    return padded


def _lines(points: Ints, sizes: Ints) -> Ints:
    """[pair, case]: the line through two balloons, or 0 unless they are its first two."""
    (a, b, c), (first, second), triple_of = _tuples(points.shape[1])
    start = points[:, a]
    sides = (np.moveaxis(points[:, end] - start, 0, -1) for end in (b, c))
    collinear = np.vstack([rules.parallel(*sides), np.ones(len(sizes), bool)])
    bits = 1 << np.arange(points.shape[1], dtype=np.int32)[:, None]
    lines = (collinear[triple_of] * bits).sum(axis=1, dtype=np.int32) & ((1 << sizes) - 1)
    return np.where(lines & (2 * bits[second] - 1) == bits[first] | bits[second], lines, 0)


@cache
def _tuples(n: int) -> tuple[Ints, Ints, Ints]:
    """All triples, all pairs, and [pair, balloon]: their triple, or -1 for one of the pair."""
    triples = {triple: index for index, triple in enumerate(combinations(range(n), 3))}
    pairs = list(combinations(range(n), 2))
    table = np.full((n, n, n), -1)
    for (a, b, c), index in triples.items():
        table[a, b, c] = table[a, c, b] = table[b, c, a] = index
    first, second = np.array(pairs).T
    return np.array(list(triples)).T, np.array([first, second]), table[first, second]


def _fewest_shots(lines: Ints, n: int, stride: int) -> Ints:
    """For each state, the shots that it takes: two balloons at a time, unless a line helps."""
    states, is_long = np.arange(stride << n).reshape(-1, stride), np.bitwise_count(lines) > 2
    fewest = np.repeat((np.bitwise_count(np.arange(1 << n)) + 1).astype(np.int8) // 2, stride)
    long_lines = np.zeros((is_long.sum(axis=0).max(), stride), np.int64)
    owners, pairs = np.nonzero(is_long.T)
    long_lines[np.arange(len(owners)) - np.searchsorted(owners, owners), owners] = lines[
        pairs, owners
    ]
    for line in long_lines:
        np.minimum(fewest, fewest.take((states & ~(line * stride)).ravel()) + 1, out=fewest)
    return fewest


def _best_games(lines: Ints, scores: Ints, sizes: Ints, limits: Ints) -> tuple[Ints, Ints]:
    """Each case's best score, and [shot, case]: the balloons that the shot pops."""
    shots, n, count = scores.shape
    stride = 1 << (count - 1).bit_length()  # so that a state's low bits are its case
    fewest = _fewest_shots(lines, n, stride)
    singles = np.broadcast_to(1 << np.arange(n)[:, None], (n, count))
    spared = ~(np.vstack([lines[lines.any(axis=1)], singles]).T.copy() * stride)  # [case, move]

    states = ((1 << sizes) - 1) * stride + np.arange(count)
    totals, links = np.zeros(count, np.int64), np.full(count, -1)
    best, layers, seen = np.full(count, -1), list[_Layer](), 0
    for shot in range(shots):
        owners, needed = states & (stride - 1), fewest.take(states)
        alive = np.flatnonzero((needed > 0) & (needed <= limits.take(owners) - shot))
        states, owners = states.take(alive), owners.take(alive)
        layers.append(_Layer(states // stride, links.take(alive)))
        # Count this shot as popping all that is left. What it spares is taken off again below.
        sums = _subset_sums(scores[shot], stride)
        entries = (totals.take(alive) + sums.take(states)) << _LINK_BITS
        entries += _LINK - np.arange(seen, seen := seen + len(states))  # ties go to shorter games
        np.maximum.at(best, owners, np.where(needed.take(alive) == 1, entries, -1))
        if shot + 1 < shots:
            table = _after_each_move(states, entries, owners, spared, len(sums))
            states = np.flatnonzero(table >= 0)
            entries = table.take(states)
            totals, links = (entries >> _LINK_BITS) - sums.take(states), _LINK - (entries & _LINK)
    lasts = np.where(best < 0, -1, _LINK - (best & _LINK))
    return (best >> _LINK_BITS) * (sizes > 0), _trace(layers, lasts)


def _subset_sums(scores: Ints, stride: int) -> Ints:
    """For each state, the sum of its balloons' scores."""
    n, count = scores.shape
    sums = np.zeros((1 << n, stride), np.int32)
    for balloon, score in enumerate(scores.astype(np.int32)):
        np.add(sums[: 1 << balloon, :count], score, out=sums[1 << balloon : 2 << balloon, :count])
    return sums.ravel()


def _trace(layers: list[_Layer], lasts: Ints) -> Ints:
    """Walk back from each game's last state. Number -1 is an added one, with no balloons."""
    masks = np.concatenate([*(layer.masks for layer in layers), [0]])
    links = np.concatenate([*(layer.links for layer in layers), [-1]])
    shots = np.repeat(np.arange(len(layers) + 1), [*(len(layer.masks) for layer in layers), 1])
    left, at = np.zeros((len(layers) + 1, len(lasts)), np.int64), lasts
    for _ in layers:
        left[shots[at], np.arange(len(at))], at = masks[at], links[at]
    return left[:-1] - left[1:]


def _after_each_move(states: Ints, entries: Ints, owners: Ints, spared: Ints, size: int) -> Ints:
    """For every state, the highest entry of a state from which one shot leads there, or -1."""
    table, step = np.full(size, -1), _MOVES_AT_ONCE // spared.shape[1]
    for start in range(0, len(states), step):
        part = slice(start, start + step)
        following = spared.take(owners[part], axis=0)
        following &= states[part, None]
        following *= following != states[part, None]  # a shot that pops nothing goes to state 0
        np.maximum.at(table, following.ravel(), entries[part].repeat(spared.shape[1]))
    return table


def _replay(points: Ints, scores: Ints, sizes: Ints, aims: Ints, is_fired: Flags) -> Ints:
    """Each plan's score by the rules, or -1 if it breaks one or leaves a balloon."""
    balloons, cases = np.arange(points.shape[1])[:, None], np.arange(len(sizes))
    left, totals, is_legal = balloons < sizes, 0 * sizes, np.ones(len(sizes), bool)
    for (first, last), fired, shot_scores in zip(
        aims.swapaxes(1, 2), is_fired, scores, strict=True
    ):
        places = np.moveaxis(points, 0, -1)
        on_line = rules.on_line(places, places[first, cases], places[last, cases])
        popped = np.where(first == last, balloons == first, on_line) & left & fired
        is_legal &= ~fired | (left[first, cases] & left[last, cases])
        left, totals = left & ~popped, totals + (shot_scores * popped).sum(axis=0)
    return np.where(is_legal & ~left.any(axis=0), totals, -1)
