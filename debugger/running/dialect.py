"""How a source must be adapted to build here, and which of its lines a judge would refuse."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from debugger.evidence import SourceLine
from debugger.running.habits import WINDOWS_MACROS, Habit, occurrences, rewritten
from debugger.running.languages import CPP, Language, Standard, Words
from debugger.running.missing_returns import closing_braces, is_value_unused
from debugger.running.source_files import RENAMED, Source
from solvers.i18n import _

# Names that the headers of Visual Studio and of older MinGW bring in unasked.
_C_HEADERS = {
    "stdio.h": "printf scanf puts getchar putchar sprintf sscanf fgets freopen stdin stdout EOF",
    "string.h": "memset memcpy memcmp strlen strcpy strcat strcmp strtok",
    "stdlib.h": "abs atoi malloc calloc free qsort exit rand srand",
    "math.h": "sqrt fabs pow floor ceil acos atan2 hypot",
    "limits.h": "INT_MAX INT_MIN LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN",
    "float.h": "DBL_MAX DBL_EPSILON",
    "ctype.h": "isdigit isspace",
    "stdint.h": "int32_t int64_t uint32_t uint64_t",
}
_CPP_HEADERS = {
    "algorithm": "max min swap sort reverse fill find unique lower_bound max_element __gcd",
    "functional": "greater function",
    "limits": "numeric_limits",
    "string": "string to_string",
    "tuple": "tuple make_tuple tie",
}
# Names that Windows' headers define, and that a program elsewhere may define for itself.
_WINDOWS_NAMES = {
    **dict.fromkeys(("BOOL", "INT", "LONG"), "int"),
    **dict.fromkeys(("UINT", "DWORD", "ULONG"), "unsigned"),
    **dict.fromkeys(("LONGLONG", "LONG64", "INT64"), "long long"),
    **dict.fromkeys(("ULONGLONG", "DWORD64", "UINT64"), "unsigned long long"),
    **{"BYTE": "unsigned char", "WORD": "unsigned short", "TRUE": "1", "FALSE": "0"},
    "MAXINT": "0x7fffffff",
}
_UNDECLARED = re.compile(
    r"'(\w+)' (?:was not declared|undeclared|does not name|is not a member|in namespace)"
    r"|(?:undeclared \w+(?: function)?|named|type name|reference to|of function) '(\w+)'$"
    r"|'(\w+)'(?: in namespace| with type|; ISO C)"
)
_CLASH = re.compile(
    r"reference to '(\w+)' is ambiguous|(\w+) ?(?:[(\[].*)?' (?:redeclared as|conflicts with a)"
    r"|(?:conflicting types for|redefinition of|ambiguating new declaration of|"
    r"conflicting declaration)[^']* '[^'(\[]*?(\w+) ?[(\[']"
)
_MOST_PLACES = 200  # of one kind, since each takes a pass over the text
BESSEL_FUNCTIONS = ("y0", "y1", "yn", "j0", "j1", "jn")  # no compiler lets a global have these


class Dialect(NamedTuple):
    standard: Standard
    habits: tuple[Habit, ...] = ()
    additions: Words = ()  # compiler options that supply what the source leaves out
    renamed: tuple[str, ...] = ()  # the program's own names that a library has too
    returnless: tuple[str, ...] = ()  # functions that need a return at their end
    refused: tuple[SourceLine, ...] = ()  # the lines that those three are for

    @property
    def options(self) -> Words:
        return (*self.standard.options, *self.additions)

    def adapted(self, language: Language, text: str) -> str:
        """The text as it is built. Every line keeps its number."""
        for name in self.returnless:
            for _name, end in reversed(list(closing_braces(language.only_code(text), name))):
                text = f"{text[:end]}return 0;{text[end:]}"
        return rewritten(language, [*self.habits, *map(_renaming, self.renamed)], text)

    def remedied(self, source: Source, errors: list[SourceLine]) -> "Dialect":
        """The dialect with a remedy for each of a compiler's errors that has one."""
        dialect = self
        for error in errors if source.language.is_native else ():
            if name := clashing_name(error):
                dialect = dialect._with_renamed(source, name)
            elif found := _UNDECLARED.search(error.note):
                dialect = dialect._with_declared(source, found[found.lastindex or 0], error)
        return dialect

    def with_returns(self, source: Source, ends: list[SourceLine]) -> "Dialect":
        """The dialect with a return at each function's end, if no caller wants its value."""
        dialect, code = self, source.language.only_code(source.text)
        warned = {line.number for line in ends if line.file == source.name}
        if not (warned and source.language is CPP):
            return self
        for name, end in islice(closing_braces(code), _MOST_PLACES):
            note = _(
                "{name} ends without a return, which crashes under a current compiler; "
                "declare it void",
                name=name,
            )
            line = SourceLine.at(source.name, source.text, end, note)
            if line.number in warned and is_value_unused(code, name):
                returnless, refused = (*dialect.returnless, name), (*dialect.refused, line)
                dialect = dialect._replace(returnless=returnless, refused=refused)
        return dialect

    def under(self, standard: Standard, errors: list[SourceLine]) -> "Dialect":
        """The dialect of another standard, which accepts the lines that had these errors."""
        refused = [
            error._replace(
                note=_(
                    "this builds as {standard}, but a current compiler says: {error}",
                    standard=standard.name,
                    error=error.note,
                )
            )
            for error in errors
            if standard.is_outdated
        ]
        return self._replace(standard=standard, refused=(*self.refused, *refused))

    def _with_renamed(self, source: Source, name: str) -> "Dialect":
        if name in (*self.renamed, *BESSEL_FUNCTIONS):
            return self
        first = next(lines_with(source, _renaming(name)), None)
        refused = (*self.refused, first) if first else self.refused
        return self._replace(renamed=(*self.renamed, name), refused=refused)

    def _with_declared(self, source: Source, name: str, error: SourceLine) -> "Dialect":
        if name in WINDOWS_MACROS and not re.search(rf"namespace\s+std|std::{name}", source.text):
            return self._replace(habits=tuple(dict.fromkeys([*self.habits, WINDOWS_MACROS[name]])))
        headers = _C_HEADERS | (_CPP_HEADERS if source.language is CPP else {})
        if header := next((key for key in headers if name in headers[key].split()), None):
            addition = f"-include{header}"
            note = _("{name} needs #include <{header}>", name=name, header=header)
        elif name in _WINDOWS_NAMES:
            addition = f"-D{name}={_WINDOWS_NAMES[name]}"
            note = _("{name} exists only on Windows; define it yourself", name=name)
        else:
            return self
        if addition in self.additions:
            return self
        refused = (*self.refused, error._replace(note=note))
        return self._replace(additions=(*self.additions, addition), refused=refused)


def clashing_name(error: SourceLine) -> str | None:
    """The name, if the compiler's error is that something else has it too."""
    found = _CLASH.search(error.note)
    return found[found.lastindex or 0] if found else None


def lines_with(source: Source, habit: Habit) -> Iterator[SourceLine]:
    for name, text in source.texts.items():
        for found in islice(occurrences(source.language, habit, text), _MOST_PLACES):
            yield SourceLine.at(name, text, found.start(), habit.advice)


def _renaming(name: str) -> Habit:
    """Renames all but the library's own uses: std::size, v.size() and #include <array>."""
    pattern = rf"(?<!std::)(?<!include <)(?<!include<)(?!(?<=[.>]){name}\s*\()\b{name}\b"
    advice = _("a judge's library has the name {name} too; rename yours", name=name)
    return Habit((), pattern, name + RENAMED, advice)
