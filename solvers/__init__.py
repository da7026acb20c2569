"""Exact solvers, readers, checkers and generators for both problems. Pure logic."""

from collections.abc import Mapping
from importlib import import_module
from typing import TYPE_CHECKING, Any

from solvers.budget import Budget
from solvers.errors import IllegalMoveError, InputError, OtherProblemError
from solvers.lazy import Imported
from solvers.problem import Case, Problem, Reading

if TYPE_CHECKING:
    from solvers.balloon import BALLOON
    from solvers.balloon.model import BalloonCase
    from solvers.billiards import BILLIARDS
    from solvers.billiards.model import BilliardsCase

__all__ = [
    "BALLOON",
    "BILLIARDS",
    "PROBLEMS",
    "BalloonCase",
    "BilliardsCase",
    "Budget",
    "IllegalMoveError",
    "InputError",
    "Reading",
    "read",
    "read_noting",
]

PROBLEMS: Mapping[str, Problem[Any]] = Imported(__name__, "billiards", "balloon")


def __getattr__(name: str) -> Any:
    """Import a problem's record or its case class when it is first asked for."""
    problem = name.removesuffix("Case").lower()
    if name not in __all__ or problem not in PROBLEMS:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{problem}"), name)


def read(problem: Problem[Case], data: bytes | str) -> list[Case]:
    return read_noting(problem, data).cases


def read_noting(problem: Problem[Case], data: bytes | str) -> Reading[Case]:
    """Parse input, say how it was understood, and recognise input meant for another problem."""
    data = data.encode(errors="replace") if isinstance(data, str) else data
    try:
        return problem.read(data)
    except InputError as error:
        fault = error.with_traceback(None)  # the frames hold a copy of the whole input
    for other in PROBLEMS.values():
        if other is not problem and _parses(other, data):
            raise OtherProblemError(other.name, other.title, fault)
    raise fault


def _parses(problem: Problem[Any], data: bytes) -> bool:
    try:
        return any(len(case.points) for case in problem.parse(data))
    except InputError:
        return False
