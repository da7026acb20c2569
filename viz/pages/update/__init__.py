"""The only code that makes a new PageState: from a message, or from results that have come."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from solvers.problem import Case
from solvers.reading import whole_number
from viz.pages import messages as m
from viz.pages.refusal import Refusal, refusal_for
from viz.pages.results import Backend, Results
from viz.pages.state import PageState
from viz.pages.update import address, checking, downloads, edits, games, sources


def receive(
    state: PageState[Case], messages: Sequence[m.Message | Refusal], backend: Backend[Case]
) -> PageState[Case]:
    """Apply messages in order. One that fails changes nothing but the refusal on show.

    A refusal stays until the visitor has seen it and done something else.
    """
    before = state
    is_seen = any(not isinstance(message, m.Select) for message in messages)
    state = replace(state, downloads=(), refusal=None if is_seen else state.refusal)
    for message in messages:
        if isinstance(message, Refusal):
            state = replace(state, refusal=message)
            continue
        try:
            state = _apply(state, message, backend)
        except Exception as fault:  # or the browser would repeat this message for ever
            state = replace(state, refusal=refusal_for(fault))
    return games.mark_new_moves(before, state)


def take_results(
    state: PageState[Case], results: Results[Case], backend: Backend[Case]
) -> PageState[Case]:
    """Apply what was waiting for a search or a run. If the work changes, so must the results."""
    state = downloads.deliver_answers(games.award_puzzle(state, results), backend)
    return checking.follow_failures(state, results)


def take_failure(state: PageState[Case], fault: Exception) -> PageState[Case]:
    """Show why there are no results, and stop waiting for any."""
    return replace(state, refusal=refusal_for(fault), pending_answers=())


def _apply(state: PageState[Case], message: m.Message, backend: Backend[Case]) -> PageState[Case]:
    match message:
        case m.TypeCell() | m.ClearCells() | m.DeleteRows() | m.SetWidth():
            return edits.edit_table(state, message)
        case m.Paste():
            return edits.paste(state, message)
        case m.RereadPaste():
            return edits.reread_paste(state, message)
        case m.Place() | m.Nudge() | m.Add() | m.Keep() | m.Remove():
            return edits.edit_scene(state, message)
        case m.Select():
            return edits.select(state, message)
        case m.Restore():
            return edits.restore(state, message)
        case m.Move() | m.TakeBack() | m.Restart() | m.AskHint() | m.Finish():
            return games.play(state, message, backend)
        case m.Undo():
            return replace(state, history=state.history.undone())
        case m.Redo():
            return replace(state, history=state.history.redone())
        case m.SetMode():
            return replace(state, mode=message.value)
        case m.PickCase():
            return state.at_case(whole_number(message.value) - 1)
        case m.TurnCase():
            return state.at_case((state.work.current + message.value) % len(state.work.cases))
        case m.ChooseTab():
            if message.name == "check":
                return replace(state, check=replace(state.check, tab=message.value))
            return replace(state, sources=replace(state.sources, tab=message.value))
        case m.SearchLonger():
            backend.searches.search_longer()
            return state
        case m.Download():
            return downloads.download(state, message, backend)
        case m.OpenFile():
            return sources.open_file(state, message)
        case m.OpenExample():
            return sources.open_example(state, message)
        case m.Generate():
            return sources.generate(state, message)
        case m.FollowAddress():
            return address.follow(state, message)
        case m.TakeOutput():
            return checking.take_output(state, message)
        case m.RemoveOutput():
            return state.record(replace(state.work, output=None)) if state.work.output else state
        case m.AnswerRound():
            return checking.answer_round(state, message, backend)
        case m.RewindRounds():
            return checking.rewind_rounds(state, message)
        case m.OpenFailure() | m.OpenTwin():
            return checking.open_found(state, message, backend.results(state))
        case _:
            assert_never(message)
