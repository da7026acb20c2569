"""What the player shows in each mode."""

import secrets
from typing import NamedTuple

from solvers.arrays import Ints
from solvers.i18n import _
from solvers.problem import Case
from viz.pages.model.cache import LastValueCache
from viz.pages.model.results import Results
from viz.pages.model.state import PageState
from viz.pages.screen import check_mode, code_mode, play_mode
from viz.views.show import show
from viz.views.timeline import Mode, Show, Timeline
from viz.views.view import Story

_AS_REPLAY: dict[Mode, Mode] = {"edit": "watch", "play": "check"}  # a file cannot take gestures


class Scene(NamedTuple):
    story: Story
    show: Show | None = None  # None if the case is too large to draw
    marks: tuple[Ints, Ints] | None = None


def build_scene(state: PageState[Case], results: Results[Case], cache: LastValueCache) -> Scene:
    view, work, mode, case = state.view, state.work, state.scene_mode, state.work.case
    story = _story(state, results._replace(solved=_while_searching(results)), cache)
    hide_answer = play_mode.hides_answer(state, results.game_status)
    if len(case.points) > view.most_drawn:
        return Scene(story)
    timeline, marks, revision = _drawing(state, story, hide_answer, cache)
    first_new = state.play.first_new_move if mode == "play" else None
    shown = show(
        view,
        case,
        story,
        mode,
        timeline=timeline,
        subject=work.subject,
        revision=revision,
        playhead=None if first_new is None else [first_new, len(story.moves)],
        hint=play_mode.hint(results.game_status),
        selected=work.sheet.points_of(state.selected),
        by_hand=mode == "play",
        movable=bool(results.program and results.program.is_attempting),
        compact=bool(results.program),
    )
    return Scene(story, shown, marks)


def exported_show(state: PageState[Case], results: Results[Case], cache: LastValueCache) -> Show:
    """The scene for a file, which hears no gesture and will never see a search end."""
    story, mode = _story(state, results, cache), _AS_REPLAY.get(state.scene_mode, state.scene_mode)
    hide_answer = play_mode.hides_answer(state, results.game_status)
    if mode == state.scene_mode:
        timeline = _drawing(state, story, hide_answer, cache)[0]
    else:
        timeline = state.view.timeline(state.work.case, story, mode, hide_answer)
    return show(state.view, state.work.case, story, mode, timeline=timeline)


def _drawing(
    state: PageState[Case], story: Story, hide_answer: bool, cache: LastValueCache
) -> tuple[Timeline, tuple[Ints, Ints], str]:
    """The timeline, the table's marks, and a revision that changes when they do."""
    view, case, mode = state.view, state.work.case, state.scene_mode
    return cache.get(
        "timeline",
        (case, mode, hide_answer, story.moves.tobytes(), story.fault, story.illegal, story.proved),
        lambda: (
            view.timeline(case, story, mode, hide_answer),
            view.marks(case, story, hide_answer),
            secrets.token_hex(4),
        ),
    )


def _story(state: PageState[Case], results: Results[Case], cache: LastValueCache) -> Story:
    case, solved = state.work.case, results.solved
    if results.game_status:
        return play_mode.story(state, results.game_status)
    if results.program:
        return code_mode.story(state, results)
    if state.mode == "check":
        return check_mode.story(state, results)
    if state.mode != "explain":
        return solved
    moves = state.work.game("explain").moves
    key = case, moves.tobytes(), solved.moves.tobytes(), solved.words
    return cache.get("explain", key, lambda: state.view.explain(case, moves, solved))


def _while_searching(results: Results[Case]) -> Story:
    """The solved story, with other words for as long as its search runs."""
    solved, search = results.solved, results.search
    if search and search.running and solved.solution and not solved.solution.proved:
        return solved._replace(headline=_("Searching…"), detail=_("Nothing shown is proved yet."))
    return solved
