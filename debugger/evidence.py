"""What running a program showed. The judge fills these in, and the hunt reasons from them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solvers.verdicts import Verdict

LONGEST_LINE = 200
_LINE_END = re.compile(r"\r\n?|\n")
_LINES_AROUND = 2


class Run(NamedTuple):
    output: bytes
    errors: bytes = b""  # the end of standard error, long enough for a whole stack trace
    verdict: Verdict = Verdict.OK  # how it ended; the output is not yet checked
    detail: str = ""  # the verdict's reason, as in "the program ended with exit code 3"
    seconds: float = 0.0  # CPU time
    megabytes: float = 0.0  # peak resident memory
    read_input: bool = True  # false if there was input and the program never touched it
    doubtful: bool = False  # a crash that may be the machine's: a kill, or one before any reading

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.OK


class SourceLine(NamedTuple):
    """A line of the user's own code, and what a run or the compiler showed there."""

    file: str
    number: int
    text: str
    note: str  # as in "signed integer overflow: 100000000 * 100000 does not fit in int"
    kind: str = ""  # the note without this program's particulars, as in "integer overflow"

    def __str__(self) -> str:
        return f"{self.file}, line {self.number}: {self.note}"

    def excerpt(self, source: str) -> list[tuple[int, str]]:
        """This line among its neighbours, numbered. Without its file's text, it stands alone."""
        if not source:
            return [(self.number, self.text)]
        lines = numbered_lines(source.rstrip("\r\n"))
        return [line for line in lines if abs(line[0] - self.number) <= _LINES_AROUND]


def numbered_lines(text: str) -> Iterator[tuple[int, str]]:
    """Lines as compilers count them, cut to a length that can be shown."""
    for number, line in enumerate(_LINE_END.split(text), 1):
        yield number, line if len(line) <= LONGEST_LINE else line[:LONGEST_LINE] + "…"
