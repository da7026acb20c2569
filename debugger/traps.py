"""The record that each problem fills in so that programs for it can be broken and diagnosed."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import Generic, NamedTuple

import numpy as np

from debugger.clues import Clue
from solvers.arrays import Ints
from solvers.i18n import Message
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict


class Answer(NamedTuple, Generic[Case]):
    """What a program printed for one small case."""

    case: Case
    printed: bytes
    verdict: Verdict
    came_first: bool = True  # in its input, so no other case's state can have touched it

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.OK


class BugModel(Generic[Case]):
    """How a program with a known bug answers one case."""

    is_family = False  # it stands for many programs, so a model of just one is preferred

    def predicts(self, case: Case, printed: bytes) -> bool:
        """Whether such a program could print this for the case."""
        raise NotImplementedError

    def exposed_by(self, case: Case) -> bool:
        """Whether such a program is sure to fail this case. False where that cannot be told."""
        return False

    def combined_with(self, other: BugModel[Case]) -> BugModel[Case] | None:
        """The model of a program with both bugs, if there is one."""
        return None


@dataclass(frozen=True, eq=False)
class KnownBug(Generic[Case]):
    """A known bug in solving, with a model for each way in which students write it."""

    description: Message  # what the program does, as in "swaps UP and DOWN"
    models: Sequence[BugModel[Case]]


@dataclass(frozen=True, eq=False)
class FormatBug(Generic[Case]):
    """A known bug in reading or printing, which shows in the output for a whole file."""

    description: Message
    predicts: Callable[[Sequence[Case], bytes], bool]


@dataclass(frozen=True)
class Experiment(Generic[Case]):
    """A metamorphic test: a change to a case that should make no difference to a program."""

    twins: Callable[[Case], Iterable[Case]]  # the changed cases
    clue: Callable[[Answer[Case]], Clue[Case]]  # if this answer is a failure and a twin passes
    least_share_fixed: float = 0.6  # of other failures, since one pass may be luck
    applies_to: Callable[[Answer[Case]], bool] = lambda _: True
    # A change that must still fail for the clue to hold. If it passes, its own clue is given.
    unless: Experiment[Case] | None = None


class OtherFormat(NamedTuple, Generic[Case]):
    """An input format that a program may expect in place of the real one."""

    format: Callable[[Sequence[Case]], bytes]
    clue: Clue[Case]


@dataclass(frozen=True, kw_only=True)
class Traps(Generic[Case]):
    """A problem's test generators, shrinking steps, known bugs and experiments."""

    probes: Mapping[str, Callable[[np.random.Generator], Case]]  # each exposes one kind of bug
    full_size_probes: Mapping[str, Callable[[np.random.Generator], Case]]
    slowest_probes: Sequence[str] = ()  # full-size probes that also fill a whole file each
    most_pasted: int  # cases in an input that is copied by hand

    keep_points: Callable[[Case, Ints], Case]
    simpler: Callable[[Case], Iterator[Case]]  # the same points with smaller numbers
    scalable_shapes: Sequence[Callable[[int], Case]] = ()  # plain cases of any size, to bisect on
    many_points: int  # a failure that needs this many is a matter of size

    split_output: Callable[[bytes], list[bytes]]  # into one piece for each case
    known_bugs: Sequence[KnownBug[Case]] = ()
    format_bugs: Sequence[FormatBug[Case]] = ()
    experiments: Sequence[Experiment[Case]] = ()  # the most conclusive first
    other_formats: Sequence[OtherFormat[Case]] = ()
    # What one wrong answer shows by itself, given all the answers seen.
    answer_clue: Callable[[Answer[Case], Sequence[Answer[Case]]], Clue[Case] | None]


def traps_of(problem: Problem[Case]) -> Traps[Case]:
    """The `TRAPS` of the folder that is named after the problem, imported on first use."""
    traps: Traps[Case] = import_module(f"debugger.{problem.name}").TRAPS
    return traps
