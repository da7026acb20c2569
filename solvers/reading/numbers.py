"""Whole numbers separated by white space, read in bulk."""

import re
from collections.abc import Iterator

import numpy as np

from solvers.arrays import Flags, Ints

_BLOCK_BYTES = 1 << 17  # small enough that each pass over a block stays in the cache
_LARGEST = 2**31 - 1
_MARGIN = b" " * 16
# For a number of k digits, the values of those digits in the eight bytes that end with it.
_DIGITS = np.array([0x0F0F0F0F0F0F0F0F >> 8 * (8 - k) << 8 * (8 - k) for k in range(9)], np.uint64)

# Once it has freed a block this large, glibc keeps freed memory for the next array, instead of
# returning it and faulting it in again. That spares a third of the time of reading.
np.empty(31 << 20, np.uint8)


def blocks(text: str, boundary: re.Pattern[str] | str = r"(?a)\s") -> Iterator[bytes]:
    """Cut the text just before a boundary, so that no number is split."""
    start, search = 0, re.compile(boundary).search
    while start < len(text):
        match = search(text, start + _BLOCK_BYTES)
        end = match.start() if match else len(text)
        yield text[start:end].encode()
        start = end


def first_non_number(block: bytes) -> re.Match[bytes] | None:
    codes = np.frombuffer(b" " + block + b" ", np.uint8)
    other = (codes - ord("0") > 9) & (codes != ord(" ")) & (codes - ord("\t") > 3)
    if not other.any():
        return None
    at = np.flatnonzero(other)
    is_sign = (codes[at] == ord("-")) | (codes[at] == ord("+"))
    if (is_sign & (codes[at - 1] <= ord(" ")) & (codes[at + 1] >= ord("0"))).all():
        return None
    return re.search(rb"(?<![^\t-\f ])(?![-+]?\d+(?![^\t-\f ]))[^\t-\f ]+", block)


def values_of(block: bytes) -> Ints:
    """The numbers of a block that holds nothing else. Huge ones become ±(2^31 - 1)."""
    return scan(block)[0]


def scan(block: bytes) -> tuple[Ints, Flags]:
    """As `values_of`, and whether a line ends before each number and after the last."""
    text = _MARGIN + block + b" "
    codes = np.frombuffer(text, np.uint8)
    gaps = np.flatnonzero(codes <= ord(" "))[len(_MARGIN) - 1 :]
    lengths, newline = np.diff(gaps) - 1, codes.take(gaps) == ord("\n")
    first = int(block[:1].isspace())
    last = len(lengths) - int(block[-1:].isspace())
    if first < last and lengths[first:last].all():  # single spaces, as in a clean file
        ends, lengths = gaps[first + 1 : last + 1], lengths[first:last]
        breaks = newline[first : last + 1]
    else:
        words = np.flatnonzero(lengths)
        ends, lengths = gaps.take(words + 1), lengths.take(words)
        breaks = np.logical_or.reduceat(newline, np.concatenate([[0], words + 1]))
    if b"-" not in block and b"+" not in block:
        return _magnitudes(text, ends, lengths), breaks
    leads = codes.take(ends - lengths)
    values = _magnitudes(text, ends, lengths - (leads < ord("0")))
    values *= 1 - 2 * (leads == ord("-")).view(np.int8)
    return values, breaks


def _magnitudes(text: bytes, ends: Ints, lengths: Ints) -> Ints:
    eights = np.ndarray(len(text) - 7, "<u8", text, strides=1)  # one starts at every byte
    values = _eight_digits(eights[ends - 8], lengths)
    if lengths.max(initial=0) > 8:
        long = np.flatnonzero(lengths > 8)
        values[long] += _eight_digits(eights[ends[long] - 16], lengths[long] - 8) * 10**8
        for at in np.flatnonzero(lengths > 16).tolist():
            if text[ends[at] - lengths[at] : ends[at] - 16].strip(b"0"):
                values[at] = _LARGEST
        np.minimum(values, _LARGEST, out=values)
    return values.astype(np.int32)


def _eight_digits(eights: np.ndarray, lengths: Ints) -> np.ndarray:
    """Parse up to eight digits from each uint64 (SWAR): into pairs, then fours, then eights."""
    eights &= _DIGITS.take(lengths, mode="clip")
    for bits, scale, fields in ((8, 10, 0x00FF00FF00FF00FF), (16, 100, 0x0000FFFF0000FFFF)):
        eights *= (scale << bits) + 1
        eights >>= bits
        eights &= fields
    eights *= (10_000 << 32) + 1
    eights >>= 32
    return eights


def lines_of(block: bytes, first_line: int) -> tuple[Ints, int]:
    """The line of each word in the block, and the line on which the block ends."""
    codes = np.frombuffer(b" " + block + b" ", np.uint8)
    gaps = np.flatnonzero(codes <= ord(" "))
    line_after = np.cumsum(codes[gaps] == ord("\n"), dtype=np.int32) + first_line
    return line_after[:-1][np.diff(gaps) > 1], int(line_after[-1])


class Numbers:
    """A text's numbers, up to the first word that is not a number."""

    def __init__(self, text: str, first_line: int) -> None:
        self._text, self._first_line = text, first_line
        self.bad_word = ""
        # Pages that stay untouched cost nothing, so these are sized for the most there could be.
        values, breaks = np.empty(len(text) // 2 + 1, np.int32), np.zeros(len(text) // 2 + 2, bool)
        count = 0
        for block in blocks(text):
            bad = first_non_number(block)
            found, before = scan(block[: bad.start()] if bad else block)
            values[count : count + len(found)] = found
            breaks[count : count + len(before)] |= before
            count += len(found)
            if bad:
                self.bad_word = bad[0].decode()
                break
        breaks[0] = True
        breaks[count] |= not self.bad_word
        self.values = values[:count]
        self.starts_line = breaks[: count + 1]  # the last entry is for what follows the numbers

    def line(self, index: int) -> int:
        """The line of a word, counted from 0, or of the last word if there are not so many."""
        line = found = self._first_line
        for block in blocks(self._text):
            lines, line = lines_of(block, line)
            if index < len(lines):
                return int(lines[index])
            index, found = index - len(lines), int(lines.max(initial=found))
        return found
