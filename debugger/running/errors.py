"""The ways in which judging ends without a run's verdict."""

from debugger.evidence import SourceLine


class CompileError(Exception):
    """The source does not build. `message` is the compiler's own words, and may be empty."""

    def __init__(self, reason: str, message: str, line: SourceLine | None) -> None:
        super().__init__(reason, message, line)
        self.reason, self.message, self.line = reason, message, line

    def __str__(self) -> str:
        return self.message or self.reason


class JudgeError(Exception):
    """The machine could not build or run the program, through no fault of the program's."""


class Closed(Exception):
    """The program was closed, or this run was called off."""
