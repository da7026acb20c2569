"""Exact solvers, readers, checkers and generators for both problems. Pure logic."""

from typing import Any

from solvers.balloon import BALLOON
from solvers.balloon.model import BalloonCase
from solvers.billiards import BILLIARDS
from solvers.billiards.model import BilliardsCase
from solvers.budget import Budget
from solvers.errors import IllegalMoveError, InputError, OtherProblemError
from solvers.problem import Case, Problem, Reading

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

PROBLEMS: dict[str, Problem[Any]] = {problem.name: problem for problem in (BILLIARDS, BALLOON)}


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
