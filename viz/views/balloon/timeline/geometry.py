"""Bounding boxes, clusters of balloons, and the choice of the first camera."""

from functools import cache
from itertools import product
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from solvers.arrays import Flags, Floats, Ints, evenly_sampled
from viz.views.balloon.timeline.schema import Eye, Tick

CORNERS = np.array(list(product((-1, 1), repeat=3)))
FEW = 40  # so many balloons are large enough to carry their numbers
_THINNEST = 0.3  # a box's shortest side, as a part of its longest
_MOST_TESTED_FOR_LINES = 16
DISTANCE = 4.5
# Candidate angles, each with a penalty: the overlap that it must save to be chosen.
_TILTS = {0.34: 0, 0.26: 0.02, 0.46: 0.06, 0.62: 0.15}
_QUARTERS = {-90: 0, -180: 0.02, 0: 0.03, 90: 0.04}
_TURNS = {32: 0, 58: 0, 22: 0.04, 68: 0.04, 12: 0.3, 78: 0.3}


class Box(NamedTuple):
    """A padded bounding box. All axes share one scale, so that angles are true."""

    centre: Floats
    half: Floats

    @classmethod
    def around(cls, points: Ints) -> "Box":
        if not len(points):
            return cls(np.zeros(3), np.ones(3))
        low, high = points.min(axis=0), points.max(axis=0)
        longest = max(1.0, float((high - low).max()) / 2)
        return cls(
            (low + high) / 2, np.maximum((high - low) / 2, _THINNEST * longest) + longest / 6
        )

    @property
    def unit(self) -> float:
        return float(np.linalg.norm(self.half))

    def places(self, points: Ints | Floats) -> Floats:
        return (points - self.centre) / self.unit

    def holds(self, points: Ints) -> Flags:
        return np.asarray((np.abs(points - self.centre) <= self.half).all(axis=1))

    def crossing(self, start: Ints, direction: Floats) -> Floats:
        """The places where a line enters and leaves. There are none if it misses."""
        moving, offset = direction != 0, self.centre - start
        walls = (offset + np.outer([-1, 1], self.half))[:, moving] / direction[moving]
        enter, leave = walls.min(axis=0).max(), walls.max(axis=0).min()
        if enter >= leave or (np.abs(offset) > self.half)[~moving].any():
            return np.empty((0, 3))
        return (np.outer([enter, leave], direction) - offset) / self.unit

    def ticks(self) -> list[list[Tick]]:
        """Each axis's grid lines. All three take one round step, so that the grid is square."""
        least = float(self.half.max()) / 3.6
        steps = (digit * 10**power for power in range(10) for digit in (1, 2, 5))
        step = next(step for step in steps if step >= least)
        return [
            [
                {"at": round((value - middle) / self.unit, 5), "text": f"{value:,}"}
                for value in range(
                    int(-((half - middle) // step)) * step, int((middle + half) // 1) + 1, step
                )
            ]
            for middle, half in zip(self.centre.tolist(), self.half.tolist(), strict=True)
        ]


def balloon_radius(count: int) -> float:
    """The radius of each of so many balloons, in region units."""
    return float(np.clip(0.25 / np.sqrt(count + 1), 0.016, 0.085))


def spaced_radius(places: Floats) -> float:
    """`balloon_radius`, reduced where very many stand so close that they would merge."""
    radius = balloon_radius(len(places))
    if len(places) <= FEW:
        return radius
    nearest = np.partition(_squared_distances(places[::5], places), 1, axis=1)[:, 1]
    return float(np.clip(0.6 * np.sqrt(max(0, np.median(nearest))), radius / 2, radius))


def _squared_distances(some: Floats, others: Floats) -> Floats:
    squares = np.zeros((len(some), len(others)))
    for these, those in zip(some.T, others.T, strict=True):
        apart = np.subtract.outer(these, those)
        squares += np.square(apart, out=apart)
    return squares


def clusters(places: Floats) -> list[Ints]:
    """Small groups whose balloons would hide each other from every side, the largest first."""
    near = _squared_distances(places, places) < (1.4 * balloon_radius(len(places))) ** 2
    fewest = 2 if len(places) <= FEW else len(places) // 25 + 3
    unseen, found = near.sum(axis=1) > 1, []
    while unseen.any():
        component = frontier = np.arange(len(places)) == unseen.argmax()
        while frontier.any():
            frontier = near[frontier].any(axis=0) & ~component
            component = component | frontier
        unseen &= ~component
        if component.sum() >= fewest and np.ptp(places[component], axis=0).max() < 0.25:
            found.append(np.flatnonzero(component))
    return sorted(found, key=len, reverse=True)


def view_axes(eye: Eye) -> Floats:
    """Columns that point right, down and toward the viewer."""
    cos, sin = np.cos([eye["turn"], eye["tilt"]]), np.sin([eye["turn"], eye["tilt"]])
    toward = [cos[0] * cos[1], sin[0] * cos[1], sin[1]]
    return np.column_stack(
        [[-sin[0], cos[0], 0], [cos[0] * sin[1], sin[0] * sin[1], -cos[1]], toward]
    )


def project(places: Floats, eye: Eye) -> Floats:
    """Right and down on the picture, and how much nearness enlarges. The pivot is the origin."""
    seen = places @ view_axes(eye)
    nearness = eye["distance"] / (eye["distance"] - seen[:, 2:])
    return np.hstack([seen[:, :2] * nearness, nearness])


def framing(box: Box, eye: Eye) -> tuple[Floats, Floats]:
    """The pivot that centres the box in the picture, and how far it then reaches from there."""
    corners = CORNERS * box.half / box.unit
    seen = project(corners, eye)[:, :2]
    pivot = view_axes(eye)[:, :2] @ (seen.min(axis=0) + seen.max(axis=0)) / 2
    return pivot, np.abs(project(corners - pivot, eye)[:, :2]).max(axis=0)


def clearest_eye(scenes: list[Floats]) -> Eye:
    """Of some viewpoints, the one with least overlap and false alignment in the first regions."""
    eyes, axes, costs = _viewpoints()
    for places in scenes[:4]:
        sample = places[evenly_sampled(len(places), FEW)]
        seen = sample @ axes
        scale = DISTANCE / (DISTANCE - seen[..., 2]) / balloon_radius(len(sample))
        pixels = np.asarray((seen[..., 0] + 1j * seen[..., 1]) * scale, np.complex128)
        first, second = np.triu_indices(len(sample), 1)
        costs = costs + _overlap_penalty(np.abs(pixels[:, first] - pixels[:, second]), 2.8)
        if len(sample) <= _MOST_TESTED_FOR_LINES:
            costs = costs + 0.15 * _false_alignments(sample, pixels)
    return eyes[int(costs.argmin())].copy()


def _false_alignments(places: Floats, pixels: NDArray[np.complex128]) -> Floats:
    """For each viewpoint, how much a line of three seems to pass through other balloons."""
    first, second = np.triu_indices(len(places), 1)
    along = places[second] - places[first]
    off = np.abs(np.cross(places - places[first, None], along[:, None])).max(axis=2) > 1e-9
    pair, other = np.nonzero(off & ((~off).sum(axis=1) > 2)[:, None])
    start = pixels[:, first[pair]]
    way = np.exp(-1j * np.angle(pixels[:, second[pair]] - start))
    return _overlap_penalty(np.abs(((pixels[:, other] - start) * way).imag), 1.3)


def _overlap_penalty(distances: Floats, wanted: float) -> Floats:
    total: Floats = (np.maximum(0, 1 - distances / wanted) ** 2).sum(axis=1)
    return total


@cache
def _viewpoints() -> tuple[list[Eye], Floats, Floats]:
    """The candidate cameras, their axes and their penalties."""
    eyes: list[Eye] = [
        {"turn": float(np.radians(quarter + turn)), "tilt": tilt, "distance": DISTANCE}
        for tilt, quarter, turn in product(_TILTS, _QUARTERS, _TURNS)
    ]
    costs = list(product(_TILTS.values(), _QUARTERS.values(), _TURNS.values()))
    return eyes, np.array([view_axes(eye) for eye in eyes]), np.sum(costs, axis=1)
