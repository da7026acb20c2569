"""The languages, as a table.

In a command, {tool} is the compiler or interpreter, {home} the folder that holds it, {source} the
program's copy, {out} a folder for what is built, {main} Java's class, {megabytes} the memory
limit and {bytes} the stack. Beside {out}, the folders `few` and `all` hold our own headers,
and {prelude} is the one that comes before the source.
"""

import re
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import NamedTuple

from debugger.running.errors import JudgeError
from debugger.running.installations import (
    Installation,
    gnu_installation,
    java_installation,
    python_installation,
)
from debugger.running.tools import GET_COMPILER, GET_JDK, Tool, installed, zig
from debugger.source_text import LANGUAGE_BY_SUFFIX, SUFFIXES
from solvers import InputError
from solvers.i18n import NO_TEXT, Message, _, comma_list

Words = tuple[str, ...]


class Standard(NamedTuple):
    name: str = ""
    options: Words = ()
    is_outdated: bool = False  # no current judge offers it


class Language(NamedTuple):
    name: str
    tools: Words  # the first that is installed is used
    install_advice: Message
    installation: Callable[[str], Installation]  # what a sandbox must show of the tool
    build: Words
    run: Words
    control: str  # a right program, whose failure shows that the machine is at fault
    non_code: re.Pattern[str]  # a comment, which is the first group, or a string
    standards: tuple[Standard, ...] = (Standard(),)  # the usual one first
    sanitizers: tuple[Words, ...] = ()  # options that are added to a build; tried in turn
    tool_variable: str = ""  # it may name another tool
    zig_command: str = ""  # for a machine that has no compiler
    variables: Mapping[str, str] = {}
    trace_variables: Mapping[str, str] = {}  # these make an abort print the stack
    time_factor: int = 1
    memory_factor: int = 1
    out_of_memory: bytes | None = None  # what its runtime says when the heap is at the limit
    # The copy's name without its suffix, and the class to run.
    names: Callable[[str], tuple[str, str]] = lambda source: ("submission", "")

    @property
    def suffix(self) -> str:
        return SUFFIXES[self.name][0]

    @property
    def is_native(self) -> bool:
        """Whether it is C or C++, with headers, sanitizers and a machine-code executable."""
        return bool(self.sanitizers)

    def only_code(self, text: str) -> str:
        """The text with spaces in place of its comments and strings."""
        return self.non_code.sub(_blanked, text)

    def without_comments(self, text: str) -> str:
        return self.non_code.sub(lambda found: _blanked(found) if found[1] else found[0], text)

    def find_tool(self, confined: bool) -> Tool:
        may_use_zig = self.zig_command and not confined  # a sandbox would not keep its libraries
        tool = installed(self.tools, self.tool_variable)
        if tool := tool or (zig(self.zig_command) if may_use_zig else None):
            return tool
        raise JudgeError(
            _(
                "{language} needs {tool}, which was not found. {advice}",
                language=self.name,
                tool=self.tools[0],
                advice=self.install_advice,
            )
        )


_LONGEST_NAME = 60  # characters, of up to 4 bytes, that a file's name can hold
_STRING = r"""(?P<quote>["'])(?:\\.|(?!(?P=quote)).)*+(?P=quote)?"""
_C_NON_CODE = re.compile(rf"(//.*|/\*[\s\S]*?(?:\*/|\Z))|(?<!\d){_STRING}")  # not 1'000
_PYTHON_NON_CODE = re.compile(rf"(#.*)|(\"{{3}}|'{{3}})[\s\S]*?(?:\2|\Z)|{_STRING}")
_JAVA_TOKEN = re.compile(
    r"[{}]|\bvoid\s+main\s*\(|(\bpublic\s+(?:\w+\s+)?)?\b(?:class|interface|enum|record)\s+([\w$]+)"
)


def _blanked(found: re.Match[str]) -> str:
    return re.sub(".", " ", found[0])


def _java_names(source: str) -> tuple[str, str]:
    """The file's name and the class to run. javac wants a file named after its public class."""
    code = _C_NON_CODE.sub(" ", source)
    depth, current, public, runnable = 0, "Main", None, []
    for found in _JAVA_TOKEN.finditer(code):
        depth += {"{": 1, "}": -1}.get(found[0], 0)
        if found[2] and depth == 0:
            current, public = found[2], found[2] if found[1] else public
        elif found[0].startswith("void"):
            runnable.append(current)
    main = "Main" if "Main" in runnable or not runnable else runnable[0]
    package = re.search(r"\bpackage\s+([\w.]+)\s*;", code)
    return (public or main)[:_LONGEST_NAME], f"{package[1]}.{main}" if package else main


