"""An open file with all that was done to it, and the history of those values."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, NamedTuple

from solvers import InputError
from solvers.arrays import Ints
from solvers.problem import Case
from viz.state.sheet import Sheet
from viz.views.view import Mode, View

# (steps, bytes): history is cut back to that many steps while it weighs more than that.
_HISTORY_LIMITS = ((200, 0), (30, 2**24), (1, 128 * 2**20))
_BYTES_FOR_AN_OBJECT = 300


@dataclass(frozen=True, eq=False)
class File(Generic[Case]):
    """Cases as they were opened."""

    name: str
    cases: Sequence[Case]
    note: str = ""  # how it was read, or what an example shows
    puzzle: str = ""  # its name in the ladder, if it is one
    key: str = field(default_factory=lambda: secrets.token_hex(4))

    @cached_property
    def size(self) -> int:
        """How many numbers it holds, counts included."""
        return sum(case.table.size + 1 for case in self.cases)


class Output(NamedTuple):
    name: str
    data: bytes


@dataclass(frozen=True, eq=False)
class Work(Generic[Case]):
    file: File[Case]
    current: int
    sheets: Mapping[int, Sheet[Case]]  # the current case, and every edited one
    output: Output | None = None  # what a program printed for the file
    games: Mapping[tuple[int, Mode], Ints] = field(default_factory=dict)
    helped: bool = False  # the page made moves of the game, so winning it solves no puzzle

    @staticmethod
    def of(view: View[Case], file: File[Case], current: int = 0) -> "Work[Case]":
        return Work(file, current, {current: Sheet.of(view, file.cases[current])})

    @property
    def sheet(self) -> Sheet[Case]:
        return self.sheets[self.current]

    @property
    def case(self) -> Case:
        return self.sheet.case

    @cached_property
    def cases(self) -> tuple[Case, ...]:
        cases = list(self.file.cases)
        for index, sheet in self.sheets.items():
            cases[index] = sheet.case
        return tuple(cases)

    @property
    def subject(self) -> str:
        """Names the current case through all of its edits."""
        return f"{self.file.key}-{self.current}"

    @property
    def edited(self) -> bool:
        return any(sheet.edited for sheet in self.sheets.values())

    def moves(self, mode: Mode) -> Ints:
        return self.games.get((self.current, mode), self.sheet.view.problem.no_moves)

    def at(self, index: int) -> "Work[Case]":
        if index == self.current:
            return self
        if not 0 <= index < len(self.file.cases):
            raise InputError(
                f"there is no case {index + 1:,}: the file has {len(self.file.cases):,}"
            )
        sheets = {at: sheet for at, sheet in self.sheets.items() if sheet.edited}
        sheets[index] = sheets.get(index) or Sheet.of(self.sheet.view, self.file.cases[index])
        return replace(self, current=index, sheets=sheets)

    def with_sheet(self, sheet: Sheet[Case]) -> "Work[Case]":
        """A game ends when its case changes."""
        if sheet is self.sheet:
            return self
        same = sheet.case is self.case
        games = {key: game for key, game in self.games.items() if same or key[0] != self.current}
        return replace(self, sheets={**self.sheets, self.current: sheet}, games=games)

    def with_moves(self, mode: Mode, moves: Ints) -> "Work[Case]":
        if moves.tobytes() == self.moves(mode).tobytes():
            return self
        return replace(self, games={**self.games, (self.current, mode): moves})

    def weight_beside(self, other: "Work[Case]") -> int:
        """Roughly the bytes that this holds and `other` does not."""
        weight = 2 * self.sheet.numbers.nbytes + _BYTES_FOR_AN_OBJECT * len(self.sheet.typed)
        weight *= self.sheet is not other.sheet
        if self.file is not other.file:
            weight += 12 * self.file.size + _BYTES_FOR_AN_OBJECT * len(self.file.cases)
        if self.output and self.output is not other.output:
            weight += len(self.output.data)
        return weight + 8 * len(self.file.cases) + sum(game.nbytes for game in self.games.values())


class History(NamedTuple, Generic[Case]):
    now: Work[Case]
    past: tuple[tuple[Work[Case], int], ...] = ()  # each with its weight, the latest last
    future: tuple[Work[Case], ...] = ()  # the next last

    def then(self, work: Work[Case]) -> "History[Case]":
        return self if work is self.now else History(work, self._past_before(work))

    def undone(self) -> "History[Case]":
        if not self.past:
            return self
        return History(self.past[-1][0], self.past[:-1], (*self.future, self.now))

    def redone(self) -> "History[Case]":
        if not self.future:
            return self
        return History(self.future[-1], self._past_before(self.future[-1]), self.future[:-1])

    def recall(self, key: str) -> Work[Case] | None:
        """The nearest state of the file with that key."""
        states = (self.now, *(work for work, _ in self.past[::-1]), *self.future[::-1])
        return next((work for work in states if work.file.key == key), None)

    def _past_before(self, work: Work[Case]) -> tuple[tuple[Work[Case], int], ...]:
        past = (*self.past, (self.now, self.now.weight_beside(work)))
        for steps, most in _HISTORY_LIMITS:
            while len(past) > steps and sum(weight for _, weight in past) > most:
                past = past[1:]
        return past
