"""Moves made by hand, in Play by hand and in Explain."""

from dataclasses import replace

import numpy as np

from solvers import IllegalMoveError
from solvers.arrays import Ints
from solvers.coach import Review
from solvers.i18n import _
from solvers.problem import Case
from viz.pages.exchange import messages as m
from viz.pages.exchange.refusal import GestureError
from viz.pages.model.results import Evaluator, Results
from viz.pages.model.state import PageState
from viz.views.timeline import Mode


def play(
    state: PageState[Case], message: m.GameStep, evaluator: Evaluator[Case]
) -> PageState[Case]:
    """Change the game. A hint leaves the moves after those on show; a new move replaces them."""
    work = state.work_on(message.subject)
    mode: Mode = "explain" if message.mode == "explain" else "play"
    game = work.game(mode)
    moves, helped = game.moves[: message.after], game.helped
    match message:
        case m.AskHint():
            asked = replace(state.play, hint=(work, len(moves)), revealed=work.case)
            return replace(state, play=asked)
        case m.Move():
            helped, moves = helped and len(moves) > 0, np.vstack([moves, [message.move]])
            try:
                state.problem.replay(work.case, moves)
            except IllegalMoveError as fault:
                name = state.problem.name_move(moves[-1])
                raise GestureError(_("{move}: {reason}", move=name, reason=fault.reason)) from None
        case m.Finish():
            moves, helped = np.vstack([moves, _ending(evaluator.review(work.case, moves))]), True
            state = replace(state, play=replace(state.play, revealed=work.case))
        case m.TakeBack():
            moves = game.moves[:-1]
        case m.Restart():
            moves = moves[:0]
    return state.record(work.with_moves(mode, moves, helped), work)


def _ending(found: Review) -> Ints:
    if not found.proved:
        raise GestureError(_("Finishing waits for a proof of the best result."))
    if found.optimum.best == -1:
        raise GestureError(_("No moves can finish this case: its answer is -1."))
    if found.ending.best == -1:
        raise GestureError(_("No moves can finish from here. Undo a move first."))
    return found.ending.moves


def mark_new_moves(before: PageState[Case], after: PageState[Case]) -> PageState[Case]:
    """Note how many moves the two states' games begin with alike: those need no animation."""
    first_new = None
    if before.work.case is after.work.case and before.mode == after.mode:
        old, new = (state.work.game("play").moves for state in (before, after))
        count = min(len(old), len(new))
        first_new = int(np.append((old[:count] != new[:count]).any(axis=1), True).argmax())
    return replace(after, play=replace(after.play, first_new_move=first_new))


def award_puzzle(state: PageState[Case], results: Results[Case]) -> PageState[Case]:
    work, game_status = state.work, results.game_status
    if not (work.puzzle and game_status and game_status.won) or work.game("play").helped:
        return state
    solved = state.play.solved_puzzles | {work.puzzle}
    return replace(state, play=replace(state.play, solved_puzzles=solved))