# Elsewhere the stack is set when the program starts. On Windows, a static program needs none of its
# compiler's DLLs, and MinGW's own printf and scanf know %lld and %Lf as a judge's do.
_SYSTEM = {
    "win32": ("-Wl,--stack,{bytes}", "-static", "-D__USE_MINGW_ANSI_STDIO=1"),
    "darwin": ("-Wl,-stack_size,{bytes:#x}",),
}.get(sys.platform, ())
_GNU = ("{tool}", "-O2", "-DONLINE_JUDGE", "-g1", "-Wall", "-pipe", "-fmax-errors=30", *_SYSTEM)
_GNU += ("-Wframe-larger-than={bytes}", "-Wlarger-than={bytes}", "-idirafter", "{out}/../all")
_GNU += ("-include", "{prelude}", "{source}", "-o", "{out}/program.exe", "-lm")
_SANITIZE = (
    *("-O0", "-w", "-fno-omit-frame-pointer", "-D_GLIBCXX_ASSERTIONS"),
    "-fsanitize=address,undefined,float-cast-overflow",
    # Undefined in name only: `int a[n]` for n = 0, `-1 << k`, memset of nothing.
    "-fno-sanitize=vla-bound,shift-base,nonnull-attribute,alignment,vptr",
)
_FILL = "-ftrivial-auto-var-init=pattern"  # shows an unset variable; older compilers lack it
UNOPTIMIZED = ("-O0", "-w", "-g0")
FEW_HEADERS = ("-I", "{out}/../few", "-DTRICKSHOT_FEW_HEADERS")
_SANITIZERS = ((*_SANITIZE, _FILL), _SANITIZE)
_PYTHON_SYNTAX = (
    "import sys; sys.tracebacklimit = 0;"
    "compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')"
)
_SMALL_JVM = ("-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2")
_UTF8_JVM = ("-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8")

LANGUAGES = (
    Language(
        "C",
        ("gcc", "clang", "cc"),
        GET_COMPILER,
        gnu_installation,
        build=_GNU,
        run=("{out}/program.exe",),
        control='#include <stdio.h>\nint main() { puts(""); }\n',
        non_code=_C_NON_CODE,
        standards=(Standard("C11", ("-std=gnu11",)), Standard("C89", ("-std=gnu89",), True)),
        sanitizers=_SANITIZERS,
        tool_variable="CC",
        zig_command="cc",
    ),
    Language(
        "C++",
        ("g++", "clang++", "c++"),
        GET_COMPILER,
        gnu_installation,
        build=_GNU,
        run=("{out}/program.exe",),
        control="#include <bits/stdc++.h>\nint main() { std::cout << 1; }\n",
        non_code=_C_NON_CODE,
        standards=tuple(  # 20 is much slower to build than 17
            Standard(f"C++{year}", (f"-std=gnu++{year}",), is_outdated=year not in (17, 20))
            for year in (17, 20, 14, 11, 98)
        ),
        sanitizers=((*_SANITIZE, _FILL, *FEW_HEADERS), *_SANITIZERS),
        tool_variable="CXX",
        zig_command="c++",
    ),
    Language(
        "Python",
        (sys.executable,),
        NO_TEXT,
        python_installation,
        build=("{tool}", "-I", "-S", "-Xutf8", "-c", _PYTHON_SYNTAX, "{source}"),
        run=("{tool}", "-P", "-B", "-Xutf8", "{source}"),
        control="import collections\n",
        non_code=_PYTHON_NON_CODE,
        variables={"PYTHONHASHSEED": "0", "PYTHON_COLORS": "0", "OPENBLAS_NUM_THREADS": "1"},
        trace_variables={"PYTHONFAULTHANDLER": "1"},
        time_factor=2,
        memory_factor=2,
    ),
    Language(
        "Java",
        ("javac",),
        GET_JDK,
        java_installation,
        build=(
            "{tool}",
            *(f"-J{option}" for option in (*_SMALL_JVM, *_UTF8_JVM, "-XX:TieredStopAtLevel=1")),
            *("-J-Duser.language=en", "-encoding", "UTF-8", "-proc:none", "-nowarn"),
            *("-g", "-Xmaxerrs", "5", "-cp", "{out}", "-d", "{out}", "{source}"),
        ),
        run=(
            "{home}/java",
            *_SMALL_JVM,
            *_UTF8_JVM,
            # A small young generation keeps garbage from counting as memory in use.
            *("-Xms16m", "-Xmn8m", "-Xmx{megabytes}m", "-Xss64m"),
            *("-XX:MaxJavaStackTraceDepth=40", "-DONLINE_JUDGE=true", "-cp", "{out}", "{main}"),
        ),
        control="class Main { public static void main(String[] words) {} }\n",
        non_code=_C_NON_CODE,
        time_factor=2,
        memory_factor=4,
        out_of_memory=b"java.lang.OutOfMemoryError",
        names=_java_names,
    ),
)
C, CPP, PYTHON, JAVA = LANGUAGES
LANGUAGE_BY_NAME = {language.name: language for language in LANGUAGES}


def is_source(path: Path) -> bool:
    return path.suffix.lower() in LANGUAGE_BY_SUFFIX


def language_of(path: Path) -> Language:
    if not is_source(path):
        known = comma_list(f"{name} ({suffixes[0]})" for name, suffixes in SUFFIXES.items())
        raise InputError(
            _("{path} is not a source file in {languages}", path=path, languages=known)
        )
    if path.suffix == ".C":  # as GCC has it
        return CPP
    return LANGUAGE_BY_NAME[LANGUAGE_BY_SUFFIX[path.suffix.lower()]]
