"""The visitor's work, and its history for Undo and Redo."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, NamedTuple

import numpy as np

from solvers import InputError
from solvers.arrays import Ints
from solvers.i18n import _
from solvers.problem import Case, Problem
from viz.state.worksheet import Worksheet
from viz.views.timeline import Mode
from viz.views.view import View

# (steps, bytes): history is cut back to that many steps while it weighs more than that.
_HISTORY_LIMITS = ((200, 0), (30, 2**24), (1, 128 * 2**20))
_BYTES_FOR_AN_OBJECT = 300


@dataclass(frozen=True, eq=False)
class InputFile(Generic[Case]):
    """Cases as they were opened."""

    name: str
    cases: Sequence[Case]
    note: str = ""  # how it was read, or what an example shows
    puzzle: str = ""  # the puzzle's name, if it is one
    key: str = field(default_factory=lambda: secrets.token_hex(4))

    @cached_property
    def size(self) -> int:
        """How many numbers it holds, counts included."""
        return sum(case.table.size + 1 for case in self.cases)


class OutputFile(NamedTuple, Generic[Case]):
    """What a program printed for the whole input file."""

    name: str  # empty if it was pasted
    data: bytes
    cases: tuple[Case, ...]  # the input, as it stood when the output was given


class Game(NamedTuple, Generic[Case]):
    """Moves made by hand. They count for as long as, and whenever, the case is this one."""

    case: Case
    moves: Ints
    helped: bool = False  # the page made some of them, so winning solves no puzzle


@dataclass(frozen=True, eq=False)
class Work(Generic[Case]):
    """An open file with its edits, its output and its games: one step of the history."""

    file: InputFile[Case]
    current: int
    sheets: Mapping[int, Worksheet[Case]]  # the current case, and every touched one
    last_output: OutputFile[Case] | None = None
    games: Mapping[tuple[int, Mode], Game[Case]] = field(default_factory=dict)

    @staticmethod
    def of(view: View[Case], file: InputFile[Case], current: int = 0) -> "Work[Case]":
        return Work(file, current, {current: Worksheet.of(view, file.cases[current])})

    @property
    def sheet(self) -> Worksheet[Case]:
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
    def output(self) -> OutputFile[Case] | None:
        """The output, unless a case has been edited since it was given."""
        given = self.last_output
        return given if given and given.cases == self.cases else None

    @property
    def subject(self) -> str:
        """Names the current case through all of its edits."""
        return f"{self.file.key}-{self.current}"

    @property
    def edited(self) -> bool:
        """Whether any case differs from the file's."""
        return any(map(self._is_edited, self.sheets))

    @property
    def case_edited(self) -> bool:
        return self._is_edited(self.current)

    def _is_edited(self, index: int) -> bool:
        sheet = self.sheets[index]
        return sheet.case is not self.file.cases[index] or not sheet.valid

    @property
    def puzzle(self) -> str:
        """The name of the puzzle that this is, if it is one and unedited."""
        return "" if self.edited else self.file.puzzle

    def game(self, mode: Mode) -> Game[Case]:
        game = self.games.get((self.current, mode))
        if game and game.case is self.case:
            return game
        return Game(self.case, self.sheet.view.problem.no_moves)

    def at(self, index: int) -> "Work[Case]":
        if index == self.current:
            return self
        if not 0 <= index < len(self.file.cases):
            count = len(self.file.cases)
            raise InputError(
                _("there is no case {case:,}: the file has {count:,}", case=index + 1, count=count)
            )
        sheets = {at: sheet for at, sheet in self.sheets.items() if sheet.touched}
        sheets[index] = sheets.get(index) or Worksheet.of(self.sheet.view, self.file.cases[index])
        return replace(self, current=index, sheets=sheets)

    def with_sheet(self, sheet: Worksheet[Case]) -> "Work[Case]":
        """With these cells. If their values are those of a known case, they make that very case.

        Cases are compared by identity, so its games and its searches come back with it.
        """
        if sheet is self.sheet:
            return self
        played = (game.case for (index, _), game in self.games.items() if index == self.current)
        for known in dict.fromkeys([self.case, self.file.cases[self.current], *played]):
            if _same_values(sheet.view.problem, known, sheet.case):
                sheet = replace(sheet, case=known)
                break
        return replace(self, sheets={**self.sheets, self.current: sheet})

    def with_output(self, name: str, data: bytes | None) -> "Work[Case]":
        output = None if data is None else OutputFile(name, data, self.cases)
        return replace(self, last_output=output)

    def with_moves(self, mode: Mode, moves: Ints, helped: bool = False) -> "Work[Case]":
        if np.array_equal(moves, self.game(mode).moves):
            return self
        game = Game(self.case, moves, helped)
        return replace(self, games={**self.games, (self.current, mode): game})

    def bytes_beyond(self, other: "Work[Case]") -> int:
        """Roughly the bytes that this holds and `other` does not."""
        weight = 8 * len(self.file.cases) + sum(game.moves.nbytes for game in self.games.values())
        if self.sheet is not other.sheet:
            weight += 2 * self.sheet.numbers.nbytes + _BYTES_FOR_AN_OBJECT * len(self.sheet.invalid)
        if self.file is not other.file:
            weight += 12 * self.file.size + _BYTES_FOR_AN_OBJECT * len(self.file.cases)
        if self.last_output and self.last_output is not other.last_output:
            weight += len(self.last_output.data)
        return weight


def _same_values(problem: Problem[Case], first: Case, second: Case) -> bool:
    return first is second or (
        np.array_equal(first.points, second.points)
        and np.array_equal(first.table, second.table)
        and problem.marked(first) == problem.marked(second)
    )


class History(NamedTuple, Generic[Case]):
    now: Work[Case]
    past: tuple[tuple[Work[Case], int], ...] = ()  # each with its weight, the latest last
    future: tuple[Work[Case], ...] = ()  # the next last

    def pushed(self, work: Work[Case]) -> "History[Case]":
        return self if work is self.now else History(work, self._past_before(work))

    def undone(self) -> "History[Case]":
        if not self.past:
            return self
        return History(self.past[-1][0], self.past[:-1], (*self.future, self.now))

    def redone(self) -> "History[Case]":
        if not self.future:
            return self
        return History(self.future[-1], self._past_before(self.future[-1]), self.future[:-1])

    def find(self, key: str) -> Work[Case] | None:
        """The nearest state of the file with that key."""
        states = (self.now, *(entry[0] for entry in self.past[::-1]), *self.future[::-1])
        return next((work for work in states if work.file.key == key), None)

    def _past_before(self, work: Work[Case]) -> tuple[tuple[Work[Case], int], ...]:
        past = (*self.past, (self.now, self.now.bytes_beyond(work)))
        for steps, most in _HISTORY_LIMITS:
            while len(past) > steps and sum(entry[1] for entry in past) > most:
                past = past[1:]
        return past
