"""The record that each problem fills in. Code above this layer sees problems only through it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

import numpy as np

from solvers.arrays import Ints
from solvers.budget import Budget
from solvers.errors import InputError
from solvers.i18n import NO_TEXT, Message, _, comma_list
from solvers.limits import CASE_COUNTS, require_count
from solvers.verdicts import Judgement, LazyJudgement


class AnyCase(Protocol):
    """An immutable, valid case, seen as a table with one row for each point."""

    @property
    def points(self) -> Ints: ...
    @property
    def table(self) -> Ints: ...
    @property
    def columns(self) -> list[str]: ...


Case = TypeVar("Case", bound=AnyCase)
Made = TypeVar("Made", covariant=True)


class Solution(NamedTuple):
    """The best plan found, one move a row, and a bound that no plan can beat.

    `best` is None while no plan is known. It is the answer only when `proved`.
    """

    best: int | None
    bound: int
    moves: Ints

    @property
    def proved(self) -> bool:
        return self.best == self.bound

    def combined_with(self, other: Solution) -> Solution:
        """The higher-scoring plan and the lower bound of two searches of one case."""
        if self.proved or other.proved:
            return self if self.proved else other
        improves = other.best is not None and (self.best is None or other.best > self.best)
        return (other if improves else self)._replace(bound=min(self.bound, other.bound))


class Family(NamedTuple, Generic[Case]):
    """A seeded generator. `draw` takes the random state, how many cases, and sizes by keyword."""

    about: Message
    draw: Callable[..., list[Case]]
    sizes: Mapping[str, int]  # the defaults

    def make(self, rng: np.random.Generator, **sizes: int) -> Case:
        return self.draw(rng, 1, **{**self.sizes, **sizes})[0]


class Reading(NamedTuple, Generic[Case]):
    cases: list[Case]
    note: Message = NO_TEXT  # how the file was understood; empty for a clean judge's file


class TableMaker(Protocol[Made]):
    def __call__(self, table: Ints, marked: Sequence[int] = (), /) -> Made: ...


class Problem(NamedTuple, Generic[Case]):
    name: str
    title: Message
    point_name: Message  # as in "ball"
    points_name: Message  # "balls"
    count_points: Callable[[int], Message]  # "3 balls"
    judge_seconds: float
    judge_cases: int  # how many cases a test file may hold
    judge_fewest_points: int
    size_limits: Mapping[str, range]

    read: Callable[[bytes], Reading[Case]]
    format: Callable[[Sequence[Case]], bytes]
    from_table: TableMaker[Case]  # from a table and its marked rows; raises RowError
    marked: Callable[[Case], list[int]]  # the rows that a user singled out, oldest first
    save: Callable[[Case], bytes]  # version 1 of a share link's content
    restore: Callable[[bytes], Case]

    solve_each: Callable[[Sequence[Case], Budget], Iterable[Solution]]  # a budget for each case
    format_answers: Callable[[Sequence[Solution]], bytes]
    # A record for each move. A plan of very many thousands may be given a block at a time.
    describe_moves: Callable[[Case, Ints], list[dict[str, Any]]]

    replay: Callable[[Case, Ints], Ints]  # raises IllegalMoveError at the first illegal move
    finish: Callable[[Case, Ints, Budget], Solution]  # the best ending after these moves
    blame: Callable[[Case, Ints, Solution], Message]  # why the last move led to this worse ending
    name_move: Callable[[Ints], str]
    no_moves: Ints

    # The checker. It consumes the cases' solutions only if it needs them.
    judge: Callable[[Sequence[Case], bytes, Iterable[Solution]], Iterator[LazyJudgement]]
    judge_faults: Callable[[Sequence[Case]], Iterator[Message]]  # each breach of a judge's limit

    families: Mapping[str, Family[Case]]

    def __reduce__(self) -> tuple[Any, ...]:
        """Pickle by name, since the fields hold lambdas."""
        import pkgutil

        return pkgutil.resolve_name, (f"solvers:{self.name.upper()}",)

    def parse(self, data: bytes) -> list[Case]:
        return self.read(data).cases

    def solve(self, case: Case, budget: Budget | None = None) -> Solution:
        return next(iter(self.solve_each([case], budget or Budget())))

    def check(self, cases: Sequence[Case], output: bytes, budget: Budget) -> Iterator[Judgement]:
        """One judgement for each case."""
        judgements = self.judge(cases, output, self.solve_each(cases, budget))
        return (explain() for _verdict, explain in judgements)

    def generate(self, family: str, cases: int = 1, seed: int = 1, **sizes: int) -> list[Case]:
        """Seeded cases of a family. `sizes` overrides the family's own n and t."""
        if family not in self.families:
            names = comma_list(self.families)
            raise InputError(_("no family {name!r}; choose from {names}", name=family, names=names))
        require_count(_("the number of cases"), cases, CASE_COUNTS)
        for name, value in sizes.items():
            if name not in self.size_limits:
                raise InputError(
                    _("{title} has no size called {name}", title=self.title, name=name)
                )
            require_count(name, value, self.size_limits[name])
        rng, chosen = np.random.default_rng(seed), self.families[family]
        sizes = {**chosen.sizes, **sizes}
        made = chosen.draw(rng, 1, **sizes)
        if (numbers := made[0].table.size) * cases > _MOST_GENERATED_NUMBERS:
            raise InputError(_("that many numbers would not fit the limit of 64 MB for one file"))
        at_once = 1 if cases <= _MOST_DRAWN_SINGLY else 1 + _NUMBERS_AT_ONCE // (numbers + 16)
        while len(made) < cases:
            made += chosen.draw(rng, min(at_once, cases - len(made)), **sizes)
        return made


_MOST_GENERATED_NUMBERS = 32 * 2**20  # a number takes two bytes or more
_MOST_DRAWN_SINGLY = 1_000  # up to here, a seed's cases do not depend on how many are asked for
_NUMBERS_AT_ONCE = 1 << 18
