"""The published algorithm, a beat at a time: links, groups, the search, and then the hits."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.arrays import Ints
from solvers.billiards.model import DIRECTIONS
from solvers.billiards.published import Search
from solvers.errors import counted
from viz.views.billiards.look import BRIGHT_LINK, INKS, ON_THE_BALL
from viz.views.billiards.timeline import Beat, Explanation
from viz.views.timeline import packed

MOST_EXPLAINED = 5_000
CODE = [
    "link neighbours in rows and columns",
    "colour each linked group",
    "for each group: queue ← its root",
    "  while queue: take its first ball",
    "    queue its unseen neighbours",
    "for each group:",
    "  for each child, last found first:",
    "    hit it toward its parent",
    "one ball of each group is left",
]
_LINK, _COLOUR, _ROOT, _TAKE, _QUEUE, _GROUP, _CHILD, _HIT, _END = range(len(CODE))
_MOST_QUEUED = 10


class _Tree(NamedTuple):
    order: list[int]  # places, as they are found
    parent: list[int]  # for each of those; a root is its own
    numbers: list[str]  # of the balls in that order
    hits: list[list[int]]


def explanation(search: Search, balls: Ints, ranks: Ints, groups: Ints) -> Explanation:
    """The arrays hold each place's ball, rank and group."""
    place_of = np.argsort(ranks)
    order, parent = place_of[search.order], place_of[search.parent[search.order]]
    numbers = list(map(str, (balls[order] + 1).tolist()))
    tree = _Tree(order.tolist(), parent.tolist(), numbers, search.hits.tolist())
    prelude = [*_opening(len(order) - len(search.hits)), *_searching(tree)]
    return {
        "beats": [*prelude, *_hitting(tree, groups.tolist())],
        "prelude": len(prelude) - 1,
        "code": CODE,
        "order": packed(order),
        "parent": packed(parent),
    }


def _opening(groups: int) -> Iterator[Beat]:
    yield {"caption": "Step forward to follow the algorithm.", "plain": True}
    yield {
        "caption": "Two balls are linked when they are neighbours in a row or a column.",
        "row": "Links",
        "code": [_LINK],
        "links": BRIGHT_LINK,
        "plain": True,
    }
    yield {
        "caption": f"The links make {counted(groups, 'group')}. No hit reaches between groups.",
        "row": "Groups",
        "code": [_COLOUR],
        "links": BRIGHT_LINK,
    }


def _searching(tree: _Tree) -> Iterator[Beat]:
    order, parent, numbers, hits = tree
    end = 0
    for turn, place in enumerate(order):
        first = end = max(end, turn + 1)
        while end < len(order) and parent[end] == place:
            end += 1
        number, is_root = numbers[turn], parent[turn] == place
        start = f"Take ball {number} from the queue"
        if is_root:
            start = f"Ball {number} is the root of a new tree"
        children = numbers[first:end]
        outcome = f"it finds {', '.join(children)}" if children else "it has no unseen neighbour"
        waiting = ", ".join(numbers[turn + 1 : min(end, turn + 1 + _MOST_QUEUED)])
        # A child is hit toward its parent, so it lies in the opposite direction.
        around = [[child, hits[child][2] ^ 1] for child in order[first:end]]
        yield {
            "caption": f"{start}: {outcome}.",
            "row": f"{'Start at' if is_root else 'Take'} ball {number}",
            "code": [_ROOT] * is_root + [_TAKE] + [_QUEUE] * (end > first),
            "note": f"Queue: {waiting or 'empty'}" + ", …" * (end - turn - 1 > _MOST_QUEUED),
            "links": INKS["link"],
            "grown": end,
            "current": place,
            "queued": [turn + 1, end],
            "named": [*around, [place, ON_THE_BALL]],
        }


def _hitting(tree: _Tree, groups: list[int]) -> Iterator[Beat]:
    for hit, (x, y, direction) in enumerate(tree.hits):
        opens_group = hit == 0 or groups[hit] != groups[hit - 1]
        yield {
            "caption": f"({x}, {y}) has no children left, so hit it {DIRECTIONS[direction]}, "
            "toward its parent. The tree stays whole.",
            "code": [_GROUP] * opens_group + [_CHILD, _HIT],
            "grown": len(tree.order),
        }
    yield {
        "caption": "One ball of each group must stay: a hit needs a second ball in line, "
        "and never links two groups.",
        "row": "Done",
        "code": [_END],
    }
