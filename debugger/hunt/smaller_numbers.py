"""Smaller numbers for a failing case's coordinates."""

from collections.abc import Iterator

import numpy as np

from solvers.arrays import Ints


def ranked(points: Ints) -> Ints:
    """Each coordinate replaced by its rank on its axis."""
    return np.column_stack([np.unique(axis, return_inverse=True)[1] for axis in points.T])


def lower_maxima(top: int) -> list[int]:
    """Values below a large `top`: where types and arrays end, then ever closer to it."""
    ends = {2**bits + 1 for bits in (7, 8, 15, 16, 24)} | {10**digits + 9 for digits in range(1, 8)}
    near = {top - (top >> halvings) for halvings in range(1, top.bit_length(), 2)} | {top - 1}
    return [value for value in [*sorted(ends), *sorted(near)] if 8 <= value < top]


def smaller_tables(table: Ints) -> Iterator[Ints]:
    """Tables whose numbers are closer to zero, the largest steps first."""
    if not table.size:
        return
    size = np.abs(table).sum()
    for candidate in _changes(table):
        if np.abs(candidate).sum() < size:
            yield candidate


def _changes(table: Ints) -> Iterator[Ints]:
    yield ranked(table)
    yield table - table.min(axis=0)
    yield table // 2
    for column, values in enumerate(table.T):
        divided = values // max(1, np.gcd.reduce(values))
        shifted = [values - anchor for anchor in np.unique(values)[:10]]
        for changed in (values * 0, ranked(table)[:, column], divided, values // 2, *shifted):
            yield _with(table, slice(None), column, changed)
    for column, values in enumerate(table.T):
        for value in np.unique(values)[::-1][:32].tolist():
            sharing = np.flatnonzero(values == value)
            for rows in [sharing, *(sharing[:8] if len(sharing) > 1 else [])]:
                for nearer in _nearer_zero(value):
                    yield _with(table, rows, column, nearer)


def _nearer_zero(value: int) -> list[int]:
    size, sign = abs(value), 1 if value > 0 else -1
    steps = [0, 1, 2, size // 2, size - 1 if size < 16 else size - size // 8]
    return [sign * step for step in dict.fromkeys(steps) if 0 <= step < size]


def _with(table: Ints, rows: Ints | slice, column: int, values: Ints | int) -> Ints:
    changed = table.copy()
    changed[rows, column] = values
    return changed
