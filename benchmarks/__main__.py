"""python -m benchmarks [--peers DIR] [--seed S] [PART...] prints the tables as Markdown."""

import os
import secrets
import tempfile
from collections.abc import Callable
from importlib import import_module
from pathlib import Path
from pkgutil import iter_modules

import click

import benchmarks
from benchmarks.browser import ROOT
from benchmarks.measure import Setting, precompile

# A module of this folder offers parts by naming them in its PARTS.
_PARTS: dict[str, Callable[[Setting], None]] = {
    name: part
    for module in iter_modules(benchmarks.__path__)
    if module.name != "__main__"
    for name, part in getattr(import_module(f"benchmarks.{module.name}"), "PARTS", {}).items()
}


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option(
    "--peers",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A folder with billiards_accepted.cpp and balloon_accepted.cpp, to compare with too.",
)
@click.option("--seed", type=int, help="[default: a fresh one]")
def main(parts: tuple[str, ...], peers: Path | None, seed: int | None) -> None:
    """Time Trickshot. With no PARTS, all of them run."""
    seed = secrets.randbelow(10**6) if seed is None else seed
    os.environ["LANGUAGE"] = "en"  # for the commands, whatever the machine speaks
    precompile(ROOT)
    print(f"Seed {seed}.")
    with tempfile.TemporaryDirectory() as scratch:
        for part in parts or _PARTS:
            _PARTS[part](Setting(peers, Path(scratch), seed))


main()
