"""The file that `trickshot app PROBLEM FILE` opens for every visitor."""

from typing import Any, NamedTuple


class Opening(NamedTuple):
    problem: str
    name: str
    cases: list[Any]
    output: bytes | None


current: Opening | None = None
