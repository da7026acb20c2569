"""A student's page: the cause, the marked line and the replay of the smallest failure."""

from collections.abc import Iterator
from itertools import islice

from debugger.evidence import numbered_lines
from debugger.finding import Finding
from solvers import Budget
from solvers.i18n import _, as_sentence, joined
from solvers.output_faults import naming_the_output
from solvers.problem import Case, Problem
from solvers.reading.text import decoded
from solvers.verdicts import WRONG_OUTPUT, Verdict
from trickshot import terminal
from trickshot.grading.grader import Grade, Settings
from trickshot.grading.submissions import Kind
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
        next_step=_next_step(problem, grade),
    )
    shows = [_replay(problem, finding)] if finding.cases else []
    title = _("{name}: {verdict}", name=grade.name, verdict=finding.verdict.words)
    return render_page(title, shows, lead, details, render("report.css"), terminal.locale)


def _next_step(problem: Problem[Case], grade: Grade) -> str:
    """What the student can do now, with only an editor."""
    match grade.kind, grade.finding.verdict:
        case Kind.NO_SOURCE, _verdict:
            return _("Hand in the source file itself: the one that ends in .cpp, .c, .py or .java.")
        case Kind.OTHER_PROBLEM, _verdict:
            return _("Hand in your program for {title}.", title=problem.title)
        case Kind.HELPER, _verdict:
            return _("A judge takes one file, so copy any code that you need into your program.")
        case _kind, Verdict.NOT_JUDGED:
            return _("This says nothing against your program. Show this page to your teacher.")
        case _kind, Verdict.OK if grade.finding.warnings:
            return _("Change what the notes at the top point out, then submit it to a judge.")
        case _kind, Verdict.OK:
            return _("Nothing needs to change. Submit it to a judge as it is.")
        case _kind, Verdict.COMPILE_ERROR:
            return _("Mend the first error, build it in your editor, and hand it in again.")
        case _kind, Verdict.TIME_LIMIT:
            return _(
                "Run your program on the failing input above. Find the loop that never ends or "
                "does too much, and hand it in again once it answers at once."
            )
        case _kind, Verdict.MEMORY_LIMIT:
            return _(
                "Add up the sizes of your arrays and of whatever grows as it runs. "
                "Bring them under the limit, and hand it in again."
            )
        case _kind, Verdict.RUNTIME_ERROR | Verdict.OUTPUT_LIMIT:
            return _(
                "Run your program on the failing input above, a step at a time. "
                "Hand it in again once it ends normally with a right output."
            )
    return _(
        "Run your program on the failing input above, and find the first step at which it goes "
        "wrong. Hand it in again once its output is right."
    )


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
    solved, place = view.story(case, Budget()), _("The failing case")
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
        yield _("The compiler said"), printable(finding.compiler_message), True
    if not finding.cases:
        return
    expected = problem.format_answers(list(problem.solve_each(finding.cases, Budget())))
    yield _("The smallest failing input"), problem.format(finding.cases).decode(), False
    yield _("One right output"), _text(expected), False
    yield _("Your program printed"), _text(finding.output), False
    for clue in finding.clues:
        if clue.twin:
            yield _("A like input that passes"), problem.format(clue.twin).decode(), False
    if errors := finding.errors.splitlines()[-_LAST_ERROR_LINES:]:
        yield _("Its standard error ended"), _text(b"\n".join(errors)), True


def _text(data: bytes) -> str:
    text = decoded(data).replace("\r\n", "\n")
    if len(text) > _LONGEST_OUTPUT:
        return joined("\n", [printable(text[:_LONGEST_OUTPUT]), _("… and more")])
    return printable(text) or _("(nothing)")
