"""The table's spacing and first camera, and the sizes that depend on the case."""

import numpy as np

from solvers.arrays import Ints
from viz.views.billiards.timeline.schema import Framing, Sizes

_SMALL_STAGE = np.array([640, 420])
_READABLE_GAP = 22
_LEAST_FONT_SIZE = 8


def _least_gap(columns: Ints, rows: Ints) -> int:
    """The least distance between two columns or two rows."""
    return min((int(np.diff(axis).min()) for axis in (columns, rows) if len(axis) > 1), default=1)


def needs_even_spacing(columns: Ints, rows: Ints, balls: int) -> bool:
    """Whether true scale would crowd rows or columns that even spacing would keep apart."""
    gap = _least_gap(columns, rows)
    true_gap = gap * (_SMALL_STAGE / [np.ptp(axis) + gap for axis in (columns, rows)]).min()
    even_gap = (_SMALL_STAGE / [len(columns), len(rows)]).min()
    return balls > 2 and bool(true_gap < min(_READABLE_GAP, 0.85 * even_gap))


def first_camera(columns: Ints, rows: Ints, balls: int, even: bool) -> Framing:
    gap = 1 if even else _least_gap(columns, rows)
    ends = [(0, len(axis) - 1) if even else axis[[0, -1]].tolist() for axis in (columns, rows)]
    width, height = (high - low + gap for low, high in ends)
    centre = [(low + high) / 2 for low, high in ends]
    # At true scale the labels run on past the balls, as far as the longer side reaches.
    reach = 0 if even else 0.7 * max(width, height)
    across, down = (
        max(2, *(len(f"{label:.0f}") for label in (*axis[[0, -1]], middle - reach, middle + reach)))
        for axis, middle in zip((columns, rows), centre, strict=True)
    )
    return {
        "centre": centre,
        "span": [max(length - 0.2 * gap, 3 * gap) for length in (width, height)],
        "stretch": 1.8 if even else 1,
        "gap": gap,
        "radius": 0.38 * gap,
        "sparseRadius": 0.2 * (width * height / max(balls, 1)) ** 0.5,
        "gutters": [16 + 7 * down, 24],
        "tickSpacing": [22 + 9 * across, 30],
    }


def sizes_of(columns: Ints, rows: Ints, balls: int) -> Sizes:
    font_scale = min(1.05, 2.5 / len(str(balls)))
    return {
        "mostSparseRadius": max(9.5, _LEAST_FONT_SIZE / font_scale + 1),
        "numberedFrom": _LEAST_FONT_SIZE / font_scale,
        "numberToRadius": font_scale,
        "labelHalf": [3.3 * len(str(balls)) + 1, 5.5],
        "leastDot": 4 if min(len(columns), len(rows)) < 4 else 1 if balls > 20_000 else 2,
        "callout": 11 / font_scale,
    }
