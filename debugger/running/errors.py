"""The ways in which judging ends without a run's verdict."""

from pathlib import Path

from debugger.evidence import SourceLine
from solvers import InputError
from solvers.i18n import Message, _


class UnreadableSourceError(InputError):
    """A source or header that cannot be used. `reason` says why without naming the file."""

    def __init__(self, path: Path, reason: str, whole: Message | None = None) -> None:
        super().__init__(whole or _("{path}: {reason}", path=path, reason=reason))
        self.path, self.reason = path, reason

    @classmethod
    def too_large(cls, path: Path, limit: int) -> "UnreadableSourceError":
        return cls(
            path,
            _("it is past the limit of {limit} MB for a source", limit=limit),
            _("{path} is past the limit of {limit} MB for a source", path=path, limit=limit),
        )


class CompileError(Exception):
    """The source does not build. `message` is the compiler's own words, and may be empty."""

    def __init__(self, reason: str, message: str = "", line: SourceLine | None = None) -> None:
        super().__init__(message or reason)
        self.reason, self.message, self.line = reason, message, line


class JudgeError(Exception):
    """The machine could not build or run the program, through no fault of the program's."""

    def __init__(self, reason: Message) -> None:
        super().__init__(reason)
        self.reason = reason


class Cancelled(Exception):
    """The program was closed, or this run was cancelled."""
