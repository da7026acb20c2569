"""Messages from the table and the scene, as changes to the work that they were made on."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np

from solvers import InputError
from solvers.problem import Case
from solvers.reading import block_of_cells
from viz.state.sheet import Sheet
from viz.state.work import History, Work

Message = Mapping[str, Any]
_MOST_CELLS_AT_ONCE = 1_000_000


class GestureError(InputError):
    """A gesture in the scene that the rules forbid."""


def apply(
    history: History[Case], message: Message, change: Callable[[Work[Case]], Work[Case]]
) -> History[Case]:
    """Change the case that the message names. If the page has moved on, that case comes back."""
    key, _, index = message["subject"].partition("-")
    named = history.recall(key)
    if named is None:
        raise InputError("that change came after its case had been closed")
    before = named.at(int(index))
    after = change(before)
    if after is before:
        return history
    return history.then(after)


def edit(history: History[Case], message: Message) -> History[Case]:
    change = EDITS[message["type"]]
    return apply(history, message, lambda work: work.with_sheet(change(work.sheet, message)))


def _type(sheet: Sheet[Case], message: Message) -> Sheet[Case]:
    return sheet.written(message["row"], message["column"], [[message["text"]]], message["row"])


def _paste(sheet: Sheet[Case], message: Message) -> Sheet[Case]:
    text = message["text"]
    _require_few_cells(sum(map(text.count, "\n\t")))
    block = block_of_cells(text)
    across = max(map(len, block), default=0)
    _require_few_cells(len(block) * max(across, sheet.width))
    # A short row must not make a point out of the numbers that were there.
    block = [row + [""] * (across - len(row)) for row in block]
    return sheet.written(message["row"], message["column"], block, message["fresh"])


def _clear(sheet: Sheet[Case], message: Message) -> Sheet[Case]:
    ids, (left, right) = sheet.ids[sheet.span(*message["rows"])], message["columns"]
    if not len(ids):
        return sheet
    across = min(right + 1, sheet.width) - left
    _require_few_cells(len(ids) * across)
    return sheet.written(int(ids[0]), left, [[""] * across] * len(ids), 0)


def _require_few_cells(count: int) -> None:
    if count > _MOST_CELLS_AT_ONCE:
        raise InputError(
            f"one edit is limited to {_MOST_CELLS_AT_ONCE:,} cells; open a file instead"
        )


def _place(sheet: Sheet[Case], message: Message) -> Sheet[Case]:
    sheet.row_of(message["row"])
    return _gesture(sheet, message["row"], message["to"])


def _nudge(sheet: Sheet[Case], message: Message) -> Sheet[Case]:
    place = sheet.numbers[sheet.row_of(message["row"]), : len(message["by"])]
    return _gesture(sheet, message["row"], np.add(place, message["by"]).tolist())


def _add(sheet: Sheet[Case], message: Message) -> Sheet[Case]:
    row = sheet.view.added(sheet.case, sheet.points_of(message["selected"]), message.get("at"))
    row = [*row, *[0] * sheet.width][: sheet.width]
    return _gesture(sheet, max(sheet.next_id, message["fresh"]), row)


def _gesture(sheet: Sheet[Case], row_id: int, values: list[int]) -> Sheet[Case]:
    """Unlike typing, a gesture leaves nothing to mend, so one that spoils a case is refused."""
    after = sheet.written(row_id, 0, [list(map(str, values))], row_id)
    if sheet.valid and not after.valid:
        raise GestureError(next(iter(after.faults.values()), str(after.clash)))
    return after


EDITS: Mapping[str, Callable[[Sheet[Any], Message], Sheet[Any]]] = {
    "type": _type,
    "paste": _paste,
    "clear": _clear,
    "delete": lambda sheet, message: sheet.without(sheet.span(*message["rows"])),
    "width": lambda sheet, message: sheet.resized(message["value"]),
    "place": _place,
    "nudge": _nudge,
    "add": _add,
    "keep": lambda sheet, message: sheet.marking(message["row"]),
}
