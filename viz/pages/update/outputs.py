"""Outputs to check."""

from dataclasses import replace

from debugger.hunt.pasted import require_output
from solvers import InputError
from solvers.i18n import _
from solvers.problem import Case
from solvers.verdicts import WRONG_OUTPUT, Verdict
from viz.pages.exchange import messages as m
from viz.pages.model.results import Results
from viz.pages.model.state import PageState


def take_output(state: PageState[Case], message: m.TakeOutput | m.Drop) -> PageState[Case]:
    work = state.work_on(message.subject) if message.subject else state.work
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


def jump_to_failure(state: PageState[Case], results: Results[Case]) -> PageState[Case]:
    """Open a new output at its first failure."""
    check = state.check
    if not (check.jump_to_failure and results.verdicts and state.mode == "check"):
        return state
    outcomes = [verdict.outcome for verdict in results.verdicts]
    first = next((index for index, outcome in enumerate(outcomes) if outcome in WRONG_OUTPUT), None)
    if first is None and Verdict.NOT_JUDGED in outcomes:
        return state
    state = replace(state, check=replace(check, jump_to_failure=False))
    return state if first is None else state.at_case(first)
