"""The one way in: every message from the browser, applied in order."""

import logging
from collections.abc import Sequence
from typing import Any

from solvers import InputError
from solvers.problem import Case
from solvers.reading import whole_number
from viz.pages import checking, downloads, findings, games, keeping, searches, sources
from viz.pages.desk import MODES, Desk, Handlers
from viz.state import edits
from viz.state.edits import Message


def receive(desk: Desk[Case], messages: Sequence[Message]) -> None:
    """A refusal stays on show until the visitor has seen it and done something else."""
    if any(message.get("type") != "select" for message in messages):
        desk.fault = None
    for message in messages:
        try:
            _HANDLERS[message["type"]](desk, message)
        except Exception as fault:  # or the browser would repeat this message for ever
            desk.fault = as_refusal(fault)


def as_refusal(fault: Exception) -> InputError:
    if isinstance(fault, InputError):
        fault.__context__ = None  # frames hold copies of the input
        return fault.with_traceback(None)
    logging.getLogger(__name__).error("The page failed", exc_info=fault)
    return InputError("That failed through a fault of Trickshot's. Your work is kept.")


def _edit(desk: Desk[Any], message: Message) -> None:
    desk.history = edits.edit(desk.history, {**message, "selected": desk.selected})
    if message["type"] == "add":
        desk.selection = desk.work.subject, [int(desk.work.sheet.ids[-1])]


def _select(desk: Desk[Any], message: Message) -> None:
    subject, row = message["subject"], int(message["row"])
    keeps = subject == desk.work.subject and not message.get("only")
    others = [other for other in desk.selected if keeps and other != row]
    desk.selection = subject, [*others, row] if row >= 0 else []


def _undo(desk: Desk[Any], _message: Message) -> None:
    desk.history = desk.history.undone()


def _redo(desk: Desk[Any], _message: Message) -> None:
    desk.history = desk.history.redone()


def _mode(desk: Desk[Any], message: Message) -> None:
    (desk.mode,) = (mode for mode in MODES if mode == message["value"])


def _pick(desk: Desk[Any], message: Message) -> None:
    desk.pick(whole_number(message["value"]) - 1)


def _turn(desk: Desk[Any], message: Message) -> None:
    desk.pick((desk.work.current + int(message["value"])) % len(desk.work.cases))


def _choose(desk: Desk[Any], message: Message) -> None:
    if message["name"] in ("source", "check"):
        desk.choices[message["name"]] = str(message["value"])


_HANDLERS: Handlers = {
    **dict.fromkeys(edits.EDITS, _edit),
    "select": _select,
    "undo": _undo,
    "redo": _redo,
    "mode": _mode,
    "pick": _pick,
    "turn": _turn,
    "choose": _choose,
    "address": keeping.follow_address,
    **sources.HANDLERS,
    **games.HANDLERS,
    **checking.HANDLERS,
    **findings.HANDLERS,
    **searches.HANDLERS,
    **downloads.HANDLERS,
}
