"""Easy billiards on a felt table."""

from pathlib import Path

from solvers import BILLIARDS, BilliardsCase
from solvers.i18n import _
from solvers.lazy import deferred
from viz.views.billiards import edits, lesson, stories
from viz.views.billiards.timeline.build import build_timeline
from viz.views.view import View

VIEW: View[BilliardsCase] = View(
    problem=BILLIARDS,
    folder=Path(__file__).parent / "browser",
    goal=_("Leave as few balls as you can."),
    most_drawn=200_000,
    describe=stories.describe,
    summary=stories.summary,
    timeline=build_timeline,
    painter=deferred("viz.views.billiards.pillow.painter", "BilliardsPainter"),
    make_lesson=lesson.one_pass_lesson,
    marks=stories.marks,
    added=edits.added,
    explain=stories.explain_story,
)
