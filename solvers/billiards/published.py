"""The published solution, step by step, for boards small enough to explain.

Each group grows a breadth-first tree from its survivor. Hitting every ball toward its parent,
latest first, is always legal, because the parent is still there.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Ints
from solvers.billiards.graph import BallGraph
from solvers.billiards.model import BilliardsCase
from solvers.billiards.solve import survivors


class BfsForest(NamedTuple):
    """The breadth-first trees. Balls are known by rank, as in `BallGraph`."""

    order: Ints  # every ball as it is found, group after group, the survivor first
    parent: Ints  # for each ball; a survivor is its own
    hits: Ints  # group after group


def breadth_first(case: BilliardsCase) -> BfsForest:
    """Search each group from its survivor, one ball at a time. O(n log n)."""
    graph = BallGraph([case])
    neighbours, x, y = graph.neighbours.tolist(), graph.x.tolist(), graph.y.tolist()
    parent, order, hits = [-1] * graph.count, list[int](), list[tuple[int, int, int]]()
    for root in survivors([case], graph).tolist():
        parent[root], queue, found = root, [root], []
        for ball in queue:
            for direction, neighbour in enumerate(neighbours[ball]):
                if parent[neighbour] < 0:
                    parent[neighbour] = ball
                    queue.append(neighbour)
                    found.append((x[neighbour], y[neighbour], direction ^ 1))  # the way back
        order += queue
        hits += reversed(found)
    return BfsForest(
        np.array(order, np.int64),
        np.array(parent, np.int64),
        np.array(hits, np.int64).reshape(-1, 3),
    )
