"""Brings solvers/locale/zh.po up to date with the source, and compiles it.

Run it after changing any words, translate the entries that it counts, and run it again.
"""

import ast
import io
import json
from pathlib import Path

from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

ROOT = Path(__file__).parents[1]
PO = ROOT / "solvers" / "locale" / "zh.po"
LAYERS = ("solvers", "debugger", "viz", "trickshot", "examples")
_OPTIONS = {"**.js": {"parse_template_string": True}, "**.html": {"silent": "false"}}
_KEYWORDS = {"_": None, "ngettext": (1, 2)}


def python_calls(source):
    """Each call that makes a message."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in _KEYWORDS:
            yield node


def _from_python(file, *_arguments, **_options):
    """Babel's own extractor reads tokens, and is misled by strings among a message's facts."""
    for call in sorted(python_calls(file.read()), key=lambda call: call.lineno):
        texts = [getattr(argument, "value", None) for argument in call.args[:2]]
        yield call.lineno, call.func.id, tuple(texts), []


def extracted():
    """Every message of the source, as (file, id). A plural's id is a pair."""
    methods = [("**.py", _from_python), ("**.js", "javascript"), ("**.html", "jinja2")]
    for layer in LAYERS:
        for file, _line, msgid, *_rest in extract_from_dir(
            ROOT / layer, methods, _OPTIONS, _KEYWORDS
        ):
            yield f"{layer}/{Path(file).as_posix()}", msgid


def stored():
    with PO.open("rb") as file:
        return pofile.read_po(file)


def updated():
    """The source's messages, with the translations that zh.po has for them."""
    old, new = stored(), Catalog()
    new.mime_headers, new.header_comment, new.fuzzy = old.mime_headers, old.header_comment, False
    for file, msgid in extracted():
        known = old.get(msgid)
        if known and known.pluralizable == isinstance(msgid, tuple):
            new.add(msgid, known.string, [(file, None)], user_comments=known.user_comments)
        else:
            new.add(msgid, None, [(file, None)])
        new[msgid].flags.clear()
    return new


def forms(text):
    """A message's id or its translation, as a tuple whether or not it is a plural."""
    return tuple(text) if isinstance(text, tuple | list) else (text,)


def files(catalogue):
    """The catalogue as it is edited, as Python reads it, and the scripts' share of it."""
    po, mo = io.BytesIO(), io.BytesIO()
    pofile.write_po(po, catalogue, width=0, include_lineno=False)
    mofile.write_mo(mo, catalogue)
    scripts = {
        forms(message.id)[0]: forms(message.string)[0]
        for message in catalogue
        if any(file.endswith(".js") for file, _line in message.locations)
        and forms(message.string)[0]
    }
    return {
        PO: po.getvalue(),
        PO.with_suffix(".mo"): mo.getvalue(),
        PO.with_suffix(".json"): json.dumps(scripts, ensure_ascii=False).encode(),
    }


if __name__ == "__main__":
    catalogue = updated()
    for path, content in files(catalogue).items():
        path.write_bytes(content)
    missing = sum(not forms(message.string)[0] for message in catalogue)
    print(f"{missing} of {len(catalogue)} entries are not translated")
