"""The command that prints inputs."""

from typing import Any

import click

from solvers import PROBLEMS, InputError
from solvers.i18n import _
from solvers.limits import MAX_FILE_BYTES
from solvers.problem import Problem
from trickshot import terminal
from trickshot.options import examples, problem_argument


def _families_help(problem: Problem[Any]) -> str:
    rows = [f"  {name:10} {family.about}" for name, family in problem.families.items()]
    return "\n".join(["\b", _("Families for {problem}:", problem=problem.name), *rows, "\n"])


@click.command(
    epilog="".join(map(_families_help, PROBLEMS.values()))
    + examples("generate billiards staircase -n 2000", "generate balloon planted --cases 20")
)
@problem_argument()
@click.argument("family")
@click.option("-n", type=int, help="Points in each case.")
@click.option("-t", type=int, help="Shots in each case (Balloon).")
@click.option("--cases", default=1, show_default=True, help="Cases in the file.")
@click.option("--seed", default=1, show_default=True, type=click.IntRange(min=0))
def generate(
    problem: Problem[Any], family: str, cases: int, seed: int, **sizes: int | None
) -> None:
    """Print a seeded input."""
    given = {name: size for name, size in sizes.items() if size is not None}
    text = problem.format(problem.generate(family, cases, seed, **given))
    if len(text) > MAX_FILE_BYTES:
        limit = MAX_FILE_BYTES >> 20
        raise InputError(_("the input would be past the limit of {limit} MB", limit=limit))
    terminal.write(text)
