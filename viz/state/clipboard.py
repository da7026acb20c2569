"""Pasted text as a block of cells."""

import re

from solvers import InputError
from solvers.reading.cells import delimiter_of, split, unpadded, whole_number
from solvers.reading.text import half_width

Block = list[list[str]]

_QUOTED_CELL = re.compile(r'(?<![^\t\r\n])"((?:[^"]|"")*+)"(?![^\t\r\n])')
_LINES_SAMPLED = 20


def read_block(text: str) -> Block:
    """Split rows at line ends and cells at tabs, as spreadsheets copy them, and nowhere else."""
    lines = re.split(r"\r\n?|\n", text)
    if not lines[-1]:
        lines.pop()
    return [line.split("\t") for line in lines]


def other_reading(text: str) -> Block | None:
    """The block that the text makes if it is not plain cells, where it could be something else."""
    joined = _QUOTED_CELL.sub(_on_one_line, text)
    if joined != text:
        return read_block(joined)
    return None if "\t" in text else _as_points(read_block(text))


def _on_one_line(cell: re.Match[str]) -> str:
    """The text of a cell that Excel has quoted for holding a line end or a tab, without them."""
    content, breaks = re.subn(r"\r\n?|[\n\t]", " ", cell[1])
    return content.replace('""', '"') if breaks else cell[0]


def _as_points(block: Block) -> Block | None:
    """A single column split at spaces, commas or semicolons, if that makes rows of numbers."""
    lines = [half_width(line) for (line,) in block if line.strip()]
    delimiter = delimiter_of("\n".join(lines[:_LINES_SAMPLED]))
    try:
        rows = [unpadded(split(line, delimiter)) for line in lines]
    except InputError:
        return None
    is_point = (len(row) > 1 and all(map(_is_whole_number, row)) for row in rows[:_LINES_SAMPLED])
    return rows if any(is_point) else None


def _is_whole_number(text: str) -> bool:
    try:
        whole_number(text)
    except InputError:
        return False
    return True
