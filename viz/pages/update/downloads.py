"""Files that the visitor asks for. Each holds what was open when it was asked for."""

from dataclasses import replace
from functools import cache
from typing import Any

from debugger.hunt.trap_file import trap_cases
from debugger.pack import pack_files, zipped
from solvers import PROBLEMS, InputError
from solvers.i18n import _
from solvers.problem import Case
from viz.export import render
from viz.pages.exchange import messages as m
from viz.pages.exchange.channel import saved_file
from viz.pages.model.results import Evaluator
from viz.pages.model.state import TRAPS_KEY, PageState
from viz.pages.screen.scene import exported_show
from viz.state.work import InputFile, Work


def download(
    state: PageState[Case], message: m.Download, evaluator: Evaluator[Case]
) -> PageState[Case]:
    name, problem = state.problem.name, state.problem
    match message.value:
        case "input":
            return _with_file(state, f"{name}.in", problem.format(_typed_cases(state.work)))
        case "answer":
            pending = (*state.pending_answers, _typed_cases(state.work))
            return replace(state, pending_answers=tuple(dict.fromkeys(pending)))
        case "pack":
            return _with_file(state, f"{name}-tests.zip", zipped(pack_files(problem)))
        case "traps":
            traps = _traps_file(name)
            if state.work.file.key != TRAPS_KEY or state.work.edited:
                state = state.record(Work.of(state.view, traps))
            return _with_file(state, "in.txt", problem.format(traps.cases))
        case "code":
            source = state.code.source
            file = source.name or evaluator.program.status().name or "main.txt"
            return _with_file(state, file, source.text.encode(errors="replace"))
        case form:
            state.view.require_drawable(state.work.case)
            shown = exported_show(state, evaluator.results(state), evaluator.cache)
            content = render(form, state.view, shown, message.steps, locale=state.locale)
            return _with_file(state, f"{name}.{form}", content)


def deliver_answers(state: PageState[Case], evaluator: Evaluator[Case]) -> PageState[Case]:
    """Save the answers that were asked for, once they are proved or their search has ended."""
    for cases in state.pending_answers:
        answers = evaluator.answers(
            cases, state.work.case if state.work.case in cases else cases[0]
        )
        if answers.proved or not ((search := evaluator.searches.status()) and search.running):
            others = tuple(other for other in state.pending_answers if other is not cases)
            state = replace(state, pending_answers=others)
            state = _with_file(state, f"{state.problem.name}.out", answers.text)
    return state


@cache
def _traps_file(problem: str) -> InputFile[Any]:
    """Made once, as a whole class asks for it."""
    return InputFile(_("Small traps"), trap_cases(PROBLEMS[problem]), key=TRAPS_KEY)


def _typed_cases(work: Work[Case]) -> tuple[Case, ...]:
    """The cases. Raises InputError if they would leave out something that was typed."""
    for index, sheet in sorted(work.sheets.items()):
        if error := sheet.first_error:
            refusal = _("The table must be mended before a download. {error}", error=error.text)
            if len(work.cases) > 1:
                refusal = _(
                    "Case {case:,} must be mended before a download. {error}",
                    case=index + 1,
                    error=error.text,
                )
            raise InputError(refusal)
    return work.cases


def _with_file(state: PageState[Case], name: str, content: bytes) -> PageState[Case]:
    return replace(state, downloads=(*state.downloads, saved_file(name, content)))
