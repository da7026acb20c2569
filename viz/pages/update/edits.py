"""Messages from the table and the scene, as changes to the case that they were made on."""

from dataclasses import replace

import numpy as np

from solvers import InputError
from solvers.problem import Case
from viz.pages import messages as m
from viz.pages.refusal import GestureError
from viz.pages.state import PageState, PasteQuestion, Selection
from viz.state import clipboard
from viz.state.sheet import Sheet
from viz.state.work import Work

_MOST_CELLS_AT_ONCE = 1_000_000


def edit_table(state: PageState[Case], message: m.TableEdit) -> PageState[Case]:
    work = state.work_on(message.subject)
    sheet = work.sheet
    match message:
        case m.TypeCell():
            sheet = sheet.written(message.row, message.column, [[message.text]], message.row)
        case m.ClearCells():
            sheet = _cleared(sheet, message)
        case m.DeleteRows():
            sheet = sheet.without(sheet.span(*message.rows))
        case m.SetWidth():
            sheet = sheet.resized(message.value)
    return state.record(work.with_sheet(sheet), work)


def _cleared(sheet: Sheet[Case], message: m.ClearCells) -> Sheet[Case]:
    ids, (left, right) = sheet.ids[sheet.span(*message.rows)], message.columns
    if not len(ids):
        return sheet
    across = min(right + 1, sheet.width) - left
    _require_few_cells(len(ids) * across)
    return sheet.written(int(ids[0]), left, [[""] * across] * len(ids), 0)


def paste(state: PageState[Case], message: m.Paste) -> PageState[Case]:
    """Each cell goes where it stood. If the text can be read in another way too, that is asked."""
    work, text = state.work_on(message.subject), message.text
    sheet = work.sheet
    _require_few_cells(sum(map(text.count, "\n\t")))
    _require_few_cells(max(text.count("\n"), text.count("\r")) * sheet.width)

    def with_block(block: clipboard.Block) -> Work[Case]:
        return work.with_sheet(sheet.written(message.row, message.column, block, message.fresh))

    pasted = with_block(clipboard.read_block(text))
    state, other = state.record(pasted, work), clipboard.other_reading(text)
    if other is None or (across := max(map(len, other))) > sheet.width - message.column:
        return state
    question = PasteQuestion(pasted, with_block(other), len(other), across)
    return replace(state, paste_question=question)


def reread_paste(state: PageState[Case], message: m.RereadPaste) -> PageState[Case]:
    """The other reading takes the paste's place, so that one Undo takes either back."""
    question, history = state.paste_question, state.history
    if question and message.accepted and question.pasted is state.work:
        history = history._replace(now=question.other)
    return replace(state, history=history, paste_question=None)


def _require_few_cells(count: int) -> None:
    if count > _MOST_CELLS_AT_ONCE:
        raise InputError(
            f"one edit is limited to {_MOST_CELLS_AT_ONCE:,} cells; open a file instead"
        )


def edit_scene(state: PageState[Case], message: m.SceneEdit) -> PageState[Case]:
    """A gesture must leave a valid case, or the scene would not show what it did."""
    work = state.work_on(message.subject)
    try:
        sheet = _after_gesture(work.sheet, message, state.selected)
    except InputError as fault:
        raise GestureError(fault.cause) from None
    if not sheet.valid:
        if complaint := work.sheet.complaint:
            raise GestureError(f"The table must be mended first. {complaint.text}")
        raise GestureError(next(iter(sheet.faults.values()), str(sheet.clash)))
    state = state.record(work.with_sheet(sheet), work)
    if isinstance(message, m.Add):
        return replace(state, selection=Selection(work.subject, (int(sheet.ids[-1]),)))
    return state


def _after_gesture(sheet: Sheet[Case], message: m.SceneEdit, selected: list[int]) -> Sheet[Case]:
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


def _with_row(sheet: Sheet[Case], row_id: int, values: list[int]) -> Sheet[Case]:
    return sheet.written(row_id, 0, [list(map(str, values))], row_id)


def select(state: PageState[Case], message: m.Select) -> PageState[Case]:
    adds = message.subject == state.work.subject and not message.only
    others = [other for other in state.selected if adds and other != message.row]
    row_ids = (*others, message.row) if message.row >= 0 else ()
    return replace(state, selection=Selection(message.subject, row_ids))


def restore(state: PageState[Case], message: m.Restore) -> PageState[Case]:
    """Put one case back as the file had it."""
    work = state.work_on(message.subject)
    if not work.case_edited:
        return state
    return state.record(work.with_sheet(Sheet.of(state.view, work.file.cases[work.current])))
