"""Balloon's view: a 3D Plotly scatter, with whatever moves painted on a canvas above it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, cast

from solvers import BALLOON, BalloonCase
from solvers.balloon.model import SHOT_COUNTS
from viz.views.balloon import edits, lesson, selection, stories
from viz.views.balloon.explain.build import explain_story
from viz.views.balloon.timeline.build import build_timeline
from viz.views.balloon.timeline.schema import BalloonTimeline
from viz.views.timeline import Show
from viz.views.view import SpareColumns, View

if TYPE_CHECKING:
    from viz.views.picture import Painter


def _painter(show: Show) -> Painter:
    # These bring in Pillow.
    from viz.views.balloon.pillow.explain_painter import ExplainPainter
    from viz.views.balloon.pillow.painter import LIST_WIDTH, BalloonPainter
    from viz.views.picture import WIDTH

    timeline = cast(BalloonTimeline, show["timeline"])
    if timeline["explanation"]:
        return ExplainPainter(timeline, timeline["explanation"])
    if timeline["shots"] and not show["compact"]:
        return BalloonPainter(timeline, WIDTH - LIST_WIDTH, listed=True)
    return BalloonPainter(timeline, WIDTH)


VIEW: View[BalloonCase] = View(
    problem=BALLOON,
    folder=Path(__file__).parent / "browser",
    noun="balloon",
    count_points=stories.count_balloons,
    goal="Pop every balloon, for the highest score.",
    most_drawn=200_000,
    uses_plotly=True,
    spare_columns=SpareColumns("Shots (t)", "t", SHOT_COUNTS, fixed=3),
    describe=stories.describe,
    summary=stories.summary,
    timeline=build_timeline,
    painter=_painter,
    make_lesson=lesson.two_components,
    marks=stories.marks,
    added=edits.added,
    explain=explain_story,
    closing=stories.closing,
    selection_facts=selection.selection_facts,
    most_selected=selection.most_selected,
)
