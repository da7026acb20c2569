"""The published algorithm, step by step: links, groups, the search, and then the hits."""

import numpy as np

from solvers.arrays import Ints, run_starts
from solvers.billiards.published import BfsForest
from solvers.i18n import _, ngettext
from viz.views.billiards.timeline.schema import UNFILLED, Explanation, StepKind
from viz.views.billiards.timeline.style import BRIGHT_LINK, COLOURS
from viz.views.timeline import indented, packed

MOST_EXPLAINED = 5_000
CODE: list[str] = [
    _("link row and column neighbours"),
    _("colour each linked group"),
    _("for each group: queue ← its root"),
    indented(1, _("while queue: take its first ball")),
    indented(2, _("queue its unseen neighbours")),
    _("for each group:"),
    indented(1, _("for each child, last found first:")),
    indented(2, _("hit it toward its parent")),
    _("one ball of each group is left"),
]
_LINK, _COLOUR, _ROOT, _TAKE, _QUEUE, _GROUP, _CHILD, _HIT, _END = range(len(CODE))
_HIT_CAPTION = _(
    "({x}, {y}) has no children left, so hit it {direction}, toward its parent. "
    "The tree stays whole.",
    **UNFILLED,
)
_ENDING: StepKind = {
    "caption": _(
        "One ball of each group must stay: a hit needs a second ball in line, "
        "and never links two groups."
    ),
    "row": _("Done"),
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
    links = _("Two balls are linked when they are neighbours in a row or a column.")
    made = ngettext(
        "The links make {count:,} group. No hit reaches from one into another.",
        "The links make {count:,} groups. No hit reaches from one into another.",
        groups,
    )
    return [
        {"caption": _("Step forward to follow the algorithm."), "plain": True},
        {"caption": links, "row": _("Links"), "code": [_LINK], "links": BRIGHT_LINK, "plain": True},
        {"caption": made, "row": _("Groups"), "code": [_COLOUR], "links": BRIGHT_LINK},
    ]


def _turns() -> list[StepKind]:
    """A turn of the search, indexed by 2 × (its ball is a root) + (it finds children)."""
    take, start = _("Take ball {ball}", **UNFILLED), _("Start at ball {ball}", **UNFILLED)
    captions = [
        _("Take ball {ball} from the queue: it has no unseen neighbour.", **UNFILLED),
        _("Take ball {ball} from the queue: it finds {children}.", **UNFILLED),
        _("Ball {ball} is the root of a new tree: it has no unseen neighbour.", **UNFILLED),
        _("Ball {ball} is the root of a new tree: it finds {children}.", **UNFILLED),
    ]
    lines = [_TAKE], [_TAKE, _QUEUE], [_ROOT, _TAKE], [_ROOT, _TAKE, _QUEUE]
    return [
        {
            "caption": caption,
            "row": start if _ROOT in code else take,
            "code": code,
            "links": COLOURS.link,
        }
        for caption, code in zip(captions, lines, strict=True)
    ]
