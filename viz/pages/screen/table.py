"""The sheet as the sidebar's table shows it: a window of rows, t, and what is wrong."""

from collections.abc import Mapping, Sequence

import numpy as np

from solvers.arrays import Ints
from solvers.i18n import _, capitalized
from solvers.printing import format_rows
from solvers.problem import Case
from viz.pages.exchange import messages as m
from viz.pages.exchange.protocol import CellText, Control, Table
from viz.pages.model.state import PageState
from viz.pages.screen import controls as c
from viz.state.worksheet import Cell, Worksheet, runs
from viz.views.timeline import PALETTE, packed

_FIRST_ROWS = 120
_MOST_CELLS = 500_000


def table(state: PageState[Case], marks: tuple[Ints, Ints] | None, wanted: Sequence[int]) -> Table:
    sheet = state.work.sheet
    most, count = _MOST_CELLS // sheet.width, len(sheet.ids)
    first = max(0, min(wanted[0], count - _FIRST_ROWS))
    end = min(count, max(wanted[1], first + _FIRST_ROWS), first + most)
    ids = sheet.ids[first:end]
    colours, chosen = np.full((2, len(ids)), -1)
    if marks and len(sheet.case_ids):
        points = np.searchsorted(sheet.case_ids, ids).clip(max=len(sheet.case_ids) - 1)
        colours, chosen = (
            np.where(sheet.case_ids[points] == ids, mark[points], -1) for mark in marks
        )
    span = range(ids[0], ids[-1] + 1) if len(ids) else range(0)

    def in_window(texts: Mapping[Cell, str]) -> list[CellText]:
        return [
            {"id": row_id, "column": column, "text": text}
            for (row_id, column), text in texts.items()
            if row_id in span
        ]

    return {
        "subject": state.work.subject,
        "noun": state.problem.point_name,
        "columns": sheet.columns,
        "ids": runs(sheet.ids),
        "pointIds": runs(sheet.case_ids),
        "nextId": sheet.next_id,
        "selected": state.selected,
        "first": first,
        "end": end,
        "mostRows": most,
        "numbers": format_rows(sheet.numbers[first:end, : sheet.width]).decode(),
        "typed": in_window({cell: bad.text for cell, bad in sheet.invalid.items()}),
        "faults": [
            fault | {"text": capitalized(fault["text"])} for fault in in_window(sheet.cell_errors)
        ],
        "colours": packed(colours),
        "chosen": packed(chosen),
        "palette": list(PALETTE),
    }


def width_field(sheet: Worksheet[Case]) -> Control | None:
    if not (spare := sheet.view.spare_columns):
        return None
    text, fault = sheet.invalid_width or (sheet.width - spare.fixed, "")
    return c.field(spare.label, m.SetWidth(), text, spare.range, fault)


def error_notice(sheet: Worksheet[Case]) -> Control | None:
    if not (error := sheet.first_error):
        return None
    words = _("{error} The picture shows the last valid case.", error=error.text)
    return c.note(words) if error.is_unfinished else c.error(words)
