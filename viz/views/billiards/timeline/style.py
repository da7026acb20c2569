"""The table's colours, sizes and timing, for both painters."""

from collections.abc import Sequence
from typing import NamedTuple

BRIGHT_LINK = "#ffffffb3"
_SIDES = [(0, -1), (1, 0), (1, -1), (1, 1), (0, -2), (1, -2), (1, 2)]
_LABEL_SIDES = [(x * way, y * way) for x, y in _SIDES for way in (1, -1)]
_TICK_STRIDES = [digit * 10**power for power in range(11) for digit in (1, 2, 5)]


class Colours(NamedTuple):
    """Each is #rrggbb or #rrggbbaa."""

    felt: Sequence[str] = ("#17694f", "#0c4433")  # its middle and its edge
    gutter: str = "#00140e61"
    grid: str = "#ffffff0f"
    tick: str = "#b5d9cb"
    link: str = "#ffffff33"
    emptied: str = "#ffffff29"
    tree: str = "#ffffffd9"
    plain: str = "#e6e4da"
    number: str = "#15201d"
    highlight: str = "#ffffff"
    outline: str = "#00140eb3"
    accent: str = "#9fe8ff"
    warning: str = "#ff6b6b"


class Style(NamedTuple):
    """Lengths are in pixels, and offsets in radii. A pair is x and y, or the least and the most."""

    padding: float = 44
    radius: Sequence[float] = (0.5, 22)
    shadedFrom: float = 2  # balls shrink until none overlap, but not below this radius
    labelHeight: float = 11  # of a number beside its ball, which tries these sides in turn
    labelSides: Sequence[Sequence[int]] = _LABEL_SIDES
    ringGap: float = 4
    arrow: Sequence[float] = (5, 26)
    # Turned like a pinwheel, so that a ball's neighbours never hide its callout.
    calloutOffsets: Sequence[Sequence[float]] = ((-2.1, -1.2), (2.1, 1.2), (-1.2, 2.1), (1.2, -2.1))
    tagOffset: Sequence[float] = (1.3, -1.15)
    tickStrides: Sequence[int] = _TICK_STRIDES
    windUp: float = 0.22  # the part of a hit in which only its arrow shows
    mostContact: float = 0.8  # the part of a hit's path that touching balls may fill
    mostShaded: int = 2_500
    mostLabelled: int = 60
    mostDashed: int = 300  # a dash costs as much as a line
    mostRinged: int = 600


COLOURS, STYLE = Colours(), Style()
