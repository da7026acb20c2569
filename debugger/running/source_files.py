"""Reads and copies the user's files, and maps a tool's messages back to their lines."""

import os
import posixpath
import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from debugger.evidence import LONGEST_LINE, LineKind, SourceLine, numbered_lines
from debugger.running.errors import UnreadableSourceError
from debugger.running.languages import Language, is_source
from solvers.i18n import _
from solvers.reading.text import decoded

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".inc", ".tpp")
_MOST_MEGABYTES = 1
_MOST_HEADERS = 200
_LONGEST_NOTE = 2 * LONGEST_LINE
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n\0]{1,200})"', re.MULTILINE)


class SourceMap:
    """Texts by the names that the user knows. `aliases` turn a tool's names into those."""

    def __init__(self, texts: Mapping[str, str], aliases: Mapping[str, str]) -> None:
        self.texts, self._aliases = texts, aliases
        self._lines = {name: dict(numbered_lines(text)) for name, text in texts.items()}
        names = "|".join(map(re.escape, texts)) or "(?!)"
        self._mention = re.compile(rf'(?<![^\s"(])({names})(?::|", line )(\d+)')

    def renamed(self, message: bytes) -> bytes:
        for alias, name in self._aliases.items():
            message = message.replace(os.fsencode(alias), name.encode())
        return message

    def lines_in(self, message: str, note: str, kind: LineKind) -> Iterator[SourceLine]:
        """The user's lines that a renamed message mentions, in its order."""
        if len(note) > _LONGEST_NOTE:  # it may quote a template's name or an exception's text
            note = note[:_LONGEST_NOTE]
        for name, digits in self._mention.findall(message):
            if (text := self._lines[name].get(number := int(digits[:9]))) is not None:
                yield SourceLine(name, number, text.strip(), note, kind)


class WorkingCopy(NamedTuple):
    source: Path
    main: str  # Java's class
    sources: SourceMap
    originals: list[Path]


def copy_program(language: Language, path: Path, folder: Path, within: Path | None) -> WorkingCopy:
    """Copy a source and the local headers that it includes, keeping their relative places.

    The copy has a plain name, so that no tool mistakes the user's for an option or a module.
    `within` is the folder of a whole class, of which this program may see only its own part.
    """
    data = read_source(path)
    text, name, home = decoded(data), printable_name(path.name), path.parent.resolve()
    headers = dict(_headers(text, home, within)) if language.is_native else {}
    places = {spelling: Path(os.path.normpath(home / spelling)) for spelling in headers}
    top = Path(os.path.commonpath([home, *(place.parent for place in places.values())]))
    stem, main = language.names(text)
    source = folder / home.relative_to(top) / (stem + language.suffixes[0])
    contents = {folder / places[key].relative_to(top): headers[key].encode() for key in headers}
    contents[source] = data if language.reads_any_encoding else text.encode()
    for target, content in contents.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    aliases = {
        source.as_posix(): name,
        str(source): name,
        f"({source.name}:": f"({name}:",
        f"{source.parent.as_posix()}/": "",
    }
    sources = SourceMap({name: text, **headers}, aliases)
    return WorkingCopy(source, main, sources, [path, *dict.fromkeys(places.values())])


def read_source(path: Path) -> bytes:
    if not path.is_file():
        raise UnreadableSourceError(path, _("not a file") if path.exists() else _("no such file"))
    try:
        with path.open("rb") as file:
            data = file.read((_MOST_MEGABYTES << 20) + 1)
    except OSError as fault:
        raise UnreadableSourceError(path, str(fault.strerror)) from None
    if len(data) > _MOST_MEGABYTES << 20:
        raise UnreadableSourceError.too_large(path, _MOST_MEGABYTES)
    return data


def printable_name(name: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in name)


def _headers(text: str, home: Path, within: Path | None) -> Iterator[tuple[str, str]]:
    """Each local header's text, by the path from `home` as the compiler will spell it."""
    waiting, seen = [("", text)], set()
    for includer, including in waiting:
        for included in _INCLUDE.findall(including):
            spelling = posixpath.join(posixpath.dirname(includer), included.replace("\\", "/"))
            path = Path(os.path.normpath(home / spelling))
            if Path(spelling).is_absolute() or len(waiting) > _MOST_HEADERS:
                continue
            if os.path.isfile(path) and (not within or _is_own(path, home, within)):  # noqa: PTH113
                header = decoded(read_source(path))
                yield spelling, header
                if path not in seen:
                    seen.add(path)
                    waiting.append((spelling, header))


def _is_own(header: Path, home: Path, within: Path) -> bool:
    """Whether a header is beside the source, above it, or below it with no other program."""
    header = header.resolve()
    if header.suffix.lower() not in HEADER_SUFFIXES or not header.is_relative_to(within.resolve()):
        return False
    if home.is_relative_to(header.parent):
        return True
    between = [folder for folder in header.parents if home in folder.parents]
    return bool(between) and not any(is_source(path) for up in between for path in up.iterdir())
