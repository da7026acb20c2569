"""My code: the source with its tools, and what the program does with the open input."""

from pathlib import PurePath

from debugger.finding import Finding
from debugger.sessions.status import Status
from debugger.source_text import LANGUAGE_BY_SUFFIX, SUFFIXES
from solvers import PROBLEMS
from solvers.i18n import Message, _, as_sentence, capitalized
from solvers.output_faults import naming_the_output
from solvers.problem import Case
from solvers.verdicts import WRONG_OUTPUT, Verdict
from viz.pages.exchange import messages as m
from viz.pages.exchange.protocol import Control, Editor, LineMark
from viz.pages.model.cache import LastValueCache
from viz.pages.model.code import Source
from viz.pages.model.results import ProgramResults, Results
from viz.pages.model.state import PageState
from viz.pages.screen import check_mode
from viz.pages.screen import controls as c
from viz.pages.screen.colouring import colours
from viz.views.view import Story


def editor(state: PageState[Case], status: Status, cache: LastValueCache) -> Editor:
    source, finding = state.code.source, status.finding
    is_outdated = bool(finding) and status.source != source.text
    return {
        "text": source.text,
        "colours": cache.call(colours, source.text, _language(source, status) or "C++"),
        "marks": _marks(finding, status.name) if finding and not is_outdated else [],
        "judged": status.source if finding else None,
    }


def _language(source: Source, status: Status) -> str | None:
    """The name comes before the last run, which may have been of another text."""
    return (
        source.language or LANGUAGE_BY_SUFFIX.get(PurePath(source.name).suffix) or status.language
    )


def _marks(finding: Finding[Case], name: str) -> list[LineMark]:
    """The line to look at comes first."""
    faulty = list(finding.fix.lines) if finding.fix else []
    others = [finding.line.number] if finding.line and finding.line.file == name else []
    if not faulty:
        faulty, others = others, []
    for warning in finding.warnings:
        facts = warning.message.facts if isinstance(warning.message, Message) else {}
        if warning.must_change and facts.get("file") == name:
            others.append(int(str(facts["number"])))
    return [{"line": line, "faulty": line in faulty} for line in dict.fromkeys(faulty + others)]


def tools(state: PageState[Case], program: ProgramResults[Case]) -> list[Control]:
    code, status, source = state.code, program.status, state.code.source
    languages = c.options({"": _("Language")} | {language: language for language in SUFFIXES})
    problems = c.options({"": _("Problem")} | {name: PROBLEMS[name].title for name in PROBLEMS})
    undo = c.button(_("Undo"), m.UndoCode(), title=_("Undo: bring back the earlier text"))
    redo = c.button(_("Redo"), m.RedoCode(), title=_("Redo: bring back the later text"))
    name = source.name or status.name
    return [
        c.text(_("Watching {name}", name=name) if program.is_watched else name, "ts-name"),
        c.row(
            "choices",
            c.select(_("Language"), m.SetLanguage(), languages, _language(source, status) or ""),
            c.select(
                _("Problem"), m.SetProblem(), problems, source.problem or status.problem or ""
            ),
        ),
        c.row(
            "actions",
            undo if code.past else None,
            redo if code.future else None,
            c.upload(_("Open"), m.OpenCode()),
            c.button(_("Download"), m.Download("code"), disabled=not source.text),
            c.button(_("Run"), m.RunCode(), "ts-primary", disabled=bool(program.denial)),
        ),
    ]


def story(state: PageState[Case], results: Results[Case]) -> Story:
    """How the program fares on the case on show, or else that case's solution."""
    assert results.program
    nothing, attempt = state.problem.no_moves, results.program.attempt
    if not (attempt and results.verdicts):
        waiting = Story(nothing, _("Running your program on this…"))
        return waiting if results.program.is_attempting else results.solved
    if not attempt.judged and not attempt.cases:  # with cases, only a proof is lacking
        return Story(nothing, _("Not judged"), as_sentence(attempt.reason), "unsure")
    if attempt.failed and attempt.verdict not in WRONG_OUTPUT:
        headline = _("{verdict} on this input", verdict=capitalized(attempt.verdict.words))
        return Story(nothing, headline, as_sentence(attempt.reason), "bad")
    verdict = results.verdicts[state.work.current]
    judged = check_mode.story(state, results)
    headlines = {"good": _("Passes this case"), "bad": _("Fails this case")}
    detail = as_sentence(naming_the_output(verdict.reason))  # "line 2" would mean the source's
    return judged._replace(headline=headlines.get(judged.tone, judged.headline), detail=detail)


def outputs(state: PageState[Case], results: Results[Case], cache: LastValueCache) -> list[Control]:
    """The compiler's words, or else the input with the program's answer and a right one."""
    assert results.program
    finding, attempt, right = (
        results.program.status.finding,
        results.program.attempt,
        results.answers,
    )
    if finding and finding.verdict is Verdict.COMPILE_ERROR:
        lines = finding.compiler_message.splitlines() or [finding.reason]
        return [c.listing(_("The compiler says"), lines) | {"classes": "ts-compiler"}]
    if not right:
        return []
    table = c.button(_("Edit the input"), m.ToggleTable(), "ts-small ts-table-toggle")
    name = state.work.file.name
    title = c.text(_("{name}, edited", name=name) if state.work.edited else name, "ts-name")
    printed = attempt.output if attempt else b""
    texts = c.row(
        "texts",
        c.excerpt(_("Input"), cache.call(state.problem.format, state.work.cases)),
        c.excerpt(
            _("Yours: nothing") if attempt and not printed.strip() else _("Your output"), printed
        ),
        c.excerpt(
            _("A right answer") if right.proved else _("Not proved: ? best bound"), right.text
        ),
        classes="ts-texts",
    )
    warnings = attempt.warnings if attempt and attempt is not finding else []
    return [c.row("input", title, table), texts, *(c.muted(each.message) for each in warnings)]
