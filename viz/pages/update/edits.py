"""Messages from the table and the scene, as changes to the case that they were made on."""

from dataclasses import replace

import numpy as np

from solvers import InputError
from solvers.i18n import _
from solvers.problem import Case
from viz.pages.exchange import messages as m
from viz.pages.exchange.refusal import GestureError
from viz.pages.model.state import PageState, PasteQuestion, Selection
from viz.state import clipboard
from viz.state.work import Work
from viz.state.worksheet import Worksheet

_MOST_CELLS = 1_000_000


def edit_table(state: PageState[Case], message: m.TableEdit) -> PageState[Case]:
    work = state.work_on(message.subject)
    sheet = work.sheet
    match message:
        case m.TypeCell():
            sheet = sheet.with_block(message.row, message.column, [[message.text]], message.row)
        case m.ClearCells():
            sheet = _cleared(sheet, message)
        case m.DeleteRows():
            sheet = sheet.without(sheet.span(*message.rows))
        case m.SetWidth():
            sheet = sheet.resized(message.value)
    return state.record(work.with_sheet(sheet), work)


def _cleared(sheet: Worksheet[Case], message: m.ClearCells) -> Worksheet[Case]:
    ids, (left, right) = sheet.ids[sheet.span(*message.rows)], message.columns
    if not len(ids):
        return sheet
    across = min(right + 1, sheet.width) - left
    _require_few_cells(len(ids) * across)
    return sheet.with_block(int(ids[0]), left, [[""] * across] * len(ids), 0)


def paste(state: PageState[Case], message: m.Paste) -> PageState[Case]:
    """Paste the text as cells. If it can be read in another way too, ask about that."""
    work, text = state.work_on(message.subject), message.text
    sheet = work.sheet
    _require_few_cells(sum(map(text.count, "\n\t")))
    _require_few_cells(max(text.count("\n"), text.count("\r")) * sheet.width)

    def pasting(block: clipboard.Block) -> Work[Case]:
        return work.with_sheet(sheet.with_block(message.row, message.column, block, message.fresh))

    pasted = pasting(clipboard.read_block(text))
    state, other = state.record(pasted, work), clipboard.other_reading(text)
    if other is None or (across := max(map(len, other))) > sheet.width - message.column:
        return state
    question = PasteQuestion(pasted, pasting(other), len(other), across)
    return replace(state, paste_question=question)


def reread_paste(state: PageState[Case], message: m.RereadPaste) -> PageState[Case]:
    """Put the other reading in the paste's place, so that one Undo takes either back."""
    question, history = state.paste_question, state.history
    if question and message.accepted and question.pasted is state.work:
        history = history._replace(now=question.other)
    return replace(state, history=history, paste_question=None)


def _require_few_cells(count: int) -> None:
    if count > _MOST_CELLS:
        raise InputError(
            _("one edit is limited to {most:,} cells; open a file instead", most=_MOST_CELLS)
        )


def edit_scene(state: PageState[Case], message: m.SceneEdit) -> PageState[Case]:
    """Apply a gesture. It must leave a valid case, or the scene would not show what it did."""
    work = state.work_on(message.subject)
    try:
        sheet = _after_gesture(work.sheet, message, state.selected)
    except InputError as fault:
        raise GestureError(fault.cause) from None
    if not sheet.valid:
        if error := work.sheet.first_error:
            raise GestureError(_("The table must be mended first. {error}", error=error.text))
        raise GestureError(next(filter(None, [*sheet.cell_errors.values(), sheet.case_error])))
    state = state.record(work.with_sheet(sheet), work)
    if isinstance(message, m.Add):
        return replace(state, selection=Selection(work.subject, (int(sheet.ids[-1]),)))
    return state


def _after_gesture(
    sheet: Worksheet[Case], message: m.SceneEdit, selected: list[int]
) -> Worksheet[Case]:
    if isinstance(message, m.Add):
        values = sheet.view.added(sheet.case, sheet.points_of(selected), message.at)
        values = [*values, *[0] * sheet.width][: sheet.width]
        return _with_row(sheet, max(sheet.next_id, message.fresh), values)
    row = sheet.row_of(message.row)
    match message:
        case m.Place():
            return _with_row(sheet, message.row, message.to)
        case m.Nudge():
            place = np.add(sheet.numbers[row, : len(message.by)], message.by)
            return _with_row(sheet, message.row, place.tolist())
        case m.Keep():
            return sheet.marking(message.row)
        case m.Remove():
            return sheet.without(slice(row, row + 1))


def _with_row(sheet: Worksheet[Case], row_id: int, values: list[int]) -> Worksheet[Case]:
    return sheet.with_block(row_id, 0, [list(map(str, values))], row_id)


def select(state: PageState[Case], message: m.Select) -> PageState[Case]:
    adds = message.subject == state.work.subject and not message.only
    others = [other for other in state.selected if adds and other != message.row]
    row_ids = (*others, message.row) if message.row >= 0 else ()
    return replace(state, selection=Selection(message.subject, row_ids))


def restore_case(state: PageState[Case], message: m.Restore) -> PageState[Case]:
    """Put one case back as the file had it."""
    work = state.work_on(message.subject)
    if not work.case_edited:
        return state
    return state.record(work.with_sheet(Worksheet.of(state.view, work.file.cases[work.current])))
