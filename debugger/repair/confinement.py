"""Where edited programs may run. An edit can make any loop or name in a program go astray."""

import re
from functools import cache
from pathlib import Path

from debugger.evidence import SourceLine
from debugger.running import Confinement, JudgeError, require_sandbox
from debugger.running.built_program import Recipe
from solvers.i18n import _

_NATIVE = (
    r"\b_?(?:f?open(?:64|_s|at)?|freopen(?:_s)?|creat|[io]?fstream|filebuf|filesystem|rename|unlink"
    r"|rmdir|mkdir|truncate|tmpfile|system|popen|v?fork|exec[lv]\w*|spawn\w*|posix_spawn|kill"
    r"|syscall|dlopen|socket|asm|_asm__)\b|(?<![.>\w])remove\s*\([^,()]*\)"
    r"|#\s*include\s*<(?:win|sys/(?!time|types|stat|mman|resource)|net|arpa|dirent|curl)"
)
_PYTHON_MODULES = (
    "__future__|array|atexit|bisect|cmath|collections|copy|dataclasses|decimal|enum|fractions"
    "|functools|gc|heapq|io|itertools|math|numpy|operator|os|queue|random|re|statistics|string|sys"
    "|threading|time|types|typing"
)
_OUTSIDE_ACCESS = {
    "C": _NATIVE,
    "C++": _NATIVE,
    "Python": r"(?:^|[;:])[ \t]*(?:from|import(?:[ \t\w.,]*,)?)[ \t]*"
    rf"(?!(?:{_PYTHON_MODULES})\b)\b\w"
    r"|\bos\b(?<!import os)(?!\s*[,\n]|\.(?:read|write|fstat|environ)\b)|\bos as\b"
    r"|\b(?:open|FileIO)\b(?!\s*\(\s*[01]\s*[,)])|\b(?:exec|__import__)\b(?!\(\s*\)\.gcd)"
    r"|\.(?:save\w*|tofile|memmap)\b",
    "Java": r"\b(?:File|Files|Paths?|RandomAccessFile|Runtime|ProcessBuilder|net|reflect)\b"
    r"|\bFile(?:Reader|Writer|InputStream|OutputStream)\s*\((?!\s*FileDescriptor)"
    r"|\b(?:Print(?:Writer|Stream)|Formatter)\s*\((?!\s*(?:System|new)\b)",
}
# What a build for a judge leaves out, as students write it.
_LOCAL_ONLY = re.compile(
    r"#\s*(?:ifndef\s+ONLINE_JUDGE|ifdef\s+(LOCAL|DEBUG|_DEBUG))\b[^#]*(?=#\s*(?:else|endif))"
)


@cache
def available_confinement() -> Confinement | None:
    """The sandbox for a program that is no part of a class, if this machine has one."""
    confinement = Confinement(Path("/nowhere"))
    try:
        require_sandbox(confinement)
    except JudgeError:
        return None
    return confinement


def outside_access(recipe: Recipe) -> SourceLine | None:
    """A line that may touch files, processes or the network, beyond standard input and output."""
    source, language = recipe.source, recipe.source.language
    defined = re.findall(r"#\s*define\s+(\w+)", "\n".join(source.texts.values()))
    note = _("it may touch files, processes or the network")
    for name, text in source.texts.items():
        code = language.only_code(recipe.dialect.adapted(language, text))
        code = _LOCAL_ONLY.sub(
            lambda part: part[0] if part[1] in defined else "\n" * part[0].count("\n"), code
        )
        if found := re.search(_OUTSIDE_ACCESS[language.name], code, re.MULTILINE):
            return SourceLine.at(name, code, found.end() - 1, note)
    return None
