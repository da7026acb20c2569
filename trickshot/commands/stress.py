"""The command that breaks a program and says why."""

from __future__ import annotations

import os
import random
import sys
import time
from importlib import import_module
from pathlib import Path
from threading import Thread
from typing import TYPE_CHECKING, Any

import click

from solvers import InputError
from solvers.i18n import _
from trickshot import terminal
from trickshot.options import examples, no_fix_option, positive_option, problem_argument

if TYPE_CHECKING:
    from contextlib import AbstractContextManager

    from debugger.finding import Finding
    from debugger.running import BuiltProgram, Program
    from solvers.problem import Problem

_WHOLE_SECONDS, _LEAST_FIX_SECONDS = 14, 8  # from the source to its line, and of that for the line


@click.command(
    epilog=examples(
        "stress billiards main.cpp",
        "stress balloon Main.java --seed 7 --json",
        "stress balloon -- ./a.out",
    )
)
@problem_argument()
@click.argument("words", nargs=-1, required=True, metavar="SOURCE | -- COMMAND...")
@click.option("--seed", type=click.IntRange(min=0), help="Repeat a run.  [default: random]")
@positive_option("--seconds", "How long to look for a failure.", 4)
@positive_option(
    "--time-limit", "CPU seconds for each run.  [default: the judge's; twice that for a command]"
)
@click.option(
    "--memory-limit",
    type=click.IntRange(1, 2**20),
    metavar="MB",
    help="Peak memory for each run.  [default: the judge's; none for a command]",
)
@click.option("--out", default="trickshot-failure", show_default=True, type=Path, metavar="DIR")
@click.option("--tiny", is_flag=True, help="Shrink below the judge's least n (5 in Balloon).")
@click.option("--show-fix", is_flag=True, help="Show the change that makes it pass.")
@no_fix_option
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
def stress(
    problem: Problem[Any],
    words: tuple[str, ...],
    seed: int | None,
    seconds: float,
    time_limit: float | None,
    memory_limit: int | None,
    out: Path,
    tiny: bool,
    show_fix: bool,
    seeks_fix: bool,
    as_json: bool,
) -> int:
    """Find a small input that breaks a program, and the line at fault.

    SOURCE is a C, C++, Python or Java file, which is built and run as a judge would. Python and
    Java get more time and memory. COMMAND is run as it is.

    Exits 0 if nothing failed, 1 on a failure, and 3 if the program was not judged.
    """
    from debugger.running import BuiltProgram, unwind_on_signals
    from trickshot import stress_report

    unwind_on_signals()
    if out.exists() and not out.is_dir():
        raise InputError(_("{path} is not a folder", path=out))
    seed = random.randrange(10**6) if seed is None else seed
    findings: list[Finding[Any]] = []
    program, started = None, time.monotonic()
    try:
        try:
            with terminal.progress_line() as show:
                show(_("building"))
                _preload(problem)
                with _program(problem, words, time_limit, memory_limit) as program:
                    from debugger.stress import examine

                    tell = findings.append
                    tell(examine(problem, program, seed, seconds, show, tiny=tiny, on_failure=tell))
        except InputError:
            raise
        except Exception as fault:
            from debugger.stress import finding_of

            findings.append(finding_of(fault))
        finally:  # whatever ends the hunt, a failure that it found is told
            if findings:
                _report_verdict(problem, findings[-1], program, seed, out, as_json)
        if seeks_fix and findings[-1].cases and isinstance(program, BuiltProgram):
            findings.append(_with_fix(problem, program, findings[-1], seed, started))
    finally:
        if findings and as_json:
            terminal.say(stress_report.json_report(problem, findings[-1], seed))
        elif findings and (ending := stress_report.fix_report(findings[-1], show_fix)):
            terminal.say(f"\n{ending}")
    return int(findings[-1].failed) if findings[-1].judged else terminal.UNUSABLE


def _report_verdict(
    problem: Problem[Any],
    finding: Finding[Any],
    program: Program | None,
    seed: int,
    out: Path,
    quiet: bool,
) -> None:
    from trickshot import stress_report

    folder = stress_report.save_failure(problem, finding, out) if finding.cases else None
    if quiet:
        return
    if finding.cases:
        terminal.say(stress_report.failure_report(problem, finding, seed, folder))
    elif finding.passed and program:
        terminal.say(stress_report.pass_report(problem, finding, seed, program.limits))
    else:
        terminal.say(stress_report.report_without_input(finding))


def _with_fix(
    problem: Problem[Any], program: BuiltProgram, finding: Finding[Any], seed: int, started: float
) -> Finding[Any]:
    from debugger.repair.search import with_fix

    seconds = max(_WHOLE_SECONDS - (time.monotonic() - started), _LEAST_FIX_SECONDS)
    with terminal.progress_line() as show:
        show(_("looking for a fix"))
        return with_fix(problem, program.recipe, finding, seed, seconds=seconds)


def _program(
    problem: Problem[Any], words: tuple[str, ...], seconds: float | None, megabytes: int | None
) -> AbstractContextManager[Program]:
    from debugger.running import from_command, from_source, is_source

    path = Path(words[0])
    is_script = "--" in sys.argv[: -len(words)] and os.access(path, os.X_OK)  # ./mine.py
    if len(words) == 1 and is_source(path) and not is_script:
        return from_source(problem, path, seconds, megabytes)
    return from_command(problem, words, seconds, megabytes)


def _preload(problem: Problem[Any]) -> None:
    """Import the hunt's modules in a thread, during the second that the compiler takes."""
    from debugger.traps import traps_of

    Thread(target=lambda: (import_module("debugger.stress"), traps_of(problem))).start()
