"""A line as cells, and a cell as a whole number."""

import re

from solvers.reading.table import _whole_number


def whole_number(text: str) -> int:
    """What one cell means. Raises InputError with the cause."""
    return _whole_number(text, "")


def block_of_cells(text: str) -> list[list[str]]:
    """The rows of a block pasted into a grid."""
    lines = text.splitlines()
    if "\t" in text:
        return [line.split("\t") for line in lines]
    if len(lines) == 1 and len(text.split()) == 1:
        return [[text.strip()]]
    return [re.split(r"\s*[,;]\s*|\s+", line.strip("()[] ")) for line in lines if line.strip()]
