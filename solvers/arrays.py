"""Array types and the helpers that both problems share."""

from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from solvers.errors import InputError
from solvers.i18n import _

Ints = NDArray[np.signedinteger[Any]]
Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]


def frozen_rows(values: ArrayLike, width: int) -> Ints:
    """Copy whole numbers into a read-only int64 table with `width` columns."""
    table = np.asarray(values)
    if table.size and (table.dtype.kind not in "iu" or table.shape[1:] != (width,)):
        raise InputError(_("expected rows of {width} whole numbers", width=width))
    table = table.astype(np.int64).reshape(-1, width)
    table.flags.writeable = False
    return table


def run_starts(values: NDArray[Any]) -> Ints:
    """Where each run of equal values begins."""
    fresh = np.ones(len(values), bool)
    fresh[1:] = values[1:] != values[:-1]
    return np.flatnonzero(fresh)


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """Every range(start, start + length), concatenated."""
    shifts: Ints = np.repeat(starts - (np.cumsum(lengths) - lengths), lengths)
    return shifts + np.arange(len(shifts))


def pieces(joined: Ints, lengths: Ints) -> list[Ints]:
    """Consecutive views of these lengths. Several times quicker than np.split."""
    return [joined[start:end] for start, end in pairwise([0, *np.cumsum(lengths).tolist()])]


def evenly_sampled(count: int, most: int) -> Ints:
    """At most `most` indexes spread over range(count), both ends included."""
    return np.linspace(0, count - 1, min(count, most)).round().astype(np.int64)
