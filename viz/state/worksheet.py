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
from solvers.errors import DuplicatePointError, RowError
from solvers.i18n import Message, _, ngettext
from solvers.limits import MAX_COORDINATE, require_count
from solvers.problem import Case
from solvers.reading import whole_number
from viz.views.view import View

Cell = tuple[int, int]  # a row's id, and a column
_LONGEST_TEXT = 1_000


class InvalidText(NamedTuple):
    """Text that is no usable number."""

    text: str
    cause: Message


class TableError(NamedTuple):
    text: Message
    is_unfinished: bool = False  # a row has empty cells, which is no mistake yet


_BLANK = InvalidText("", _("the cell is empty"))


@dataclass(frozen=True, eq=False)
class Worksheet(Generic[Case]):
    view: View[Case]
    case: Case  # the last valid one
    case_ids: Ints  # the id of each of its points
    ids: Ints
    next_id: int
    numbers: Ints  # columns past `width` wait for it to rise again
    width: int
    marked: tuple[int, ...]  # ids, as of billiards' kept balls
    invalid: Mapping[Cell, InvalidText] = field(default_factory=dict)  # hides `numbers`
    invalid_width: InvalidText | None = None
    case_error: Message | None = None  # why the finished rows make no case
    blamed: tuple[Cell, ...] = ()  # the cells that the case's error is about
    touched: bool = False  # it differs from a fresh sheet, if only in ids or hidden columns

    @staticmethod
    def of(view: View[Case], case: Case) -> "Worksheet[Case]":
        table, marked = case.table, tuple(view.problem.marked(case))
        ids = np.arange(len(table))
        return Worksheet(view, case, ids, ids, len(ids), table, table.shape[1], marked)

    @property
    def columns(self) -> list[str]:
        return self.view.problem.from_table(self.numbers[:0, : self.width]).columns

    @cached_property
    def cell_errors(self) -> dict[Cell, Message]:
        """The cause of each bad cell in use."""
        causes = {cell: bad.cause for cell, bad in self.invalid.items() if cell[1] < self.width}
        if self.case_error:
            causes |= dict.fromkeys(self.blamed, self.case_error)
        return causes

    @property
    def valid(self) -> bool:
        return not (self.case_error or self.invalid_width or self.cell_errors)

    @property
    def first_error(self) -> TableError | None:
        """The first thing that keeps the cells from making a case."""
        if self.invalid_width and (spare := self.view.spare_columns):
            cause = self.invalid_width.cause
            return TableError(_("{field}: {cause}.", field=spare.label, cause=cause))
        if not (errors := self.cell_errors):
            if not self.case_error:
                return None
            return TableError(_("The table makes no case: {cause}.", cause=self.case_error))
        bad = [cell for cell in errors if self.invalid.get(cell) != _BLANK]
        cell = min(bad or errors)
        row, column, cause = self.row_of(cell[0]) + 1, self.columns[cell[1]], errors[cell]
        if not bad:
            text = _("Row {row:,} still needs its {column}.", row=row, column=column)
        elif cell in self.invalid:
            text = _("Row {row:,}, {column}: {cause}.", row=row, column=column, cause=cause)
        else:
            text = _("Row {row:,}: {cause}.", row=row, cause=cause)
        return TableError(text, is_unfinished=not bad)

    def row_of(self, row_id: int) -> int:
        row = int(np.searchsorted(self.ids, row_id))
        if row == len(self.ids) or self.ids[row] != row_id:
            raise InputError(_("that row had already been deleted"))
        return row

    def points_of(self, row_ids: Sequence[int]) -> list[int]:
        """Where these rows are in the last valid case, leaving out any that are not."""
        return _positions(self.case_ids, row_ids)

    def with_block(
        self, row_id: int, column: int, block: Sequence[Sequence[str]], fresh: int
    ) -> "Worksheet[Case]":
        """With a block of texts from that cell on. New rows take ids from `fresh`.

        A short row ends in empty cells, so that it makes no point of the numbers that were there.
        """
        across = max(map(len, block), default=0)
        if not 0 <= column <= self.width - across:
            raise InputError(
                ngettext(
                    "the block is {width:,} cells wide, and there is room for {count:,} column",
                    "the block is {width:,} cells wide, and there is room for {count:,} columns",
                    self.width - column,
                    width=across,
                )
            )
        top = len(self.ids) if row_id >= self.next_id else self.row_of(row_id)
        first_new_id = row_id if top == len(self.ids) else fresh
        sheet = self._grown(top + len(block) - len(self.ids), first_new_id)
        numbers, invalid = sheet.numbers.copy(), dict(sheet.invalid)
        for row, texts in enumerate(block, top):
            for at, text in enumerate([*texts, *[""] * (across - len(texts))], column):
                cell, parsed = (int(sheet.ids[row]), at), parse_cell(text)
                if isinstance(parsed, InvalidText):
                    invalid[cell] = parsed
                else:
                    numbers[row, at] = parsed
                    invalid.pop(cell, None)
        if sheet is self and invalid == self.invalid and np.array_equal(numbers, self.numbers):
            return self
        return replace(sheet, numbers=numbers, invalid=invalid).validated()

    def span(self, first_id: int, last_id: int) -> slice:
        """The rows whose ids are in this range, which includes both ends."""
        return slice(*np.searchsorted(self.ids, [first_id, last_id + 1]).tolist())

    def without(self, rows: slice) -> "Worksheet[Case]":
        gone = set(self.ids[rows].tolist())
        if not gone:
            return self
        return replace(
            self,
            ids=np.delete(self.ids, rows),
            numbers=np.delete(self.numbers, rows, axis=0),
            invalid={cell: bad for cell, bad in self.invalid.items() if cell[0] not in gone},
            marked=tuple(row_id for row_id in self.marked if row_id not in gone),
        ).validated()

    def marking(self, row_id: int) -> "Worksheet[Case]":
        self.row_of(row_id)  # refuses a deleted row
        others = (other for other in self.marked if other != row_id)
        return replace(self, marked=(*others, row_id)).validated()

    def resized(self, text: str) -> "Worksheet[Case]":
        """With as many spare columns in use as the text says."""
        spare, count = self.view.spare_columns, parse_cell(text)
        assert spare
        if isinstance(count, int):
            try:
                require_count(spare.name, count, spare.range)
            except InputError as fault:
                count = InvalidText(text, fault.cause)
        if isinstance(count, InvalidText):
            if count == self.invalid_width:
                return self
            return replace(self, invalid_width=count).validated()
        width = spare.fixed + count
        if width == self.width and not self.invalid_width:
            return self
        numbers = np.pad(self.numbers, [(0, 0), (0, max(0, width - self.numbers.shape[1]))])
        return replace(self, numbers=numbers, width=width, invalid_width=None).validated()

    def validated(self) -> "Worksheet[Case]":
        """With the case that the cells now make, or else with what is wrong."""
        sheet = replace(self, case_error=None, blamed=(), touched=True)
        unfinished = [cell[0] for cell in sheet.cell_errors]
        rows = np.delete(np.arange(len(self.ids)), np.searchsorted(self.ids, unfinished))
        table = self.numbers[rows if unfinished else slice(None), : self.width]
        try:
            case = self.view.problem.from_table(table, _positions(self.ids[rows], self.marked))
        except RowError as fault:
            cause, columns = fault.cause, range(fault.column, fault.column + 1)
            if isinstance(fault, DuplicatePointError):
                facts = {"point": fault.point, "row": int(rows[fault.first_row]) + 1}
                cause = _("duplicate point: {point} is already in row {row:,}", **facts)
                columns = range(self.case.points.shape[1])
            blamed = tuple((int(self.ids[rows[fault.row]]), column) for column in columns)
            return replace(sheet, case_error=cause, blamed=blamed)
        except InputError as fault:
            return replace(sheet, case_error=fault.message)
        return replace(sheet, case=case, case_ids=self.ids) if sheet.valid else sheet

    def _grown(self, count: int, first_id: int) -> "Worksheet[Case]":
        if count <= 0:
            return self
        allowed = self.view.problem.size_limits["n"]
        require_count(_("the number of rows"), len(self.ids) + count, allowed)
        added = max(first_id, self.next_id) + np.arange(count)
        blanks = {(row, column): _BLANK for row in added.tolist() for column in range(self.width)}
        return replace(
            self,
            ids=np.concatenate([self.ids, added]),
            next_id=int(added[-1]) + 1,
            numbers=np.pad(self.numbers, [(0, count), (0, 0)]),
            invalid={**self.invalid, **blanks},
        )


def parse_cell(text: str) -> int | InvalidText:
    if len(text) > _LONGEST_TEXT:
        raise InputError(_("a cell is past the limit of {most:,} characters", most=_LONGEST_TEXT))
    if not text.strip():
        return _BLANK
    try:
        value = whole_number(text)
    except InputError as fault:
        return InvalidText(text, fault.cause)
    if abs(value) > MAX_COORDINATE:  # the reader would cut a huge one short
        cause = _("the number is outside the limit of ±{most:,}", most=MAX_COORDINATE)
        return InvalidText(text, cause)
    return value


def _positions(ids: Ints, wanted: Sequence[int]) -> list[int]:
    found = zip(np.searchsorted(ids, wanted).tolist(), wanted, strict=True)
    return [at for at, row_id in found if at < len(ids) and ids[at] == row_id]


def runs(ids: Ints) -> list[list[int]]:
    """Ascending ids as runs: the first, and how many."""
    starts = run_starts(ids - np.arange(len(ids)))
    lengths = np.diff(starts, append=len(ids))
    found: list[list[int]] = np.column_stack([ids[starts], lengths]).tolist()
    return found
