"""A program's output, read as a count and the hits after it for each case.

Spacing is free. The text is reduced to one byte for each count or hit, so that a million
hits are checked against the grammar without a Python loop.
"""

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

import numpy as np

from solvers.arrays import Ints
from solvers.billiards.model import DIRECTIONS
from solvers.errors import InputError
from solvers.i18n import _
from solvers.limits import MAX_CASES
from solvers.output_faults import NUMBER, unexpected
from solvers.reading import numbers
from solvers.reading.text import plain_text

_COUNT = 4  # the codes below it are hits, by direction
_BETWEEN_ITEMS = re.compile(r"\(|(?<=\d)\n(?=\d)")
_ITEM = rf"\s*({NUMBER}(?![-+\d])|\(\s*{NUMBER}\s*,\s*{NUMBER}\s*\)\s*(?:{'|'.join(DIRECTIONS)}))"
_NUMBERS_AND_LINES = bytes(code if code in b"0123456789-\n" else ord(" ") for code in range(256))
_GAPS = " \t\n\f\v"
_EXPECTED = _("a count or a hit like (2, 0) LEFT")


class ParsedOutput:
    """What can be read, up to `fault`. Case i has counts[i] and hits[bounds[i]:bounds[i + 1]]."""

    def __init__(self, data: bytes) -> None:
        self._text = plain_text(data)
        self.fault: InputError | None = None
        self.fault_follows_hit = False  # on the same line
        codes, values = self._read()
        if len(codes) and codes[0] != _COUNT:
            self.fault = InputError(_("a hit comes before any count"), int(self._lines[0]))
            codes, values = codes[:0], values[:0]
        items = np.flatnonzero(codes == _COUNT)
        self.bounds = np.append(items, len(codes)) - np.arange(len(items) + 1)
        self._count_numbers = 2 * items - np.arange(len(items))
        self.counts: Ints = values[self._count_numbers]
        self.hits: Ints = np.empty((3, self.bounds[-1]), np.int64).T
        self.hits[:, :2] = np.delete(values, self._count_numbers).reshape(-1, 2)
        self.hits[:, 2] = codes[codes != _COUNT]

    def __len__(self) -> int:
        return len(self.counts)

    def __iter__(self) -> Iterator[tuple[int, Ints]]:
        return ((count, self.hits_of(case)) for case, count in enumerate(self.counts.tolist()))

    def hits_of(self, case: int) -> Ints:
        return self.hits[self.bounds[case] : self.bounds[case + 1]]

    def line(self, case: int, hit: int | None = None) -> int:
        """The line of a case's count, or of one of its hits. Both count from 0."""
        return int(self._lines[self._first_number(case, hit)])

    def as_printed(self, case: int, hit: int | None = None) -> str:
        """The text of a count or of a hit's place. `counts` and `hits` clamp huge numbers."""
        first = self._first_number(case, hit)
        words = islice(re.finditer(r"-?\d+", self._text), first, first + 1 + (hit is not None))
        return ", ".join(word[0] if len(word[0]) <= 30 else f"{word[0][:30]}…" for word in words)

    def _first_number(self, case: int, hit: int | None) -> int:
        return int(self._count_numbers[case]) + (0 if hit is None else 2 * hit + 1)

    def bare_hit(self, case: int) -> InputError | None:
        """The fault, if a line such as `2 0 1` follows this case and was read as counts."""
        if case + 2 >= len(self):
            return None
        first, second = self._count_numbers[case + 1 : case + 3].tolist()
        before, line, after = self._lines[first - 1 : first + 2].tolist()
        if second == first + 1 and before < line == after:
            return InputError(_("expected {item}, found bare numbers", item=_EXPECTED), line)
        return None

    @cached_property
    def _lines(self) -> Ints:
        """The line of every number. Only a failure needs them."""
        parts, line = [], 1
        for block in numbers.blocks(self._text, _BETWEEN_ITEMS):
            lines, line = numbers.lines_of(block.translate(_NUMBERS_AND_LINES), line)
            parts.append(lines)
        return np.concatenate(parts)

    def _read(self) -> tuple[Ints, Ints]:
        codes, values = [np.empty(0, np.int8)], [np.empty(0, np.int32)]
        offset = cases = strays = 0
        for block in numbers.blocks(self._text, _BETWEEN_ITEMS):
            if (items := _read_items(block)) is None:
                end, item = 0, re.compile(_ITEM.encode())
                while match := item.match(block, end):
                    end = match.end()
                strays = self._stop_at(offset + end)
                items = _read_items(block[:end])
            assert items is not None
            codes.append(items[0])
            values.append(items[1])
            offset += len(block)
            cases += int(np.count_nonzero(items[0] == _COUNT))
            if self.fault or cases > MAX_CASES + 1:  # the rest can only be extra
                break
        return np.concatenate(codes)[: -strays or None], np.concatenate(values)[: -strays or None]

    def _stop_at(self, offset: int) -> int:
        """Record the fault. Returns how many numbers lead up to it, as in `2 0 LEFT`."""
        # All before the fault is ASCII, so its offset in bytes is its offset in the text.
        start = len(self._text) - len(self._text[offset:].lstrip(_GAPS))
        line_start = self._text.rfind("\n", 0, start) + 1
        before = self._text[line_start:start]
        items = before.rstrip(f"-0123456789{_GAPS}")
        strays = len(before[len(items) :].split())
        self.fault_follows_hit = bool(items) and not strays
        shown = self._text[max(line_start, start - 20) : start + 40].partition("\n")[0]
        line = self._text.count("\n", 0, start) + 1
        self.fault = InputError(unexpected(_EXPECTED, shown.strip()), line)
        return strays


def _read_items(block: bytes) -> tuple[Ints, Ints] | None:
    """The code of each item and all the numbers, or None if anything else is there."""
    text = np.frombuffer(b" " + block, np.uint8)
    in_number = text - ord("0") < 10
    opens_with_zero = (text[1:] == ord("0")) & ~in_number[:-1]
    if (opens_with_zero[:-1] & in_number[2:]).any():
        return None
    if signed := b"-" in block:
        in_number |= text == ord("-")
    digits = (text * in_number.view(np.uint8) | ord(" ")).tobytes()  # digits have that bit already
    is_gap = (text == ord(" ")) | (text - ord("\t") < 4)
    if signed and (b"-0" in block or numbers.first_non_number(digits)):
        return None
    if ((text < ord(" ")) & ~is_gap).any():
        return None
    # A number leaves one 0. A gap leaves a space only after a letter, to keep words apart.
    shapes = text + (ord("0") - text) * in_number.view(np.uint8)
    shapes += (ord(" ") - text) * is_gap.view(np.uint8)
    dropped = (in_number[1:] & in_number[:-1]) | (is_gap[1:] & (text[:-1] <= ord("9")))
    skeleton = (shapes[1:] * (~dropped).view(np.uint8)).tobytes().translate(None, b"\0")
    for code, name in enumerate(DIRECTIONS):
        skeleton = skeleton.replace(f"(0,0){name}".encode(), bytes([code]))
    codes = np.frombuffer(skeleton.translate(None, b" ").replace(b"0", bytes([_COUNT])), np.uint8)
    return None if (codes > _COUNT).any() else (codes.view(np.int8), numbers.values_of(digits))
