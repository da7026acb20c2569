"""The errors that users are meant to read."""

from collections.abc import Sequence
from typing import cast

from solvers.i18n import Message, _


class InputError(ValueError):
    """Input that cannot be used. `line` and `case` count from 1."""

    def __init__(self, cause: str, line: int | None = None, case: int | None = None) -> None:
        super().__init__(cause, line, case)
        self.cause, self.line, self.case = cast(Message, cause), line, case

    @property
    def message(self) -> Message:
        """The cause, after its place in the input."""
        return located(self.cause, self.line, self.case)

    def __str__(self) -> str:
        return str(self.message)


class RowError(InputError):
    """A fault in one row of a case, found before anyone knows its line. Rows count from 0."""

    def __init__(self, cause: str, row: int, column: int = 0, twin: int | None = None) -> None:
        super().__init__(cause)
        self.row, self.column, self.twin = row, column, twin

    def __str__(self) -> str:
        twin = "" if self.twin is None else f" in row {self.twin + 1}"
        return f"row {self.row + 1}: {self.cause}{twin}"

    def on_line(self, line: int, twin_line: int, case: int | None) -> InputError:
        twin = "" if self.twin is None else f" on line {twin_line}"
        return InputError(self.cause + twin, line, case)


class OtherProblemError(InputError):
    """A valid file that was opened as the wrong problem."""

    def __init__(self, name: str, title: str, fault: InputError) -> None:
        super().__init__(
            _(
                "this looks like input for {title} ({name}). Read as asked: {reason}",
                title=title,
                name=name,
                reason=fault.message,
            )
        )
        self.name, self.args = name, (name, title, fault)  # pickle calls __init__ with args


class IllegalMoveError(ValueError):
    """The move at `index`, counted from 0, breaks a rule."""

    def __init__(self, index: int, reason: Message) -> None:
        super().__init__(reason)
        self.index, self.reason = index, reason


def located(cause: Message, line: int | None = None, case: int | None = None) -> Message:
    """The cause, after its line and its case where they are known."""
    if line and case:
        return _("line {line}, case {case}: {cause}", line=line, case=case, cause=cause)
    if line:
        return _("line {line}: {cause}", line=line, cause=cause)
    return _("case {case}: {cause}", case=case, cause=cause) if case else cause


def quoted(text: str) -> str:
    """A short, printable quotation of a user's text."""
    return repr(text if len(text) <= 32 else text[:32] + "…")


def listed(words: Sequence[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
