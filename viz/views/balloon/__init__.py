"""Balloon's view: a 3D Plotly scatter, with whatever moves painted on a canvas above it."""

from pathlib import Path

from solvers import BALLOON, BalloonCase
from solvers.balloon.model import SHOT_COUNTS
from solvers.i18n import _
from solvers.lazy import deferred
from viz.views.balloon import edits, lesson, selection, stories
from viz.views.balloon.explain.build import explain_story
from viz.views.balloon.timeline.build import build_timeline
from viz.views.view import SpareColumns, View

VIEW: View[BalloonCase] = View(
    problem=BALLOON,
    folder=Path(__file__).parent / "browser",
    goal=_("Pop every balloon, for the highest score."),
    most_drawn=200_000,
    uses_plotly=True,
    spare_columns=SpareColumns(_("Shots (t)"), "t", SHOT_COUNTS, fixed=3),
    describe=stories.describe,
    summary=stories.summary,
    timeline=build_timeline,
    painter=deferred("viz.views.balloon.pillow", "painter_for"),
    make_lesson=lesson.two_components,
    marks=stories.marks,
    added=edits.added,
    explain=explain_story,
    closing=stories.closing,
    selection_facts=selection.selection_facts,
    most_selected=selection.most_selected,
)
