"""A student's page: the cause, the marked line and the replay of the smallest failure."""

from collections.abc import Iterator
from itertools import islice
from pathlib import PurePosixPath

from debugger.finding import Finding
from solvers import Budget
from solvers.errors import counted
from solvers.problem import Case, Problem
from solvers.verdicts import WRONG_OUTPUT, Verdict
from trickshot.grading.marking import Result, Terms
from trickshot.grading.markup import filled, sentence
from trickshot.grading.tables import figures
from trickshot.terminal import printable, shell_line
from viz.export.page import render_page
from viz.views import VIEWS
from viz.views.show import show
from viz.views.timeline import Show
from viz.views.verdicts import verdict_story

_LONGEST_OUTPUT = 50_000  # characters
_LAST_ERROR_LINES = 15


def student_page(terms: Terms, result: Result) -> bytes:
    problem, finding = terms.problem, result.finding
    lead = filled(
        "student_lead.html",
        terms=terms,
        result=result,
        finding=finding,
        sentences=_sentences(finding),
        excerpt=finding.line.excerpt(result.source) if finding.line else [],
    )
    details = filled(
        "student_details.html",
        blocks=list(_blocks(problem, finding)),
        usage=_usage(result),
        command=_stress_command(terms, result) if finding.judged else "",
    )
    shows = [_replay(problem, finding)] if finding.cases else []
    title = f"{result.name}: {finding.verdict.value}"
    return render_page(title, shows, before=lead, after=details, css=filled("report.css"))


def _stress_command(terms: Terms, result: Result) -> str:
    """On the coach's terms, or a program that failed here could pass at home."""
    file = PurePosixPath(result.name).name
    words = ["trickshot", "stress", terms.problem.name, f"./{file}" if file[:1] == "-" else file]
    words += ["--seed", str(terms.seed)]
    for option, value in (
        ("--seconds", terms.seconds),
        ("--time-limit", terms.time_limit),
        ("--memory-limit", terms.memory_limit),
    ):
        words += [option, f"{value:g}"] if value else []
    return shell_line(*words)


def _sentences(finding: Finding[Case]) -> list[str]:
    if finding.passed:
        tried = f"{counted(finding.inputs_tried, 'input')} ({counted(finding.cases_tried, 'case')})"
        return [f"Every answer was right, on {tried}."]
    # Otherwise the replay or the compiler's line gives the reason.
    if finding.explanation and finding.verdict in (*WRONG_OUTPUT, Verdict.COMPILE_ERROR):
        return finding.explanation
    return [*finding.explanation, f"{sentence(finding.reason).removesuffix('.')}."]


def _replay(problem: Problem[Case], finding: Finding[Case]) -> Show:
    """The program's own moves; or, if it never finished, what a right one would do."""
    view, case = VIEWS[problem.name], finding.cases[finding.culprit]
    solved, several = view.story(case, Budget()), len(finding.cases) > 1
    place = f"Case {finding.culprit + 1} of {len(finding.cases)}" if several else "The failing case"
    if finding.verdict not in WRONG_OUTPUT:
        detail = f"Yours did not finish, so this is a right program's play. {solved.headline}."
        return show(view, case, solved._replace(headline=place, detail=detail))
    verdicts = problem.check(finding.cases, finding.output, Budget())
    *_, verdict = islice(verdicts, finding.culprit + 1)
    story = verdict_story(view, case, verdict, solved)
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
            yield f"This passes ({clue.kind})", problem.format(clue.twin).decode(), False
    if errors := finding.errors.splitlines()[-_LAST_ERROR_LINES:]:
        yield "Its standard error ended", _text(b"\n".join(errors)), True


def _text(data: bytes) -> str:
    text = data.decode(errors="replace").replace("\r\n", "\n")
    cut = "\n… and more" if len(text) > _LONGEST_OUTPUT else ""
    return printable(text[:_LONGEST_OUTPUT]) + cut or "(nothing)"


def _usage(result: Result) -> str:
    seconds, megabytes = figures(result)
    if not seconds or not (limits := result.limits):
        return ""
    return (
        f"{'This run' if result.finding.failed else 'At most, a run'} took {seconds} s of "
        f"{limits.seconds:g} s, and {megabytes} MB of {limits.megabytes:g} MB. {limits.allowance}"
    )
