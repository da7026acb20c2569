"""The page's controls, as plain data. Each sends `message`, with a `value` if it has one.

They are not Streamlit's widgets, whose changes would bypass the page's one queue: they could
overtake an edit, and they are lost while the connection is down.
"""

from collections.abc import Iterable, Mapping

from solvers.i18n import _
from solvers.reading.text import decoded
from viz.pages.exchange.messages import Action, ToggleProjector
from viz.pages.exchange.protocol import Control, ControlKind, Option

_MOST_LINES, _MOST_BYTES = 60, 20_000  # in an excerpt


def options(labels: Mapping[str, str], group: str = "") -> list[Option]:
    return [{"value": value, "label": label, "group": group} for value, label in labels.items()]


def _keyed(kind: ControlKind, label: str) -> Control:
    """A control whose element lasts for as long as its label does."""
    return {"kind": kind, "key": label, "label": label}


def text(words: str, classes: str = "") -> Control:
    return {"kind": "text", "label": words, "classes": classes}


def error(words: str) -> Control:
    return text(words, "ts-notice ts-error")


def note(words: str) -> Control:
    return text(words, "ts-notice")


def muted(words: str) -> Control:
    return text(words, "ts-muted")


def row(key: str, *children: Control | None, classes: str = "") -> Control:
    group = _keyed("group", "") | {"key": key, "children": present(children)}
    return group | {"classes": f"ts-hstack {classes}"}


def column(key: str, *children: Control | None, classes: str = "") -> Control:
    return row(key, *children) | {"classes": f"ts-vstack {classes}"}


def menu(label: str, *children: Control | None) -> Control:
    return _keyed("menu", label) | {"children": present(children)}


def details(label: str, *children: Control | None) -> Control:
    """Controls that unfold in place."""
    return menu(label, *children) | {"kind": "details"}


def present(controls: Iterable[Control | None]) -> list[Control]:
    return [control for control in controls if control]


def button(
    label: str, sends: Action, classes: str = "", disabled: bool = False, title: str = ""
) -> Control:
    """A button, whose accessible name is `title` where the label is only a sign."""
    control = _keyed("button", label) | {"key": repr(sends), "message": sends}
    return control | {"classes": classes, "disabled": disabled, "title": title}


PROJECTOR_BUTTON = button(
    _("Projector"), ToggleProjector(), "ts-projector", title=_("Projector view (P)")
)


def select(label: str, sends: Action, choices: list[Option], value: str) -> Control:
    return _keyed("select", label) | {"message": sends, "options": choices, "value": value}


def tabs(label: str, sends: Action, labels: Mapping[str, str], value: str) -> Control:
    return select(label, sends, options(labels), value) | {"kind": "tabs"}


def slider(label: str, sends: Action, steps: Iterable[int], value: int) -> Control:
    choices = options({str(step): f"{step:,}" for step in steps})
    return select(label, sends, choices, str(value)) | {"kind": "slider"}


def field(label: str, sends: Action, value: object, allowed: range, fault: str = "") -> Control:
    control = _keyed("field", label) | {"message": sends, "value": str(value), "title": fault}
    return control | {"limits": [allowed[0], allowed[-1]]}


def upload(label: str, sends: Action) -> Control:
    return _keyed("file", label) | {"message": sends}


def textarea(key: str, label: str, action: str, sends: Action) -> Control:
    """A box whose text is sent as `data`, in base64. The browser keeps a draft under `key`."""
    return upload(label, sends) | {"kind": "textarea", "key": key, "title": action}


def copy(label: str, action: str, value: str | None = None) -> Control:
    """Text to copy. Without a value, it is the page's address."""
    control = _keyed("copy", label) | {"title": action}
    return control if value is None else control | {"value": value}


def progress(words: str, part: float = 0) -> Control:
    return {"kind": "progress", "label": words, "value": f"{part:.2f}" if part else ""}


def listing(label: str, lines: Iterable[str], first: int = 0) -> Control:
    """Lines of text, numbered from `first` if that is given."""
    choices: list[Option] = [
        {"value": str(number) if first else "", "label": line}
        for number, line in enumerate(lines, first)
    ]
    return {"kind": "listing", "label": label, "options": choices}


def excerpt(label: str, data: bytes) -> Control:
    """The start of an input or an output."""
    lines = decoded(data[:_MOST_BYTES]).splitlines()
    is_cut = len(lines) > _MOST_LINES or len(data) > _MOST_BYTES
    return listing(label, [*lines[:_MOST_LINES], "…"] if is_cut else lines)
