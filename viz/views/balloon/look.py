"""The colours, shapes and timing that both painters use."""

import numpy as np

from viz.views.balloon.timeline import Look, Motion
from viz.views.timeline import PALETTE


def _outline() -> list[list[float]]:
    """Round above, tapering below, and tied with a knot. y points down."""
    turns = np.linspace(0.09, 2 * np.pi - 0.09, 44)
    below = np.maximum(np.cos(turns), 0)
    body = np.column_stack([np.sin(turns) * (1 - 0.13 * below**2), np.cos(turns) + 0.16 * below**3])
    outline: list[list[float]] = np.vstack([body, [-0.17, 1.35], [0.17, 1.35]]).round(3).tolist()
    return outline


LOOK: Look = {
    "skyTop": "#0b1330",
    "skyBottom": "#1d3163",
    "walls": ["#1a2c5a", "#16264f", "#223c76"],
    "shadow": "#050a2066",
    "grid": "#385595",
    "ink": "#a9bbe0",
    "card": "#101b3c",
    "waiting": "#d9e1f2",
    "missed": "#ff7a7a",
    "lit": "#ffffff",
    "outline": _outline(),
    "dart": [[0.5, 0], [-0.8, 0.5], [-0.5, 0], [-0.8, -0.5]],
    "shards": [2, 9],
    "tally": [96, 22],
    "markPixels": 2.2,
    "crowdPixels": 4,
    "numberPixels": 7.5,
    "margin": [34, 18],
    "mostLenses": 3,
}
MOTION: Motion = {
    "launch": 0.05,
    "flight": 0.5,
    "swell": 0.05,
    "burst": 0.28,
    "leave": 0.72,
    "scored": 0.93,
}


def shot_colour(shot: int) -> str:
    return PALETTE[shot % len(PALETTE)]


def faded(colour: str, ground: str, strength: float) -> str:
    """A see-through colour as a solid one, which WebGL, a canvas and Pillow all draw alike."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True)
    return "#" + bytes(round(ink * strength + under * (1 - strength)) for ink, under in pairs).hex()
