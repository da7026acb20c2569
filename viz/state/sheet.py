"""One case as it was typed, whether or not that is valid.

Every row has an id that it keeps for life, so a message means the same row however many edits
overtake it. Rows are only ever added at the end, so ids ascend.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, NamedTuple

import numpy as np

from solvers import InputError
from solvers.arrays import Ints, run_starts
from solvers.errors import RowError, counted
from solvers.limits import MAX_COORDINATE, require_count
from solvers.problem import Case
from solvers.reading import whole_number
from viz.views.view import View

Cell = tuple[int, int]  # a row's id, and a column
_LONGEST_TEXT = 1_000


class Typed(NamedTuple):
    """Text that is no usable number."""

    text: str
    cause: str


class Complaint(NamedTuple):
    text: str
    is_error: bool = True  # a row that is only unfinished is no error yet


_BLANK = Typed("", "the cell is empty")


@dataclass(frozen=True, eq=False)
class Sheet(Generic[Case]):
    view: View[Case]
    case: Case  # the last valid one
    case_ids: Ints  # the id of each of its points
    ids: Ints
    next_id: int
    numbers: Ints  # columns past `width` wait for it to rise again
    width: int
    marked: tuple[int, ...]  # ids, as of billiards' kept balls
    typed: Mapping[Cell, Typed] = field(default_factory=dict)  # hides `numbers`
    typed_width: Typed | None = None
    clash: InputError | None = None  # why the finished rows make no case
    touched: bool = False  # it differs from a fresh sheet, if only in ids or hidden columns

    @staticmethod
    def of(view: View[Case], case: Case) -> "Sheet[Case]":
        table, marked = case.table, tuple(view.problem.marked(case))
        ids = np.arange(len(table))
        return Sheet(view, case, ids, ids, len(ids), table, table.shape[1], marked)

    @property
    def columns(self) -> list[str]:
        return self.view.problem.from_table(self.numbers[:0, : self.width]).columns

    @cached_property
    def faults(self) -> dict[Cell, str]:
        """The cause of each bad cell in use."""
        causes = {cell: bad.cause for cell, bad in self.typed.items() if cell[1] < self.width}
        if isinstance(clash := self.clash, RowError):
            twin = "" if clash.twin is None else f" in row {clash.twin + 1:,}"
            columns = range(self.case.points.shape[1]) if twin else [clash.column]
            causes |= {(int(self.ids[clash.row]), column): clash.cause + twin for column in columns}
        return causes

    @property
    def valid(self) -> bool:
        return not (self.clash or self.typed_width or self.faults)

    @property
    def complaint(self) -> Complaint | None:
        """The first thing that keeps the cells from making a case."""
        if self.typed_width and self.view.spare_columns:
            return Complaint(f"{self.view.spare_columns.label}: {self.typed_width.cause}.")
        if not self.faults:
            return Complaint(f"The table makes no case: {self.clash}.") if self.clash else None
        bad = [cell for cell in self.faults if self.typed.get(cell) != _BLANK]
        cell = min(bad or self.faults)
        row, column = self.row_of(cell[0]) + 1, self.columns[cell[1]]
        if not bad:
            return Complaint(f"Row {row:,} still needs its {column}.", is_error=False)
        if cell in self.typed:
            return Complaint(f"Row {row:,}, {column}: {self.faults[cell]}.")
        return Complaint(f"Row {row:,}: {self.faults[cell]}.")

    def row_of(self, row_id: int) -> int:
        row = int(np.searchsorted(self.ids, row_id))
        if row == len(self.ids) or self.ids[row] != row_id:
            raise InputError("that row had already been deleted")
        return row

    def points_of(self, row_ids: Sequence[int]) -> list[int]:
        """Where these rows are in the last valid case, leaving out any that are not."""
        return _positions(self.case_ids, row_ids)

    def written(
        self, row_id: int, column: int, block: Sequence[Sequence[str]], fresh: int
    ) -> "Sheet[Case]":
        """With a block of texts from that cell on. New rows take ids from `fresh`.

        A short row ends in empty cells, so that it makes no point of the numbers that were there.
        """
        across = max(map(len, block), default=0)
        if not 0 <= column <= self.width - across:
            room = counted(self.width - column, "column")
            raise InputError(f"the block is {across:,} cells wide, and there is room for {room}")
        top = len(self.ids) if row_id >= self.next_id else self.row_of(row_id)
        sheet = self._grown(
            top + len(block) - len(self.ids), row_id if top == len(self.ids) else fresh
        )
        numbers, typed = sheet.numbers.copy(), dict(sheet.typed)
        for row, texts in enumerate(block, top):
            for at, text in enumerate([*texts, *[""] * (across - len(texts))], column):
                cell, meaning = (int(sheet.ids[row]), at), _meaning(text)
                if isinstance(meaning, Typed):
                    typed[cell] = meaning
                else:
                    numbers[row, at] = meaning
                    typed.pop(cell, None)
        if sheet is self and typed == self.typed and np.array_equal(numbers, self.numbers):
            return self
        return replace(sheet, numbers=numbers, typed=typed).settled()

    def span(self, first_id: int, last_id: int) -> slice:
        return slice(*np.searchsorted(self.ids, [first_id, last_id + 1]).tolist())

    def without(self, rows: slice) -> "Sheet[Case]":
        gone = set(self.ids[rows].tolist())
        if not gone:
            return self
        return replace(
            self,
            ids=np.delete(self.ids, rows),
            numbers=np.delete(self.numbers, rows, axis=0),
            typed={cell: bad for cell, bad in self.typed.items() if cell[0] not in gone},
            marked=tuple(row_id for row_id in self.marked if row_id not in gone),
        ).settled()

    def marking(self, row_id: int) -> "Sheet[Case]":
        self.row_of(row_id)
        others = (other for other in self.marked if other != row_id)
        return replace(self, marked=(*others, row_id)).settled()

    def resized(self, text: str) -> "Sheet[Case]":
        """With as many spare columns in use as the text says."""
        spare, count = self.view.spare_columns, _meaning(text)
        assert spare
        if isinstance(count, int):
            try:
                require_count(spare.name, count, spare.range)
            except InputError as fault:
                count = Typed(text, fault.cause)
        if isinstance(count, Typed):
            return self if count == self.typed_width else replace(self, typed_width=count).settled()
        width = spare.fixed + count
        if width == self.width and not self.typed_width:
            return self
        numbers = np.pad(self.numbers, [(0, 0), (0, max(0, width - self.numbers.shape[1]))])
        return replace(self, numbers=numbers, width=width, typed_width=None).settled()

    def settled(self) -> "Sheet[Case]":
        """With the case that the cells now make, or else with what is wrong."""
        sheet = replace(self, clash=None, touched=True)
        unfinished = [row_id for row_id, _ in sheet.faults]
        rows = np.delete(np.arange(len(self.ids)), np.searchsorted(self.ids, unfinished))
        table = self.numbers[rows if unfinished else slice(None), : self.width]
        try:
            case = self.view.problem.from_table(table, _positions(self.ids[rows], self.marked))
        except RowError as fault:
            twin = None if fault.twin is None else int(rows[fault.twin])
            return replace(
                sheet, clash=RowError(fault.cause, int(rows[fault.row]), fault.column, twin)
            )
        except InputError as fault:
            return replace(sheet, clash=fault.with_traceback(None))
        return replace(sheet, case=case, case_ids=self.ids) if sheet.valid else sheet

    def _grown(self, count: int, first_id: int) -> "Sheet[Case]":
        if count <= 0:
            return self
        require_count(
            "the number of rows", len(self.ids) + count, self.view.problem.size_limits["n"]
        )
        added = max(first_id, self.next_id) + np.arange(count)
        blanks = {(row, column): _BLANK for row in added.tolist() for column in range(self.width)}
        return replace(
            self,
            ids=np.concatenate([self.ids, added]),
            next_id=int(added[-1]) + 1,
            numbers=np.pad(self.numbers, [(0, count), (0, 0)]),
            typed={**self.typed, **blanks},
        )


def _meaning(text: str) -> int | Typed:
    if len(text) > _LONGEST_TEXT:
        raise InputError(f"a cell is past the limit of {_LONGEST_TEXT:,} characters")
    if not text.strip():
        return _BLANK
    try:
        value = whole_number(text)
    except InputError as fault:
        return Typed(text, fault.cause)
    if abs(value) > MAX_COORDINATE:  # the reader would cut a huge one short
        return Typed(text, f"the number is outside the limit of ±{MAX_COORDINATE:,}")
    return value


def _positions(ids: Ints, wanted: Sequence[int]) -> list[int]:
    found = zip(np.searchsorted(ids, wanted).tolist(), wanted, strict=True)
    return [at for at, row_id in found if at < len(ids) and ids[at] == row_id]


def runs(ids: Ints) -> list[list[int]]:
    """Ascending ids as runs: the first, and how many."""
    starts = run_starts(ids - np.arange(len(ids)))
    found: list[list[int]] = np.column_stack(
        [ids[starts], np.diff(starts, append=len(ids))]
    ).tolist()
    return found
