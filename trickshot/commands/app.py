"""The command that opens the page."""

import sys
import tempfile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from solvers import InputError
from solvers.i18n import _
from solvers.problem import Problem
from trickshot import terminal
from trickshot.options import examples, homework_option, problem_argument
from trickshot.server import new_judge, serve, serving_options
from viz.pages import startup
from viz.pages.startup import Startup

if TYPE_CHECKING:
    from debugger.running import Confinement


@click.command(epilog=examples("app", "app billiards failing.in --output failing.out"))
@problem_argument(required=False)
@click.argument("file", required=False)
@click.option("--output", metavar="OUTPUT", help="A program's output, to open in Check mode.")
@serving_options
@click.option("--host", metavar="ADDRESS", help="Serve other machines too, from this address.")
@click.option("--run-code", is_flag=True, help="Let every visitor run code, in a sandbox.")
@click.option(
    "--server-name",
    multiple=True,
    metavar="NAME",
    help="With --run-code, a name by which visitors reach this machine.",
)
@homework_option
def app(
    problem: Problem[Any] | None,
    file: str | None,
    output: str | None,
    port: int | None,
    no_browser: bool,
    host: str | None,
    run_code: bool,
    server_name: tuple[str, ...],
    homework: bool,
) -> None:
    """Open the page, on a file if one is given."""
    if output and not problem:
        raise click.UsageError(_("--output needs PROBLEM and FILE as well"))
    if run_code and not host:
        raise click.UsageError(
            _("--run-code needs --host; you can run your own code without either")
        )
    initial = _startup(problem, file, output) if problem else None
    startup.is_homework = homework
    with new_judge(confinement=_required_sandbox() if run_code else None) as judge:
        serve(initial, judge, port, not no_browser, host, server_name)


def _required_sandbox() -> "Confinement":
    from debugger.running import Confinement, JudgeError, require_sandbox

    confinement = Confinement(Path(tempfile.gettempdir()))
    try:
        require_sandbox(confinement)
    except JudgeError as fault:
        reason = _(
            "--run-code needs a sandbox, and programs cannot be confined here ({reason})",
            reason=fault.reason,
        )
        raise InputError(reason) from None
    return confinement


def _startup(problem: Problem[Any], file: str | None, output: str | None) -> Startup:
    """What the page opens on: the file, what is piped in, or else the problem's example."""
    path = file or "-"
    data = terminal.read_bytes(path) if file or not sys.stdin.isatty() else b""
    if path == "-" and not data:
        if output:
            raise click.UsageError(_("--output needs the input FILE as well"))
        return Startup(problem.name)
    name, cases, note = terminal.parse(problem, data, path)
    printed = terminal.read_bytes(output) if output else None
    return Startup(problem.name, name if path == "-" else Path(name).name, cases, note, printed)
