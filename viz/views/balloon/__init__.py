"""Balloon's view: a 3D Plotly scatter, with whatever moves painted on a canvas above it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, cast

from solvers import BALLOON, BalloonCase
from solvers.balloon.model import SHOT_COUNTS
from solvers.i18n import ngettext
from viz.views.balloon import asides, edits, explain, lesson, stories, telling
from viz.views.balloon.timeline import SkyTimeline
from viz.views.timeline import Show
from viz.views.view import SpareColumns, View

if TYPE_CHECKING:
    from viz.views.picture import Painter


def _painter(show: Show) -> Painter:
    # These bring in Pillow.
    from viz.views.balloon.explain_painter import ExplainPainter
    from viz.views.balloon.painter import LIST_WIDTH, SkyPainter
    from viz.views.picture import WIDTH

    timeline = cast(SkyTimeline, show["timeline"])
    if timeline["explanation"]:
        return ExplainPainter(timeline, timeline["explanation"])
    if timeline["shots"] and not show["compact"]:
        return SkyPainter(timeline, WIDTH - LIST_WIDTH, listed=True)
    return SkyPainter(timeline, WIDTH)


VIEW: View[BalloonCase] = View(
    problem=BALLOON,
    folder=Path(__file__).parent,
    noun="balloon",
    count_points=lambda count: ngettext("{count:,} balloon", "{count:,} balloons", count),
    goal="Pop every balloon, for the highest score.",
    most_drawn=200_000,
    uses_plotly=True,
    spare_columns=SpareColumns("Shots (t)", "t", SHOT_COUNTS, fixed=3),
    describe=stories.describe,
    summary=stories.summary,
    timeline=telling.timeline,
    painter=_painter,
    make_lesson=lesson.two_components,
    marks=stories.marks,
    added=edits.added,
    explain=explain.explain,
    closing=stories.closing,
    aside=asides.aside,
    most_selected=asides.most_selected,
)
