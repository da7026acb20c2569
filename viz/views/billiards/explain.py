"""The published algorithm, a beat at a time: links, groups, the search, and then the hits."""

from itertools import product

import numpy as np

from solvers.arrays import Ints, run_starts
from solvers.billiards.published import Search
from solvers.errors import counted
from viz.views.billiards.look import BRIGHT_LINK, INKS
from viz.views.billiards.timeline import Beat, Explanation
from viz.views.timeline import packed

MOST_EXPLAINED = 5_000
CODE = [
    "link row and column neighbours",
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
_ENDING: Beat = {
    "caption": "One ball of each group must stay: a hit needs a second ball in line, "
    "and never links two groups.",
    "row": "Done",
    "code": [_END],
}


def explanation(search: Search, ranks: Ints, groups: Ints) -> Explanation:
    """The arrays hold each place's rank and group."""
    place_of, hits = np.argsort(ranks), len(search.hits)
    order, parent = place_of[search.order], place_of[search.parent[search.order]]
    is_root = order == parent
    children = np.bincount(parent[~is_root], minlength=len(order))[order]
    opens_group = np.zeros(hits, np.int64)
    opens_group[run_starts(groups[:hits])] = 1
    # A child is hit toward its parent, so it lies in the opposite direction.
    sides = np.concatenate([search.hits[:, 2] ^ 1, np.zeros(len(order) - hits, np.int64)])
    opening = _opening(len(order) - hits)
    stages = [
        (opening, np.arange(len(opening))),
        ([_turn(*kind) for kind in product((False, True), repeat=2)], 2 * is_root + (children > 0)),
        ([_hit(False), _hit(True)], opens_group),
        ([_ENDING], np.zeros(1, np.int64)),
    ]
    beats, script = list[Beat](), []
    for kinds, chosen in stages:
        script.append(len(beats) + chosen)
        beats += kinds
    return {
        "beats": beats,
        "script": packed(np.concatenate(script)),
        "prelude": len(opening) + len(order) - 1,
        "code": CODE,
        "order": packed(order),
        "parent": packed(parent),
        "found": packed(np.cumsum(is_root + children)),
        "side": packed(sides[order]),
    }


def _opening(groups: int) -> list[Beat]:
    links = "Two balls are linked when they are neighbours in a row or a column."
    made = f"The links make {counted(groups, 'group')}. No hit reaches from one into another."
    return [
        {"caption": "Step forward to follow the algorithm.", "plain": True},
        {"caption": links, "row": "Links", "code": [_LINK], "links": BRIGHT_LINK, "plain": True},
        {"caption": made, "row": "Groups", "code": [_COLOUR], "links": BRIGHT_LINK},
    ]


def _turn(is_root: bool, finds: bool) -> Beat:
    start = (
        "Ball {ball} is the root of a new tree" if is_root else "Take ball {ball} from the queue"
    )
    return {
        "caption": start + (": it finds {children}." if finds else ": it has no unseen neighbour."),
        "row": "Start at ball {ball}" if is_root else "Take ball {ball}",
        "code": [_ROOT] * is_root + [_TAKE] + [_QUEUE] * finds,
        "links": INKS["link"],
    }


def _hit(opens_group: bool) -> Beat:
    return {
        "caption": "({x}, {y}) has no children left, so hit it {direction}, toward its parent. "
        "The tree stays whole.",
        "code": [_GROUP] * opens_group + [_CHILD, _HIT],
    }
