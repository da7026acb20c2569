"""The command that judges a whole class."""

from contextlib import closing
from pathlib import Path
from typing import Any

import click

from solvers import InputError
from solvers.errors import counted
from solvers.problem import Problem
from trickshot import terminal
from trickshot.terminal import examples, problem_argument, say, seconds_option

_MOST_NAMED = 5


@click.command(epilog=examples("grade billiards week3 --out report"))
@problem_argument()
@click.argument("folder", type=Path, metavar="DIR")
@click.option("--out", required=True, type=Path, metavar="REPORT", help="The report's folder.")
@click.option("--force", is_flag=True, help="Overwrite an earlier report.")
@click.option("--trust", is_flag=True, help="Run the programs unconfined, with your own rights.")
@click.option("--seed", type=click.IntRange(min=0), default=1, show_default=True, metavar="N")
@seconds_option("--seconds", "Search each passing program this long.  [default: fixed inputs]")
@seconds_option("--time-limit", "CPU seconds for each run.  [default: the judge's]")
@seconds_option("--memory-limit", "Megabytes for each run.  [default: the judge's]")
@click.option("--jobs", type=click.IntRange(min=1), metavar="N", help="Programs judged at once.")
def grade(
    problem: Problem[Any],
    folder: Path,
    out: Path,
    force: bool,
    trust: bool,
    seed: int,
    seconds: float | None,
    time_limit: float | None,
    memory_limit: float | None,
    jobs: int | None,
) -> int:
    """Judge every source file in a folder, and write a report.

    Exits 0 once the report is written, whatever the verdicts.
    """
    from debugger.running import Confinement, JudgeError, unwind_on_signals
    from trickshot.grading.folder import survey
    from trickshot.grading.marking import Terms, mark_all
    from trickshot.grading.report import INDEX, Report, require_room
    from trickshot.grading.tables import terminal_table

    unwind_on_signals()
    submissions, left_out = survey(folder, out)
    require_room(out, force)
    confinement = None if trust else Confinement(folder, [out])
    try:
        if confinement:
            confinement.require()
    except JudgeError as fault:
        raise InputError(
            f"the programs cannot be confined here ({fault}), so none was run. "
            "--trust runs them with your own rights"
        ) from None
    terms = Terms(problem, seed, seconds or 0, time_limit, memory_limit, confinement)
    with closing(Report(out, terms, submissions)) as report:
        try:
            with (
                terminal.progress_line() as show,
                closing(mark_all(terms, submissions, jobs)) as marks,
            ):
                show(f"judging {counted(len(submissions), 'program')}")
                for done, (submission, result) in enumerate(marks, 1):
                    report.add(submission, result)
                    show(
                        f"{done} of {len(submissions)}: {result.name}, {result.finding.verdict.value}"
                    )
            report.publish(left_out, force)
        except (SystemExit, Exception):
            say(terminal_table(report.results))
            stopped = f"{len(report.results)} of {len(submissions)}"
            say(f"\nStopped after {stopped}; no report was written.", err=True)
            raise
    results = report.results
    say(terminal_table(results))
    if left_out:
        more = f" and {len(left_out) - _MOST_NAMED} more" if left_out[_MOST_NAMED:] else ""
        say(f"\nNot source files, so left out: {', '.join(left_out[:_MOST_NAMED])}{more}")
    if unjudged := sum(not result.finding.judged for result in results):
        say(f"\n{counted(unjudged, 'program')} could not be judged; the table says why.")
    passed = sum(result.finding.passed for result in results)
    say(f"\n{passed} of {len(results)} passed, with seed {seed}. Open {out / INDEX}")
    return 0
