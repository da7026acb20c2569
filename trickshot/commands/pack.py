"""The command that writes a test set."""

import secrets
from pathlib import Path
from typing import Any

import click

from solvers.i18n import _, ngettext
from solvers.problem import Problem
from trickshot.options import examples, problem_argument
from trickshot.terminal import say


@click.command(epilog=examples("pack balloon tests", "pack balloon balloon.zip --format kattis"))
@problem_argument()
@click.argument("folder", type=Path, metavar="DIR")
@click.option(
    "--format",
    "form",
    type=click.Choice(["plain", "kattis"], case_sensitive=False),
    default="plain",
    show_default=True,
    help="NAME.in and NAME.out pairs, or a package that DOMjudge and Kattis import.",
)
@click.option(
    "--seed",
    type=click.IntRange(min=0),
    default=lambda: secrets.randbits(63),  # too many to try, for a student who has seen one test
    help="Repeats a test set.  [default: a fresh one]",
)
@click.option("--force", is_flag=True, help="Overwrite files of the same names.")
def pack(problem: Problem[Any], folder: Path, form: str, seed: int, force: bool) -> None:
    """Write a test set, or a whole problem for a judge.

    If DIR ends in .zip, it is written as one archive.
    """
    from debugger.pack import pack_files, zipped
    from trickshot.atomic_write import write_all
    from trickshot.kattis import package_files

    files = (package_files if form == "kattis" else pack_files)(problem, seed)
    if folder.suffix.lower() == ".zip":
        write_all(folder.parent, {folder.name: zipped(files)}, force)
    else:
        write_all(folder, files, force)
    tests = ngettext("{count} test", "{count} tests", sum(name.endswith(".in") for name in files))
    facts = {"tests": tests, "path": folder, "seed": seed}
    if form == "kattis":
        say(_("Wrote a package of {tests} to {path} with --seed {seed}", **facts))
    else:
        say(_("Wrote {tests} to {path} with --seed {seed}", **facts))
