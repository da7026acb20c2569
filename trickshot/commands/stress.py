"""The command that breaks a program and says why."""

import signal
import sys
from pathlib import Path
from typing import Any

import click

from solvers import InputError
from solvers.errors import counted
from solvers.problem import Problem
from trickshot import terminal
from trickshot.terminal import examples, printable, problem_argument, seconds_option


@click.command(
    epilog=examples("stress balloon -- ./a.out", "stress billiards --seed 7 -- python mine.py")
)
@problem_argument()
@click.argument("command", nargs=-1, required=True, metavar="-- COMMAND...")
@click.option("--seed", type=click.IntRange(min=0), help="Repeat a run.  [default: random]")
@seconds_option("--seconds", "How long to look for a failure.", 20)
@seconds_option("--time-limit", "Seconds for each run.  [default: twice the judge's]")
@click.option("--out", default="trickshot-failure", show_default=True, type=Path, metavar="DIR")
@click.option("--tiny", is_flag=True, help="Shrink below the judge's least n (5 in Balloon).")
def stress(
    problem: Problem[Any],
    command: tuple[str, ...],
    seed: int | None,
    seconds: float,
    time_limit: float | None,
    out: Path,
    tiny: bool,
) -> int:
    """Find a small input that breaks a program.

    Exits 0 if nothing failed, 1 on a failure, and 3 if the command cannot start.
    """
    import secrets

    from trickshot.report import failure_report
    from trickshot.runner import Program
    from trickshot.stress import Stress

    # Unwind instead of dying at once, so that the running program is stopped too.
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))
    if out.exists() and not out.is_dir():
        raise InputError(f"{out} is not a folder")
    seed = secrets.randbelow(10**6) if seed is None else seed
    program = Program(command, time_limit or 2 * problem.judge_seconds)
    with terminal.progress_line() as show:
        tester = Stress(problem, program.run, seed, show)
        failure = tester.search(seconds)
        if failure:
            failure = tester.shrink(failure, 1 if tiny else problem.judge_fewest_points)
            diagnosis = tester.diagnose(failure)
    if not failure:
        tried = f"{counted(tester.runs, 'input')} ({counted(tester.cases_tried, 'case')})"
        click.echo(f"No failure in {tried}, seed {seed}.")
        return 0
    out.mkdir(parents=True, exist_ok=True)
    (out / "failing.in").write_bytes(problem.format(failure.cases))
    (out / "failing.out").write_bytes(failure.run.output)
    click.echo(printable(failure_report(problem, failure, diagnosis, seed, out)))
    return 1
