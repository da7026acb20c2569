"""The errors that users are meant to read."""

from collections.abc import Callable

from solvers.i18n import Message, _


class InputError(ValueError):
    """Input that cannot be used. `line` and `case` count from 1."""

    def __init__(self, cause: Message, line: int | None = None, case: int | None = None) -> None:
        super().__init__(cause, line, case)
        self.cause, self.line, self.case = cause, line, case

    @property
    def message(self) -> Message:
        """The cause, after its place in the input."""
        return located(self.cause, self.line, self.case)

    def __str__(self) -> str:
        return str(self.message)


class RowError(InputError):
    """A fault in one row of a case, found before anyone knows its line. Rows count from 0."""

    def __init__(self, cause: Message, row: int, column: int = 0) -> None:
        super().__init__(cause)
        self.row, self.column = row, column

    @property
    def message(self) -> Message:
        return _("row {row}: {cause}", row=self.row + 1, cause=self.cause)

    def in_file(self, line_of: Callable[[int], int], case: int | None = None) -> InputError:
        """The same fault in a file, given the line of each row."""
        return InputError(self.cause, line_of(self.row), case)


class DuplicatePointError(RowError):
    """The point in `row` is already in `first_row`."""

    def __init__(self, point: tuple[int, ...], row: int, first_row: int) -> None:
        facts = {"point": point, "row": first_row + 1}
        super().__init__(_("duplicate point: {point} is already in row {row}", **facts), row)
        self.point, self.first_row, self.args = point, first_row, (point, row, first_row)

    def in_file(self, line_of: Callable[[int], int], case: int | None = None) -> InputError:
        facts = {"point": self.point, "line": line_of(self.first_row)}
        cause = _("duplicate point: {point} is already on line {line}", **facts)
        return InputError(cause, line_of(self.row), case)


class OtherProblemError(InputError):
    """A valid file that was opened as the wrong problem."""

    def __init__(self, name: str, title: Message, fault: InputError) -> None:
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
