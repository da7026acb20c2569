"""Places labels on an export, as browser/labels.js does on the canvas."""

from collections.abc import Iterable

import numpy as np

from solvers.arrays import Floats
from viz.views.balloon.pillow.pane import Label, Pane

_STRIDE = 12


class Labels:
    """A place for each label where it covers no balloon and no other label."""

    def __init__(self, pane: Pane) -> None:
        self._pane, frame, main = pane, pane.frame, pane.index == 0
        title = Label(frame.x, frame.y - frame.height / 2 + 12, frame.width, 18)
        x, y, radii = pane.markers.T
        balloons = np.column_stack([x, y, 2 * radii + 4, 2.7 * radii + 2])
        self._taken = np.vstack([(Label(70, 22, 140, 32) if main else title)[:4], balloons])
        self.shots = [self._on_line(shot) for shot in range(len(pane.ends))]
        annotations = [self._beside(**annotation) for annotation in pane.timeline["annotations"]]
        axes = [label for axis in range(3) for label in self._along_axis(axis)] if main else []
        self.annotations, self.axes = list(filter(None, annotations)), list(filter(None, axes))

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
        pane, ends = self._pane, self._pane.ends
        if not ends[shot]:
            return None
        start, end = pane.pixels(ends[shot])[:, :2]
        length = max(1.0, float(np.hypot(*(end - start))))
        along = np.linspace(0, length, int(length / _STRIDE), endpoint=False)
        distances = [*-_STRIDE * np.arange(1, 5), *length + _STRIDE * np.arange(2, 5), *along]
        spelled = pane.index == 0 and len(ends) <= 6
        text = pane.timeline["shots"][shot]["name"] if spelled else f"#{shot + 1}"
        cos, sin = (end - start) / length
        offsets = [(far, side) for side in (0, 24, -24, 40, -40) for far in distances]
        return self._claim(text, start + np.array(offsets) @ [[cos, sin], [-sin, cos]])

    def _beside(self, balloon: int, text: str) -> Label | None:
        x, y, radius = self._pane.markers[self._pane.region["balloons"].index(balloon)]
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

        ticks = [outside([tick["at"]], tick["text"], [4]) for tick in pane.region["ticks"][axis]]
        ats = np.array([0, 0.5, 1, -0.5, -1]) * far[axis]
        return [*ticks, outside(ats, "xyz"[axis], [24, 36, 48, 72, 4])]


def _width(text: str, height: float) -> float:
    """An estimate, so that no font can move a label. A Chinese character is as wide as high."""
    wide = sum(character >= "\u2e80" for character in text)
    return max(height, 6.6 * len(text) + 5 * wide + height / 2 + 1)
