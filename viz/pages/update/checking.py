"""Outputs to check, the rounds of Find my bug, and the failing inputs that a hunt finds."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

from debugger.hunt.pasted import require_output
from solvers import InputError
from solvers.problem import Case
from solvers.verdicts import WRONG_OUTPUT, Verdict
from viz.pages import messages as m
from viz.pages.results import Backend, Results
from viz.pages.state import FOUND_KEY_PREFIX, PageState
from viz.state.work import File, Output, Work


def take_output(state: PageState[Case], message: m.TakeOutput) -> PageState[Case]:
    try:
        output = Output(message.name, message.read())
        require_output(output.data)
    except InputError as fault:
        raise InputError(f"Cannot check {message.name or 'the pasted output'}: {fault}") from None
    state = state.record(replace(state.work_on(message.subject), output=output))
    return replace(state, check=replace(state.check, jump_to_failure=True))


def answer_round(
    state: PageState[Case], message: m.AnswerRound, backend: Backend[Case]
) -> PageState[Case]:
    """A second click on the button names a round that is over."""
    outputs = state.check.round_outputs
    if message.value != len(outputs) or backend.round(outputs).input is None:
        return state
    outputs = (*outputs, message.read())
    backend.round(outputs)  # refuses what is no output
    return replace(state, check=replace(state.check, round_outputs=outputs))


def rewind_rounds(state: PageState[Case], message: m.RewindRounds) -> PageState[Case]:
    outputs = state.check.round_outputs[: message.value]
    return replace(state, check=replace(state.check, round_outputs=outputs, opened_failure=""))


def open_found(
    state: PageState[Case], message: m.OpenFailure | m.OpenTwin, results: Results[Case]
) -> PageState[Case]:
    """The finding may have changed since the click, and then there is nothing to open."""
    if isinstance(message, m.OpenFailure):
        failure = _failure(state, results)
        return state.record(failure) if failure else state
    clues = results.finding.clues if results.finding else ()
    if message.clue < len(clues) and (twin := clues[message.clue].twin):
        return state.record(Work.of(state.view, _file(state, "Passing twin", twin)))
    return state


def follow_failures(state: PageState[Case], results: Results[Case]) -> PageState[Case]:
    """Open each failing input once, when it is found, and a new output at its first failure."""
    check, failure = state.check, _failure(state, results)
    if failure and failure.file.key != check.opened_failure:
        return replace(state.arrive(failure), check=replace(check, opened_failure=failure.file.key))
    if not (check.jump_to_failure and results.verdicts):
        return state
    outcomes = [verdict.outcome for verdict in results.verdicts]
    first = next((index for index, outcome in enumerate(outcomes) if outcome in WRONG_OUTPUT), None)
    if first is None and Verdict.NOT_JUDGED in outcomes:
        return state
    state = replace(state, check=replace(check, jump_to_failure=False))
    return state if first is None else state.at_case(first)


def _failure(state: PageState[Case], results: Results[Case]) -> Work[Case] | None:
    if not (finding := results.finding) or not finding.cases:
        return None
    work = Work.of(state.view, _file(state, "Smallest failure", finding.cases), finding.culprit)
    return work if results.watched else replace(work, output=Output("Your output", finding.output))


def _file(state: PageState[Case], name: str, cases: Sequence[Case]) -> File[Case]:
    return File(name, cases, key=f"{FOUND_KEY_PREFIX}{zlib.crc32(state.problem.format(cases)):x}")
