"""Whole numbers separated by white space, read in bulk."""

import re
from collections.abc import Iterator

import numpy as np

from solvers.arrays import Ints
from solvers.errors import quoted

_BLOCK_BYTES = 1 << 18  # small enough that each pass over a block stays in the cache
_SPACE = re.compile(r"\s", re.ASCII)
_NOT_A_NUMBER = re.compile(rb"(?<!\S)(?![-+]?\d+(?!\S))\S+")
_LARGEST = 2**31 - 1


def blocks(text: str, boundary: re.Pattern[str] = _SPACE) -> Iterator[bytes]:
    """Cut the text just before a boundary, so that no number is split."""
    start = 0
    while start < len(text):
        match = boundary.search(text, start + _BLOCK_BYTES)
        end = match.start() if match else len(text)
        yield text[start:end].encode()
        start = end


def first_non_number(block: bytes) -> re.Match[bytes] | None:
    signs = block.translate(None, b"0123456789 \t\n\f\v")
    if not signs:
        return None
    if not signs.translate(None, b"+-"):
        codes = np.frombuffer(b" " + block + b" ", np.uint8)
        at = np.flatnonzero((codes == ord("-")) | (codes == ord("+")))
        if (codes[at - 1] <= ord(" ")).all() and (codes[at + 1] >= ord("0")).all():
            return None
    return _NOT_A_NUMBER.search(block)


def values_of(block: bytes) -> Ints:
    """The numbers of a block that holds nothing else. Huge ones become ±(2^31 - 1)."""
    if not block or block.isspace():
        return np.empty(0, np.int32)
    return np.fromstring(block, np.int64, sep=" ").clip(-_LARGEST, _LARGEST).astype(np.int32)


def lines_of(block: bytes, first_line: int) -> tuple[Ints, int]:
    """The line of each word in the block, and the line on which the block ends."""
    codes = np.frombuffer(b" " + block + b" ", np.uint8)
    gaps = np.flatnonzero(codes <= ord(" "))
    line_after = np.cumsum(codes[gaps] == ord("\n"), dtype=np.int32) + first_line
    return line_after[:-1][np.diff(gaps) > 1], int(line_after[-1])


def why_not_a_number(word: str) -> str:
    if re.fullmatch(r"[-+]?\d*[.,/]\d+", word, re.ASCII):
        return (
            f"{quoted(word)} is not a plain whole number; fractions and separators cannot be used"
        )
    if "\ufffd" in word:
        return f"{quoted(word)} is not UTF-8 text; save the file as UTF-8"
    if re.search("[,;]", word):
        return f"{quoted(word)} is not a whole number; in this format only spaces separate numbers"
    return f"{quoted(word)} is not a whole number"
