"""The table's spacing, first camera, sizes and colours, for both painters."""

import numpy as np

from solvers.arrays import Ints
from viz.views.billiards.timeline import Inks, Layout, Sizes

INKS: Inks = {
    "felt": ["#17694f", "#0c4433"],
    "gutter": "#00140e61",
    "grid": "#ffffff0f",
    "tick": "#b5d9cb",
    "link": "#ffffff33",
    "emptied": "#ffffff29",
    "tree": "#ffffffd9",
    "plain": "#e6e4da",
    "number": "#15201d",
    "mark": "#ffffff",
    "outline": "#00140eb3",
    "notice": "#9fe8ff",
    "warning": "#ff6b6b",
}
BRIGHT_LINK = "#ffffffb3"
TICK_STRIDES = [digit * 10**power for power in range(11) for digit in (1, 2, 5)]

_SMALL_STAGE = np.array([640, 420])
_READABLE_GAP = 22
_LEAST_LETTERING = 8
_LABEL_SIDES = [(0, -1), (1, 0), (1, -1), (1, 1), (0, -2), (1, -2), (1, 2)]


def closest(columns: Ints, rows: Ints) -> int:
    """The least distance between two columns or two rows."""
    return min((int(np.diff(axis).min()) for axis in (columns, rows) if len(axis) > 1), default=1)


def needs_even_spacing(columns: Ints, rows: Ints, balls: int) -> bool:
    """Whether true scale would crowd rows or columns that even spacing would keep apart."""
    gap = closest(columns, rows)
    true_gap = gap * (_SMALL_STAGE / [np.ptp(axis) + gap for axis in (columns, rows)]).min()
    even_gap = (_SMALL_STAGE / [len(columns), len(rows)]).min()
    return balls > 2 and bool(true_gap < min(_READABLE_GAP, 0.85 * even_gap))


def layout(columns: Ints, rows: Ints, balls: int, even: bool) -> Layout:
    gap = 1 if even else closest(columns, rows)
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
        "elbowRoom": 0.2 * (width * height / max(balls, 1)) ** 0.5,
        "gutters": [16 + 7 * down, 24],
        "tickRoom": [22 + 9 * across, 30],
    }


def sizes(columns: Ints, rows: Ints, balls: int) -> Sizes:
    lettering = min(1.05, 2.5 / len(str(balls)))
    return {
        "padding": 44,
        "radius": [0.5, 22],
        "mostElbowRoom": max(9.5, _LEAST_LETTERING / lettering + 1),
        "shadedFrom": 2,
        "numberedFrom": _LEAST_LETTERING / lettering,
        "numberToRadius": lettering,
        "label": 11,
        "labelReach": [3.3 * len(str(balls)) + 1, 5.5],
        "labelSides": [[x * way, y * way] for x, y in _LABEL_SIDES for way in (1, -1)],
        "leastDot": 4 if min(len(columns), len(rows)) < 4 else 1 if balls > 20_000 else 2,
        "ringGap": 4,
        "arrow": [5, 26],
        "callout": 11 / lettering,
        # Turned like a pinwheel, so that a ball's neighbours never hide it.
        "calloutOffsets": [[-2.1, -1.2], [2.1, 1.2], [-1.2, 2.1], [1.2, -2.1]],
        "tagOffset": [1.3, -1.15],
    }
