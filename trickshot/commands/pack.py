"""The command that writes a test set."""

from pathlib import Path
from typing import Any

import click

from solvers.problem import Problem
from trickshot.terminal import examples, problem_argument, say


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
@click.option("--seed", default=1, show_default=True, type=click.IntRange(min=0))
@click.option("--force", is_flag=True, help="Overwrite files of the same names.")
def pack(problem: Problem[Any], folder: Path, form: str, seed: int, force: bool) -> None:
    """Write a test set, or a whole problem for a judge.

    If DIR ends in .zip, it is written as one archive.
    """
    from solvers.pack import pack_files, zipped
    from trickshot.files import write_all
    from trickshot.kattis import package_files

    files = (package_files if form == "kattis" else pack_files)(problem, seed)
    if folder.suffix.lower() == ".zip":
        write_all(folder.parent, {folder.name: zipped(files)}, force)
    else:
        write_all(folder, files, force)
    tests = f"{sum(name.endswith('.in') for name in files)} tests"
    say(f"Wrote {f'a package of {tests}' if form == 'kattis' else tests} to {folder}")
