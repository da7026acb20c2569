"""python -m benchmarks [--peers DIR] [--seed S] [PART...] prints the tables as Markdown."""

import secrets
import tempfile
from collections.abc import Callable
from pathlib import Path

import click

from benchmarks import classroom, features, page, solving
from benchmarks.measure import Setting

_WITH_PEERS: dict[str, Callable[[Setting], None]] = {
    "billiards": solving.billiards,
    "balloon-small": solving.balloon_small,
    "balloon-mid": solving.balloon_mid,
    "balloon-large": solving.balloon_large,
}
_ALONE: dict[str, Callable[[Setting], None]] = {
    "start-up": solving.start_up,
    "features": features.features,
    "boards": page.boards,
    "page": page.page_features,
    "classroom": classroom.classroom,
}
_PARTS = _WITH_PEERS | _ALONE


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(list(_PARTS)))
@click.option("--peers", type=click.Path(exists=True, resolve_path=True, path_type=Path))
@click.option("--seed", type=int, help="[default: a fresh one]")
def main(parts: tuple[str, ...], peers: Path | None, seed: int | None) -> None:
    """Time Trickshot. Without --peers, the comparisons are left out."""
    if not peers and set(parts) & set(_WITH_PEERS):
        raise click.UsageError("that part needs --peers")
    seed = secrets.randbelow(10**6) if seed is None else seed
    print(f"Seed {seed}.")
    with tempfile.TemporaryDirectory() as scratch:
        for part in parts or (_PARTS if peers else _ALONE):
            _PARTS[part](Setting(peers, Path(scratch), seed))


main()
