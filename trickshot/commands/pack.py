"""The command that writes a test set."""

from pathlib import Path
from typing import Any

import click

from solvers import InputError
from solvers.problem import Problem
from trickshot.terminal import examples, problem_argument


@click.command(epilog=examples("pack balloon tests"))
@problem_argument()
@click.argument("folder", type=Path, metavar="DIR")
@click.option("--seed", default=1, show_default=True, type=click.IntRange(min=0))
@click.option("--force", is_flag=True, help="Overwrite files of the same names.")
def pack(problem: Problem[Any], folder: Path, seed: int, force: bool) -> None:
    """Write a test set as NAME.in and NAME.out pairs."""
    from solvers.pack import pack_files

    files = pack_files(problem, seed)
    if not force and (taken := [name for name in files if (folder / name).exists()]):
        raise InputError(f"{folder / taken[0]} exists; nothing was written (--force overwrites)")
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    click.echo(f"Wrote {len(files) // 2} tests to {folder}")
