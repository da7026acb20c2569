"""What a hit may do, for the checker, hand play and the pictures.

A hit shifts every ball ahead one place along and drops the last, so the board loses exactly
the place that was hit.
"""

from functools import lru_cache

import numpy as np

from solvers.arrays import Flags, Ints, frozen_rows
from solvers.billiards.graph import BallGraph
from solvers.billiards.model import DIRECTIONS, DOWN, LEFT, RIGHT, STEPS, UP, BilliardsCase
from solvers.errors import IllegalMoveError
from solvers.i18n import Message, _, ngettext


def count_balls(count: int) -> Message:
    return ngettext("{count:,} ball", "{count:,} balls", count)


@lru_cache  # a file of many cases repeats few counts
def count_balls_left(count: int) -> Message:
    return ngettext("{count:,} ball left", "{count:,} balls left", count)


def count_groups(count: int) -> Message:
    return ngettext("{count:,} group", "{count:,} groups", count)


def never_held(place: str) -> Message:
    return _("no ball there: {place} never held one", place=place)


def name_hit(hit: Ints) -> str:
    x, y, direction = hit.tolist()
    return f"({x}, {y}) {DIRECTIONS[direction] if 0 <= direction < len(DIRECTIONS) else direction}"


def follow(graph: BallGraph, ranks: Ints, directions: Ints) -> tuple[Ints, Flags]:
    """For each ball, the hit that empties its place or else the number of hits; and whether each
    hit is legal. `ranks` are the places hit, -1 where there never was a ball.
    """
    count, turn = len(ranks), np.arange(len(ranks), dtype=np.int32)
    emptied = np.full(graph.count + 1, count, np.int32)  # the spare entry takes rank -1
    np.minimum.at(emptied, ranks, turn)
    emptied[-1] = -1
    legal = emptied.take(ranks) == turn
    # Most often the very next place is still occupied, which is quicker to see.
    if not (legal.all() and _next_is_occupied(graph, emptied, ranks, directions)):
        legal &= _last_emptied_ahead(graph, emptied[:-1])[directions, ranks] > turn
    return emptied[:-1], legal


def replay(case: BilliardsCase, hits: Ints, graph: BallGraph | None = None) -> Ints:
    """For each ball by rank, the hit that empties its place, or len(hits) if none does.

    Raises IllegalMoveError at the first illegal hit. O((n + hits) log n).
    """
    hits = frozen_rows(hits, 3)
    ranks, directions = case.ranks(hits), hits[:, 2].clip(LEFT, UP)
    emptied, legal = follow(graph or BallGraph([case]), ranks, directions)
    legal &= directions == hits[:, 2]
    if not legal.all():
        index = int(legal.argmin())
        x, y, direction = hits[index].tolist()
        place = f"({x}, {y})"
        if direction != directions[index]:
            reason = _(
                "there is no direction {way}; 0 to 3 are LEFT, RIGHT, DOWN and UP", way=direction
            )
        elif ranks[index] < 0:
            reason = never_held(place)
        elif (earlier := int(emptied[ranks[index]])) < index:
            reason = _("no ball there: hit {hit} emptied {place}", hit=earlier + 1, place=place)
        else:
            way = DIRECTIONS[direction]
            reason = _("nothing ahead: no ball lies {way} of {place}", way=way, place=place)
        raise IllegalMoveError(index, reason)
    return emptied


def after(case: BilliardsCase, hits: Ints) -> BilliardsCase:
    """The board that the hits leave."""
    if not len(hits):
        return case
    return case.only(np.flatnonzero(replay(case, hits)[case.ranks(case.points)] == len(hits)))


def chain(places: Ints, hit: Ints) -> Ints:
    """The indexes of the places that a hit passes along, its own first."""
    step = np.array(STEPS[hit[2]])
    offsets = places - hit[:2]
    distance = offsets @ step
    struck = np.flatnonzero((offsets @ step[::-1] == 0) & (distance >= 0))
    return struck[np.argsort(distance[struck])]


def _next_is_occupied(graph: BallGraph, emptied: Ints, ranks: Ints, directions: Ints) -> bool:
    nearest = graph.neighbours.take(4 * ranks + directions)
    return bool((emptied.take(nearest) > np.arange(len(ranks))).all())


def _last_emptied_ahead(graph: BallGraph, emptied: Ints) -> Ints:
    """For each direction and ball, the latest hit that empties a place ahead, or -1."""
    ahead = np.full((4, graph.count + 1), -1, np.int32)
    in_rows = emptied.take(graph.by_row)
    ahead[DOWN, :-1] = _largest_before(emptied, graph.same_column)
    ahead[UP, :-1] = _largest_before(emptied[::-1], graph.same_column[::-1])[::-1]
    ahead[LEFT][graph.by_row] = _largest_before(in_rows, graph.same_row)
    ahead[RIGHT][graph.by_row] = _largest_before(in_rows[::-1], graph.same_row[::-1])[::-1]
    return ahead


def _largest_before(values: Ints, same_run: Flags) -> Ints:
    """A running maximum that restarts with each row or column, numbered in the high bits."""
    largest = np.full(len(values), -1, np.int32)
    keyed = np.cumsum(~same_run) << 32
    keyed[1:] = keyed[:-1] + values[1:-1]
    keyed[:1] = values[:1]
    largest[1:] = np.maximum.accumulate(keyed).astype(np.int32) | -(~same_run).astype(np.int32)
    return largest
