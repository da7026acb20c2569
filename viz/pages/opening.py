"""What the command line gives the page: a file for every visitor, or a program to watch."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from solvers.hunt.bench import Bench


class Opening(NamedTuple):
    problem: str
    name: str = ""
    cases: Sequence[Any] = ()
    note: str = ""
    output: bytes | None = None
    bench: Bench[Any] | None = None


current: Opening | None = None
