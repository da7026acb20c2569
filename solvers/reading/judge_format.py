"""A cursor over a judge's file, which uses the line breaks to catch wrong counts.

Unless the whole file is on one line, a case starts a line, no row is split across lines, and
either every case has its sizes on a line of their own or none has. A wrong count shifts the
numbers that follow it, and so breaks one of these.
"""

from collections.abc import Callable

import numpy as np

from solvers.arrays import Ints
from solvers.errors import InputError, RowError, counted
from solvers.limits import MAX_CASES, require_count
from solvers.problem import Case
from solvers.reading import numbers


class JudgeReader:
    """Reads no further ahead than it must, so that a refusal is quick however long the file."""

    def __init__(self, text: str, first_line: int) -> None:
        self._blocks, self._next_line = numbers.blocks(text), first_line
        self._values: Ints = np.empty(0, np.int32)
        self._lines = self._values
        self._bad_word: tuple[str, int] | None = None  # reported on arrival, with its case
        self._one_line = text.find("\n") in (-1, len(text) - 1)
        self._at = 0
        self._sizes_stand_alone: bool | None = None
        self._count_hint = self._earlier_hint = ""
        self._row_lines: list[Ints] = []
        self.case = 0

    def _read_ahead(self, count: int) -> None:
        """Hold the last number read, the next `count`, and one more, as far as there are any."""
        held = len(self._values) - self._at
        if held > count:
            return
        kept = max(0, self._at - 1)
        values, lines = [self._values[kept:]], [self._lines[kept:]]
        while held <= count and not self._bad_word and (block := next(self._blocks, None)):
            bad = numbers.first_non_number(block)
            sound = block[: bad.start()] if bad else block
            block_lines, self._next_line = numbers.lines_of(sound, self._next_line)
            values.append(numbers.values_of(sound))
            lines.append(block_lines)
            held += len(block_lines)
            if bad:
                self._bad_word = numbers.why_not_a_number(bad[0].decode()), self._next_line
        self._values, self._lines = np.concatenate(values), np.concatenate(lines)
        self._at -= kept

    @property
    def finished(self) -> bool:
        self._read_ahead(0)
        return self._at == len(self._values) and not self._bad_word

    def error(self, cause: str, at: int | None = None) -> InputError:
        at = min(self._at if at is None else at, len(self._lines) - 1)
        return InputError(cause, int(self._lines[at]), self.case)

    def sizes(self, limits: dict[str, range]) -> list[int]:
        """Read a line of counts, each inside its limit."""
        self._read_ahead(len(limits))
        start, count = self._at, len(limits)
        what = " and ".join(limits)
        if start + count > len(self._values):
            raise self._ran_out(f"the input ends where {what} should be{self._count_hint}")
        if not self._one_line:
            if start and self._lines[start] == self._lines[start - 1]:
                raise self.error(f"a case would start in the middle of this line{self._count_hint}")
            if self._lines[start] != self._lines[start + count - 1]:
                raise self.error(f"expected {what} on this line{self._count_hint}")
        found: list[int] = self._values[start : start + count].tolist()
        try:
            for (name, allowed), value in zip(limits.items(), found, strict=True):
                require_count(name, value, allowed)
        except InputError as fault:
            raise self.error(fault.cause + self._count_hint) from None
        self._at += count
        return found

    def start_case(self, limits: dict[str, range]) -> list[int]:
        self.case += 1
        if self.case > MAX_CASES:
            raise self.error(f"the file is past the limit of {MAX_CASES:,} cases")
        found = self.sizes(limits)
        line = self._lines[self._at - 1]
        if found[0] and self._at < len(self._lines):
            alone = bool(self._lines[self._at] != line)
            if self._sizes_stand_alone not in (None, alone):
                what = " and ".join(limits)
                raise self.error(f"expected only {what} here{self._count_hint}", self._at - 1)
            self._sizes_stand_alone = alone
        self._earlier_hint, self._row_lines = self._count_hint, []
        self._count_hint = f"; is the count {found[0]:,} on line {line} right?"
        return found

    def rows(self, count: int, width: int, noun: str) -> Ints:
        self._read_ahead(count * width)
        start, end = self._at, self._at + count * width
        whole = min(count, (len(self._values) - start) // width)
        lines = self._lines[start : start + whole * width]
        split = lines[::width] != lines[width - 1 :: width]
        if split.any():
            row = int(split.argmax())
            held = counted(int((self._lines == lines[row * width]).sum()), "number")
            hint = self._count_hint if self._sizes_stand_alone else self._earlier_hint
            cause = f"{noun} {row + 1:,} needs {counted(width, 'number')}, and this line has {held}"
            raise self.error(cause + hint, start + row * width)
        if whole < count:
            cause = f"the input ends after {whole:,} of {counted(count, noun)}{self._count_hint}"
            raise self._ran_out(cause)
        self._at = end
        self._row_lines.append(lines[::width])
        return self._values[start:end].reshape(count, width)

    def build(self, make: Callable[..., Case], *tables: Ints) -> Case:
        """Make a case from the tables just read, and give any fault in it a line."""
        try:
            return make(*tables)
        except RowError as fault:
            lines = self._row_lines[fault.column >= tables[0].shape[1]]
            raise fault.on_line(lines[fault.row], lines[fault.twin or 0], self.case) from None

    def require_end(self, cause: str) -> None:
        if self._at < len(self._values):
            raise self.error(cause + self._count_hint)
        if self._bad_word:
            raise self._ran_out(cause)

    def _ran_out(self, cause: str) -> InputError:
        if self._bad_word:
            return InputError(*self._bad_word, self.case)
        return self.error(cause, len(self._lines))
