"""A billiards case and its hits as a timeline."""

from typing import NamedTuple

import numpy as np

from solvers import BilliardsCase
from solvers.arrays import Ints
from solvers.billiards import rules
from solvers.billiards.lanes import Lanes
from solvers.billiards.model import DIRECTIONS, STEPS
from solvers.billiards.published import breadth_first
from solvers.errors import counted
from viz.views.billiards import explain, look
from viz.views.billiards.timeline import BoardTimeline, Captions, Fault
from viz.views.timeline import PALETTE, Mode, packed
from viz.views.view import Story

_MOST_FOLLOWED = 70_000_000  # places passed: a hit looks along its whole row or column
_MOST_LINKED = 600
_HIT = "Hit {hit}: ({x}, {y}) goes {direction}, and "
_ADVICE: dict[Mode, str] = {
    "edit": "Drag a ball, or click the felt to add one. Keys: arrows select, Shift+arrow moves.",
    "play": "Click a ball, then an arrow, or flick it. Keys: arrows select, Shift+arrow hits.",
}


class Board(NamedTuple):
    """Each array is in order of the hit that empties a place."""

    balls: Ints  # the ball that starts in each place
    ranks: Ints
    hits: Ints  # the legal ones


def arrange(case: BilliardsCase, story: Story, lanes: Lanes) -> Board:
    hits = story.moves[: story.fault] if story.illegal else story.moves
    ranks = case.ranks(case.points)
    emptied = rules.replay(case, hits, lanes)[ranks]
    balls = np.empty(len(ranks), np.int64)
    balls[emptied[emptied < len(hits)]] = np.flatnonzero(emptied < len(hits))
    balls[len(hits) :] = np.flatnonzero(emptied == len(hits))
    return Board(balls, ranks[balls], hits)


def timeline(case: BilliardsCase, story: Story, mode: Mode, veiled: bool = False) -> BoardTimeline:
    lanes, count = Lanes([case]), len(case.points)
    explained = mode == "explain" and 0 < count <= explain.MOST_EXPLAINED
    search = breadth_first(case) if explained else None
    balls, ranks, hits = arrange(
        case, story._replace(moves=search.hits) if search else story, lanes
    )
    (columns, column), (rows, row) = (_distinct(axis) for axis in case.points[balls].T)
    passed = sum(np.square(np.bincount(lane)).sum() for lane in (column, row))
    explanation = search and explain.explanation(search, ranks, lanes.groups[ranks])
    return {
        "steps": len(hits) + (explanation["prelude"] + 1 if explanation else 0),
        "secondsPerStep": 1.1 if explanation else min(max(7 / max(len(hits), 1), 0.3), 0.9),
        "columns": packed(columns),
        "rows": packed(rows),
        "column": packed(column),
        "row": packed(row),
        "ball": packed(balls),
        "group": packed(np.zeros_like(balls) if veiled else lanes.groups[ranks]),
        "direction": packed(hits[:, 2]),
        "directions": list(DIRECTIONS),
        "headings": [[dx, -dy] for dx, dy in STEPS],
        "palette": [look.INKS["plain"]] if veiled else list(PALETTE),
        "even": look.needs_even_spacing(columns, rows, count),
        "evenLayout": look.layout(columns, rows, count, even=True),
        "trueLayout": look.layout(columns, rows, count, even=False),
        "tickStrides": look.TICK_STRIDES,
        "sizes": look.sizes(columns, rows, count),
        "inks": look.INKS,
        "windUp": 0.22,
        "slack": 0.8,
        "mostShaded": 2_500,
        "mostLabelled": 60,
        "mostDashed": 300,  # a dash costs as much as a line
        "mostRinged": _MOST_LINKED,
        "followed": int(passed) <= _MOST_FOLLOWED,
        "linked": count <= _MOST_LINKED and not veiled and not explanation,
        "staying": mode != "play" and not story.illegal and (mode != "check" or len(hits) > 0),
        "captions": _captions(story, mode, count, len(hits)),
        "fault": _fault(story),
        "explanation": explanation,
    }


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
        end = f"Stopped: hit {hits + 1:,}, {rules.name_hit(story.moves[hits])}, is illegal."
    return {
        "start": f"{counted(balls, 'ball')} on the table.",
        "advice": _ADVICE.get(mode, "Press play, or Space." if hits else ""),
        "hit": _HIT + "the last ball in line rolls off. {left} left.",
        "faulty": _HIT + "splits its group in two.",
        "end": end,
    }
