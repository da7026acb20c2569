"""Writes the TypedDicts of each timeline.py, and of the page's protocol.py, as JSDoc.

Run it after changing one:

python tests/typedefs.py
"""

import inspect
import sys
from importlib import import_module
from os.path import relpath
from pathlib import Path
from types import NoneType, UnionType
from typing import Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

ROOT = Path(__file__).parent.parent
PLAIN = {int: "number", float: "number", str: "string", bool: "boolean", NoneType: "null"}


def target(module_name):
    if module_name == "viz.views.timeline":
        return ROOT / "viz/player/types.js"
    if module_name == "viz.pages.protocol":
        return ROOT / "viz/pages/browser/types.js"
    return ROOT.joinpath(*module_name.split(".")).with_name("types.js")


def spelled(kind, here):
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Literal:
        return " | ".join(f'"{part}"' if isinstance(part, str) else str(part) for part in parts)
    if origin in (Union, UnionType):
        return " | ".join(spelled(part, here) for part in parts)
    if origin is list:
        return f"Array<{spelled(parts[0], here)}>"
    if origin is tuple:
        return f"[{', '.join(spelled(part, here) for part in parts)}]"
    if origin is dict:
        return f"Record<string, {spelled(parts[1], here)}>"
    if not is_typeddict(kind):
        return "unknown" if kind is object else PLAIN[kind]
    if kind.__module__ == here:
        return kind.__name__
    path = Path(relpath(target(kind.__module__), target(here).parent)).as_posix()
    return f'import("{path}").{kind.__name__}'


def typedef(record):
    lines = (inspect.cleandoc(record.__doc__ or "")).splitlines()
    lines.append(f"@typedef {{object}} {record.__name__}")
    for name, kind in get_type_hints(record).items():
        key = f"[{name}]" if name in record.__optional_keys__ else name
        lines.append(f"@property {{{spelled(kind, record.__module__)}}} {key}")
    return "\n".join(["/**", *(f" * {line}".rstrip() for line in lines), " */\n"])


def generated():
    """Each types.js, and what it should hold."""
    for path in [*ROOT.glob("viz/views/**/timeline.py"), *ROOT.glob("viz/pages/protocol.py")]:
        source = path.relative_to(ROOT)
        name = ".".join(source.with_suffix("").parts)
        members = vars(import_module(name)).values()
        records = [kind for kind in members if is_typeddict(kind) and kind.__module__ == name]
        heading = f"// Generated from {source.as_posix()} by tests/typedefs.py.\n"
        yield target(name), "\n".join([heading, *map(typedef, records), "export {};\n"])


if __name__ == "__main__":
    sys.path.insert(0, str(ROOT))
    for path, text in generated():
        path.write_text(text, encoding="utf-8")
