"""Reads and copies the user's files, and maps a tool's messages back to their lines."""

import codecs
import locale
import os
import posixpath
import re
from collections.abc import Callable, Iterator, Mapping
from importlib.util import decode_source
from pathlib import Path
from typing import NamedTuple

from debugger.errors import system_reason
from debugger.evidence import LONGEST_LINE, LineKind, SourceLine, numbered_lines
from debugger.running.errors import UnreadableSourceError
from debugger.running.header_cache import may_load_first
from debugger.running.languages import CPP, PYTHON, C, Language, is_source, language_of
from debugger.source_text import MOST_MEGABYTES, plain_line_ends
from solvers.i18n import Message, _
from solvers.reading.text import decoded

HEADER_SUFFIXES = (".h", ".hh", ".hpp", ".hxx", ".inc", ".tpp")
RENAMED = "_trickshot"  # ends a name that was changed in the copy
_MOST_HEADERS = 200
LONGEST_QUOTE = 2 * LONGEST_LINE  # of a tool's words, which may hold a template's name
_INCLUDE = re.compile(r'^[ \t]*#[ \t]*include[ \t]*"([^"\n\0]{1,200})"', re.MULTILINE)
_CPP_SIGN = re.compile(r"#[ \t]*include[ \t]*<(?:\w+|bits.stdc\+\+\.h)>|\busing\s+namespace\b")
_PYTHON_CODING = re.compile(r"\A((?:.*\n)??[ \t]*#.*?coding)[:=]")


class SourceMap:
    """Texts by the names that the user knows. `aliases` turn a tool's names into those."""

    def __init__(self, texts: Mapping[str, str], aliases: Mapping[str, str]) -> None:
        self.texts = texts
        # MinGW spells a path in the system's code page, and Python's stack dump in escapes.
        self._aliases = {
            spelling: name.encode()
            for alias, name in aliases.items()
            for spelling in (
                os.fsencode(alias),
                alias.encode(locale.getencoding(), "replace"),
                alias.encode("ascii", "backslashreplace"),
            )
        } | {b"\r\n": b"\n"}
        longest_first = sorted(self._aliases, key=len, reverse=True)
        self._alias = re.compile(b"|".join(map(re.escape, longest_first)))
        self._lines = {name: dict(numbered_lines(text)) for name, text in texts.items()}
        names = "|".join(map(re.escape, texts)) or "(?!)"
        self._mention = re.compile(rf'(?<![^\s"(])({names})(?::|", line )(\d+)')

    def renamed(self, message: bytes) -> bytes:
        """A tool's message with the user's names, and with plain line ends."""
        return self._alias.sub(lambda alias: self._aliases[alias[0]], message)

    def lines_in(self, message: str, note: str, kind: LineKind) -> Iterator[SourceLine]:
        """The user's lines that a renamed message mentions, in its order."""
        note = note if isinstance(note, Message) else note[:LONGEST_QUOTE]
        for name, digits in self._mention.findall(message):
            if (text := self._lines[name].get(number := int(digits[:9]))) is not None:
                yield SourceLine(name, number, text.strip(), note, kind)


class WorkingCopy(NamedTuple):
    source: Path
    main: str  # Java's class
    sources: SourceMap
    loads_all_headers: bool = False  # before anything else, so they may come precompiled


class Source(NamedTuple):
    """A program's text as it was read, with plain line ends."""

    path: Path
    language: Language
    text: str
    headers: Mapping[str, str] = {}  # by their paths from the source, as the compiler spells them
    refused: tuple[SourceLine, ...] = ()  # for the way in which it was saved

    @property
    def name(self) -> str:
        return printable_name(self.path.name)

    @property
    def texts(self) -> dict[str, str]:
        return {self.name: self.text, **self.headers}

    @property
    def files(self) -> list[Path]:
        return [self.path, *dict.fromkeys(map(self._place, self.headers))]

    def has_neighbour(self, name: str) -> bool:
        return os.path.isfile(self.path.parent / name)  # noqa: PTH113 (the name may be too long)

    def copy(self, folder: Path, adapt: Callable[[str], str] = str) -> WorkingCopy:
        """Write the source and its headers as UTF-8, keeping their relative places.

        The copy has a plain name, so that no tool mistakes the user's for an option or a module.
        """
        home, places = self._place("."), {key: self._place(key) for key in self.headers}
        top = Path(os.path.commonpath([home, *(place.parent for place in places.values())]))
        stem, main = self.language.names(self.text)
        source = folder / home.relative_to(top) / (stem + self.language.suffix)
        contents = {folder / places[key].relative_to(top): self.headers[key] for key in places}
        contents[source] = _PYTHON_CODING.sub(r"\1 ", self.text)
        for target, content in contents.items():
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(adapt(content).encode())
        aliases = {
            source.as_posix(): self.name,
            str(source): self.name,
            f"({source.name}:": f"({self.name}:",
            f" {source.name}:": f" {self.name}:",  # a sanitizer's frame on macOS
            f"{source.parent.as_posix()}/": "",
            f"{folder.parent.as_posix()}/": "",
            RENAMED: "",
        }
        return WorkingCopy(source, main, SourceMap(self.texts, aliases), may_load_first(self.text))

    def _place(self, spelling: str) -> Path:
        return Path(os.path.normpath(self.path.parent.resolve() / spelling))


def load_source(path: Path, within: Path | None = None) -> Source:
    """Read a source and the local headers that it includes.

    `within` is the folder of a whole class, of which this program may see only its own part.
    """
    language, data = language_of(path), read_source(path)
    text, name, refused = _plain(data), printable_name(path.name), []
    if not _judge_can_decode(language, data):
        note = _("a judge cannot read this file's encoding; save it as UTF-8 without a BOM")
        first_odd = re.search(r"[^\0-\x7f]|\Z", text if b"\0" not in data else "")
        refused.append(SourceLine.at(name, text, first_odd.start() if first_odd else 0, note))
    if language is C and (sign := _CPP_SIGN.search(language.only_code(text))):
        note = _("this is C++ in a file for C; name it .cpp, and choose C++ on the judge")
        language, refused = CPP, [*refused, SourceLine.at(name, text, sign.start(), note)]
    headers = dict(_headers(text, path.parent.resolve(), within)) if language.is_native else {}
    return Source(path, language, text, headers, tuple(refused))


def read_source(path: Path) -> bytes:
    if not path.is_file():
        raise UnreadableSourceError(path, _("not a file") if path.exists() else _("no such file"))
    try:
        with path.open("rb") as file:
            data = file.read((MOST_MEGABYTES << 20) + 1)
    except OSError as fault:
        raise UnreadableSourceError(path, system_reason(fault)) from None
    if len(data) > MOST_MEGABYTES << 20:
        raise UnreadableSourceError.too_large(path, MOST_MEGABYTES)
    return data


def printable_name(name: str) -> str:
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in name)


def _plain(data: bytes) -> str:
    return plain_line_ends(decoded(data))


def _judge_can_decode(language: Language, data: bytes) -> bool:
    if language.is_native:  # GCC passes over any bytes in a comment, but for UTF-16's zeros
        return b"\0" not in data
    try:
        (decode_source if language is PYTHON else bytes.decode)(data)
    except (SyntaxError, UnicodeError, LookupError):
        return False
    return language is PYTHON or not data.startswith(codecs.BOM_UTF8)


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
                header = _plain(read_source(path))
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
