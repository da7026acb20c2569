"""Paints Balloon's timeline with Pillow, for GIF and PNG."""

from typing import cast

from viz.views.balloon.pillow.explain_painter import ExplainPainter
from viz.views.balloon.pillow.painter import LIST_WIDTH, BalloonPainter
from viz.views.balloon.timeline.schema import BalloonTimeline
from viz.views.picture import WIDTH, Painter
from viz.views.timeline import Show


def painter_for(show: Show) -> Painter:
    timeline = cast(BalloonTimeline, show["timeline"])
    if timeline["explanation"]:
        return ExplainPainter(timeline, timeline["explanation"])
    if timeline["shots"] and not show["compact"]:
        return BalloonPainter(timeline, WIDTH - LIST_WIDTH, listed=True)
    return BalloonPainter(timeline, WIDTH)
