"""The fewest balls that can remain, with the hits.

The columns of a group form a tree, linked along rows. They are cleared from its leaves inward:
each from both ends toward one ball, which is then hit along its row toward a column that is still
whole. In the last column, that ball stays.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from solvers.arrays import Ints, pieces
from solvers.billiards import rules
from solvers.billiards.forest import NO_END
from solvers.billiards.graph import BallGraph, batches
from solvers.billiards.model import RIGHT, UP, BilliardsCase
from solvers.budget import Budget
from solvers.i18n import Message, _
from solvers.problem import Solution


def solve_each(cases: Sequence[BilliardsCase], budget: Budget) -> Iterator[Solution]:
    """Solve each case. It is about as quick as sorting, so the budget is never needed."""
    for batch in batches(cases):
        graph = BallGraph(batch)
        hits, groups = _hits(graph, survivors(batch, graph)), graph.group_counts()
        lengths = np.diff(graph.bounds) - np.array(groups, np.int64)
        del graph  # the caller prints while this waits
        yield from map(Solution, groups, groups, pieces(hits, lengths))


def finish(case: BilliardsCase, hits: Ints, budget: Budget) -> Solution:
    return next(solve_each([rules.after(case, hits)], budget))


def explain_split(hit: Ints) -> Message:
    """Why a hit raised the count of groups. Only parting its row from its column can do that."""
    x, y = hit[:2].tolist()
    return _(
        "this hit split a group in two: {place} was the only link between its row and column",
        place=f"({x}, {y})",
    )


def survivors(cases: Sequence[BilliardsCase], graph: BallGraph) -> Ints:
    """The rank of the ball that stays in each group: a kept place, or else the first."""
    roots = graph.group_firsts.copy()
    for index, case in enumerate(cases):
        if case.keep:
            for rank in case.ranks(np.array(case.keep)) + graph.bounds[index]:
                roots[graph.groups[rank]] = rank
    return roots


def _hits(graph: BallGraph, roots: Ints) -> Ints:
    """The hits that leave only the roots, group after group."""
    total = graph.count - len(roots)
    if not total:
        return np.empty((0, 3), np.int64)
    turn, direction = _turns(graph, roots)
    turn[roots] = total  # a spare row
    hits = np.empty((3, total + 1), np.int64)
    for row, values in zip(hits, (graph.x, graph.y, direction), strict=True):
        row[turn] = values
    return hits.T[:total]


def _turns(graph: BallGraph, roots: Ints) -> tuple[Ints, Ints]:
    """When each ball but a root is hit, and which way."""
    column, starts = graph.column, graph.column_starts
    order, ways = graph.forest.rooted_at(column.take(roots))
    sides = ways & 1
    links = np.append(graph.row_links, -1)  # NO_END takes the added one, and is mended at once
    last_ball = graph.by_row.take(links.take(ways >> 1) + sides)
    last_ball[column.take(roots)] = roots

    sizes = np.diff(starts)
    turns_taken = (sizes - (ways == NO_END)).take(order)
    first_turn = np.empty(len(sizes), np.int32)
    first_turn[order] = np.cumsum(turns_taken, dtype=np.int32) - turns_taken

    # A column's turns go to the balls below its last, going up, and then the rest, coming down.
    ranks = np.arange(graph.count, dtype=np.int32)
    is_above = ranks >= last_ball.take(column)
    going_up = (first_turn - starts[:-1]).take(column) + ranks
    coming_down = (first_turn + sizes - 1 + last_ball).take(column) - ranks
    direction = UP - is_above.view(np.int8)
    direction[last_ball] = (RIGHT - sides).astype(np.int8)
    return np.where(is_above, coming_down, going_up).astype(np.intp), direction
