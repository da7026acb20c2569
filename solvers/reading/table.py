"""A table of points as one case: bare rows, bracketed rows, or CSV."""

import re
from array import array
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise
from typing import Generic

import numpy as np

from solvers.arrays import Ints
from solvers.errors import InputError, RowError, quoted
from solvers.i18n import Message, _, ngettext
from solvers.problem import Case
from solvers.reading.cells import (
    LONGEST_ROW,
    SPACES,
    is_grouped,
    is_number,
    split,
    unpadded,
    whole_number,
)
from solvers.reading.numbers import blocks, values_of
from solvers.reading.preamble import Header, Line, Preamble, column_name, filled_lines
from solvers.reading.spec import InputSpec
from solvers.reading.text import ODD_SPACE
from solvers.reading.totals import SUMMARY_LABEL, could_label_a_total

# It fits 32 bits, and has no leading zero that could make it a group of digits.
_PLAIN_NUMBER = "-?+(?:[1-9][0-9]{0,8}+|0|1[0-9]{9})"
_ZEROS_AS_GROUP = re.compile(r"(?<![\w.])([1-9]\d{0,2})[, \v](0\d\d)(?![\w.])")
_ODDLY_GROUPED = re.compile(r"(?<![\w.])[1-9]\d{0,2}(\v\d{3})+(?![\w.])")


def read_table(
    text: str, preamble: Preamble, delimiter: str, spec: InputSpec[Case]
) -> tuple[Case, list[str | int]]:
    """The case, and the name or number of each column that was ignored."""
    header, first = preamble.header, (preamble.rows or [Line(0, len(text), "")])[0]
    top = header.line if header else first.number
    _refuse_too_many_rows(text[first.start :], top, next(iter(spec.sizes.values()))[-1])
    values, lines, number = array("q"), array("q"), top
    try:
        reader = _NamedReader(header, spec) if header else _BareReader(first.text, delimiter, spec)
        for block, opens_at in _numbered_blocks(text, first):
            # Plain rows differ only in their numbers, so the first is checked for them all.
            plain = reader.plain_rows(block)
            for line in islice(filled_lines(block, 0, opens_at), None if plain is None else 1):
                number = line.number
                values.extend(reader.read(line.text))
                lines.append(number)
            if plain is not None:
                values.frombytes(plain[1:].astype(np.int64).tobytes())
                lines.frombytes((number + np.arange(1, len(plain), dtype=np.int64)).tobytes())
                number = lines[-1]
        table = np.array(values, np.int64).reshape(-1, len(reader.picks))
        if isinstance(reader, _NamedReader):
            reader.refuse_total(table, filled_lines(text, first.start))
    except InputError as fault:
        raise InputError(fault.cause, number) from None
    try:
        return spec.make(table), reader.ignored()
    except RowError as fault:
        raise fault.in_file(lambda row: lines[row]) from None


def _numbered_blocks(text: str, first: Line) -> Iterator[tuple[str, int]]:
    """Runs of whole lines from `first` on, each with the number of its first line."""
    number = first.number
    for block in map(bytes.decode, blocks(text[first.start :], "\n")):
        yield block, number
        number += block.count("\n")


def _refuse_too_many_rows(rows: str, line: int, most: int) -> None:
    """Refuse more than `most` rows. They are counted before any is read, which is quick."""
    if rows.count("\n") >= most:
        skeleton = rows.encode().translate(None, b' \t\v\f,;"')
        codes = np.frombuffer(skeleton + b"\n", np.uint8) == ord("\n")
        if np.count_nonzero(codes[1:] & ~codes[:-1]) > most:
            raise InputError(_("the table is past the limit of {most:,} rows", most=most), line)


class _RowReader:
    """Turns each line into the numbers of one point."""

    def __init__(self, delimiter: str, names: list[str], picks: list[int]) -> None:
        self._delimiter, self._names, self.picks = delimiter, names, picks

    def ignored(self) -> list[str | int]:
        return []

    def plain_rows(self, block: str) -> Ints | None:
        """The points of lines that are all alike: a plain number in every cell, and one gap."""
        width, rows = len(self._names), "\n" + block.strip("\n")
        if width * len("-1000000000, ") > LONGEST_ROW:  # some rows could be too long
            return None
        for gap in " \t" if self._delimiter == SPACES else (self._delimiter, self._delimiter + " "):
            plain_row = gap.join([_PLAIN_NUMBER] * width)
            if not re.search(f"(?m)\n(?!{plain_row}$)", rows):
                return values_of(rows.replace(gap, " ").encode()).reshape(-1, width)[:, self.picks]
        return None

    def _split(self, line: str) -> list[str]:
        cells = split(line, self._delimiter)
        if self._delimiter in (",", SPACES):
            for group in _ZEROS_AS_GROUP.finditer(line):
                if (group[1], group[2]) in pairwise(cells):
                    raise _one_or_two(group[0])
        if self._delimiter == SPACES and ODD_SPACE in line:
            # Where plain spaces separate the cells, an odd one is there for another reason.
            odd = _ODDLY_GROUPED.search(line)
            if odd and re.search(r"\d[ \t]+[-+\d]", line):
                raise _one_or_two(odd[0])
        return cells

    def _numbers(self, cells: list[str]) -> list[int]:
        for pick in self.picks if "" in cells else ():
            if not cells[pick]:
                raise InputError(_("the cell in column {name} is empty", name=self._names[pick]))
        return [whole_number(cells[pick]) for pick in self.picks]

    def _wrong_width(self, cells: list[str]) -> InputError:
        found, width = _count_cells(len(cells)), len(self._names)
        return InputError(_("this row has {cells}, not {width}", cells=found, width=width))


