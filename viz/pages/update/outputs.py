"""Outputs to check, and the failing inputs that a hunt finds."""

import zlib
from collections.abc import Sequence
from dataclasses import replace

from debugger.hunt.pasted import require_output
from solvers import InputError
from solvers.i18n import _
from solvers.problem import Case
from solvers.verdicts import WRONG_OUTPUT, Verdict
from viz.pages.exchange import messages as m
from viz.pages.model.results import Results
from viz.pages.model.state import PageState
from viz.state.work import InputFile, Work


def take_output(state: PageState[Case], message: m.TakeOutput) -> PageState[Case]:
    work = state.work_on(message.subject)
    try:
        require_output(data := message.read(), state.problem.format(work.cases))
    except InputError as fault:
        refusal = _("Cannot check the pasted output: {cause}", cause=fault.message)
        if message.name:
            refusal = _("Cannot check {name}: {cause}", name=message.name, cause=fault.message)
        raise InputError(refusal) from None
    state = state.record(work.with_output(message.name, data))
    return replace(state, check=replace(state.check, jump_to_failure=True))


def remove_output(state: PageState[Case]) -> PageState[Case]:
    return state.record(state.work.with_output("", None)) if state.work.last_output else state


def open_found(
    state: PageState[Case], message: m.OpenFailure | m.OpenTwin, results: Results[Case]
) -> PageState[Case]:
    """Open the failing input or a passing twin, if the finding still has it."""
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
        return replace(
            state.record_or_start(failure), check=replace(check, opened_failure=failure.file.key)
        )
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
    file = _file(state, "Smallest failure", finding.cases)
    return Work.of(state.view, file, finding.failing_case)


def _file(state: PageState[Case], name: str, cases: Sequence[Case]) -> InputFile[Case]:
    return InputFile(name, cases, key=f"found{zlib.crc32(state.problem.format(cases)):x}")
