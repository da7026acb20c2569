"""My code: the program's text, its runs, and the failing inputs that they find."""

from dataclasses import replace

from debugger.sessions.status import Status
from debugger.source_text import MOST_MEGABYTES, plain_line_ends, require_text
from solvers import InputError
from solvers.i18n import _
from solvers.problem import Case
from solvers.reading.text import decoded
from viz.pages.exchange import messages as m
from viz.pages.model.code import CodeState, Source, VisitorProgram
from viz.pages.model.results import Results, found_file
from viz.pages.model.state import PageState
from viz.state.work import Work


def open_source(
    state: PageState[Case], name: str, data: bytes, program: VisitorProgram
) -> PageState[Case]:
    """Show a whole new program, and run it."""
    source = Source(_checked(decoded(data)), name)
    if not source.text.strip():
        raise InputError(_("the program is empty"))
    if source == state.code.source and _is_under_way(source, program.status()):
        return replace(state, mode="code")
    return replace(state, mode="code", code=_run(state.code.replaced_by(source), program))


def change(code: CodeState, message: m.CodeStep, program: VisitorProgram) -> CodeState:
    source, status = code.source, program.status()
    match message:
        case m.EditCode():
            return replace(code, source=source._replace(text=_checked(message.text)))
        case m.RunCode():  # a second click must not lose the place in the queue
            return code if _is_under_way(source, status) else _run(code, program)
        case m.SetProblem():
            return _run(replace(code, source=source._replace(problem=message.value)), program)
        case m.SetLanguage():
            return _run(replace(code, source=source._replace(language=message.value)), program)
        case m.UndoCode():
            return code.undone()
        case m.RedoCode():
            return code.redone()
        case m.ShowFix():
            return replace(code, shows_fix=True) if message.version == status.version else code
        case m.TakeFix():
            fix = status.finding.fix if status.finding else None
            if not (fix and code.shows_fix and status.source == source.text):
                return code
            return _run(code.replaced_by(source._replace(text=_checked(fix.source))), program)


def _checked(text: str) -> str:
    """The text as a browser's box would hold it."""
    if len(text) > MOST_MEGABYTES << 20:
        raise InputError(_("a program is limited to {most} MB", most=MOST_MEGABYTES))
    require_text(text)
    return plain_line_ends(text)


def _is_under_way(source: Source, status: Status) -> bool:
    return bool(status.progress) and status.source == source.text


def _run(code: CodeState, program: VisitorProgram) -> CodeState:
    if not (program.session and code.source.text.strip()):
        return code
    program.session.run(*code.source)
    return code.following(program.status())


def follow_run(state: PageState[Case], results: Results[Case]) -> PageState[Case]:
    """Take in a run that a watched file began, and open each failing input once."""
    if not results.program:
        return state
    code, status, failure = state.code, results.program.status, results.program.failure
    if status.version != code.version:
        saved = Source(status.source, status.name, status.problem)
        code = (code.replaced_by(saved) if status.source else code).following(status)
    if status.problem == state.problem.name:
        code = replace(code, leads_to_problem=False)
    state = replace(state, code=code)
    if not failure or failure.key == state.check.opened_failure:
        return state
    return _with_failure(state, results)


def open_found(
    state: PageState[Case], message: m.OpenFailure | m.OpenTwin, results: Results[Case]
) -> PageState[Case]:
    """Open the failing input or a passing twin, if the finding still has it."""
    if not results.program or not (finding := results.program.status.finding):
        return state
    if results.program.status.problem != state.problem.name:
        return replace(state, code=replace(state.code, leads_to_problem=True))
    if isinstance(message, m.OpenFailure):
        return _with_failure(state, results)
    if message.clue < len(finding.clues) and (twin := finding.clues[message.clue].twin):
        return state.record(Work.of(state.view, found_file(state.problem, _("Passing twin"), twin)))
    return state


def _with_failure(state: PageState[Case], results: Results[Case]) -> PageState[Case]:
    assert results.program
    failure, finding = results.program.failure, results.program.status.finding
    if not (failure and finding):
        return state
    state = state.record_or_start(Work.of(state.view, failure, finding.failing_case))
    return replace(state, check=replace(state.check, opened_failure=failure.key))
