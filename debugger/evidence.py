"""What running a program showed. `running` fills these in, and the hunt reasons from them."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from debugger.termination import Termination
from solvers.i18n import NO_TEXT, Message, _
from solvers.verdicts import Verdict

LONGEST_LINE = 200
_LINE_END = re.compile(r"\r\n?|\n")
_LINES_AROUND = 2


class Run(NamedTuple):
    output: bytes
    errors: bytes = b""  # the end of standard error, long enough for a whole stack trace
    verdict: Verdict = Verdict.OK  # how it ended; the output is not yet checked
    detail: Message = NO_TEXT  # the verdict's reason, as in "the program ended with exit code 3"
    seconds: float = 0.0  # CPU time
    megabytes: float = 0.0  # peak resident memory
    read_input: bool = True  # false if there was input and the program never touched it
    termination: Termination | None = None  # the facts behind `verdict` and `detail`

    @property
    def failed(self) -> bool:
        return self.verdict is not Verdict.OK

    def failed_by(self, termination: Termination) -> "Run":
        return self._replace(
            verdict=termination.verdict, detail=termination.describe(), termination=termination
        )


class LineFault(Enum):
    """What is wrong in a line. The value names it as the cause of a failure."""

    UNINITIALIZED = _("a variable that was never set")
    OVERFLOW = _("integer overflow")
    DIVISION_BY_ZERO = _("division by zero")
    OUT_OF_BOUNDS = _("an index out of bounds")
    LOOP_OVERRUN = _("a loop that runs too far")
    BAD_POINTER = _("a bad pointer or index")
    USE_AFTER_FREE = _("a stale reference or iterator")
    EMPTY_CONTAINER = _("an empty container")
    MEMORY_MISUSE = _("a misuse of memory")
    STACK_OVERFLOW = _("recursion too deep")
    ARRAY_TOO_LARGE = _("an array too large")
    LOCAL_ARRAY_TOO_LARGE = _("a local array too large for the stack")
    MISSING_RETURN = _("a missing return")
    FORMAT_STRING = _("a wrong scanf or printf format")
    MEMSET_SIZE = _("a wrong size in memset")
    SELF_COMPARISON = _("a value compared with itself")
    UNDEFINED_BEHAVIOUR = _("undefined behaviour")
    FAILED_ASSERTION = _("a failed assertion")
    ABORTED = _("stopped here")


LineKind = LineFault | str | None  # a plain string is the name of an uncaught exception


class SourceLine(NamedTuple):
    """A line of the user's own code, and what a run or the compiler showed there."""

    file: str
    number: int
    text: str
    note: str  # as in "signed integer overflow: 100000000 * 100000 does not fit in int"
    kind: LineKind = None
    is_exception: bool = False  # one that the failing run itself printed

    @classmethod
    def at(cls, file: str, source: str, offset: int, note: str) -> "SourceLine":
        """The line that holds an offset in a file's text."""
        number = len(_LINE_END.findall(source, 0, offset)) + 1
        return cls(file, number, dict(numbered_lines(source))[number].strip(), note)

    @property
    def message(self) -> Message:
        return _(
            "{file}, line {number}: {note}", file=self.file, number=self.number, note=self.note
        )

    @property
    def cause(self) -> str | None:
        """The kind of fault in words, or an uncaught exception's name."""
        return self.kind.value if isinstance(self.kind, LineFault) else self.kind

    def __str__(self) -> str:
        return self.message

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
