"""A student's page: the cause, the marked line and the replay of the smallest failure."""

from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath

from debugger.evidence import numbered_lines
from debugger.finding import Finding
from debugger.running import shell_line
from solvers import Budget
from solvers.i18n import _, as_sentence
from solvers.output_faults import naming_the_output
from solvers.problem import Case, Problem
from solvers.reading.text import decoded
from solvers.verdicts import WRONG_OUTPUT, Verdict
from trickshot.grading.grader import Grade, Settings
from trickshot.grading.tables import figures
from trickshot.grading.templating import render
from trickshot.stress_report import inputs_tried
from trickshot.terminal import printable
from viz.export.page import render_page
from viz.views import VIEWS
from viz.views.show import show
from viz.views.timeline import Show
from viz.views.verdicts import verdict_story

_LONGEST_OUTPUT = 50_000  # characters
_LAST_ERROR_LINES = 15
_MOST_LINES = 2_000  # of the source


def student_page(settings: Settings, grade: Grade) -> bytes:
    problem, finding, line = settings.problem, grade.finding, grade.finding.marked_line
    marked = finding.fix.lines if finding.fix else [line.number] if line else []
    name, source = next(iter(grade.texts.items()), ("", ""))
    lead = render(
        "student_lead.html",
        settings=settings,
        grade=grade,
        finding=finding,
        sentences=_sentences(finding),
        excerpt=line.excerpt(grade.texts.get(line.file, "")) if line else [],
        marked=marked,
    )
    details = render(
        "student_details.html",
        blocks=list(_blocks(problem, finding)),
        grade=grade,
        source=list(islice(numbered_lines(printable(source.rstrip())), _MOST_LINES))
        if source
        else [],
        marked=marked if line and line.file == name else [],
        figures=figures(grade),
        command=_stress_command(settings, grade) if finding.judged else "",
    )
    shows = [_replay(problem, finding)] if finding.cases else []
    title = _("{name}: {verdict}", name=grade.name, verdict=finding.verdict.value)
    return render_page(title, shows, before=lead, after=details, css=render("report.css"))


def _stress_command(settings: Settings, grade: Grade) -> str:
    """The command that repeats the grading, with the coach's seed and limits."""
    file = PurePosixPath(grade.name).name
    words = ["trickshot", "stress", settings.problem.name, f"./{file}" if file[:1] == "-" else file]
    words += ["--seed", str(settings.seed)]
    for option, value in (
        ("--seconds", settings.seconds),
        ("--time-limit", settings.time_limit),
        ("--memory-limit", settings.memory_limit),
    ):
        if value:
            words += [option, f"{value:g}"]
    return shell_line(*words)


def _sentences(finding: Finding[Case]) -> list[str]:
    if finding.passed:
        right = _("Every answer was right, on {inputs}.", inputs=inputs_tried(finding))
        return [finding.changes_due or right]
    # For these, the replay or the compiler's line gives the reason.
    if finding.explanation and finding.verdict in (*WRONG_OUTPUT, Verdict.COMPILE_ERROR):
        return finding.explanation
    return [*finding.explanation, as_sentence(finding.reason)]


def _replay(problem: Problem[Case], finding: Finding[Case]) -> Show:
    """The program's own moves; or, if it never finished, what a right one would do."""
    view, case = VIEWS[problem.name], finding.cases[finding.failing_case]
    solved, place = view.story(case, Budget()), "The failing case"
    if len(finding.cases) > 1:
        place = _(
            "Case {number} of {total}", number=finding.failing_case + 1, total=len(finding.cases)
        )
    if finding.verdict not in WRONG_OUTPUT:
        detail = _(
            "Yours did not finish, so this is a right program's play. {result}.",
            result=solved.headline,
        )
        return show(view, case, solved._replace(headline=place, detail=detail))
    judgements = problem.check(finding.cases, finding.output, Budget())
    judgement = next(islice(judgements, finding.failing_case, None))
    judgement = judgement._replace(reason=naming_the_output(judgement.reason))
    story = verdict_story(view, case, judgement, solved)
    return show(view, case, story._replace(headline=place), "check")


def _blocks(problem: Problem[Case], finding: Finding[Case]) -> Iterator[tuple[str, str, bool]]:
    """Each block's title, its text, and whether it needs the page's whole width."""
    if finding.compiler_message:
        yield "The compiler said", printable(finding.compiler_message), True
    if not finding.cases:
        return
    expected = problem.format_answers(list(problem.solve_each(finding.cases, Budget())))
    yield "The smallest failing input", problem.format(finding.cases).decode(), False
    yield "One right output", _text(expected), False
    yield "Your program printed", _text(finding.output), False
    for clue in finding.clues:
        if clue.twin:
            title = _("This passes ({experiment})", experiment=clue.kind)
            yield title, problem.format(clue.twin).decode(), False
    if errors := finding.errors.splitlines()[-_LAST_ERROR_LINES:]:
        yield "Its standard error ended", _text(b"\n".join(errors)), True


def _text(data: bytes) -> str:
    text = decoded(data).replace("\r\n", "\n")
    cut = "\n… and more" if len(text) > _LONGEST_OUTPUT else ""
    return printable(text[:_LONGEST_OUTPUT]) + cut or "(nothing)"
