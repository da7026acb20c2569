"""Habits of Dev-C++, Visual Studio and other tools that a current Linux judge refuses or misreads.

Each is rewritten in the copy that is built, so that the logic is judged first.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from debugger.running.languages import Language
from solvers.i18n import Message, _

_C_FAMILY = ("C", "C++")
_OWN_NAME = r"(?<![\w.])(?<!->)(?:std::)?"  # not a member's


class Habit(NamedTuple):
    languages: tuple[str, ...]
    pattern: str  # sought in the source without its comments
    replacement: str  # a template of `re`'s; macros.h defines the names that start with trickshot_
    advice: Message
    name: str = ""  # a program that defines this itself does not have the habit
    in_string: bool = False


def _respelled(old: str, new: str) -> Habit:
    advice = _("{old} exists only on Windows; write {new}", old=old, new=new)
    return Habit(_C_FAMILY, rf"{_OWN_NAME}{old}\b", new, advice, old)


def _emulated(name: str, advice: Message) -> Habit:
    return Habit(_C_FAMILY, rf"{_OWN_NAME}{name}(?=\s*\()", f"trickshot_{name}", advice, name)


def _windows_function(name: str, instead: str) -> Habit:
    return _emulated(name, _("{old} exists only on Windows; use {new}", old=name, new=instead))


def _needless_call(name: str) -> Habit:
    advice = _("{name} exists only on Windows, and a judge needs no pause; remove it", name=name)
    return Habit(_C_FAMILY, rf"{_OWN_NAME}{name}\s*\(\s*\w*\s*\)", "0", advice, name)


def _header(name: str, instead: str = "", languages: tuple[str, ...] = _C_FAMILY) -> Habit:
    advice = _("a judge does not have {name}; include only standard headers", name=name)
    pattern = rf'#[ \t]*include[ \t]*[<"](?i:{re.escape(name)})[>"]'
    return Habit(languages, pattern, instead and f"#include <{instead}>", advice)


def _python2(old: str, new: str, follows: str = r"(?=\s*\()") -> Habit:
    advice = _("{old} is Python 2; in Python 3, write {new}", old=old, new=new)
    return Habit(("Python",), rf"{_OWN_NAME}{re.escape(old)}\b{follows}", new, advice, old)


def _removed_from_python(old: str, pattern: str, replacement: str, new: str) -> Habit:
    advice = _("{old} is gone from current Python; use {new}", old=old, new=new)
    return Habit(("Python",), pattern, replacement, advice)


def _miscased(header: str) -> Habit:
    advice = _("Linux tells capitals from small letters; write {name}", name=header)
    name = re.escape(header)
    pattern = rf'#[ \t]*include[ \t]*[<"](?!{name})(?i:{name})[>"]'
    return Habit(_C_FAMILY, pattern, f"#include <{header}>", advice)


# These are habits only if the compiler finds the name undeclared.
WINDOWS_MACROS = {
    name: Habit(
        _C_FAMILY,
        rf"{_OWN_NAME}{name}(?=\s*\()",
        f"trickshot___{name}",
        _("only Windows has a macro {name}; use std::{name}, or define your own", name=name),
    )
    for name in ("max", "min")
}
_USUAL_HEADERS = (
    "stdio.h stdlib.h string.h math.h ctype.h time.h limits.h memory.h malloc.h bits/stdc++.h "
    "cstdio cstdlib cstring cmath iostream algorithm string vector queue stack map set"
)
_VOID_MAIN = _("a judge may refuse void main, or call its exit code an error; write int main")
_GETS = _("gets is gone from current C and C++; use fgets, which keeps the line's end")
_HABITS = (
    _respelled("__int64", "long long"),
    _respelled("_int64", "long long"),
    _respelled("__int32", "int"),
    _respelled("scanf_s", "scanf"),
    _respelled("sscanf_s", "sscanf"),
    _respelled("fscanf_s", "fscanf"),
    _respelled("printf_s", "printf"),
    _respelled("fprintf_s", "fprintf"),
    _respelled("_snprintf", "snprintf"),
    _respelled("_abs64", "llabs"),
    _respelled("stricmp", "strcasecmp"),
    _respelled("_stricmp", "strcasecmp"),
    _respelled("_getchar_nolock", "getchar"),
    _respelled("_putchar_nolock", "putchar"),
    _respelled("_fread_nolock", "fread"),
    _respelled("_fwrite_nolock", "fwrite"),
    _respelled("_tmain", "main")._replace(name=""),
    _respelled("_TCHAR", "char"),
    _emulated("gets", _GETS),
    _windows_function("gets_s", "fgets"),
    _windows_function("sprintf_s", "snprintf"),
    _windows_function("strcpy_s", "strcpy"),
    _windows_function("strcat_s", "strcat"),
    _windows_function("itoa", "sprintf"),
    _windows_function("_itoa", "sprintf"),
    _windows_function("freopen_s", "freopen"),
    _windows_function("ZeroMemory", "memset"),
    _windows_function("GetTickCount", "clock"),
    _windows_function("_countof", "sizeof"),
    _windows_function("__max", "max"),
    _windows_function("__min", "min"),
    *map(_needless_call, ("getch", "_getch", "getche", "_getche", "Sleep", "_sleep")),
    *map(_header, ("conio.h", "tchar.h", "process.h", "io.h", "direct.h", "dir.h", "dos.h")),
    *map(_header, ("intrin.h", "crtdbg.h", "corecrt.h", "targetver.h", "SDKDDKVer.h", "windef.h")),
    *(_header(name, "string.h") for name in ("windows.h", "mem.h")),
    *(_header(name, "iostream.h") for name in ("iostream.h", "iomanip.h")),
    *(_header(name, "stdio.h", ("C",)) for name in ("stdafx.h", "pch.h")),
    *(_header(name, "bits/stdc++.h", ("C++",)) for name in ("stdafx.h", "pch.h")),
    *map(_miscased, _USUAL_HEADERS.split()),
    _header(r"bits\stdc++.h", "bits/stdc++.h"),
    Habit(
        _C_FAMILY,
        r"(%[-+ #0-9.*]*)I64(?=[diouxX])",
        r"\1ll",
        _("Linux misreads %I64d; write %lld"),
        in_string=True,
    ),
    Habit(
        _C_FAMILY,
        r"\b(\d+[uU]?|0[xX][\da-fA-F]+[uU]?)[iI]64\b",
        r"\1LL",
        _("the suffix i64 exists only on Windows; write LL"),
    ),
    Habit(
        _C_FAMILY,
        r"\bvoid\s+main\s*\(\s*(?:void)?\s*\)(?=\s*\{)",  # its body may hold a bare return
        "void trickshot_main(); int main() { trickshot_main(); return 0; } void trickshot_main()",
        _VOID_MAIN,
    ),
    Habit(
        ("C++",),
        r"\bfor\s+each\s*\(([^()]*?)\bin\b",
        r"for (\1:",
        _("for each exists only in Visual Studio; write for (item : items)"),
    ),
    Habit(_C_FAMILY, r"\bvoid(?=\s+main\s*\(\s*int\b)", "int", _VOID_MAIN),
    Habit(
        (*_C_FAMILY, "Python"),
        r'(?:\bstd::|\bos\.|(?<![\w.]))system\s*\(\s*["\'](?i:pause|cls|color|chcp|title|mode)\b'
        r'[^"\'\n]*["\']\s*\)',
        "0",
        _("system(…) runs a Windows command, which a judge lacks or forbids; remove it"),
    ),
    _python2("raw_input", "input"),
    _python2("xrange", "range"),
    _python2("sys.maxint", "sys.maxsize", follows=""),
    _removed_from_python("time.clock", r"\btime\.clock\b", "time.time", "time.perf_counter"),
    _removed_from_python(
        "fractions.gcd",
        r"\bfrom fractions import gcd\b(?! *,)",
        "from math import gcd",
        "math.gcd",
    ),
    _removed_from_python(
        "fractions.gcd", r"\bfractions\.gcd\b", "__import__('math').gcd", "math.gcd"
    ),
    _removed_from_python(
        "collections.Iterable",
        r"\bfrom collections(?= import (?:Iterable|Iterator|Mapping|Sequence|Callable) *\n)",
        "from collections.abc",
        "collections.abc",
    ),
    Habit(
        ("Java",),
        r"\bpackage\s+[\w.]+\s*;",
        r"\g<0>",
        _("a judge cannot start a class that is in a package; remove this line"),
    ),
    Habit(
        ("Java",),
        r"(?m)^public\s+(?:final\s+)?class\s+(?!Main\b)",
        r"\g<0>",
        _("a judge starts the class named Main; rename this one"),
    ),
)
_DEFINITION = (
    r"(?:#\s*define|\bdef|\bas|\busing)\s+{0}\b|\btypedef\b[^;]{{0,200}}\b{0}\s*;|(?<![\w.]){0}\s*=[^=]"
    r"|\b(?:char|int|void|bool|string)[\s*&]+{0}\s*[(\[,;]"
)


def habits_of(language: Language, texts: Iterable[str]) -> tuple[Habit, ...]:
    """The habits of a program, given its source and its headers."""
    text = "\n".join(texts)
    seen = [h for h in _HABITS if language.name in h.languages and re.search(h.pattern, text)]
    code = language.only_code(text) if seen else ""
    return tuple(
        habit
        for habit in seen
        if not (habit.name and re.search(_DEFINITION.format(re.escape(habit.name)), code))
    )


def occurrences(language: Language, habit: Habit, text: str) -> Iterator[re.Match[str]]:
    code = language.only_code(text)
    for found in re.finditer(habit.pattern, language.without_comments(text)):
        if code[found.start()].isspace() == habit.in_string:
            yield found


def rewritten(language: Language, habits: Iterable[Habit], text: str) -> str:
    """The text without the habits. Every line keeps its number."""
    for habit in habits:
        pieces, done = [], 0
        for found in occurrences(language, habit, text):
            new = found.expand(habit.replacement)
            lost_lines = "\n" * (found[0].count("\n") - new.count("\n"))
            pieces += [text[done : found.start()], new, lost_lines]
            done = found.end()
        text = "".join(pieces) + text[done:]
    return text
