"""The command that judges an output."""

import math
from typing import Any

import click

from solvers import Budget
from solvers.errors import counted
from solvers.problem import Outcome, Problem
from trickshot import terminal
from trickshot.terminal import examples, printable, problem_argument, seconds_option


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
