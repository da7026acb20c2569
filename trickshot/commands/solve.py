"""The command that prints answers."""

from typing import Any

import click

from solvers.problem import Problem
from trickshot.answers import print_answers
from trickshot.options import examples, positive_option, problem_argument


@click.command(epilog=examples("solve billiards table.in", "solve balloon big.in --time-limit 10"))
@problem_argument()
@click.argument("file", default="-")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with the moves.")
@positive_option("--time-limit", "Seconds for each case. An unproved one prints `? BEST BOUND`.")
def solve(problem: Problem[Any], file: str, as_json: bool, time_limit: float | None) -> int:
    """Print exactly what the judge expects."""
    return print_answers(problem, file, as_json, time_limit)
