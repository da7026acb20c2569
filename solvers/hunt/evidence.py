"""What running a program showed. The judge fills these in, and the hunt reasons from them."""

from typing import NamedTuple

CRASH = "runtime error"
TIME_OUT = "time limit exceeded"
MEMORY_OUT = "memory limit exceeded"
FLOOD = "output limit exceeded"
COMPILE_ERROR = "compile error"
NO_FAILURE = "no failure"


class Run(NamedTuple):
    output: bytes
    errors: bytes = b""  # the end of standard error, long enough for a whole stack trace
    verdict: str | None = None  # CRASH, TIME_OUT, MEMORY_OUT or FLOOD
    detail: str = ""  # the verdict's reason, as in "the program ended with exit code 3"
    seconds: float = 0.0  # CPU time
    megabytes: float = 0.0  # peak resident memory
    read_input: bool = True  # false if there was input and the program never touched it


class SourceLine(NamedTuple):
    """A line of the user's own code, and what a run or the compiler showed there."""

    file: str
    number: int
    text: str
    note: str  # as in "signed integer overflow: 100000000 * 100000 does not fit in int"
    kind: str = ""  # the note without this program's particulars, as in "integer overflow"

    def __str__(self) -> str:
        return f"{self.file}, line {self.number}: {self.note}"
