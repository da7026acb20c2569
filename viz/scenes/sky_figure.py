"""The Plotly figure of a Balloon case, as plain data. The player colours it as shots land."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints, evenly_sampled
from viz.scenes.scenery import Json

_INK, _GRID = "#93a4c3", "#354a78"


class Box(NamedTuple):
    """A cube, so that all axes share one scale and angles are true."""

    centre: Floats
    reach: float

    @classmethod
    def around(cls, points: Ints, margin: float = 1.15) -> "Box":
        if not len(points):
            return cls(np.zeros(3), 1)
        low, high = points.min(axis=0), points.max(axis=0)
        return cls((low + high) / 2, max(1.0, float((high - low).max()) / 2 * margin))

    def holds(self, points: Ints) -> Flags:
        return np.asarray((np.abs(points - self.centre) <= self.reach).all(axis=1))

    def crossing(self, start: Floats, direction: Floats) -> list[list[float]] | None:
        """Where a line enters and leaves, or None if it misses."""
        moving, offset = direction != 0, self.centre - start
        inner = self.reach * 0.999  # Plotly drops what rounding puts outside the axes
        walls = (offset[moving] + [[-inner], [inner]]) / direction[moving]
        enter, leave = walls.min(axis=0).max(), walls.max(axis=0).min()
        if enter >= leave or (np.abs(offset[~moving]) > self.reach).any():
            return None
        return [(start + along * direction).tolist() for along in (enter, leave)]


def boxes(points: Ints) -> list[Box]:
    """The whole scene, and a close-up if many balloons would be one smudge in it."""
    whole = Box.around(points)
    if 3 <= len(points) <= 60:
        near = np.abs(points[:, None] - points).max(axis=2) <= whole.reach / 8
        cluster = points[near[near.sum(axis=1).argmax()]]
        if len(cluster) >= max(3, len(points) / 3):
            return [whole, Box.around(cluster, margin=1.25)]
    return [whole]


def view_axes(eye: Floats) -> Floats:
    """Columns that point right, down and toward a viewer at `eye`."""
    toward = eye / np.linalg.norm(eye)
    right = np.cross([0, 0, 1], toward) / np.hypot(*toward[:2])
    return np.column_stack([right, np.cross(right, toward), toward])


def clearest_eye(points: Ints) -> Floats:
    """Of a few viewpoints, the one from which balloons hide each other least."""
    turns = np.radians([-60, -30, 30, 60, -120, -150, 120, 150])
    eyes = np.column_stack([2.2 * np.cos(turns), 2.2 * np.sin(turns), 0 * turns + 0.75])
    sample = points[evenly_sampled(len(points), 40)]
    first, second = np.triu_indices(len(sample), 1)
    apart = sample[first] - sample[second]
    seen = [np.linalg.norm(apart @ view_axes(eye)[:, :2], axis=1) for eye in eyes]
    crowding = (np.linalg.norm(apart, axis=1) / np.maximum(seen, 1e-9)).sum(axis=1)
    eye: Floats = eyes[crowding.argmin()]
    return eye


def figure(
    points: Ints, balloons: Ints, views: list[Box], shots: int
) -> tuple[Json, list[list[int]]]:
    """The figure, and which of the points each view holds.

    Each view has a trace for its balloons, one for each shot, and one for a previewed shot.
    """
    layout: Json = {
        "margin": {"l": 0, "r": 0, "t": 0, "b": 0},
        "paper_bgcolor": "rgba(0, 0, 0, 0)",
        "showlegend": False,
        "font": {"color": _INK, "size": 11},
        "hoverlabel": {"bgcolor": "#101a30", "font": {"color": "#fff"}},
    }
    traces, members, eye = [], [], clearest_eye(points)
    spans = [[0, 1]] if len(views) == 1 else [[0, 0.42], [0.42, 1]]
    for index, box in enumerate(views):
        name = f"scene{index + 1 if index else ''}"
        inside = np.flatnonzero(box.holds(points))
        crowded = views[-1].holds(points) & (box is not views[-1])
        traces.append(_balloons(points[inside], balloons[inside], crowded[inside], name))
        traces += [{"type": "scatter3d", "scene": name, "mode": "lines", "hoverinfo": "skip"}] * (
            shots + 1
        )
        layout[name] = _scene(box, spans[index], eye)
        members.append(inside.tolist())
    return {"data": traces, "layout": layout}, members


def _balloons(points: Ints, balloons: Ints, crowded: Flags, scene: str) -> Json:
    size = float(np.clip(85 / np.sqrt(len(points) + 1), 7, 25))
    unlabelled = crowded | (len(points) > 40)
    return {
        "type": "scatter3d",
        "scene": scene,
        # Plotly draws a label at half size if it first appears in a reused trace.
        "uid": f"{scene}-{zlib.crc32(balloons[~unlabelled].tobytes())}",
        "mode": "markers+text",
        **dict(zip("xyz", points.T.tolist(), strict=True)),
        "customdata": (balloons + 1).tolist(),
        "text": np.where(unlabelled, "", (balloons + 1).astype(str)).tolist(),
        "textposition": "top center",
        "textfont": {"color": "#ffffff", "size": 13},
        "hovertemplate": "Balloon %{customdata}<br>(%{x:d}, %{y:d}, %{z:d})<extra></extra>",
        "marker": {
            "size": np.where(crowded, 7, size * (0.6 if crowded.any() else 1)).tolist(),
            "opacity": 1,
            "line": {"color": "#0d1526", "width": int(len(points) <= 40)},
        },
    }


def _scene(box: Box, span: Sequence[float], eye: Floats) -> Json:
    axes = {
        f"{name}axis": {
            "range": [middle - box.reach, middle + box.reach],
            "title": {"text": name},
            "gridcolor": _GRID,
            "zeroline": False,
            "showspikes": False,
            "showbackground": True,
            "backgroundcolor": "#1a2a4d",
            "nticks": 5,
        }
        for name, middle in zip("xyz", box.centre.tolist(), strict=True)
    }
    camera = {
        "eye": dict(zip("xyz", eye.tolist(), strict=True)),
        "center": {"x": 0, "y": 0, "z": -0.12},
        "up": {"x": 0, "y": 0, "z": 1},
    }
    return {**axes, "aspectmode": "cube", "domain": {"x": span}, "camera": camera}
