"""The colours, shapes and timing that both painters use."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from viz.views.timeline import PALETTE


def _outline() -> list[list[float]]:
    """A balloon of radius 1: round above, tapering below, and knotted. y points down."""
    turns = np.linspace(0.09, 2 * np.pi - 0.09, 44)
    below = np.maximum(np.cos(turns), 0)
    body = np.column_stack([np.sin(turns) * (1 - 0.13 * below**2), np.cos(turns) + 0.16 * below**3])
    outline: list[list[float]] = np.vstack([body, [-0.17, 1.35], [0.17, 1.35]]).round(3).tolist()
    return outline


class Style(NamedTuple):
    """Colours, shapes of size 1, and lengths in pixels."""

    skyTop: str = "#0b1330"
    skyBottom: str = "#1d3163"
    walls: Sequence[str] = ("#1a2c5a", "#16264f", "#223c76")
    shadow: str = "#050a2066"
    grid: str = "#385595"
    text: str = "#a9bbe0"
    card: str = "#101b3c"
    neutral: str = "#d9e1f2"  # a balloon whose shot is not known
    unpopped: str = "#ff7a7a"
    highlight: str = "#ffffff"
    outline: Sequence[Sequence[float]] = _outline()
    dart: Sequence[Sequence[float]] = ((0.5, 0), (-0.8, 0.5), (-0.5, 0), (-0.8, -0.5))
    shards: Sequence[int] = (2, 9)  # of a small balloon and of a large one
    tallyAt: Sequence[float] = (96, 22)
    dotRadius: float = 2.2
    clusteredRadius: float = 4
    numberedFrom: float = 7.5
    margin: Sequence[float] = (34, 18)
    mostInsets: int = 3


class Motion(NamedTuple):
    """Parts of one shot's time."""

    launch: float = 0.05
    flight: float = 0.5
    swell: float = 0.05
    burst: float = 0.28
    leave: float = 0.72  # the points set off for the tally
    scored: float = 0.93  # they arrive


STYLE, MOTION = Style(), Motion()


def shot_colour(shot: int) -> str:
    return PALETTE[shot % len(PALETTE)]
