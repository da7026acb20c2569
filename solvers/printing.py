"""Integer tables as text, several times faster than formatting each number.

Every field is laid out at a fixed width, padded with zero bytes that one pass then deletes.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Ints

Words = NDArray[np.uint32]  # four characters each
_GROUP = 10_000
_ROWS_AT_ONCE = 1 << 14  # keeps the work in the processor's cache


def words(*texts: bytes) -> Words:
    """The texts as rows of equal width."""
    width = -(-max(map(len, texts)) // 4)
    return np.array(texts, f"S{4 * width}").view(np.uint32).reshape(len(texts), width)


_ZERO, _MINUS, _SPACE, _NEWLINE = words(b"0", b"-", b" ", b"\n").ravel()


@cache
def _groups() -> Words:
    """0000 to 9999, then the same without leading zeros, where 0 is blank."""
    numbers, powers = np.arange(_GROUP, dtype=np.int16)[:, None], np.array([1000, 100, 10, 1])
    digits = (numbers // powers % 10 + ord("0")).astype(np.uint8)
    return np.concatenate([digits, digits * (numbers >= powers)]).view(np.uint32).ravel()


def number_words(values: Ints) -> list[Words]:
    """Columns of words that spell the values, each below 2^32 in size."""
    rest, columns = np.abs(values).astype(np.uint32), list[Words]()
    for _ in range((len(str(rest.max(initial=0))) + 3) // 4):
        higher = rest // _GROUP
        columns.append(_groups().take(rest - higher * _GROUP + (higher == 0) * np.uint32(_GROUP)))
        rest = higher
    columns[0][values == 0] = _ZERO
    if (negative := values < 0).any():
        columns.append(negative * _MINUS)
    return columns[::-1]


def join_words(columns: Sequence[Words], rows: int) -> bytes:
    """Rows of text from columns of words. A column of one word repeats on every row."""
    page = np.empty((rows, len(columns)), np.uint32)
    for index, column in enumerate(columns):
        page[:, index] = column
    return page.tobytes().translate(None, b"\0")


def in_blocks(table: NDArray[Any]) -> list[NDArray[Any]]:
    return [table[at : at + _ROWS_AT_ONCE] for at in range(0, len(table), _ROWS_AT_ONCE)]


def cut_lines(text: bytes, counts: Sequence[int]) -> list[bytes]:
    """The text in pieces of so many lines each."""
    if len(counts) == 1:
        return [text]
    starts = np.append(0, np.flatnonzero(np.frombuffer(text, np.uint8) == ord("\n")) + 1)
    return [text[a:b] for a, b in pairwise(starts.take(np.cumsum([0, *counts])).tolist())]


def format_rows(table: Ints) -> bytes:
    """One line for each row, with a space between numbers."""
    return format_tables([table])[0]


def format_tables(tables: Sequence[Ints]) -> list[bytes]:
    """`format_rows` for many tables at the cost of one."""
    if not tables:
        return []
    rows, widths = [len(table) for table in tables], [table.shape[1] for table in tables]
    values = np.concatenate(tables, axis=None)
    gaps = np.full(len(values), _SPACE)
    gaps[np.cumsum(np.repeat(widths, rows)) - 1] = _NEWLINE
    text = b"".join(
        join_words([*number_words(block), after], len(block))
        for block, after in zip(in_blocks(values), in_blocks(gaps), strict=True)
    )
    return cut_lines(text, rows)
