"""The command that judges an output."""

import math
from typing import Any

import click

from solvers.problem import Problem
from trickshot.terminal import examples, problem_argument, seconds_option


@click.command(epilog=examples("check billiards table.in mine.out"))
@problem_argument()
@click.argument("input_file", metavar="INPUT")
@click.argument("output")
@click.argument("answer", required=False)
@click.argument("report", required=False)
@seconds_option("--time-limit", "Seconds to prove each case. An unproved one is FAIL.")
@click.option("--ignore-answer", is_flag=True, help="Do not read ANSWER, as when it has no hits.")
@click.option("-appes", "-APPES", "appes", is_flag=True, help="Write REPORT in testlib's XML.")
@click.option("--testset", metavar="NAME", expose_value=False, help="Ignored; Polygon passes it.")
@click.option("--group", metavar="NAME", expose_value=False, help="Ignored; Polygon passes it.")
def check(
    problem: Problem[Any],
    input_file: str,
    output: str,
    answer: str | None,
    report: str | None,
    time_limit: float | None,
    ignore_answer: bool,
    appes: bool,
) -> int:
    """Judge an output, as a testlib checker does.

    Exits 0 if it is right, 1 if wrong, 2 if unreadable, and 3 for bad input or usage. ANSWER is
    the jury's output: it is never needed, and a wrong or blank one is FAIL. REPORT receives the
    reason.
    """
    from trickshot.checking import print_verdict

    files = input_file, output, answer, report
    seconds = time_limit or math.inf
    return print_verdict(
        problem, *files, seconds=seconds, ignore_answer=ignore_answer, as_xml=appes
    )
