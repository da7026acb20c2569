"""The published algorithm, step by step: links, groups, the search, and then the hits."""

import numpy as np

from solvers.arrays import Ints, run_starts
from solvers.billiards.published import BfsForest
from solvers.i18n import ngettext
from viz.views.billiards.timeline.schema import Explanation, StepKind
from viz.views.billiards.timeline.style import BRIGHT_LINK, COLOURS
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
_HIT_CAPTION = (
    "({x}, {y}) has no children left, so hit it {direction}, toward its parent. "
    "The tree stays whole."
)
_ENDING: StepKind = {
    "caption": "One ball of each group must stay: a hit needs a second ball in line, "
    "and never links two groups.",
    "row": "Done",
    "code": [_END],
}


def explanation(search: BfsForest, ranks: Ints, groups: Ints) -> Explanation:
    """The steps of this search. The arrays hold each place's rank and group."""
    place_of, hits = np.argsort(ranks), len(search.hits)
    order, parent = place_of[search.order], place_of[search.parent[search.order]]
    is_root = order == parent
    children = np.bincount(parent[~is_root], minlength=len(order))[order]
    opens_group = np.zeros(hits, np.int64)
    opens_group[run_starts(groups[:hits])] = 1
    # A child is hit toward its parent, so it lies in the opposite direction.
    sides = np.concatenate([search.hits[:, 2] ^ 1, np.zeros(len(order) - hits, np.int64)])
    opening = _opening(len(order) - hits)
    hit_lines = [_CHILD, _HIT], [_GROUP, _CHILD, _HIT]
    phases: list[tuple[list[StepKind], Ints]] = [
        (opening, np.arange(len(opening))),
        (_turns(), 2 * is_root + (children > 0)),
        ([{"caption": _HIT_CAPTION, "code": code} for code in hit_lines], opens_group),
        ([_ENDING], np.zeros(1, np.int64)),
    ]
    kinds, kind_of_step = list[StepKind](), []
    for own, chosen in phases:
        kind_of_step.append(len(kinds) + chosen)
        kinds += own
    return {
        "kinds": kinds,
        "kindOfStep": packed(np.concatenate(kind_of_step)),
        "stepsBeforeHits": len(opening) + len(order) - 1,
        "code": CODE,
        "order": packed(order),
        "parent": packed(parent),
        "found": packed(np.cumsum(is_root + children)),
        "side": packed(sides[order]),
    }


def _opening(groups: int) -> list[StepKind]:
    links = "Two balls are linked when they are neighbours in a row or a column."
    made = ngettext(
        "The links make {count:,} group. No hit reaches from one into another.",
        "The links make {count:,} groups. No hit reaches from one into another.",
        groups,
    )
    return [
        {"caption": "Step forward to follow the algorithm.", "plain": True},
        {"caption": links, "row": "Links", "code": [_LINK], "links": BRIGHT_LINK, "plain": True},
        {"caption": made, "row": "Groups", "code": [_COLOUR], "links": BRIGHT_LINK},
    ]


def _turns() -> list[StepKind]:
    """A turn of the search, indexed by 2 × (its ball is a root) + (it finds children)."""
    captions = {
        "Take ball {ball} from the queue: it has no unseen neighbour.": [_TAKE],
        "Take ball {ball} from the queue: it finds {children}.": [_TAKE, _QUEUE],
        "Ball {ball} is the root of a new tree: it has no unseen neighbour.": [_ROOT, _TAKE],
        "Ball {ball} is the root of a new tree: it finds {children}.": [_ROOT, _TAKE, _QUEUE],
    }
    take, start = "Take ball {ball}", "Start at ball {ball}"
    return [
        {
            "caption": caption,
            "row": start if _ROOT in code else take,
            "code": code,
            "links": COLOURS.link,
        }
        for caption, code in captions.items()
    ]
