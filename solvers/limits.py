"""Limits that both problems share, and the checks that enforce them."""

from collections.abc import Callable, Iterable

import numpy as np

from solvers.arrays import Ints
from solvers.errors import DuplicatePointError, InputError, RowError
from solvers.i18n import Message, _

JUDGE_MEGABYTES = 64
MAX_FILE_BYTES = 64 * 2**20
MAX_CASES = 100_000
MAX_COORDINATE = 10**9  # cross products of differences stay exact in int64
COORDINATES = range(-MAX_COORDINATE, MAX_COORDINATE + 1)
CASE_COUNTS = range(1, MAX_CASES + 1)


def outside_limit(name: str, allowed: range) -> Message:
    low, high = allowed[0], allowed[-1]
    return _("{name} is outside the limit of {low:,} to {high:,}", name=name, low=low, high=high)


def require_count(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise InputError(outside_limit(name, allowed))


def require_rows(marked: Iterable[object], count: int) -> None:
    """Refuse a marked row, counted from 0, that a table of `count` rows does not have."""
    if not all(isinstance(row, (int, np.integer)) and 0 <= row < count for row in marked):
        raise InputError(_("a marked row is not in the table"))


def is_within(values: Ints, allowed: range) -> bool:
    return not values.size or bool(allowed[0] <= values.min() and values.max() <= allowed[-1])


def has_repeats(sorted_keys: Ints) -> bool:
    return bool((sorted_keys[1:] == sorted_keys[:-1]).any())


def raise_first_fault(make: Callable[..., object], cases: Iterable[tuple[Ints, ...]]) -> None:
    """Make the cases one by one, to raise the first RowError with its case's number."""
    for number, tables in enumerate(cases, 1):
        try:
            make(*tables)
        except RowError as fault:
            fault.case = number
            raise


def require_within(name: str, table: Ints, allowed: range, first_column: int = 0) -> None:
    if not is_within(table, allowed):
        row, column = np.argwhere((table < allowed[0]) | (table > allowed[-1]))[0].tolist()
        raise RowError(outside_limit(name, allowed), row, first_column + column)


def require_distinct(points: Ints, sorted_keys: Ints) -> None:
    """Refuse two points in one place. Equal points must have equal keys."""
    if not has_repeats(sorted_keys):
        return
    order = np.lexsort(points.T)
    repeats = np.flatnonzero((points[order[1:]] == points[order[:-1]]).all(axis=1))
    if len(repeats):
        first = repeats[order[repeats + 1].argmin()]
        first_row, row = order[first : first + 2].tolist()
        raise DuplicatePointError(tuple(points[row].tolist()), row, first_row)
