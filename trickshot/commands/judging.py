"""Commands that judge inputs, outputs and programs."""

import math
import signal
import sys
from itertools import chain, islice
from pathlib import Path
from typing import Any

import click

from solvers import Budget, InputError, read
from solvers.errors import counted
from solvers.problem import Outcome, Problem
from solvers.validation import format_faults
from trickshot import terminal
from trickshot.terminal import examples, printable, problem_argument, seconds_option

_MOST_FAULTS = 50


@click.command(epilog=examples("check billiards table.in mine.out"))
@problem_argument()
@click.argument("input_file", metavar="INPUT")
@click.argument("output")
@click.argument("answer", required=False)
@seconds_option("--time-limit", "Seconds to prove each case. An unproved one is FAIL.")
def check(
    problem: Problem[Any],
    input_file: str,
    output: str,
    answer: str | None,
    time_limit: float | None,
) -> int:
    """Judge an output, as a testlib checker does.

    Exits 0 if it is right, 1 if wrong, 2 if unreadable, and 3 for bad input or usage. ANSWER is
    accepted and not needed.
    """
    if input_file == output == "-":
        raise click.UsageError("INPUT and OUTPUT cannot both be standard input")
    cases = terminal.load(problem, input_file)
    outcome, reason = Outcome.OK, counted(len(cases), "case")
    with terminal.progress_line() as show:
        budget = Budget(time_limit or math.inf, show)
        for number, verdict in enumerate(problem.check(cases, terminal.read_bytes(output), budget)):
            if verdict.outcome is not Outcome.OK:
                outcome, reason = verdict.outcome, f"case {number + 1}: {verdict.reason}"
                break
    click.echo(printable(f"{outcome.label} {reason}"), err=True)
    return outcome.value


@click.command(epilog=examples("validate balloon mine.in"))
@problem_argument()
@click.argument("file", default="-")
def validate(problem: Problem[Any], file: str) -> int:
    """Say whether an input is inside the judge's limits and strict format. Exits 1 if not."""
    data = terminal.read_bytes(file)
    try:
        cases = read(problem, data)
    except InputError as fault:
        click.echo(printable(f"not valid:\n  {fault}"))
        return 1
    every_fault = chain(format_faults(problem, data, cases), problem.judge_faults(cases))
    faults = list(islice(every_fault, _MOST_FAULTS + 1))
    if not faults:
        click.echo(f"valid: {counted(len(cases), 'case')} inside the judge's limits and format")
        return 0
    faults[_MOST_FAULTS:] = ["and more"] * (len(faults) > _MOST_FAULTS)
    click.echo(printable("\n  ".join(["not valid:", *faults])))
    return 1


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


@click.command(epilog=examples("pack balloon tests"))
@problem_argument()
@click.argument("folder", type=Path, metavar="DIR")
@click.option("--seed", default=1, show_default=True, type=click.IntRange(min=0))
@click.option("--force", is_flag=True, help="Overwrite files of the same names.")
def pack(problem: Problem[Any], folder: Path, seed: int, force: bool) -> None:
    """Write a test set as NAME.in and NAME.out pairs."""
    from solvers.pack import pack_files

    files = pack_files(problem, seed)
    if not force and (taken := [name for name in files if (folder / name).exists()]):
        raise InputError(f"{folder / taken[0]} exists; nothing was written (--force overwrites)")
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    click.echo(f"Wrote {len(files) // 2} tests to {folder}")


COMMANDS = (check, validate, stress, pack)
