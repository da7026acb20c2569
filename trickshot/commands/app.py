"""The command that opens the page."""

from pathlib import Path
from typing import Any

import click

from solvers.problem import Problem
from trickshot import terminal
from trickshot.terminal import examples, problem_argument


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
