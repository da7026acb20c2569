"""What a problem supplies so that programs for it can be broken and understood."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Generic, NamedTuple

import numpy as np

from debugger.finding import Clue
from solvers.arrays import Ints
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict


class Answer(NamedTuple, Generic[Case]):
    """What a program printed for one small case."""

    case: Case
    printed: bytes
    verdict: Verdict
    alone: bool = True  # no other case came before it

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.OK


class Model(Generic[Case]):
    """How a program with a known mistake answers one case."""

    loose = False  # it stands for a family of programs, so an exact model is preferred

    def explains(self, case: Case, printed: bytes) -> bool:
        raise NotImplementedError

    def exposed_by(self, case: Case) -> bool:
        """Whether such a program is sure to fail this case. False where that cannot be told."""
        return False

    def joined(self, other: Model[Case]) -> Model[Case] | None:
        """The model of a program with both mistakes, if there is one."""
        return None


class Misreading(NamedTuple, Generic[Case]):
    solver_that: str
    model: Model[Case]


class Habit(NamedTuple, Generic[Case]):
    """A known mistake in reading or printing, which shows in a whole file's output."""

    solver_that: str
    explains: Callable[[Sequence[Case], bytes], bool]


class Change(NamedTuple, Generic[Case]):
    """An experiment: a change to a case that should make no difference to a program."""

    kind: str
    summary: str
    twins: Callable[[Case], Iterable[Case]]
    tells: Callable[[Case], str]  # the clue, given the failing case
    cures: float = 0.6  # the share of other failures that it must also turn into passes
    suits: Callable[[Answer[Case]], bool] = lambda _: True


class Layout(NamedTuple, Generic[Case]):
    """An input format that a program may expect in place of the real one."""

    tells: str
    format: Callable[[Sequence[Case]], bytes]


@dataclass(frozen=True, kw_only=True)
class Traps(Generic[Case]):
    noun: str  # what a point is called
    probes: Mapping[str, Callable[[np.random.Generator], Case]]  # small cases that set traps
    heavy_probes: Mapping[str, Callable[[np.random.Generator], Case]]  # the same at the limits
    slowest_probes: Sequence[str] = ()  # heavy probes that also fill a whole file each
    most_pasted: int  # cases in an input that is copied by hand

    keep_points: Callable[[Case, Ints], Case]
    simpler: Callable[[Case], Iterator[Case]]  # the same points with smaller numbers
    growing: Sequence[Callable[[int], Case]] = ()  # plain shapes of any size, to bisect on
    many_points: int  # a failure that needs this many is a matter of size

    split: Callable[[bytes], list[bytes]]  # an output as one piece for each case
    misreadings: Sequence[Misreading[Case]]
    habits: Sequence[Habit[Case]]
    changes: Sequence[Change[Case]]  # the most telling first
    layouts: Sequence[Layout[Case]]
    read_answer: Callable[[Answer[Case], Sequence[Answer[Case]]], Clue[Case] | None]


def traps_of(problem: Problem[Case]) -> Traps[Case]:
    """The `TRAPS` of the folder that is named after the problem, imported on first use."""
    traps: Traps[Case] = import_module(f"debugger.{problem.name}").TRAPS
    return traps
