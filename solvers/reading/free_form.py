"""Any file but a clean judge's: which kind it is, and a note of how it was read."""

import io
from collections.abc import Sequence
from contextlib import suppress
from typing import Literal

from solvers.errors import InputError, quoted
from solvers.i18n import Message, _, and_list, count_cases, ngettext
from solvers.problem import Case, Reading
from solvers.reading.cells import SPACES, delimiter_of, split, unpadded, whole_number
from solvers.reading.judge_format import read_judge_format
from solvers.reading.preamble import Line, Preamble, filled_lines, read_preamble, require_titles
from solvers.reading.spec import InputSpec
from solvers.reading.table import read_table

_SHEET_ROWS = 2**20  # all that a spreadsheet holds
_Layout = Literal["lines", "one line", "cells"]  # of a judge's file


def read_free_form(text: str, spec: InputSpec[Case]) -> Reading[Case]:
    """Read a judge's file if the text starts with a count alone or is one line, else a table."""
    preamble = read_preamble(text, spec.axes)
    if preamble.header:
        return _table(text, preamble, preamble.header.delimiter, spec)
    first = preamble.rows[0]
    delimiter = delimiter_of(first.text)
    is_bare = delimiter == SPACES and not first.text.lstrip().startswith(("(", "["))
    if is_bare and len(preamble.rows) == 1:
        return _lone_line(text, preamble, spec)
    cells = _cells(first, delimiter)
    if len(cells) > 1:
        require_titles(preamble.titles, cells, delimiter, spec.axes)
        return _table(text, preamble, delimiter, spec)
    delimiter = delimiter_of("\n".join(row.text for row in preamble.rows))
    if delimiter == SPACES:
        return _judge_file(text[first.start :], preamble, spec, "lines")
    return _judge_file(_as_plain_lines(text, first, delimiter), preamble, spec, "cells")


def _lone_line(text: str, preamble: Preamble, spec: InputSpec[Case]) -> Reading[Case]:
    (line,) = preamble.rows
    body, cells = text[line.start :], line.text.split()
    if len(cells) not in spec.lone_widths:
        try:
            return _judge_file(body, preamble, spec, "one line" if len(cells) > 1 else "lines")
        except InputError as fault:
            if len(cells) not in spec.widths:
                raise
            cause = _(
                "{cause} (if this line is one {point}, put a header above it)",
                cause=fault.cause,
                point=spec.point_name,
            )
            raise InputError(cause, fault.line, fault.case) from None
    cases: list[Case] = []
    with suppress(InputError):
        cases = read_judge_format(body, line.number, spec)
    if cases:
        cause = _(
            "this line could be one {point}, or a judge's file of {cases}; "
            "put a header above it, or each count on its own line",
            point=spec.point_name,
            cases=count_cases(len(cases)),
        )
        raise InputError(cause, line.number)
    require_titles(preamble.titles, cells, SPACES, spec.axes)
    return _table(text, preamble, SPACES, spec)


def _cells(line: Line, delimiter: str) -> list[str]:
    try:
        return unpadded(split(line.text, delimiter))
    except InputError as fault:
        raise InputError(fault.cause, line.number) from None


def _as_plain_lines(text: str, first: Line, delimiter: str) -> str:
    """Rewrite a judge's file from a spreadsheet with spaces, keeping each number on its line."""
    if text.count("\n") > _SHEET_ROWS:
        cause = _(
            "a judge's file in cells is past the limit of {most:,} lines; "
            "separate its numbers by spaces",
            most=_SHEET_ROWS,
        )
        raise InputError(cause, first.number)
    plain, number = io.StringIO(), first.number
    for line in filled_lines(text, first.start, number):
        try:
            row = " ".join(str(whole_number(cell)) for cell in _cells(line, delimiter))
        except InputError as fault:
            raise InputError(fault.cause, line.number) from None
        plain.write("\n" * (line.number - number) + row)
        number = line.number
    return plain.getvalue()


def _judge_file(
    body: str, preamble: Preamble, spec: InputSpec[Case], layout: _Layout
) -> Reading[Case]:
    cases = read_judge_format(body, preamble.rows[0].number, spec)
    if not cases:
        raise InputError(_("the input has no numbers"), preamble.rows[0].number)
    if layout == "cells":
        note = _("a judge's file of {cases} in cells", cases=count_cases(len(cases)))
    elif layout == "one line":
        note = _("a judge's file of {cases} on one line", cases=count_cases(len(cases)))
    elif preamble.titles:
        note = _("a judge's file of {cases}", cases=count_cases(len(cases)))
    else:
        return Reading(cases)
    return Reading(cases, _with_skipped(note, preamble.titles))


def _table(text: str, preamble: Preamble, delimiter: str, spec: InputSpec[Case]) -> Reading[Case]:
    case, ignored = read_table(text, preamble, delimiter, spec)
    names, axes = case.columns, len(spec.axes)
    if len(names) > 5:
        names = [*names[:axes], _("{first} to {last}", first=names[axes], last=names[-1])]
    points = spec.count_points(len(case.points))
    note = _("a table of {points}, columns {names}", points=points, names=and_list(names))
    return Reading([case], _with_skipped(note, preamble.titles, ignored))


def _with_skipped(note: Message, titles: list[Line], columns: Sequence[str | int] = ()) -> Message:
    """The note, and which titles and columns were not read. A column has a name or a number."""
    skipped = []
    if len(titles) == 1:
        skipped.append(_("line {line}", line=titles[0].number))
    elif titles:
        skipped.append(_("lines {first} to {last}", first=titles[0].number, last=titles[-1].number))
    for column in columns:
        if isinstance(column, str):
            skipped.append(_("the column {name}", name=quoted(column)))
        else:
            skipped.append(_("column {number}", number=column))
    if len(skipped) > 5:
        skipped[4:] = [ngettext("{count} more column", "{count} more columns", len(skipped) - 4)]
    return _("{note}; skipped {parts}", note=note, parts=and_list(skipped)) if skipped else note
