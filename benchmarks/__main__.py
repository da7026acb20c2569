"""python -m benchmarks [--peers DIR] [--seed S] [PART...] prints the tables as Markdown."""

import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path

import click

from benchmarks import classroom, features, page, solving
from benchmarks.measure import Setting

_PARTS: dict[str, Callable[[Setting], None]] = {
    **solving.PARTS,
    "features": features.features,
    "boards": page.boards,
    "page": page.page_features,
    "classroom": classroom.classroom,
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
    print(f"Seed {seed}.")
    with tempfile.TemporaryDirectory() as scratch:
        for part in parts or _PARTS:
            _PARTS[part](Setting(peers, Path(scratch), seed))


main()
