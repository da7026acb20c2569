"""Telling a spreadsheet's row of totals from a point."""

import re
from collections.abc import Sequence

from solvers.reading.cells import is_number

# For the rows that no sum gives away: means, subtotals, and totals that are not the last row.
SUMMARY_LABEL = re.compile(
    r"(?i)(grand |sub-?)?(totals?|sum|average|mean|summe|gesamt|итого|[合总小]计|合計|平均值?)\W*"
)

_SERIES = ("ABCDEFGHIJKLMNOPQRSTUVWXYZ", "一二三四五六七八九十", "甲乙丙丁戊己庚辛壬癸")


def could_label_a_total(columns: Sequence[Sequence[str]]) -> bool:
    """Whether the last row of these columns has a new label that continues no series.

    Words decide where there are any, since an index runs on through a total's row.
    """
    new = [cells for cells in columns if cells[-1] not in cells[:-1]]
    worded = [cells for cells in new if not is_number(cells[-1])]
    return not all(_follows(*cells[-2:]) for cells in worded or new[:1])


def _follows(before: str, label: str) -> bool:
    """Whether the label is next in a series: D after C, `ball 10` after `ball 9`, 丁 after 丙."""
    earlier, later = (re.findall(r"\d{1,18}|.", text.upper()) for text in (before, label))
    changes = [(old, new) for old, new in zip(earlier, later, strict=False) if old != new]
    if len(earlier) != len(later) or len(changes) != 1:
        return False
    ((old, new),) = changes
    if old.isdecimal() and new.isdecimal():
        return int(new) == int(old) + 1
    return any(old + new in series for series in _SERIES)
