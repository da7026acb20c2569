"""Commands that make pictures."""

from pathlib import Path
from typing import Any

import click

from solvers import Budget, InputError
from solvers.errors import counted
from solvers.problem import Problem
from trickshot import terminal
from trickshot.terminal import examples, problem_argument, seconds_option


@click.command(epilog=examples("app", "app billiards failing.in --output failing.out"))
@problem_argument(required=False)
@click.argument("file", required=False)
@click.option("--output", metavar="OUTPUT", help="A program's output, to open in Check mode.")
@click.option("--port", type=click.IntRange(1, 65535), help="[default: the first free from 8501]")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--host", metavar="ADDRESS", help="Serve other machines too, from this address.")
def app(
    problem: Problem[Any] | None,
    file: str | None,
    output: str | None,
    port: int | None,
    no_browser: bool,
    host: str | None,
) -> None:
    """Open the page, on a file if one is given."""
    import sys

    from trickshot.server import serve
    from viz.pages.opening import Opening

    opening = None
    if problem:
        file = file or (None if sys.stdin.isatty() else "-")
        data = terminal.read_bytes(file) if file else b""
        # With nothing named and nothing piped in, the problem's page opens on its example.
        cases = terminal.parse(problem, data, file) if file and (data or file != "-") else []
        if output and not cases:
            raise click.UsageError("--output needs the input FILE as well")
        name = "standard input" if file == "-" else Path(file or "").name
        opening = Opening(
            problem.name, name, cases, terminal.read_bytes(output) if output else None
        )
    elif output:
        raise click.UsageError("--output needs PROBLEM and FILE as well")
    serve(opening, host, port, open_browser=not no_browser)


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
    out.write_bytes(data)


COMMANDS = (app, export)
