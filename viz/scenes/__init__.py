"""A case and its moves as a compact timeline for the player."""

from typing import Any

from solvers import BALLOON, BILLIARDS
from viz.scenes import board, edits, sky
from viz.scenes.scenery import Scenery

SCENERY: dict[str, Scenery[Any]] = {
    BILLIARDS.name: Scenery(
        problem=BILLIARDS,
        most_drawn=200_000,
        story=board.story,
        summary=board.summary,
        timeline=board.timeline,
        edit=edits.edit_board,
    ),
    BALLOON.name: Scenery(
        problem=BALLOON,
        most_drawn=200_000,
        story=sky.story,
        summary=sky.summary,
        timeline=sky.timeline,
        edit=edits.edit_sky,
    ),
}
