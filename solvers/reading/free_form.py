"""Any file but a clean judge's: which kind it is, and a note of how it was read."""

import io
from collections.abc import Sequence
from contextlib import suppress

from solvers.errors import InputError, counted, listed, quoted
from solvers.problem import Case, Reading
from solvers.reading.cells import SPACES, delimiter_of, split, unpadded, whole_number
from solvers.reading.form import Form
from solvers.reading.judge_format import read_judge_format
from solvers.reading.opening import Line, Opening, filled_lines, opening_of, require_only_titles
from solvers.reading.table import read_table

_SHEET_ROWS = 2**20  # all that a spreadsheet holds


def read_free_form(text: str, form: Form[Case]) -> Reading[Case]:
    """A judge's file starts with a count alone, or is all on one line. Anything else is a table."""
    opening = opening_of(text, form.axes)
    if opening.header:
        return _table(text, opening, opening.header.delimiter, form)
    first = opening.rows[0]
    delimiter = delimiter_of(first.text)
    is_bare = delimiter == SPACES and not first.text.lstrip().startswith(("(", "["))
    if is_bare and len(opening.rows) == 1:
        return _lone_line(text, opening, form)
    cells = _cells(first, delimiter)
    if len(cells) > 1:
        require_only_titles(opening.titles, cells, delimiter, form.axes)
        return _table(text, opening, delimiter, form)
    delimiter = delimiter_of("\n".join(row.text for row in opening.rows))
    if delimiter == SPACES:
        return _judge_file(text[first.start :], opening, form)
    return _judge_file(_as_plain_lines(text, first, delimiter), opening, form, " in cells")


def _lone_line(text: str, opening: Opening, form: Form[Case]) -> Reading[Case]:
    (line,) = opening.rows
    body, cells = text[line.start :], line.text.split()
    if len(cells) not in form.lone_widths:
        try:
            return _judge_file(body, opening, form, " on one line" * (len(cells) > 1))
        except InputError as fault:
            if len(cells) in form.widths:
                fault.cause += f" (if this line is one {form.noun}, put a header above it)"
            raise
    cases: list[Case] = []
    with suppress(InputError):
        cases = read_judge_format(body, line.number, form)
    if cases:
        both = f"one {form.noun}, or a judge's file of {counted(len(cases), 'case')}"
        cause = f"this line could be {both}; put a header above it, or each count on its own line"
        raise InputError(cause, line.number)
    require_only_titles(opening.titles, cells, SPACES, form.axes)
    return _table(text, opening, SPACES, form)


def _cells(line: Line, delimiter: str) -> list[str]:
    try:
        return unpadded(split(line.text, delimiter))
    except InputError as fault:
        raise InputError(fault.cause, line.number) from None


def _as_plain_lines(text: str, first: Line, delimiter: str) -> str:
    """A judge's file that went through a spreadsheet, with every number still on its line."""
    if text.count("\n") > _SHEET_ROWS:
        cause = f"a judge's file in cells is past the limit of {_SHEET_ROWS:,} lines"
        raise InputError(f"{cause}; separate its numbers by spaces", first.number)
    plain, number = io.StringIO(), first.number
    for line in filled_lines(text, first.start, number):
        try:
            row = " ".join(str(whole_number(cell)) for cell in _cells(line, delimiter))
        except InputError as fault:
            raise InputError(fault.cause, line.number) from None
        plain.write("\n" * (line.number - number) + row)
        number = line.number
    return plain.getvalue()


def _judge_file(body: str, opening: Opening, form: Form[Case], how: str = "") -> Reading[Case]:
    cases = read_judge_format(body, opening.rows[0].number, form)
    if not cases:
        raise InputError("the input has no numbers", opening.rows[0].number)
    note = f"a judge's file of {counted(len(cases), 'case')}{how}{_skipped(opening)}"
    return Reading(cases, note if how or opening.titles else "")


def _table(text: str, opening: Opening, delimiter: str, form: Form[Case]) -> Reading[Case]:
    case, ignored = read_table(text, opening, delimiter, form)
    names = case.columns
    if len(names) > 5:
        names = [*names[: len(form.axes)], f"{names[len(form.axes)]} to {names[-1]}"]
    note = f"a table of {counted(len(case.points), form.noun)}, columns {listed(names)}"
    return Reading([case], note + _skipped(opening, ignored))


def _skipped(opening: Opening, columns: Sequence[str | int] = ()) -> str:
    lines = [line.number for line in opening.titles]
    things = [f"lines {lines[0]} to {lines[-1]}"] if lines[1:] else [f"line {n}" for n in lines]
    things += [f"the column {quoted(c)}" if isinstance(c, str) else f"column {c}" for c in columns]
    if len(things) > 5:
        things[4:] = [f"{len(things) - 4} more columns"]
    return f"; skipped {listed(things)}" if things else ""
