"""Files that the visitor asks for. Each is made once, and sent with the next screen."""

import secrets
from base64 import b64encode
from typing import Any

from solvers.pack import pack_files, zipped
from solvers.problem import Case
from viz.export import FORMATS
from viz.pages import controls as c
from viz.pages import searches
from viz.pages.desk import Desk, Handlers
from viz.pages.protocol import Control, Download
from viz.pages.stage import Stage
from viz.state.edits import Message
from viz.views.show import show
from viz.views.view import Mode

_PICTURES = ("html", "gif", "png")
_AS_REPLAY: dict[Mode, Mode] = {"edit": "watch", "play": "check"}  # a file cannot take gestures


def _order(desk: Desk[Any], message: Message) -> None:
    """What is saved is what was open when it was asked for."""
    kind, name, cases = message["value"], desk.problem.name, desk.work.cases

    def answer() -> tuple[str, bytes] | None:
        job = searches.answer_job(desk, cases)
        return None if job.running else (f"{name}.out", job.result.text)

    made: tuple[str, bytes] | None = None
    if kind in _PICTURES:
        made = f"{name}.{kind}", _picture(desk, kind)
    elif kind == "input":
        made = f"{name}.in", desk.problem.format(cases)
    elif kind == "pack":
        made = f"{name}-tests.zip", zipped(pack_files(desk.problem))
    elif kind == "round" and desk.round and desk.round.input:
        made = f"{name}-round-{len(desk.outputs) + 1}.in", desk.round.input
    if made or kind == "answer":
        desk.orders.append((secrets.token_hex(4), (lambda: made) if made else answer))


HANDLERS: Handlers = {"download": _order}


def _picture(desk: Desk[Case], form: str) -> bytes:
    desk.view.require_drawable(desk.work.case)
    setting, mode = Stage(desk).set(), _AS_REPLAY.get(desk.mode, desk.mode)
    assert setting.show
    shown = show(
        desk.view,
        desk.work.case,
        setting.story,
        mode,
        timeline=setting.show["timeline"] if mode == desk.mode else None,
        veiled=setting.veiled,
        revision=setting.show["revision"],
        playhead=setting.show["playhead"],
    )
    return FORMATS[form].render(desk.view, shown, lambda _: None)


def ready(desk: Desk[Case]) -> list[Download]:
    downloads: list[Download] = []
    for order in list(desk.orders):
        if made := order[1]():
            desk.orders.remove(order)
            downloads.append(download(order[0], *made))
    return downloads


def download(key: str, name: str, content: bytes) -> Download:
    return {"id": key, "name": name, "base64": b64encode(content).decode()}


def picture_buttons() -> Control:
    forms = [
        c.button(form.upper(), c.message("download", form), title=f"Save as {form.upper()}")
        for form in _PICTURES
    ]
    return c.row("pictures", c.quiet("Save this view as"), *forms)


def buttons() -> list[Control]:
    return [
        c.button(f"Download {kind}", c.message("download", kind)) for kind in ("input", "answer")
    ]
