"""The command that opens the page on a student's program."""

from pathlib import Path
from typing import Any

import click

from solvers.problem import Problem
from trickshot.options import examples, positive_option, problem_argument
from trickshot.server import new_judge, serve, serving_options
from viz.pages.startup import Startup


@click.command(epilog=examples("debug billiards main.cpp", "debug balloon mine.py --port 8600"))
@problem_argument()
@click.argument("source", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--seed", default=1, show_default=True, type=click.IntRange(min=0))
@positive_option("--time-limit", "Seconds for each run.  [default: as in stress]")
@click.option(
    "--memory-limit", type=click.IntRange(min=1), metavar="MB", help="[default: as in stress]"
)
@serving_options
def debug(
    problem: Problem[Any],
    source: Path,
    seed: int,
    time_limit: float | None,
    memory_limit: int | None,
    port: int | None,
    no_browser: bool,
) -> None:
    """See where a program goes wrong, again at each save.

    The page listens on this machine only, and runs code only for the address that is printed.
    """
    from debugger.running import language_of

    language_of(source)
    with new_judge(seed=seed, seconds=time_limit, megabytes=memory_limit) as judge:
        judge.watch(source, problem.name)
        serve(Startup(problem.name), judge, port, not no_browser)
