"""Rooms as they fall on an export, seen by the first camera. pane.js and labels.js do the same
for a camera that moves, and a browser test holds the two together."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from solvers.arrays import Floats
from viz.views.balloon import space
from viz.views.balloon.timeline import SkyTimeline
from viz.views.timeline import unpacked

_GAP, _STRIDE = 10, 12


class Label(NamedTuple):
    """A box by its middle. It is also a pane's frame."""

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
    """`spots` has x, y and a radius for each of the room's balloons, and `order` is far to near."""

    def __init__(self, timeline: SkyTimeline, index: int, frame: Label, scale: float) -> None:
        self.timeline, self.index, self.frame, self.scale = timeline, index, frame, scale
        self.room = room = timeline["rooms"][index]
        self._pivot = np.zeros(3) if index else np.array(room["pivot"])
        points = unpacked(timeline["points"]).reshape(-1, 3)[room["balloons"]]
        self.places = (points - np.array(room["centre"])) / room["unit"]
        self.spots, sizes = self.pixels(self.places), np.array(room["radii"])
        self.order: list[int] = np.argsort(self.spots[:, 2], kind="stable").tolist()
        radii = np.maximum(room["leastPixels"], sizes * scale * self.spots[:, 2])
        self.spots[:, 2] = np.where(sizes, radii, timeline["look"]["crowdPixels"])
        self.far_corner = -np.sign(space.view_axes(timeline["eye"])[:, 2]) * room["half"]

    def pixels(self, places: ArrayLike) -> Floats:
        """x, y, and how much nearness enlarges."""
        seen = space.project(np.reshape(places, (-1, 3)) - self._pivot, self.timeline["eye"])
        return seen * [self.scale, self.scale, 1] + [self.frame.x, self.frame.y, 0]

    def pixel(self, place: ArrayLike) -> Floats:
        return self.pixels(place)[0, :2]

    def circle_of(self, index: int) -> tuple[Floats, float]:
        """The middle and radius of a room inside this one."""
        inner, unit = self.timeline["rooms"][index], self.room["unit"]
        [seen] = self.pixels(np.subtract(inner["centre"], self.room["centre"]) / unit)
        return seen[:2], inner["reach"] * inner["unit"] / unit * self.scale * seen[2] + 10


def crowds_of(timeline: SkyTimeline, index: int) -> list[int]:
    return [inner for inner, room in enumerate(timeline["rooms"]) if room["parent"] == index]


def lay_out(timeline: SkyTimeline, width: float, height: float) -> list[Pane]:
    """The whole scene, then a lens for each of its largest crowds, down the right side."""
    rooms, look = timeline["rooms"], timeline["look"]
    crowds = crowds_of(timeline, 0)[: look["mostLenses"]]
    lenses = []
    if crowds:
        tall = min(0.45 * width, (height - _GAP) / len(crowds) - _GAP)
        wide = min(0.4 * width, 1.25 * tall)
        width -= wide + _GAP
        for row, crowd in enumerate(crowds):
            y = height / 2 + (row - (len(crowds) - 1) / 2) * (tall + _GAP)
            scale = (min(wide, tall) / 2 - 17) / (rooms[crowd]["reach"] + rooms[crowd]["radius"])
            lenses.append(Pane(timeline, crowd, Label(width + wide / 2, y, wide, tall), scale))
    fit = ((np.array([width, height]) / 2 - look["margin"]) / rooms[0]["span"]).min()
    return [Pane(timeline, 0, Label(width / 2, height / 2, width, height), fit), *lenses]


class Labels:
    """A place for each label where it covers no balloon and no other label."""

    def __init__(self, pane: Pane) -> None:
        self._pane, frame, main = pane, pane.frame, pane.index == 0
        title = Label(frame.x, frame.y - frame.height / 2 + 12, frame.width, 18)
        x, y, radii = pane.spots.T
        balloons = np.column_stack([x, y, 2 * radii + 4, 2.7 * radii + 2])
        self._taken = np.vstack([(Label(70, 22, 140, 32) if main else title)[:4], balloons])
        self.shots = [self._on_line(shot) for shot in range(len(pane.room["ends"]))]
        remarks = [self._beside(**remark) for remark in pane.timeline["remarks"]]
        axes = [label for axis in range(3 * main) for label in self._along_axis(axis)]
        self.remarks, self.axes = list(filter(None, remarks)), list(filter(None, axes))

    def _claim(self, text: str, choices: Iterable[Floats], height: float = 18) -> Label | None:
        frame, size = np.array(self._pane.frame[:4]), np.array([_width(text, height), height])
        for at in choices:
            inside = (np.abs(at - frame[:2]) <= (frame[2:] - size) / 2 - 2).all()
            meets = np.abs(self._taken[:, :2] - at) < (self._taken[:, 2:] + size) / 2
            if inside and not meets.all(axis=1).any():
                self._taken = np.vstack([self._taken, [*at, *size]])
                return Label(at[0], at[1], size[0], height, text)
        return None

    def _on_line(self, shot: int) -> Label | None:
        pane, ends = self._pane, self._pane.room["ends"]
        if not ends[shot]:
            return None
        start, end = pane.pixels(ends[shot])[:, :2]
        length = max(1.0, float(np.hypot(*(end - start))))
        along = np.linspace(0, length, int(length / _STRIDE), endpoint=False)
        distances = [*-_STRIDE * np.arange(1, 5), *length + _STRIDE * np.arange(2, 5), *along]
        text = ("Shot " if pane.index == 0 and len(ends) <= 6 else "#") + str(shot + 1)
        cos, sin = (end - start) / length
        offsets = [(far, aside) for aside in (0, 24, -24, 40, -40) for far in distances]
        return self._claim(text, start + np.array(offsets) @ [[cos, sin], [-sin, cos]])

    def _beside(self, balloon: int, text: str) -> Label | None:
        x, y, radius = self._pane.spots[self._pane.room["balloons"].index(balloon)]
        across, choices = _width(text, 20) / 2, []
        for extra in _STRIDE * np.array([0, 1, 2, 3, 5, 8]):
            side, up = radius + 8 + across + extra, 1.35 * radius + 16 + extra
            choices += [(0, -up), (side, 0), (-side, 0), (0, up), (across, -up), (-across, -up)]
        return self._claim(text, np.add(choices, (x, y)), 20)

    def _along_axis(self, axis: int) -> list[Label | None]:
        pane, far = self._pane, self._pane.far_corner
        edge = far * [-1, -1, 1]
        if axis == 2:
            kept = int(pane.pixel(far * [1, -1, 0])[0] >= pane.pixel(far * [-1, 1, 0])[0])
            edge[kept] = far[kept]
        edge[axis], unit = 0, np.eye(3)[axis]
        away = pane.pixel(edge) - pane.pixel(far * [0, 0, 1]) if axis < 2 else np.array([-1, 0])
        away = away / np.hypot(*away)

        def outside(ats: Iterable[float], text: str, gaps: list[int]) -> Label | None:
            starts = [pane.pixel(edge + unit * at) for at in ats]
            clear = np.array([_width(text, 12) / 2, 8])
            choices = (start + away * (gap + clear) for start in starts for gap in gaps)
            return self._claim(text, choices, 12)

        ticks = [outside([tick["at"]], tick["text"], [4]) for tick in pane.room["ticks"][axis]]
        ats = np.array([0, 0.5, 1, -0.5, -1]) * far[axis]
        return [*ticks, outside(ats, "xyz"[axis], [24, 36, 48, 72, 4])]


def _width(text: str, height: float) -> float:
    return max(height, 6.6 * len(text) + height / 2 + 1)
