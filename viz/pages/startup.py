"""What the command line gives the page: a file for every visitor, or a program to watch."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from debugger.watching import WatchedProgram


class Startup(NamedTuple):
    problem: str
    name: str = ""
    cases: Sequence[Any] = ()
    note: str = ""
    output: bytes | None = None
    program: WatchedProgram[Any] | None = None


current: Startup | None = None
