"""Balloon's view: a 3D Plotly scatter, with whatever moves painted on a canvas above it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from solvers import BALLOON, BalloonCase
from solvers.balloon.model import SHOT_COUNTS
from viz.views.balloon import asides, edits, explorer, lesson, stories, telling
from viz.views.timeline import Show
from viz.views.view import SpareColumns, View

if TYPE_CHECKING:
    from viz.views.picture import Painter


def _painter(show: Show) -> Painter:
    from viz.views.balloon.painter import SkyPainter  # brings in Pillow

    return SkyPainter(show)


VIEW: View[BalloonCase] = View(
    problem=BALLOON,
    folder=Path(__file__).parent,
    noun="balloon",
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
    explain=explorer.explain,
    explains_by_hand=explorer.fits,
    closing=stories.closing,
    aside=asides.aside,
    most_selected=asides.most_selected,
)
