"""Regions projected onto an export by the first camera. browser/pane.js does the same for a camera
that moves, and a browser test compares the two."""

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from solvers.arrays import Floats
from viz.views.balloon.timeline import geometry
from viz.views.balloon.timeline.schema import BalloonTimeline
from viz.views.balloon.timeline.style import STYLE
from viz.views.timeline import unpacked

_GAP = 10


class Label(NamedTuple):
    """A rectangle by its middle: a label's box, or a pane's frame."""

    x: float
    y: float
    width: float
    height: float
    text: str = ""

    @property
    def corners(self) -> tuple[Floats, Floats]:
        middle, half = np.array([self.x, self.y]), np.array([self.width, self.height]) / 2
        return middle - half, middle + half


class Pane:
    """One region, projected into a frame.

    `markers` has x, y and a radius for each of its balloons, and `order` runs from far to near.
    """

    def __init__(self, timeline: BalloonTimeline, index: int, frame: Label, scale: float) -> None:
        self.timeline, self.index, self.frame, self.scale = timeline, index, frame, scale
        self.region = region = timeline["regions"][index]
        self.ends, self.bursts = (
            timeline["paths"][index]["ends"],
            timeline["paths"][index]["bursts"],
        )
        self._pivot = np.zeros(3) if index else np.array(region["pivot"])
        points = unpacked(timeline["points"]).reshape(-1, 3)[region["balloons"]]
        self.places = (points - np.array(region["centre"])) / region["unit"]
        self.markers, sizes = self.pixels(self.places), np.array(region["radii"])
        self.order: list[int] = np.argsort(self.markers[:, 2], kind="stable").tolist()
        radii = np.maximum(region["leastRadius"], sizes * scale * self.markers[:, 2])
        self.markers[:, 2] = np.where(sizes, radii, STYLE.clusteredRadius)
        self.far_corner = -np.sign(geometry.view_axes(timeline["eye"])[:, 2]) * region["half"]

    def pixels(self, places: ArrayLike) -> Floats:
        """x, y, and how much nearness enlarges."""
        seen = geometry.project(np.reshape(places, (-1, 3)) - self._pivot, self.timeline["eye"])
        return seen * [self.scale, self.scale, 1] + [self.frame.x, self.frame.y, 0]

    def pixel(self, place: ArrayLike) -> Floats:
        return self.pixels(place)[0, :2]

    def circle_of(self, index: int) -> tuple[Floats, float]:
        """The middle and radius of a region inside this one."""
        inner, unit = self.timeline["regions"][index], self.region["unit"]
        [seen] = self.pixels(np.subtract(inner["centre"], self.region["centre"]) / unit)
        return seen[:2], inner["reach"] * inner["unit"] / unit * self.scale * seen[2] + 10


def clusters_of(timeline: BalloonTimeline, index: int) -> list[int]:
    return [inner for inner, region in enumerate(timeline["regions"]) if region["parent"] == index]


def lay_out(timeline: BalloonTimeline, width: float, height: float) -> list[Pane]:
    """The whole scene, then an inset for each of its largest clusters, down the right side."""
    regions = timeline["regions"]
    clusters = clusters_of(timeline, 0)[: STYLE.mostInsets]
    insets = []
    if clusters:
        tall = min(0.45 * width, (height - _GAP) / len(clusters) - _GAP)
        wide = min(0.4 * width, 1.25 * tall)
        width -= wide + _GAP
        for row, cluster in enumerate(clusters):
            y = height / 2 + (row - (len(clusters) - 1) / 2) * (tall + _GAP)
            scale = (min(wide, tall) / 2 - 17) / (
                regions[cluster]["reach"] + regions[cluster]["radius"]
            )
            insets.append(Pane(timeline, cluster, Label(width + wide / 2, y, wide, tall), scale))
    fit = ((np.array([width, height]) / 2 - STYLE.margin) / regions[0]["span"]).min()
    return [Pane(timeline, 0, Label(width / 2, height / 2, width, height), fit), *insets]
