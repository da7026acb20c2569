"""The command that prints inputs."""

from typing import Any

import click

from solvers import PROBLEMS, InputError
from solvers.limits import MAX_FILE_BYTES
from solvers.problem import Problem
from trickshot import terminal
from trickshot.terminal import examples, problem_argument

_FAMILIES = "".join(
    f"\b\nFamilies for {problem.name}:\n"
    + "".join(f"  {name:10} {family.about}\n" for name, family in problem.families.items())
    + "\n"
    for problem in PROBLEMS.values()
)


@click.command(
    epilog=_FAMILIES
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
        raise InputError(f"the input would be past the limit of {MAX_FILE_BYTES >> 20} MB")
    terminal.write(text)
