"""The command that judges a whole class."""

from __future__ import annotations

from collections.abc import Generator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from solvers import InputError
from solvers.i18n import _, joined, ngettext
from solvers.problem import Problem
from trickshot.options import (
    examples,
    homework_option,
    no_fix_option,
    positive_option,
    problem_argument,
)
from trickshot.terminal import progress_line, say

if TYPE_CHECKING:
    from trickshot.grading.grader import Graded
    from trickshot.grading.report_writer import ReportWriter

_WORTH_PRECOMPILING = 5  # programs in C++


@click.command(
    epilog=examples(
        "grade billiards week3 --out report", "grade balloon week4.zip --out report --homework"
    )
)
@problem_argument()
@click.argument("given", type=Path, metavar="DIR_OR_ZIP")
@click.option("--out", required=True, type=Path, metavar="REPORT", help="The report's folder.")
@click.option("--force", is_flag=True, help="Overwrite an earlier report.")
@click.option("--trust", is_flag=True, help="Run the programs unconfined, with your own rights.")
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True, metavar="N")
@positive_option("--seconds", "Search each passing program this long.  [default: fixed inputs]")
@positive_option("--time-limit", "CPU seconds for each run.  [default: the judge's]")
@positive_option("--memory-limit", "Megabytes for each run.  [default: the judge's]")
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Programs judged at once.")
@no_fix_option
@homework_option
def grade(
    problem: Problem[Any],
    given: Path,
    out: Path,
    force: bool,
    trust: bool,
    seed: int,
    seconds: float | None,
    time_limit: float | None,
    memory_limit: float | None,
    jobs: int | None,
    seeks_fix: bool,
    homework: bool,
) -> int:
    """Mark every student in a folder or a zip, and write a report.

    Exits 0 once the report is written, whatever the verdicts.
    """
    from tempfile import TemporaryDirectory

    from debugger.running import Confinement, JudgeError, require_sandbox, unwind_on_signals
    from debugger.running.precompiler import precompile_headers
    from trickshot.grading.grader import Settings, Unfixed, fix_all, grade_all
    from trickshot.grading.report_writer import INDEX, ReportWriter, require_writable
    from trickshot.grading.submissions import find_submissions
    from trickshot.grading.tables import terminal_summary, terminal_table

    unwind_on_signals()
    unpacked = TemporaryDirectory(prefix="trickshot-", ignore_cleanup_errors=True)
    scratch = Path(click.get_current_context().with_resource(unpacked))
    submissions, left_out = find_submissions(given, out, scratch)
    require_writable(out, force)
    folder = given if given.is_dir() else given.resolve().parent  # a sandbox hides only folders
    confinement = None if trust else Confinement(folder, [out, scratch])
    try:
        if confinement:
            require_sandbox(confinement)
    except JudgeError as fault:
        reason = _(
            "the programs cannot be confined here ({reason}), so none was run. "
            "--trust runs them with your own rights",
            reason=fault.reason,
        )
        raise InputError(reason) from None
    settings = Settings(
        problem, seed, seconds or 0, time_limit, memory_limit, confinement, homework
    )
    total = len(submissions)
    if sum(each.path.suffix == ".cpp" for each in submissions) >= _WORTH_PRECOMPILING:
        precompile_headers()
    with closing(ReportWriter(out, settings, submissions)) as report, closing(Unfixed()) as unfixed:
        try:
            with progress_line() as show, closing(grade_all(settings, submissions, jobs)) as grades:
                show(ngettext("judging {count:,} program", "judging {count:,} programs", total))
                for done, (submission, graded) in enumerate(grades, 1):
                    report.add(submission, graded)
                    unfixed.add(submission, graded)
                    facts = {"done": done, "total": total, "verdict": graded.finding.verdict.words}
                    show(_("{done} of {total}: {name}, {verdict}", name=graded.name, **facts))
            report.publish(left_out, force)
        except (SystemExit, Exception):
            say(terminal_table(report.marks))
            facts = {"done": len(report.grades), "total": total}
            stopped = _("Stopped after {done} of {total}; no report was written.", **facts)
            say(joined("\n", ["", stopped]), err=True)
            raise
        say(joined("\n\n", terminal_summary(report.marks, left_out, seed, out / INDEX)))
        unfixed.keep_only(mark.submission for mark in report.marks)
        if seeks_fix and len(unfixed):
            try:
                _add_fixes(report, fix_all(settings, unfixed, jobs), len(unfixed))
            finally:  # after Ctrl-C too, with the fixes so far
                report.publish(left_out, force=True)
    return 0


def _add_fixes(report: ReportWriter, grades: Generator[Graded, None, None], total: int) -> None:
    found = 0
    with progress_line() as show, closing(grades):
        show(_("looking for fixes; Ctrl-C keeps the report"))
        for done, (submission, graded) in enumerate(grades, 1):
            report.add(submission, graded)
            found += bool(graded.finding.fix)
            facts = {"done": done, "total": total}
            show(_("looking for fixes, {done} of {total}; Ctrl-C keeps the report", **facts))
    say(
        ngettext(
            "A fix was found for {found} of {count:,} failing program; its page has the line.",
            "A fix was found for {found} of {count:,} failing programs; their pages have the line.",
            total,
            found=found,
        )
    )
