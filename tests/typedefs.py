"""Writes the timelines' types, and the page's protocol and messages, as JSDoc under build/types.

`npm run check` runs it, and tsconfig.json lays that folder over the source.
"""

import inspect
import re
import sys
import textwrap
from collections.abc import Sequence
from importlib import import_module
from os.path import relpath
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Annotated,
    Literal,
    NotRequired,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

import msgspec

ROOT = Path(__file__).parent.parent
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}
PLAIN |= {bytes: "string", object: "unknown"}
MESSAGES = "viz.pages.exchange.messages"


def target(module_name):
    if module_name == "viz.views.timeline":
        return ROOT / "viz/player/types.js"
    if module_name == "viz.pages.exchange.protocol":
        return ROOT / "viz/pages/browser/types.js"
    return ROOT.joinpath(*module_name.split(".")[:3], "browser/types.js")


def spelled(kind, here):
    origin, parts = get_origin(kind), get_args(kind)
    if origin is NotRequired:
        return spelled(parts[0], here)
    if origin is Annotated:  # a dictionary that is made from this NamedTuple
        fields = get_type_hints(parts[1]).items()
        return "{" + ", ".join(f"{name}: {spelled(part, here)}" for name, part in fields) + "}"
    if origin is Literal:
        return " | ".join(f'"{part}"' if isinstance(part, str) else str(part) for part in parts)
    if kind == import_module(MESSAGES).Action:
        return 'import("./messages.js").Action'
    if origin in (Union, UnionType):
        return " | ".join(spelled(part, here) for part in parts)
    if origin in (list, Sequence):
        return f"Array<{spelled(parts[0], here)}>"
    if origin is tuple:
        return f"[{', '.join(spelled(part, here) for part in parts)}]"
    if origin is dict:
        return f"Record<string, {spelled(parts[1], here)}>"
    if not is_typeddict(kind):
        return PLAIN[kind]
    if kind.__module__ == here:
        return kind.__name__
    path = Path(relpath(target(kind.__module__), target(here).parent)).as_posix()
    return f'import("{path}").{kind.__name__}'


def typedef(record):
    lines = (inspect.cleandoc(record.__doc__ or "")).splitlines()
    lines.append(f"@typedef {{object}} {record.__name__}")
    for name, kind in get_type_hints(record, include_extras=True).items():
        key = f"[{name}]" if name in record.__optional_keys__ else name
        lines.append(f"@property {{{spelled(kind, record.__module__)}}} {key}")
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */\n"])


def message_typedefs():
    """One for each message, and their union. The browser's lists have no fixed length."""
    kinds = get_args(import_module(MESSAGES).Action)
    for kind in kinds:
        hints, parts = get_type_hints(kind), [f'type: "{kind.__struct_config__.tag}"']
        for field in msgspec.structs.fields(kind):
            spelling = re.sub(
                r"\[number, number\]", "Array<number>", spelled(hints[field.name], "")
            )
            parts.append(f"{field.name}{'' if field.required else '?'}: {spelling}")
        yield f"/** @typedef {{{{{', '.join(parts)}}}}} {kind.__name__} */"
    names = textwrap.wrap(" | ".join(kind.__name__ for kind in kinds), 90)
    yield "\n/**\n * @typedef {" + "\n *   ".join(names) + "} Action\n */\n"


def generated():
    """Each types.js, and what it should hold."""
    for path in [
        *ROOT.glob("viz/views/timeline.py"),
        *ROOT.glob("viz/views/*/timeline/schema.py"),
        *ROOT.glob("viz/pages/exchange/protocol.py"),
    ]:
        source = path.relative_to(ROOT)
        name = ".".join(source.with_suffix("").parts)
        members = vars(import_module(name)).values()
        records = [kind for kind in members if is_typeddict(kind) and kind.__module__ == name]
        heading = f"// Generated from {source.as_posix()} by tests/typedefs.py.\n"
        yield target(name), "\n".join([heading, *map(typedef, records), "export {};\n"])
    heading = "// Generated from viz/pages/exchange/messages.py by tests/typedefs.py.\n"
    text = "\n".join([heading, *message_typedefs(), "export {};\n"])
    yield ROOT / "viz/pages/browser/messages.js", text


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    for path, text in generated():
        built = ROOT / "build/types" / path.relative_to(ROOT)
        built.parent.mkdir(parents=True, exist_ok=True)
        built.write_text(text, encoding="utf-8")