def _count_cells(count: int) -> Message:
    return ngettext("{count:,} cell", "{count:,} cells", count)


def _one_or_two(text: str) -> InputError:
    text = quoted(text.replace(ODD_SPACE, " "))
    return InputError(
        _("{text} could be one number or two; write each with only its own digits", text=text)
    )


class _BareReader(_RowReader, Generic[Case]):
    """Reads every column of a table with no header. Each row must be as wide as the first."""

    def __init__(self, first: str, delimiter: str, spec: InputSpec[Case]) -> None:
        width = len(unpadded(split(first, delimiter)))
        super().__init__(delimiter, [str(at + 1) for at in range(width)], list(range(width)))
        # Where the width is free, a gap between tabs may be a cell that moves those after it.
        self._tabs_matter = delimiter == SPACES and len(spec.widths) > 1
        self._indent = _indent(first)
        self.read(first)
        if width not in spec.widths:
            cause = _(
                "this row has {cells}; a table has {columns}, "
                "and a judge's file starts with a count alone",
                cells=_count_cells(width),
                columns=spec.column_list,
            )
            raise InputError(cause)

    def read(self, line: str) -> list[int]:
        if self._tabs_matter and "\t" in line.strip():
            cells = unpadded(split(line, "\t"))[_indent(line) :]
            if "" in cells or _indent(line) != self._indent:
                cause = _(
                    "the tabs here could mark an empty cell or only line the numbers up; "
                    "use one tab between cells, and fill every cell"
                )
                raise InputError(cause)
            for cell in filter(is_grouped, cells):
                whole_number(cell)  # which refuses it
        cells = self._split(line)
        if len(cells) < len(self.picks) or any(cells[len(self.picks) :]):
            raise self._wrong_width(cells)
        return self._numbers(cells)


def _indent(line: str) -> int:
    return line[: len(line) - len(line.lstrip())].count("\t")


class _NamedReader(_RowReader, Generic[Case]):
    """Reads the columns that a header names. The others hold labels, which are only checked."""

    def __init__(self, header: Header, spec: InputSpec[Case]) -> None:
        names = [re.sub(r"^unnamed:\d+$", "", column_name(cell)) for cell in header.cells]
        wanted = spec.wanted_columns(names)
        for name in wanted:
            facts = {"name": name, "columns": spec.column_list}
            if name not in names:
                raise InputError(_("the header has no column {name}; expected {columns}", **facts))
            if names.count(name) > 1:
                cause = _("the header has more than one column {name}; expected {columns}", **facts)
                raise InputError(cause)
        super().__init__(header.delimiter, names, [names.index(name) for name in wanted])
        self._titles = header.cells
        self._others = [at for at, name in enumerate(names) if name not in wanted]
        later = [at for at in self._others if at > min(self.picks)]
        self._unnamed = [at for at in later if not names[at] and header.cells[at] != "#"]
        # Spaces show no empty cell, so a short row could lack any label before a number.
        may_shift = header.delimiter == SPACES and max(self.picks) >= len(self.picks)
        # Numbers in the header with no column under them are a point, as in "x y = 0 0".
        may_hold_point = sum(map(is_number, names)) > 1
        self._fewest = len(names) if may_shift or may_hold_point else max(self.picks) + 1
        self._filled: set[int] = set()

    def read(self, line: str) -> list[int]:
        cells, width = self._split(line), len(self._names)
        if len(cells) < self._fewest or any(cells[width:]):
            raise self._wrong_width(cells)
        if len(cells) > width and self._delimiter == "," and width - 1 in self._others:
            # An empty last cell would hide the extra one that a comma in a number makes.
            for pair in filter(is_grouped, map(",".join, pairwise(cells))):
                raise _one_or_two(pair)
        cells += [""] * (width - len(cells))
        for at in self._others:
            if SUMMARY_LABEL.fullmatch(cells[at]):
                raise InputError(
                    _("this row could be a total or a point; remove it, or change its label")
                )
            if at in self._unnamed and is_number(cells[at]):
                cause = _(
                    "column {number} holds numbers but has no name, so it could be data or not; "
                    "name it in the header, or remove it",
                    number=at + 1,
                )
                raise InputError(cause)
            if cells[at]:
                self._filled.add(at)
        return self._numbers(cells)

    def refuse_total(self, table: Ints, lines: Iterable[Line]) -> None:
        """Refuse a last row that sums the others, unless its label shows that it is a point."""
        if len(table) < 3 or (table[:-1].sum(axis=0) != table[-1]).any():
            return
        labels: dict[int, list[str]] = {at: [] for at in self._others}
        for line in lines:
            cells = self._split(line.text)
            for at, column in labels.items():
                column.append(cells[at] if at < len(cells) else "")
        if could_label_a_total(list(labels.values())):
            cause = _(
                "this row could be a total or a point, since it is the sum of the others; "
                "remove it, or move it up"
            )
            raise InputError(cause)

    def ignored(self) -> list[str | int]:
        shown = (at for at in self._others if self._names[at] or at in self._filled)
        return [self._titles[at] if self._names[at] else at + 1 for at in shown]
