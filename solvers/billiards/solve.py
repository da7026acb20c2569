"""The fewest balls that can remain, with the hits.

Each group grows a breadth-first tree from its survivor. Hitting every ball toward its parent,
latest first, is always legal, because the parent is still there.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from solvers.arrays import Ints
from solvers.billiards import graphs, rules
from solvers.billiards.lanes import Lanes, batches
from solvers.billiards.model import BilliardsCase
from solvers.budget import Budget
from solvers.problem import Solution


def solve_each(cases: Sequence[BilliardsCase], budget: Budget) -> Iterator[Solution]:
    """O(n log n), so the budget is never needed."""
    for batch in batches(cases):
        lanes = Lanes(batch)
        order, parent = grow_trees(lanes, survivors(batch, lanes))
        hits, start = _hits_toward_parents(lanes, order, parent), 0
        for case, groups in zip(batch, lanes.group_counts(), strict=True):
            end = start + len(case.points) - groups
            yield Solution(groups, groups, hits[start:end])
            start = end


def finish(case: BilliardsCase, hits: Ints, budget: Budget) -> Solution:
    return next(solve_each([rules.after(case, hits)], budget))


def explain_split(hit: Ints) -> str:
    """Only a split can raise the count of groups, and a ball has just one row and one column."""
    x, y, _ = hit.tolist()
    return f"this hit split a group in two: ({x}, {y}) was the only link between its row and column"


def survivors(cases: Sequence[BilliardsCase], lanes: Lanes) -> Ints:
    """The rank of the ball that stays in each group: a kept place, or else the first."""
    roots = lanes.group_firsts.copy()
    for case, offset in zip(cases, lanes.bounds, strict=False):
        if case.keep:
            for rank in case.ranks(np.array(case.keep)) + offset:
                roots[lanes.groups[rank]] = rank
    return roots


def grow_trees(lanes: Lanes, roots: Ints) -> tuple[Ints, Ints]:
    """The other balls in order of discovery, and every ball's parent.

    One search from an added node, linked to all the roots, grows every tree at once.
    """
    count = lanes.count
    ends = np.concatenate([lanes.neighbours.ravel(), roots], dtype=np.int32)
    starts = np.arange(0, 4 * count + 8, 4, dtype=np.int32)
    starts[-1] = len(ends)
    order, parent = graphs.breadth_first(ends, starts, count)
    return order[1 + len(roots) :], parent[:count]


def by_group(lanes: Lanes, balls: Ints) -> Ints:
    """The balls, group after group, otherwise in the order given."""
    if len(lanes.group_firsts) < 2:
        return balls
    keys = (lanes.groups.take(balls).astype(np.int64) << 32) + np.arange(len(balls))
    keys.sort()
    return balls.take(keys.astype(np.int32))


def _hits_toward_parents(lanes: Lanes, order: Ints, parent: Ints) -> Ints:
    balls = by_group(lanes, order[::-1])
    parents = parent.take(balls)
    x = lanes.x.take(balls)
    hits = np.empty((3, len(balls)), np.int64)
    hits[0], hits[1] = x, lanes.y.take(balls)
    # LEFT, RIGHT, DOWN, UP: the second bit is "same column", the first is "later in rank".
    hits[2] = (lanes.x.take(parents) == x) * np.int8(2) + (parents > balls)
    return hits.T
