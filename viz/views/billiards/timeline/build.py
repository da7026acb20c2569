"""Builds the timeline of a billiards case and its hits."""

import numpy as np

from solvers import BilliardsCase
from solvers.arrays import Ints
from solvers.billiards import rules
from solvers.billiards.graph import BallGraph
from solvers.billiards.model import DIRECTIONS, STEPS
from solvers.billiards.published import breadth_first
from solvers.i18n import _, ngettext
from viz.views.billiards import explain
from viz.views.billiards.timeline.framing import first_camera, needs_even_spacing, sizes_of
from viz.views.billiards.timeline.schema import UNFILLED, BilliardsTimeline, Captions, Fault
from viz.views.billiards.timeline.style import COLOURS, STYLE
from viz.views.timeline import PALETTE, Mode, packed
from viz.views.view import Story

_MOST_TRACKED = 70_000_000  # places passed: a hit looks along its whole row or column
_MOST_LINKED = 600
_ADVICE: dict[Mode, str] = {
    "edit": _("Drag a ball, or click the felt to add one. Keys: arrows select, Shift+arrow moves."),
    "play": _("Click a ball, then an arrow, or flick it. Keys: arrows select, Shift+arrow hits."),
}


def build_timeline(
    case: BilliardsCase, story: Story, mode: Mode, hide_answer: bool = False
) -> BilliardsTimeline:
    graph, count = BallGraph([case]), len(case.points)
    explained = mode == "explain" and 0 < count <= explain.MOST_EXPLAINED
    search = breadth_first(case) if explained else None
    moves = search.hits if search else story.moves
    hits = moves[: story.fault] if story.illegal else moves
    ranks = case.ranks(case.points)
    balls = _in_order_of_hits(rules.replay(case, hits, graph)[ranks], len(hits))
    ranks = ranks[balls]
    (columns, column), (rows, row) = (_distinct(axis) for axis in case.points[balls].T)
    passed = sum(np.square(np.bincount(lane)).sum() for lane in (column, row))
    explanation = search and explain.explanation(search, ranks, graph.groups[ranks])
    return {
        "steps": len(hits) + (explanation["stepsBeforeHits"] + 1 if explanation else 0),
        "secondsPerStep": 1.1 if explanation else min(max(7 / max(len(hits), 1), 0.3), 0.9),
        "columns": packed(columns),
        "rows": packed(rows),
        "column": packed(column),
        "row": packed(row),
        "ball": packed(balls),
        "group": packed(np.zeros_like(balls) if hide_answer else graph.groups[ranks]),
        "direction": packed(hits[:, 2]),
        "directions": list(DIRECTIONS),
        "headings": [[dx, -dy] for dx, dy in STEPS],
        "palette": [COLOURS.plain] if hide_answer else list(PALETTE),
        "even": needs_even_spacing(columns, rows, count),
        "evenFraming": first_camera(columns, rows, count, even=True),
        "trueFraming": first_camera(columns, rows, count, even=False),
        "sizes": sizes_of(columns, rows, count),
        "style": STYLE._asdict(),
        "colours": COLOURS._asdict(),
        "tracksBalls": int(passed) <= _MOST_TRACKED,
        "showsLinks": count <= _MOST_LINKED and not hide_answer and not explanation,
        "marksSurvivors": mode != "play"
        and not story.illegal
        and (mode != "check" or len(hits) > 0),
        "captions": _captions(story, mode, count, len(hits)),
        "fault": _fault(story),
        "explanation": explanation,
    }


def _in_order_of_hits(emptied_by: Ints, hits: int) -> Ints:
    """The balls, sorted by the hit that empties their places. O(n)."""
    balls = np.empty(len(emptied_by), np.int64)
    balls[emptied_by[emptied_by < hits]] = np.flatnonzero(emptied_by < hits)
    balls[hits:] = np.flatnonzero(emptied_by == hits)
    return balls


def _distinct(coordinates: Ints) -> tuple[Ints, Ints]:
    """The values in order, and each coordinate's index there. An empty table has its origin."""
    values, indexes = np.unique(coordinates, return_inverse=True)
    return values if len(values) else np.zeros(1, np.int64), indexes


def _fault(story: Story) -> Fault | None:
    if story.fault is None:
        return None
    *place, direction = story.moves[story.fault].tolist()
    return {"hit": story.fault, "place": place, "direction": direction, "illegal": story.illegal}


def _captions(story: Story, mode: Mode, balls: int, hits: int) -> Captions:
    end = ""
    if story.illegal:
        move = rules.name_hit(story.moves[hits])
        end = _("Stopped: hit {hit:,}, {move}, is illegal.", hit=hits + 1, move=move)
    return {
        "start": ngettext("{count:,} ball on the table.", "{count:,} balls on the table.", balls),
        "advice": _ADVICE.get(mode, _("Press play, or Space.") if hits else ""),
        "hit": _(
            "Hit {hit}: ({x}, {y}) goes {direction}, and the last ball in line rolls off. "
            "{left} left.",
            **UNFILLED,
        ),
        "faulty": _(
            "Hit {hit}: ({x}, {y}) goes {direction}, and splits its group in two.", **UNFILLED
        ),
        "end": end,
    }
