"""The command that prints answers."""

import json
import math
from typing import Any

import click

from solvers import Budget
from solvers.problem import Problem, Solution
from trickshot import terminal
from trickshot.terminal import examples, problem_argument, seconds_option


@click.command(epilog=examples("solve billiards table.in", "solve balloon big.in --time-limit 10"))
@problem_argument()
@click.argument("file", default="-")
@click.option("--json", "as_json", is_flag=True, help="Print JSON, with the moves.")
@seconds_option("--time-limit", "Seconds for each case. An unproved one prints `? BEST BOUND`.")
def solve(problem: Problem[Any], file: str, as_json: bool, time_limit: float | None) -> int:
    """Print exactly what the judge expects."""
    cases = terminal.load(problem, file)
    solutions: list[Solution] = []
    with terminal.progress_line() as show:
        budget = Budget(
            time_limit or math.inf,
            lambda progress: show(f"case {len(solutions) + 1} of {len(cases)}: {progress}"),
        )
        for solution in problem.solve_each(cases, budget):
            solutions.append(solution)
    if as_json:
        records = [_record(problem, *pair) for pair in zip(cases, solutions, strict=True)]
        terminal.write(json.dumps({"problem": problem.name, "cases": records}).encode() + b"\n")
    else:
        terminal.write(problem.format_answers(solutions))
    if unproved := sum(not solution.proved for solution in solutions):
        click.echo(f"trickshot: {unproved} of {len(cases)} not proved", err=True)
    return 1 if unproved else 0


def _record(problem: Problem[Any], case: Any, solution: Solution) -> dict[str, Any]:
    record: dict[str, Any] = {"answer": solution.best if solution.proved else None}
    if not solution.proved:
        record |= {"best": solution.best, "bound": solution.bound}
    return record | {
        "proved": solution.proved,
        "moves": problem.describe_moves(case, solution.moves),
    }
