"""The only code that makes a new PageState: from a message, or from results that have come."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from debugger.hunt.pasted import is_source
from solvers.problem import Case
from solvers.reading import whole_number
from viz.pages.exchange import messages as m
from viz.pages.exchange.refusal import Refusal, refusal_for
from viz.pages.model.results import Evaluator, Results
from viz.pages.model.state import PageState
from viz.pages.update import address, code, downloads, edits, inputs, moves, outputs


def receive(
    state: PageState[Case], messages: Sequence[m.PageMessage | Refusal], evaluator: Evaluator[Case]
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
            state = _apply(state, message, evaluator)
        except Exception as fault:  # or the browser would repeat this message for ever
            state = replace(state, refusal=refusal_for(fault))
    return moves.mark_new_moves(before, state)


def take_results(
    state: PageState[Case], results: Results[Case], evaluator: Evaluator[Case]
) -> PageState[Case]:
    """Apply what was waiting for a search or a run. If the work changes, so must the results."""
    state = downloads.deliver_answers(moves.award_puzzle(state, results), evaluator)
    return code.follow_run(outputs.jump_to_failure(state, results), results)


def take_failure(state: PageState[Case], fault: Exception) -> PageState[Case]:
    """Show why there are no results, and stop waiting for any."""
    return replace(state, refusal=refusal_for(fault), pending_answers=())


def _apply(
    state: PageState[Case], message: m.PageMessage, evaluator: Evaluator[Case]
) -> PageState[Case]:
    match message:
        case m.Paste(text=text) if is_source("", data := text.encode(errors="replace")):
            return code.open_source(state, "", data, evaluator.program)
        case m.OpenFile() | m.TakeOutput() | m.Drop() if is_source(
            message.name, message.data or b""
        ):
            return code.open_source(state, message.name, message.read(), evaluator.program)
        case m.OpenCode():
            return code.open_source(state, message.name, message.read(), evaluator.program)
        case m.Drop(name="") if state.mode == "code" and not state.code.source.text:
            return code.open_source(state, "", message.read(), evaluator.program)
        case m.Drop(name=""):  # stray text opens nothing
            return state
        case m.Drop() if state.mode == "check" and not message.name.endswith((".in", "in.txt")):
            return outputs.take_output(state, message)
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
            return edits.restore_case(state, message)
        case m.Move() | m.TakeBack() | m.Restart() | m.AskHint() | m.Finish():
            return moves.play(state, message, evaluator)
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
            return replace(state, input_panel=replace(state.input_panel, tab=message.value))
        case m.SearchLonger():
            evaluator.searches.search_longer()
            return state
        case m.Download():
            return downloads.download(state, message, evaluator)
        case m.OpenFile() | m.Drop():
            return inputs.open_file(state, message)
        case m.OpenExample():
            return inputs.open_example(state, message)
        case m.Generate():
            return inputs.generate(state, message)
        case m.FollowAddress():
            return address.follow(state, message)
        case m.TakeOutput():
            return outputs.take_output(state, message)
        case m.RemoveOutput():
            return outputs.remove_output(state)
        case m.ShowFix() if state.is_homework:  # only a fix that is on show can be taken
            return state
        case (
            m.EditCode() | m.RunCode() | m.SetProblem() | m.SetLanguage()
            | m.UndoCode() | m.RedoCode() | m.ShowFix() | m.TakeFix()
        ):  # fmt: skip
            return replace(state, code=code.change(state.code, message, evaluator.program))
        case m.OpenFailure() | m.OpenTwin():
            return code.open_found(state, message, evaluator.results(state))
        case _:
            assert_never(message)
