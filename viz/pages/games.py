"""Moves made by hand, what is said of them, and the ladder of puzzles."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import numpy as np

from examples import PUZZLES
from solvers import IllegalMoveError, InputError
from solvers.arrays import Ints
from solvers.coach import Review, review
from solvers.problem import Case
from viz.pages import controls as c
from viz.pages.desk import Desk, Handlers
from viz.pages.protocol import Control
from viz.state import edits
from viz.state.edits import Message
from viz.state.work import Work
from viz.views.timeline import Hint
from viz.views.view import Mode, Story

_UNPROVED = "Hints and verdicts wait for a proof of the best result."


class Standing(NamedTuple):
    story: Story
    over: bool = False
    won: bool = False
    hint: Hint | None = None


def _review(desk: Desk[Case], case: Case, moves: Ints) -> Review:
    earlier = desk.review[1] if desk.review and desk.review[0] is case else None
    task = partial(review, desk.problem, case, moves, earlier=earlier)
    found = desk.jobs.result(("review", case, moves.tobytes()), task)
    desk.review = case, found
    return found


def _act(desk: Desk[Any], message: Message) -> None:
    """`after` is how many moves were on show. Only a new move replaces those that follow."""
    kind, problem = message["type"], desk.problem
    mode: Mode = "explain" if message["mode"] == "explain" else "play"

    def play(work: Work[Any]) -> Work[Any]:
        moves = work.moves(mode)[: message.get("after")]
        helped = work.helped and (mode != "play" or len(moves) > 0)
        if kind == "hint":
            desk.hint, desk.unveiled = (work, len(moves)), work.case
            return work
        if kind == "move":
            moves = np.vstack([moves, np.array([message["move"]], np.int64)])
            try:
                problem.replay(work.case, moves)
            except IllegalMoveError as fault:
                name = problem.name_move(moves[-1])
                raise edits.GestureError(f"{name}: {fault.reason}") from None
        elif kind == "finish":
            if not (found := _review(desk, work.case, moves)).proved:
                raise InputError(_UNPROVED)
            desk.unveiled, helped = work.case, True
            moves = np.vstack([moves, found.ending.moves])
        elif kind == "take back":
            moves = moves[:-1]
        else:
            moves = moves[:0]
        after = work.with_moves(mode, moves)
        return after if after is work else replace(after, helped=helped)

    desk.history = edits.apply(desk.history, message, play)


HANDLERS: Handlers = dict.fromkeys(("move", "take back", "restart", "hint", "finish"), _act)


def standing(desk: Desk[Case]) -> Standing:
    """The optimum, and why it was lost, are told only after a hint or at the end."""
    work = desk.work
    case, moves = work.case, work.moves("play")
    found = _review(desk, case, moves)
    if not found.proved:
        return Standing(Story(moves, "Not proved", _UNPROVED, "unsure"))
    closing = None
    if found.ending.best == -1:
        closing = desk.view.closing(case, moves, desk.solved_story())
    over = bool(closing) if found.ending.best == -1 else not len(found.ending.moves)
    told = over or desk.unveiled is case
    story = _told(desk, moves, found, over, closing) if told else _veiled(desk, moves, found)
    won = over and found.lost_at is None and found.optimum.best != -1
    if won and work.file.puzzle and not work.edited and not work.helped:
        desk.solved.add(work.file.puzzle)
    if not desk.hint or desk.hint[0] is not work or (won and desk.hint[1] == len(moves)):
        return Standing(story, over, won)
    after = desk.hint[1]
    then = _review(desk, case, moves[:after])
    if not len(then.ending.moves):
        return Standing(story._replace(detail=f"{story.detail} No move helps."), over, won)
    move = then.ending.moves[0]
    lost = story.detail if found.lost_at is not None and after > found.lost_at else ""
    story = story._replace(detail=f"Hint: {desk.problem.name_move(move)}. {lost}".strip())
    return Standing(story, over, won, {"move": move.tolist(), "after": after})


def _veiled(desk: Desk[Case], moves: Ints, found: Review) -> Story:
    if found.lost_at is not None:
        detail = f"Move {found.lost_at + 1} lost it. Take it back, or ask for a hint."
        return Story(moves, "Best result out of reach", detail, "bad")
    if len(moves) and found.optimum.best != -1:
        return Story(moves, "Still on course", "The best result is within reach.", "good")
    return Story(moves, "Your move", desk.view.goal)


def _told(desk: Desk[Case], moves: Ints, found: Review, over: bool, closing: str | None) -> Story:
    if found.optimum.best == -1:
        detail = closing or "The answer is -1. See how far you get."
        return Story(moves, "No way to win", detail, solution=found.optimum)
    best, ending = desk.view.summary(found.optimum), desk.view.summary(found.ending)
    if found.lost_at is not None:
        if found.ending.best == -1:
            headline, compared = "Dead end", f"The optimum is {best}."
        elif over:
            headline, compared = f"Finished: {ending}", f"The optimum is {best}."
        else:
            headline, compared = "Best result out of reach", f"From here: {ending}, against {best}."
        blame = f"Move {found.lost_at + 1} lost it: {found.why}."
        return Story(moves, headline, f"{compared} {blame}", "bad", fault=found.lost_at)
    if over:
        return Story(moves, f"Solved: {best}", "That matches the optimum.", "good")
    if len(moves):
        return Story(moves, "Still on course", f"The optimum, {best}, is within reach.", "good")
    return Story(moves, "Your move", f"Aim for the optimum: {best}.")


def ladder(desk: Desk[Case]) -> Control | None:
    rungs = [
        c.button(
            "✓" if puzzle.name in desk.solved else str(number),
            c.message("example", puzzle.name),
            "ts-primary" * (puzzle.name == desk.work.file.puzzle),
            title=f"Puzzle {number}: {puzzle.title}" + ", solved" * (puzzle.name in desk.solved),
        )
        for number, puzzle in enumerate(PUZZLES.get(desk.problem.name, []), 1)
    ]
    return c.group("ladder", "ts-across ts-ladder", [c.quiet("Puzzles"), *rungs]) if rungs else None


def moral(desk: Desk[Case]) -> Control | None:
    """The idea of the puzzle that has just been won, and the way on."""
    puzzles = PUZZLES.get(desk.problem.name, [])
    for puzzle, following in zip(puzzles, [*puzzles[1:], None], strict=False):
        if puzzle.name == desk.work.file.puzzle and not desk.work.edited:
            sends = following and c.message("example", following.name)
            onward = c.button("Next puzzle", sends, "ts-primary") if sends else None
            return c.row("moral", c.text(puzzle.idea, "ts-notice ts-good"), onward)
    return None
