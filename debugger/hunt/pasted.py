"""Tells a program's output from what gets pasted with it, or in its place."""

import re
from typing import NamedTuple

from debugger.source_text import LANGUAGE_BY_SUFFIX
from solvers.errors import InputError
from solvers.i18n import _
from solvers.reading.text import decoded

_SOURCE = re.compile(
    r"(?m)^[ \t]*(?:#\s*include\b|using namespace\b|(?:(?:signed|int|void) +)?main\s*\(|import \w|"
    r"from [\w.]+ import\b|def \w+\(|(?:public )?class \w+|for .* in .*:|.*\binput\(\))"
)
_CRASH = re.compile(
    r"Traceback \(most recent|Exception in thread|[Ss]egmentation fault|terminate called|"
    r"core dumped|段错误|Assertion .*failed|AddressSanitizer"
)
# Closing lines of Dev-C++, Code::Blocks, JetBrains, Visual Studio, VS Code, Xcode and OnlineGDB.
_EXIT = re.compile(
    r"(?:with return value|Process returned|with exit code|exited with code|"
    r"退出代码为?|已退出，代码为|返回值为?)[ :=：]*(?P<code>-?\d+)"
)
_PROMPT = re.compile(
    r"^\[(?:Running\]|Finished in)|^=== Code Exec|^BUILD SUCCESSFUL|^To automatically close|"
    r"^要在调试停止时|^(?:PS )?\"?[A-Za-z]:\\|^/\S+/|^\S+@\S+.*[$#%]"
)
_PAUSE = re.compile(r"(?i)(?:Press (?:any key|enter)|请?按任意键).*")  # may follow an answer
_RULE = re.compile(r"-{8,}")  # Dev-C++ draws one above its closing line
_BYTES_READ = 2**16  # at each end
_LONGEST_LINE = 200
_MOST_IDE_LINES = 12  # at each end
_LEAST_WORDS = 12  # a shorter input can turn up in an output by chance


class Pasted(NamedTuple):
    answers: bytes
    left_out: list[str]  # the lines that an IDE or a terminal put around them


def is_source(name: str, data: bytes) -> bool:
    """Whether a file, or a paste that has no name, is a program's text."""
    if name.lower().endswith(tuple(LANGUAGE_BY_SUFFIX)):
        return True
    start = "\n".join(_lines(data[:_BYTES_READ]))
    return bool(_SOURCE.search(start)) and not _CRASH.search(start)


def require_output(data: bytes, given: bytes) -> None:
    """Raises InputError if this tells of a crash, or holds the input `given`."""
    for line in _lines(data[:_BYTES_READ]) + _lines(data[-_BYTES_READ:]):
        ended = _EXIT.search(line)
        if _CRASH.search(line) or (ended and int(ended["code"])):
            raise InputError(
                _(
                    "it says “{line}”, so the program crashed or ended with an error, which a "
                    "judge calls a runtime error. No answer was judged",
                    line=line,
                )
            )
    words, given_words = data[:_BYTES_READ].split(), given[: _BYTES_READ // 8].split()
    if len(set(given_words)) < 2:  # as of empty boards, whose output is the same
        return
    if data.split(maxsplit=len(given_words)) == given_words:
        raise InputError(
            _("this is the input. Run your program on it, and give what the program prints")
        )
    rest = iter(words)
    if len(given_words) >= _LEAST_WORDS and all(word in rest for word in given_words[:-1]):
        raise InputError(
            _(
                "this holds the input as well, as a terminal echoes it. Run the program as  "
                "program < in.txt > out.txt  and give out.txt"
            )
        )


def without_ide_lines(data: bytes) -> Pasted:
    """The output with blank lines in place of an IDE's, so that the rest keep their numbers."""
    if data.startswith((b"\xff\xfe", b"\xfe\xff")):  # PowerShell's > writes UTF-16
        data = decoded(data).encode()
    left_out: list[str] = []

    def blank_leading(lines: list[bytes], order: range) -> bytes:
        for at in order:
            text = decoded(lines[at][:_LONGEST_LINE]).strip()
            if _EXIT.search(text) or _PROMPT.search(text) or (left_out and _RULE.fullmatch(text)):
                left_out.append(text)
                lines[at] = b""
            elif pause := _PAUSE.search(text):
                left_out.append(pause[0])
                lines[at] = text[: pause.start()].encode()
            if lines[at].strip():
                break
        return b"\n".join(lines)

    lines = (data + b"\n").split(b"\n", _MOST_IDE_LINES)
    data = blank_leading(lines, range(len(lines) - 1))
    lines = data.rsplit(b"\n", _MOST_IDE_LINES)
    return Pasted(blank_leading(lines, range(len(lines) - 1, 0, -1)), left_out)


def _lines(data: bytes) -> list[str]:
    return [line[:_LONGEST_LINE].strip() for line in decoded(data).splitlines()]
