"""What the player shows in each mode."""

import secrets
from typing import NamedTuple

from solvers.arrays import Ints
from solvers.problem import Case
from viz.pages.memo import Memo
from viz.pages.results import Results
from viz.pages.screen import checking, games
from viz.pages.state import PageState
from viz.views.show import show
from viz.views.timeline import Show
from viz.views.view import Mode, Story

_AS_REPLAY: dict[Mode, Mode] = {"edit": "watch", "play": "check"}  # a file cannot take gestures


class Scene(NamedTuple):
    story: Story
    show: Show | None = None  # None if the case is too large to draw
    marks: tuple[Ints, Ints] | None = None


def build_scene(state: PageState[Case], results: Results[Case], memo: Memo) -> Scene:
    view, work, mode, case = state.view, state.work, state.mode, state.work.case
    story = _story(state, results._replace(solved=_while_searching(results)), memo)
    veiled = games.is_veiled(state, results.standing)
    if len(case.points) > view.most_drawn:
        return Scene(story)
    timeline, marks, revision = memo.get(
        "timeline",
        (case, mode, veiled, story.moves.tobytes(), story.fault, story.illegal, story.proved),
        lambda: (
            view.timeline(case, story, mode, veiled),
            view.marks(case, story, veiled),
            secrets.token_hex(4),
        ),
    )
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
        hint=games.hint(results.standing),
        selected=work.sheet.points_of(state.selected),
        by_hand=mode == "play",
        movable=bool(results.watched) and mode == "check",
    )
    return Scene(story, shown, marks)


def exported_show(state: PageState[Case], results: Results[Case]) -> Show:
    """The scene for a file, which hears no gesture and will never see a search end."""
    story, mode = _story(state, results, Memo()), _AS_REPLAY.get(state.mode, state.mode)
    veiled = games.is_veiled(state, results.standing)
    return show(state.view, state.work.case, story, mode, veiled=veiled)


def _story(state: PageState[Case], results: Results[Case], memo: Memo) -> Story:
    case, solved = state.work.case, results.solved
    if results.standing:
        return games.story(state, results.standing)
    if state.mode == "check":
        return checking.story(state, results)
    if state.mode != "explain":
        return solved
    moves = state.work.game("explain").moves
    key = case, moves.tobytes(), solved.moves.tobytes(), solved.words
    return memo.get("explain", key, lambda: state.view.explain(case, moves, solved))


def _while_searching(results: Results[Case]) -> Story:
    """The solved story, with other words for as long as its search runs."""
    solved, search = results.solved, results.search
    if search and search.running and solved.solution and not solved.solution.proved:
        return solved._replace(headline="Searching…", detail="Nothing shown is proved yet.")
    return solved
