"""The command that judges an output."""

from typing import Any

import click

from trickshot.options import examples, positive_option, problem_argument
from trickshot.testlib import print_verdict


@click.command(epilog=examples("check billiards table.in mine.out"))
@problem_argument()
@click.argument("given", metavar="INPUT")
@click.argument("output")
@click.argument("answer", required=False)
@click.argument("report", required=False)
@positive_option("--time-limit", "Seconds to prove each case. An unproved one is FAIL.")
@click.option("--ignore-answer", is_flag=True, help="Do not read ANSWER, as when it has no hits.")
@click.option("-appes", "-APPES", "as_xml", is_flag=True, help="Write REPORT in testlib's XML.")
@click.option("--testset", metavar="NAME", expose_value=False, help="Ignored; Polygon passes it.")
@click.option("--group", metavar="NAME", expose_value=False, help="Ignored; Polygon passes it.")
def check(**arguments: Any) -> int:
    """Judge an output, as a testlib checker does.

    Exits 0 if it is right, 1 if wrong, 2 if unreadable, and 3 for bad input or usage. ANSWER is
    the jury's output: it is never needed, and a wrong or blank one is FAIL. REPORT receives the
    reason.
    """
    return print_verdict(**arguments)
