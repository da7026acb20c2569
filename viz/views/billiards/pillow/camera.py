"""Where things are in a picture. browser/camera.js does the same, and also zooms and pans."""

import numpy as np

from solvers.arrays import Floats, Ints
from viz.views.billiards.timeline.schema import BilliardsTimeline
from viz.views.billiards.timeline.style import STYLE
from viz.views.picture import HEIGHT, WIDTH
from viz.views.timeline import unpacked


class Camera:
    """The timeline's first camera, on a stage of the picture's size."""

    def __init__(self, timeline: BilliardsTimeline) -> None:
        self._timeline = timeline
        framing = timeline["evenFraming"] if timeline["even"] else timeline["trueFraming"]
        self.left, self.bottom = framing["gutters"][0], HEIGHT - framing["gutters"][1]
        self.tick_spacing = framing["tickSpacing"]
        self._values = unpacked(timeline["columns"]), unpacked(timeline["rows"])
        column, row = unpacked(timeline["column"]), unpacked(timeline["row"])
        self.places = np.column_stack([self._values[0][column], self._values[1][row]])
        self._centre, self._size = framing["centre"], np.array([WIDTH - self.left, self.bottom])
        scale = (self._size - STYLE.padding) / framing["span"]
        self._scale = np.minimum(scale, scale.min() * framing["stretch"])
        sparse = framing["sparseRadius"] * np.sqrt(self._scale.prod())
        sparse = min(sparse, timeline["sizes"]["mostSparseRadius"])
        radius = max(framing["radius"] * self._scale.min(), min(sparse, STYLE.shadedFrom))
        if sparse > radius:
            radius = max(radius, min(sparse, _least_distance(self.pixels(self.places)) / 2))
        self.radius = float(min(max(radius, STYLE.radius[0]), STYLE.radius[1]))

    def pixels(self, places: Ints) -> Floats:
        units = np.column_stack([self._units(axis, places[:, axis]) for axis in (0, 1)])
        middle = np.array([(self.left + WIDTH) / 2, self.bottom / 2])
        pixels: Floats = middle + (units - self._centre) * self._scale * [1, -1]
        return pixels

    def _units(self, axis: int, coordinates: Ints) -> Floats:
        if not self._timeline["even"]:
            return coordinates.astype(float)
        values = self._values[axis]
        beyond = coordinates - coordinates.clip(values[0], values[-1])
        within = np.interp(coordinates, values, np.arange(len(values)))
        return np.asarray(within + beyond / self._timeline["trueFraming"]["gap"])

    def ticks(self, axis: int) -> list[tuple[int, float]]:
        """The coordinates to label, and their pixels along the axis."""
        least = self.tick_spacing[axis] / self._scale[axis]
        stride = next(stride for stride in STYLE.tickStrides if stride >= least)
        values, reach = self._values[axis][::stride], self._size[axis] / 2 / self._scale[axis]
        if not self._timeline["even"]:
            first, last = (self._centre[axis] + np.array([-reach, reach])) / stride
            values = np.arange(np.ceil(first), np.floor(last) + 1, dtype=np.int64) * stride
        pixels = self.pixels(np.column_stack([values, values]))[:, axis]
        return list(zip(values.tolist(), pixels.tolist(), strict=True))


def _least_distance(pixels: Floats) -> float:
    first, second = np.triu_indices(len(pixels), 1)
    return float(np.hypot(*(pixels[first] - pixels[second]).T).min(initial=np.inf))
