"""The sheet as the sidebar's table shows it: a window of rows, t, and what is wrong."""

from collections.abc import Mapping, Sequence

import numpy as np

from solvers.arrays import Ints
from solvers.printing import format_rows
from solvers.problem import Case
from viz.pages import controls as c
from viz.pages.desk import Desk
from viz.pages.protocol import CellText, Control, Table
from viz.state.sheet import Cell, Sheet, runs
from viz.views.timeline import PALETTE, packed

_FIRST_ROWS = 120
_MOST_CELLS = 500_000


def _columns(sheet: Sheet[Case]) -> list[str]:
    return sheet.view.problem.from_table(sheet.numbers[:0, : sheet.width]).columns


def table(desk: Desk[Case], marks: tuple[Ints, Ints] | None, wanted: Sequence[int]) -> Table:
    sheet = desk.work.sheet
    most, count = _MOST_CELLS // sheet.width, len(sheet.ids)
    first = max(0, min(wanted[0], count - _FIRST_ROWS))
    end = min(count, max(wanted[1], first + _FIRST_ROWS), first + most)
    ids = sheet.ids[first:end]
    colours, chosen = np.full((2, len(ids)), -1)
    if marks and len(sheet.case_ids):
        points = np.searchsorted(sheet.case_ids, ids).clip(max=len(sheet.case_ids) - 1)
        colours, chosen = (np.where(sheet.case_ids[points] == ids, m[points], -1) for m in marks)
    span = range(ids[0], ids[-1] + 1) if len(ids) else range(0)

    def in_window(texts: Mapping[Cell, str]) -> list[CellText]:
        return [
            {"id": row_id, "column": column, "text": text}
            for (row_id, column), text in texts.items()
            if row_id in span
        ]

    return {
        "subject": desk.work.subject,
        "noun": desk.view.noun,
        "columns": _columns(sheet),
        "ids": runs(sheet.ids),
        "pointIds": runs(sheet.case_ids),
        "nextId": sheet.next_id,
        "selected": desk.selected,
        "first": first,
        "end": end,
        "mostRows": most,
        "numbers": format_rows(sheet.numbers[first:end, : sheet.width]).decode(),
        "typed": in_window({cell: typed.text for cell, typed in sheet.typed.items()}),
        "faults": in_window(sheet.faults),
        "colours": packed(colours),
        "chosen": packed(chosen),
        "palette": list(PALETTE),
    }


def width_field(sheet: Sheet[Case]) -> Control | None:
    if not (spare := sheet.view.spare_columns):
        return None
    text, fault = sheet.typed_width or (sheet.width - spare.fixed, "")
    return c.field(spare.label, c.message("width"), text, spare.range, fault)


def complaint(sheet: Sheet[Case]) -> Control | None:
    """A row that is only unfinished is no error yet."""
    if sheet.valid:
        return None
    faults, meanwhile = sheet.faults, "The picture shows the last valid case."
    bad = [cell for cell in faults if cell not in sheet.typed or sheet.typed[cell].text]
    if sheet.typed_width and sheet.view.spare_columns:
        return c.error(f"{sheet.view.spare_columns.label}: {sheet.typed_width.cause}. {meanwhile}")
    if not faults:
        return c.error(f"The table makes no case: {sheet.clash}. {meanwhile}")
    cell = min(bad or faults)
    row = f"Row {sheet.row_of(cell[0]) + 1:,}"
    if not bad:
        return c.note(f"{row} still needs its {_columns(sheet)[cell[1]]}. {meanwhile}")
    where = f"{row}, {_columns(sheet)[cell[1]]}" if cell in sheet.typed else row
    return c.error(f"{where}: {faults[cell]}. {meanwhile}")
