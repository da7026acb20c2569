"""The page's controls, as plain data. Each sends `message`, with a `value` if it has one.

They are not Streamlit's widgets, whose changes would bypass the page's one queue: they could
overtake an edit, and they are lost while the connection is down.
"""

from collections.abc import Iterable, Mapping

from solvers.limits import MAX_FILE_BYTES
from viz.pages.messages import Action, ToggleProjector
from viz.pages.protocol import Control, Option


def options(labels: Mapping[str, str], group: str = "") -> list[Option]:
    return [{"value": value, "label": label, "group": group} for value, label in labels.items()]


def text(words: str, look: str = "") -> Control:
    return {"kind": "text", "label": words, "look": look}


def error(words: str) -> Control:
    return text(words, "ts-notice ts-error")


def note(words: str) -> Control:
    return text(words, "ts-notice")


def quiet(words: str) -> Control:
    return text(words, "ts-quiet")


def group(key: str, look: str, children: Iterable[Control | None]) -> Control:
    return {"kind": "group", "key": key, "label": "", "look": look, "children": present(children)}


def row(key: str, *children: Control | None) -> Control:
    return group(key, "ts-across", children)


def menu(label: str, *children: Control | None) -> Control:
    return {"kind": "menu", "key": label, "label": label, "children": present(children)}


def present(controls: Iterable[Control | None]) -> list[Control]:
    return [control for control in controls if control]


def button(
    label: str, sends: Action, look: str = "", idle: bool = False, title: str = ""
) -> Control:
    """`title` is its name, where the label is only a sign."""
    control: Control = {"kind": "button", "key": repr(sends), "label": label, "message": sends}
    control.update({"look": look, "idle": idle})
    if title:
        control["title"] = title
    return control


def projector_button() -> Control:
    return button("Projector", ToggleProjector(), "ts-projector", title="Projector view (P)")


def tabs(label: str, sends: Action, labels: Mapping[str, str], value: str) -> Control:
    control = select(label, sends, options(labels), value)
    control["kind"] = "tabs"
    return control


def select(label: str, sends: Action, choices: list[Option], value: str) -> Control:
    control: Control = {"kind": "select", "key": label, "label": label, "message": sends}
    control.update({"options": choices, "value": value})
    return control


def slider(label: str, sends: Action, steps: Iterable[int], value: int) -> Control:
    control = select(label, sends, options({str(step): f"{step:,}" for step in steps}), str(value))
    control["kind"] = "slider"
    return control


def field(label: str, sends: Action, value: object, allowed: range, fault: str = "") -> Control:
    control: Control = {"kind": "field", "key": label, "label": label, "message": sends}
    control.update({"value": str(value), "limits": [allowed[0], allowed[-1]], "title": fault})
    return control


def area(key: str, label: str, action: str, sends: Action) -> Control:
    """A box whose text is sent as `data`, in base64. The browser keeps a draft under `key`."""
    control = upload(label, sends)
    control.update({"kind": "area", "key": key, "title": action})
    return control


def upload(label: str, sends: Action) -> Control:
    limits = [0, MAX_FILE_BYTES]
    return {"kind": "file", "key": label, "label": label, "message": sends, "limits": limits}


def copy(label: str, action: str, value: str | None = None) -> Control:
    """Text to copy. Without a value, it is the page's address."""
    control: Control = {"kind": "copy", "key": label, "label": label, "title": action}
    if value is not None:
        control["value"] = value
    return control


def progress(words: str, part: float = 0) -> Control:
    return {"kind": "progress", "label": words, "value": f"{part:.2f}" if part else ""}


def listing(label: str, lines: Iterable[str], first: int = 0, marked: int = -1) -> Control:
    """Lines of text, numbered from `first` if that is given."""
    choices: list[Option] = [
        {
            "value": str(number) if first else "",
            "label": line,
            "group": "!" if number == marked else "",
        }
        for number, line in enumerate(lines, first)
    ]
    return {"kind": "listing", "label": label, "options": choices}
