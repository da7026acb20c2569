"""The command that opens the page."""

import sys
from pathlib import Path
from typing import Any

import click

from solvers.problem import Problem
from trickshot import terminal
from trickshot.options import examples, problem_argument
from trickshot.server import serve, serving_options
from viz.pages.startup import Startup


@click.command(epilog=examples("app", "app billiards failing.in --output failing.out"))
@problem_argument(required=False)
@click.argument("file", required=False)
@click.option("--output", metavar="OUTPUT", help="A program's output, to open in Check mode.")
@serving_options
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
    if output and not problem:
        raise click.UsageError("--output needs PROBLEM and FILE as well")
    serve(_startup(problem, file, output) if problem else None, host, port, not no_browser)


def _startup(problem: Problem[Any], file: str | None, output: str | None) -> Startup:
    """What the page opens on: the file, what is piped in, or else the problem's example."""
    path = file or "-"
    data = terminal.read_bytes(path) if file or not sys.stdin.isatty() else b""
    if path == "-" and not data:
        if output:
            raise click.UsageError("--output needs the input FILE as well")
        return Startup(problem.name)
    name, cases, note = terminal.parse(problem, data, path)
    printed = terminal.read_bytes(output) if output else None
    return Startup(problem.name, Path(name).name, cases, note, printed)
