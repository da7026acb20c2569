"""Where things are in a picture. camera.js does the same, and also zooms and pans."""

import numpy as np

from solvers.arrays import Floats, Ints
from viz.views.billiards.timeline import BoardTimeline
from viz.views.picture import HEIGHT, WIDTH
from viz.views.timeline import unpacked


class Camera:
    """The timeline's first camera, on a stage of the picture's size."""

    def __init__(self, timeline: BoardTimeline) -> None:
        self._timeline, sizes = timeline, timeline["sizes"]
        layout = timeline["evenLayout"] if timeline["even"] else timeline["trueLayout"]
        self.left, self.bottom = layout["gutters"][0], HEIGHT - layout["gutters"][1]
        self.tick_room = layout["tickRoom"]
        self._values = unpacked(timeline["columns"]), unpacked(timeline["rows"])
        column, row = unpacked(timeline["column"]), unpacked(timeline["row"])
        self.places = np.column_stack([self._values[0][column], self._values[1][row]])
        self._centre, self._room = layout["centre"], np.array([WIDTH - self.left, self.bottom])
        scale = (self._room - sizes["padding"]) / layout["span"]
        self._scale = np.minimum(scale, scale.min() * layout["stretch"])
        elbow_room = min(layout["elbowRoom"] * np.sqrt(self._scale.prod()), sizes["mostElbowRoom"])
        radius = max(layout["radius"] * self._scale.min(), min(elbow_room, sizes["shadedFrom"]))
        if elbow_room > radius:
            radius = max(radius, min(elbow_room, _least_distance(self.pixels(self.places)) / 2))
        self.radius = float(min(max(radius, sizes["radius"][0]), sizes["radius"][1]))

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
        return np.asarray(within + beyond / self._timeline["trueLayout"]["gap"])

    def ticks(self, axis: int) -> list[tuple[int, float]]:
        """The coordinates to label, and their pixels along the axis."""
        least = self.tick_room[axis] / self._scale[axis]
        stride = next(stride for stride in self._timeline["tickStrides"] if stride >= least)
        values, reach = self._values[axis][::stride], self._room[axis] / 2 / self._scale[axis]
        if not self._timeline["even"]:
            first, last = (self._centre[axis] + np.array([-reach, reach])) / stride
            values = np.arange(np.ceil(first), np.floor(last) + 1, dtype=np.int64) * stride
        spots = self.pixels(np.column_stack([values, values]))[:, axis]
        return list(zip(values.tolist(), spots.tolist(), strict=True))


def _least_distance(pixels: Floats) -> float:
    first, second = np.triu_indices(len(pixels), 1)
    return float(np.hypot(*(pixels[first] - pixels[second]).T).min(initial=np.inf))
