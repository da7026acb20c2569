"""Limits that both problems share, and the checks that enforce them."""

import numpy as np

from solvers.arrays import Ints
from solvers.errors import InputError, RowError

MAX_FILE_BYTES = 64 * 2**20
MAX_CASES = 100_000
MAX_COORDINATE = 10**9  # cross products of differences stay exact in int64


def require_count(name: str, value: int, allowed: range) -> None:
    if value not in allowed:
        raise InputError(f"{name} is outside the limit of {allowed[0]:,} to {allowed[-1]:,}")


def require_within(table: Ints, low: int, high: int, noun: str, first_column: int = 0) -> None:
    if table.size and (table.min() < low or table.max() > high):
        row, column = np.argwhere((table < low) | (table > high))[0].tolist()
        cause = f"a {noun} is outside the limit of {low:,} to {high:,}"
        raise RowError(cause, row, first_column + column)


def require_distinct(points: Ints, sorted_keys: Ints) -> None:
    """Refuse two points in one place. Equal points must have equal keys."""
    if not (sorted_keys[1:] == sorted_keys[:-1]).any():
        return
    order = np.lexsort(points.T)
    repeats = np.flatnonzero((points[order[1:]] == points[order[:-1]]).all(axis=1))
    if len(repeats):
        first = repeats[order[repeats + 1].argmin()]
        twin, row = order[first : first + 2].tolist()
        place = tuple(points[row].tolist())
        raise RowError(f"duplicate point: {place} is already", row, twin=twin)
