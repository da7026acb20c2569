"""The command that writes a test set."""

import secrets
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from solvers.errors import InputError
from solvers.i18n import _, ngettext
from solvers.problem import Problem
from trickshot import terminal
from trickshot.options import examples, problem_argument

_ONE_FILE = {"fps": ".xml", "hydro": ".zip"}  # formats that a judge takes only as a file


@click.command(epilog=examples("pack balloon tests", "pack balloon balloon.xml --format fps"))
@problem_argument()
@click.argument("path", type=Path)
@click.option(
    "--format",
    "form",
    type=click.Choice(["plain", "kattis", "fps", "hydro"], case_sensitive=False),
    default="plain",
    show_default=True,
    help="NAME.in and NAME.out pairs, or a package for DOMjudge and Kattis, HUSTOJ (fps) or Hydro.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=lambda: secrets.randbits(63),  # too many to try, for a student who has seen one test
    help="Repeats a test set.  [default: a fresh one]",
)
@click.option("--force", is_flag=True, help="Overwrite files of the same names.")
def pack(problem: Problem[Any], path: Path, form: str, seed: int, force: bool) -> None:
    """Write a test set with its checker, or a whole problem for a judge.

    PATH is a folder, or one archive if it ends in .zip. With --format fps it may end in .xml.
    """
    from debugger.pack import pack_files, zipped
    from trickshot.atomic_write import write_all

    if path.suffix.lower() == ".xml" and form != "fps":
        raise InputError(_("only --format fps writes an XML file; nothing was written"))
    if form in _ONE_FILE and path.suffix.lower() not in (".zip", ".xml"):
        path /= problem.name + _ONE_FILE[form]
    tests = pack_files(problem, seed)
    files = import_module(f"trickshot.packages.{form}").files(problem, tests, terminal.locale)
    match path.suffix.lower():
        case ".zip":
            write_all(path.parent, {path.name: zipped(files)}, force)
        case ".xml":
            write_all(path.parent, {path.name: files[f"{problem.name}.xml"]}, force)
        case _:
            write_all(path, files, force)
    count = ngettext("{count} test", "{count} tests", len(tests) // 2)
    facts = {"tests": count, "path": path, "seed": seed}
    if form == "plain":
        terminal.say(_("Wrote {tests} to {path} with --seed {seed}", **facts))
    else:
        terminal.say(_("Wrote a package of {tests} to {path} with --seed {seed}", **facts))
