"""Easy billiards on a felt table."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, cast

from solvers import BILLIARDS, BilliardsCase
from viz.views.billiards import edits, lesson, stories
from viz.views.billiards.timeline.build import build_timeline
from viz.views.billiards.timeline.schema import BilliardsTimeline
from viz.views.timeline import Show
from viz.views.view import View

if TYPE_CHECKING:
    from viz.views.picture import Painter


def _painter(show: Show) -> Painter:
    from viz.views.billiards.pillow.painter import BilliardsPainter  # brings in Pillow

    return BilliardsPainter(cast(BilliardsTimeline, show["timeline"]))


VIEW: View[BilliardsCase] = View(
    problem=BILLIARDS,
    folder=Path(__file__).parent / "browser",
    noun="ball",
    count_points=stories.count_balls,
    goal="Leave as few balls as you can.",
    most_drawn=200_000,
    describe=stories.describe,
    summary=stories.summary,
    timeline=build_timeline,
    painter=_painter,
    make_lesson=lesson.one_pass_lesson,
    marks=stories.marks,
    added=edits.added,
    explain=stories.explain_story,
)
