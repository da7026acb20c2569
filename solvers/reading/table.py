"""A table of points as one case: bare rows, bracketed rows, or CSV."""

import csv
import re
from array import array
from collections.abc import Callable, Iterator
from decimal import Decimal
from typing import Generic, NamedTuple

import numpy as np

from solvers.arrays import Ints
from solvers.errors import InputError, RowError, counted, quoted
from solvers.problem import Case
from solvers.reading.numbers import why_not_a_number
from solvers.reading.text import column_name, is_header

_DECIMAL = re.compile(r"[-+]?\d{1,40}([.,]\d{0,40})?([eE][-+]?\d{1,2})?", re.ASCII)
_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}[.,]\d{3}")
_BRACKETED = re.compile(r"^[ \t]*[(\[]([^\n()\[\]]*)[)\]][ \t,]*$")
_FILLED_ROW = re.compile(r"^[ \t,;]*+[^\n].*", re.MULTILINE)
_LONGEST_ROW = 10_000
_LARGEST = 2**62


class TableForm(NamedTuple, Generic[Case]):
    axes: str  # the coordinates' names, a letter each
    widths: range  # how many columns a table may have
    layout: str  # those columns in words
    most_rows: int
    wanted: Callable[[list[str]], list[str]]  # the columns to read, given a header's names
    make: Callable[[Ints], Case]


def is_table(text: str, form: TableForm[Case]) -> bool:
    """A judge's file starts with a count, and never has names, commas or brackets."""
    end = text.find("\n")
    first = text[: min(4096, len(text) if end < 0 else end)]
    if is_header(first, form.axes):
        return True
    cells = len(re.findall(r"[^\s,;]+", first))
    if re.search(r"[,;(\[]", first):
        return True
    # A judge's file on one line has more numbers than the narrowest row.
    return cells in form.widths and (0 <= end < len(text) - 1 or len(form.widths) == 1)


def read_table(text: str, first_line: int, form: TableForm[Case]) -> Case:
    _refuse_too_many_rows(text, first_line, form.most_rows)
    rows = _rows(text, first_line)
    has_header = is_header(text[:4096].partition("\n")[0], form.axes)
    names: list[str] = []
    picks: list[int] = []
    values, lines = array("q"), array("q")
    for line, cells in rows:
        try:
            if not picks:
                names, picks = _columns(cells, has_header, form)
                if has_header:
                    continue
            if len(cells) != len(names):
                _require_width(cells, names, picks)
            values.extend([_whole_number(cells[pick], names[pick]) for pick in picks])
        except InputError as fault:
            raise InputError(fault.cause, line) from None
        lines.append(line)
    if not picks:
        raise InputError("the input has no numbers", first_line)
    try:
        return form.make(np.array(values, np.int64).reshape(-1, len(picks)))
    except RowError as fault:
        raise fault.on_line(lines[fault.row], lines[fault.twin or 0], None) from None
    except InputError as fault:
        raise InputError(fault.cause, first_line) from None


def _refuse_too_many_rows(text: str, first_line: int, most: int) -> None:
    """Count the rows before reading any, so that the refusal is quick."""
    if text.count("\n") > most:
        skeleton = text.encode().translate(None, b' \t,;"')
        codes = np.frombuffer(skeleton + b"\n", np.uint8) == ord("\n")
        if np.count_nonzero(codes[1:] & ~codes[:-1]) > most + 1:
            raise InputError(f"the table is past the limit of {most:,} rows", first_line)


def _rows(text: str, line: int) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with its line."""

    def filled_lines() -> Iterator[str]:
        nonlocal line
        at = 0
        for match in _FILLED_ROW.finditer(text):
            line, at = line + text.count("\n", at, match.start()), match.start()
            if match.end() - at > _LONGEST_ROW:
                raise InputError(f"this row is past the limit of {_LONGEST_ROW:,} characters", line)
            row = match[0]
            yield _BRACKETED.sub(r"\1", row) if ")" in row or "]" in row else row

    first = _BRACKETED.sub(r"\1", text[:4096].partition("\n")[0])
    delimiter = next((mark for mark in ";," if mark in first), None)
    if not delimiter and _is_tab_separated(first):
        delimiter = "\t"
    rows: Iterator[list[str]] = map(str.split, filled_lines())
    if delimiter:
        rows = csv.reader(filled_lines(), delimiter=delimiter, skipinitialspace=True)
    try:
        for cells in rows:
            if "".join(cells).strip():
                yield line, cells
    except csv.Error:
        raise InputError("a cell is too long; is a quotation mark left open?", line) from None


def _is_tab_separated(first: str) -> bool:
    """Tabs that only line up bare numbers are white space; a header's tabs mark its cells."""
    return "\t" in first.strip() and bool(re.search(r'[A-Za-z"]', first))


def _columns(cells: list[str], named: bool, form: TableForm[Case]) -> tuple[list[str], list[int]]:
    """The name of every column, and the positions of those to read."""
    if named:
        names = [column_name(cell) for cell in cells]
        wanted = form.wanted(names)
        for name in wanted:
            if names.count(name) != 1:
                many = "more than one" if name in names else "no"
                raise InputError(f"the header has {many} column {name}; expected {form.layout}")
        return names, [names.index(name) for name in wanted]
    width = len(cells)
    while not cells[width - 1].strip():
        width -= 1
    if width not in form.widths:
        raise InputError(f"this row has {counted(width, 'cell')}; expected {form.layout}")
    return [str(column + 1) for column in range(width)], list(range(width))


def _require_width(cells: list[str], names: list[str], picks: list[int]) -> None:
    """Allow a row to differ in width only by cells that are blank or unused."""
    if len(cells) <= max(picks) or "".join(cells[len(names) :]).strip():
        raise InputError(f"this row has {counted(len(cells), 'cell')}, not {len(names)}")


def _whole_number(cell: str, column: str) -> int:
    if cell.isascii() and cell.isdigit() and len(cell) < 18:
        return int(cell)
    cell = cell.strip()
    if not cell:
        raise InputError(f"the cell in column {column} is empty")
    if _THOUSANDS.fullmatch(cell):
        raise InputError(f"{quoted(cell)} could be thousands or a fraction; write only its digits")
    if not _DECIMAL.fullmatch(cell):
        if re.fullmatch(r"[-+]?\d+", cell, re.ASCII):
            return _LARGEST
        raise InputError(why_not_a_number(cell))
    value = Decimal(cell.replace(",", "."))
    if value != int(value):
        raise InputError(f"{quoted(cell)} is a fraction; only whole numbers can be used")
    return max(-_LARGEST, min(int(value), _LARGEST))
