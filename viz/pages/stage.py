"""What the player shows in each mode."""

import secrets
from typing import Generic, NamedTuple

import numpy as np

from solvers.arrays import Ints
from solvers.judging import Report
from solvers.problem import Case
from viz.pages import checking, games
from viz.pages.controls import sentence
from viz.pages.desk import Desk
from viz.state.edits import GestureError
from viz.views.show import show
from viz.views.timeline import Show, Timeline
from viz.views.view import Mode, Story


class Setting(NamedTuple):
    story: Story
    show: Show | None  # None if the case is too large to draw
    marks: tuple[Ints, Ints] | None
    veiled: bool
    game: games.Standing | None
    judged: Report | None


class _Drawing(NamedTuple):
    of: tuple[object, ...]
    case: object
    mode: Mode
    moves: Ints
    timeline: Timeline
    marks: tuple[Ints, Ints]
    revision: str
    playhead: list[int] | None


class Stage(Generic[Case]):
    """Keeps the last timeline, which is heavy, for as long as it is right."""

    def __init__(self, desk: Desk[Case]) -> None:
        self._desk = desk
        self._drawing: _Drawing | None = None

    def set(self) -> Setting:
        desk, view, mode = self._desk, self._desk.view, self._desk.mode
        judged = checking.report(desk) if mode == "check" else None
        work = desk.work
        drawable = len(work.case.points) <= view.most_drawn
        game = games.standing(desk) if mode == "play" and drawable else None
        if game:
            story = game.story
        elif mode == "check":
            story = checking.story(desk, judged)
        elif mode == "explain":
            story = view.explain(work.case, work.moves(mode), desk.solved_story())
        else:
            story = desk.solved_story()
        if isinstance(desk.fault, GestureError):  # a notice would move the scene under the pointer
            refusal = sentence(str(desk.fault))
            story = story._replace(
                headline="Not allowed", detail=refusal, tone="bad", step_words=()
            )
        veiled = bool(game and not game.over and desk.unveiled is not work.case)
        if not drawable:
            return Setting(story, None, None, veiled, game, judged)
        by_hand = mode == "play" or (mode == "explain" and view.explains_by_hand(work.case))
        drawing = self._draw(story, veiled, by_hand)
        shown = show(
            view,
            work.case,
            story,
            mode,
            timeline=drawing.timeline,
            subject=work.subject,
            revision=drawing.revision,
            playhead=drawing.playhead,
            hint=game.hint if game else None,
            selected=work.sheet.points_of(desk.selected),
            by_hand=by_hand,
            movable=bool(desk.bench) and mode == "check",
        )
        return Setting(story, shown, drawing.marks, veiled, game, judged)

    def _draw(self, story: Story, veiled: bool, by_hand: bool) -> _Drawing:
        view, mode, case = self._desk.view, self._desk.mode, self._desk.work.case
        of = case, mode, veiled, story.moves.tobytes(), story.fault, story.illegal, story.proved
        before = self._drawing
        if before and before.of == of:
            return before
        playhead = None
        if by_hand and before and before.case is case and before.mode == mode:
            playhead = [_shared_moves(before.moves, story.moves), len(story.moves)]
        timeline, marks = view.timeline(case, story, mode, veiled), view.marks(case, story, veiled)
        revision = secrets.token_hex(4)
        self._drawing = _Drawing(of, case, mode, story.moves, timeline, marks, revision, playhead)
        return self._drawing


def _shared_moves(first: Ints, second: Ints) -> int:
    """How many moves two games begin with alike: those need no animation."""
    count = min(len(first), len(second))
    return int(np.append((first[:count] != second[:count]).any(axis=1), True).argmax())
