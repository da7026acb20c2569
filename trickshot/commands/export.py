"""The command that saves a picture or a player."""

from pathlib import Path
from typing import Any

import click

from solvers import Budget, InputError
from solvers.errors import counted
from solvers.problem import Problem
from trickshot import terminal
from trickshot.terminal import examples, problem_argument, seconds_option


@click.command(
    epilog=examples("export billiards table.in -o table.gif", "export balloon s.in -o s.html")
)
@problem_argument()
@click.argument("file", default="-")
@click.option("--case", "number", default=1, show_default=True, metavar="K", help="Which case.")
@click.option("-o", "--out", required=True, type=Path, metavar="OUT.{html,gif,png}")
@seconds_option("--time-limit", "Seconds to search. An unproved plan is labelled so.")
def export(
    problem: Problem[Any], file: str, number: int, out: Path, time_limit: float | None
) -> None:
    """Save a solution as an offline player, an animation or a picture."""
    from trickshot.files import write_whole
    from viz.export import FORMATS
    from viz.scenes import SCENERY

    form = FORMATS.get(out.suffix.lower().removeprefix("."))
    if form is None:
        raise click.UsageError("OUT must end in .html, .gif or .png")
    cases = terminal.load(problem, file)
    if not 1 <= number <= len(cases):
        raise InputError(f"there is no case {number}: the input has {counted(len(cases), 'case')}")
    scenery, case = SCENERY[problem.name], cases[number - 1]
    scenery.require_drawable(case)
    with terminal.progress_line() as show:
        story = scenery.story(case, Budget(time_limit or float("inf"), show))
        data = form.render(scenery, case, story, lambda done: show(f"drawing: {done:.0%}"))
    write_whole(out, data, [file])
