"""A program's output, read as a count and the hits after it for each case.

Spacing is free. The text is reduced to one byte for each count or hit, so that a million
hits are checked against the grammar without a Python loop.
"""

import re
from collections.abc import Iterator

import numpy as np

from solvers.arrays import Ints
from solvers.billiards.model import DIRECTIONS
from solvers.errors import InputError, quoted
from solvers.limits import MAX_CASES
from solvers.reading import numbers
from solvers.reading.text import plain_text

_COUNT = 4  # the codes below it are hits, by direction
_BETWEEN_ITEMS = re.compile(r"\(|(?<=\d)\n(?=\d)")
_ITEM = re.compile(
    rb"\s*([-+]?\d+(?![-+\d])|\(\s*[-+]?\d+\s*,\s*[-+]?\d+\s*\)\s*(?:LEFT|RIGHT|DOWN|UP))"
)
_NUMBERS_AND_LINES = bytes(code if code in b"0123456789+-\n" else ord(" ") for code in range(256))


class Output:
    """What can be read. `fault` is the first thing that cannot, and it ends the last case."""

    def __init__(self, data: bytes) -> None:
        self._text = plain_text(data)
        self._unlined, self._next_line = numbers.blocks(self._text), 1
        self._lines: Ints = np.empty(0, np.int32)
        self.fault: InputError | None = None
        codes, values, offset = [np.empty(0, np.uint8)], [np.empty(0, np.int32)], 0
        cases = 0
        for block in numbers.blocks(self._text, _BETWEEN_ITEMS):
            if (items := _read_items(block)) is None:
                end = 0
                while match := _ITEM.match(block, end):
                    end = match.end()
                self.fault = self._fault_after(offset + end)
                items = _read_items(block[:end])
            assert items is not None
            codes.append(items[0])
            values.append(items[1])
            offset += len(block)
            cases += int(np.count_nonzero(items[0] == _COUNT))
            if self.fault or cases > MAX_CASES + 1:  # the rest can only be extra
                break
        self._codes, self._values = np.concatenate(codes), np.concatenate(values)
        is_count = self._codes == _COUNT
        self._counts: list[int] = np.flatnonzero(is_count).tolist()
        if len(is_count) and not is_count[0]:
            self._counts = []
            self.fault = InputError("a hit comes before any count", self._line_of(0))

    def __len__(self) -> int:
        return len(self._counts)

    def __iter__(self) -> Iterator[tuple[int, Ints]]:
        for case, (item, end) in enumerate(
            zip(self._counts, [*self._counts[1:], len(self._codes)], strict=False)
        ):
            first = 2 * item - case
            hits = np.empty((3, end - item - 1), np.int64).T
            hits[:, :2] = self._values[first + 1 : first + 1 + 2 * len(hits)].reshape(-1, 2)
            hits[:, 2] = self._codes[item + 1 : end]
            yield int(self._values[first]), hits

    def line(self, case: int, hit: int | None = None) -> int:
        """The line of a case's count, or of one of its hits. Both count from 0."""
        return self._line_of(2 * self._counts[case] - case + (0 if hit is None else 2 * hit + 1))

    def _line_of(self, number: int) -> int:
        while number >= len(self._lines):  # worked out only when a verdict needs it
            block = next(self._unlined).translate(_NUMBERS_AND_LINES)
            lines, self._next_line = numbers.lines_of(block, self._next_line)
            self._lines = np.concatenate([self._lines, lines])
        return int(self._lines[number])

    def _fault_after(self, offset: int) -> InputError:
        # All before the fault is ASCII, so its offset in bytes is its offset in the text.
        start = len(self._text) - len(self._text[offset:].lstrip(" \t\n\f\v"))
        line_start = self._text.rfind("\n", 0, start) + 1
        shown = self._text[max(line_start, start - 20) : start + 40].partition("\n")[0]
        found = quoted(shown.strip())
        cause = f"expected a count or a hit like (2, 0) LEFT, found {found}"
        return InputError(cause, self._text.count("\n", 0, start) + 1)


def _read_items(block: bytes) -> tuple[np.ndarray, Ints] | None:
    """The code of each item and all the numbers, or None if anything else is there."""
    text = np.frombuffer(b" " + block, np.uint8)
    in_number = text - ord("0") < 10
    if signed := b"-" in block or b"+" in block:
        in_number |= (text == ord("-")) | (text == ord("+"))
    digits = (text * in_number.view(np.uint8) | ord(" ")).tobytes()  # digits have that bit already
    is_gap = (text == ord(" ")) | (text - ord("\t") < 4)
    if (signed and numbers.first_non_number(digits)) or ((text < ord(" ")) & ~is_gap).any():
        return None
    # A number leaves one 0. A gap leaves a space only after a letter, to keep words apart.
    shapes = text + (ord("0") - text) * in_number.view(np.uint8)
    shapes += (ord(" ") - text) * is_gap.view(np.uint8)
    dropped = (in_number[1:] & in_number[:-1]) | (is_gap[1:] & (text[:-1] <= ord("9")))
    skeleton = (shapes[1:] * (~dropped).view(np.uint8)).tobytes().translate(None, b"\0")
    for code, name in enumerate(DIRECTIONS):
        skeleton = skeleton.replace(f"(0,0){name}".encode(), bytes([code]))
    codes = np.frombuffer(skeleton.translate(None, b" ").replace(b"0", bytes([_COUNT])), np.uint8)
    return None if (codes > _COUNT).any() else (codes, numbers.values_of(digits))
