"""The value that the player and the exports take."""

import json
import zlib
from collections.abc import Sequence
from os.path import relpath
from pathlib import Path

from solvers.problem import Case
from viz import player
from viz.views.timeline import Hint, Mode, Show, Timeline
from viz.views.view import Story, View

_LEAD_IN = 8  # moves that are replayed before a faulty one


def show(
    view: View[Case],
    case: Case,
    story: Story,
    mode: Mode = "watch",
    *,
    timeline: Timeline | None = None,
    hide_answer: bool = False,
    subject: str = "",
    revision: str | None = None,
    playhead: Sequence[int] | None = None,
    hint: Hint | None = None,
    selected: Sequence[int] = (),
    by_hand: bool = False,
    movable: bool = False,
    compact: bool = False,
) -> Show:
    """A story of a case, ready to draw.

    timeline  A ready one; otherwise it is made here, `hide_answer` or not.
    subject   Changes when another case is opened, which resets the camera and the list. It is
              empty in an export, where nobody hears gestures.
    revision  The player loads the timeline and obeys `playhead` only when this, the subject or
              the mode changes. The default is a checksum of the timeline.
    playhead  The step to start at, and the step to run to. The default is the timeline's first
              step, or in Check the run-up to a faulty move, or in a game the last move.
    selected  Points, the newest last.
    by_hand   The moves are the user's own, so the player offers to take them back.
    movable   Points can be dragged, as they always can in Edit.
    compact   Leaves out the side panel.

    The key `scene` is the address of the view's script, from player.js. `plotly` is None unless
    the view needs plotly.js; a page that has not loaded it puts its address there.
    """
    if timeline is None:
        timeline = view.timeline(case, story, mode, hide_answer)
    if revision is None:
        revision = f"{zlib.crc32(json.dumps(timeline).encode()):x}"
    if playhead is None:
        playhead = [timeline["steps"]] * 2 if by_hand else _default_playhead(story, timeline)
    return {
        **story.words,
        "scene": Path(relpath(view.folder / "scene.js", player.FOLDER)).as_posix(),
        "plotly": "" if view.uses_plotly else None,
        "timeline": timeline,
        "revision": revision,
        "subject": subject,
        "mode": mode,
        "stepWords": [{**words, "first": step} for step, words in story.step_words],
        "playhead": list(playhead),
        "hint": hint,
        "selected": list(selected),
        "mostSelected": view.most_selected(mode),
        "facts": view.selection_facts(case, story, mode, selected),
        "byHand": by_hand,
        "movable": movable or mode == "edit",
        "compact": compact,
    }


def _default_playhead(story: Story, timeline: Timeline) -> list[int]:
    if story.fault is None:
        return [timeline.get("firstStep", 0)] * 2
    return [max(0, story.fault - _LEAD_IN), story.fault + (not story.illegal)]
