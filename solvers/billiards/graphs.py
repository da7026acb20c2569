"""Searches of a graph in which node i leads to ends[starts[i]:starts[i + 1]].

SciPy does the work, except on small graphs: importing it takes longer than all the rest of a
`solve` or `check` of one judge-sized board.
"""

import sys
from itertools import pairwise
from typing import Any

import numpy as np

from solvers.arrays import Ints

_FEW_LINKS = 10_000  # the most that a board of 2,000 balls has


def breadth_first(ends: Ints, starts: Ints, source: int) -> tuple[Ints, Ints]:
    """The nodes in order of discovery, and each one's parent."""
    if _is_small(ends):
        parent = [-1] * (len(starts) - 1)
        order = _walk(_lists(ends, starts), source, parent)
        return np.array(order, np.int32), np.array(parent, np.int32)
    from scipy.sparse.csgraph import breadth_first_order

    found: tuple[Ints, Ints] = breadth_first_order(_matrix(ends, starts), source)
    return found


def components(ends: Ints, starts: Ints) -> Ints:
    """Each node's component, numbered in order of first nodes. Links count both ways."""
    if _is_small(ends):
        graph, count = _lists(ends, starts), 0
        for node, ahead in enumerate(_lists(ends, starts)):
            for neighbour in ahead:
                graph[neighbour].append(node)
        parent, labels = [-1] * len(graph), [0] * len(graph)
        for source in range(len(parent)):
            if parent[source] < 0:
                for node in _walk(graph, source, parent):
                    labels[node] = count
                count += 1
        return np.array(labels, np.int32)
    from scipy.sparse.csgraph import connected_components

    found: Ints = connected_components(_matrix(ends, starts), directed=False)[1]
    return found


def _is_small(ends: Ints) -> bool:
    return len(ends) <= (_FEW_LINKS // 50 if "scipy.sparse.csgraph" in sys.modules else _FEW_LINKS)


def _lists(ends: Ints, starts: Ints) -> list[list[int]]:
    flat = ends.tolist()
    return [flat[start:end] for start, end in pairwise(starts.tolist())]


def _walk(graph: list[list[int]], source: int, parent: list[int]) -> list[int]:
    parent[source], queue = source, [source]
    for node in queue:
        for neighbour in graph[node]:
            if parent[neighbour] < 0:
                parent[neighbour] = node
                queue.append(neighbour)
    return queue


def _matrix(ends: Ints, starts: Ints) -> Any:
    from scipy.sparse import csr_array

    weights = np.broadcast_to(1.0, len(ends))
    return csr_array((weights, ends, starts), shape=(len(starts) - 1,) * 2)
