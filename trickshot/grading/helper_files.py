"""Tells the source files that are not meant to run by themselves."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from debugger.running.languages import PYTHON
from debugger.running.source_files import Source, load_source
from solvers import InputError
from solvers.i18n import Message, _
from trickshot.grading.entries import Entry

_IMPORT = re.compile(r"^[ \t]*(?:from +\.?([\w.]*) +)?import +([\w., ]*)", re.MULTILINE)


def imported_files(entries: Iterable[Entry]) -> dict[Entry, Message]:
    """Those of the Python files that another imports, unless they import it too."""
    sources = _sources([entry for entry in entries if entry.suffix == ".py"])
    imports = {entry.path: set(_imports(source)) for entry, source in sources.items()}
    used = {to for by in imports for to in imports[by] if by not in imports.get(to, ())}
    reason = _("a helper file, which another file imports")
    return {e: reason for e in sources if e.path in used or e.path.name == "__init__.py"}


def files_without_main(entries: Sequence[Entry]) -> dict[Entry, Message]:
    """Those of a student's files that have no main. If none has one, that is a mistake instead."""
    lacking = [entry for entry, source in _sources(entries).items() if _lacks_main(source)]
    reason = _("a helper file, which has no main")
    return dict.fromkeys(lacking, reason) if len(lacking) < len(entries) else {}


def _sources(entries: Sequence[Entry]) -> dict[Entry, Source]:
    sources = {}
    for entry in entries:
        with suppress(InputError, OSError):  # its grade will say why
            if not entry.refusal:
                sources[entry] = load_source(entry.path, entry.root)
    return sources


def _imports(source: Source) -> Iterator[Path]:
    for package, names in _IMPORT.findall(PYTHON.only_code(source.text)):
        for name in ("", *re.findall(r"(?:^|,) *([\w.]+)", names)):
            words = re.findall(r"\w+", f"{package}.{name}")
            if words and words[0] not in sys.stdlib_module_names:
                yield source.path.parent.joinpath(*words).with_suffix(".py")


def _lacks_main(source: Source) -> bool:
    code = "".join(map(source.language.only_code, source.texts.values()))
    return source.language is not PYTHON and not re.search(r"main\s*\(", code)
