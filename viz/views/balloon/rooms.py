"""Where everything is: the whole scene, a close-up of each crowd, and the shots through them."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Ints, evenly_sampled
from solvers.balloon import rules
from viz.views.balloon import space
from viz.views.balloon.look import LOOK, MOTION, faded, shot_colour
from viz.views.balloon.space import FEW, Box
from viz.views.balloon.timeline import Eye, Flights, Room, Strokes

MOST_DRAWN = 600  # more would hide each other, and slow software WebGL
_MOST_ROOMS = 32
_MOST_TETHERED = 80
_CLEARANCE = 0.004  # WebGL loses lines that lie in the floor


class _Part(NamedTuple):
    box: Box
    parent: int
    balloons: Ints


def drawn_balloons(points: Ints, popped_by: Ints, shots: Ints) -> Ints:
    """Every balloon, or a sample: the outermost, and a fair part of each shot and of those left."""
    if len(points) <= MOST_DRAWN:
        return np.arange(len(points))
    groups = [np.flatnonzero(popped_by == shot) for shot in np.unique(popped_by)]
    parts, room = [shots.ravel(), points.argmin(axis=0), points.argmax(axis=0)], MOST_DRAWN
    for index, group in enumerate(sorted(groups, key=len)):
        parts.append(group[evenly_sampled(len(group), room // (len(groups) - index))])
        room -= len(parts[-1])
    return np.unique(np.concatenate(parts))


class Stage:
    """The rooms of one case. `foretold` draws each shot's line before it is fired."""

    def __init__(
        self, points: Ints, shots: Ints, popped_by: Ints, foretold: bool, eye: Eye | None = None
    ) -> None:
        self._points, self._popped_by, self._foretold = points, popped_by, foretold
        self.drawn = drawn_balloons(points, popped_by, shots)
        self._parts = [_Part(Box.around(points), -1, self.drawn)]
        for index, part in enumerate(self._parts):
            crowds = space.crowds(self._places(part))[: _MOST_ROOMS - len(self._parts)]
            boxes = [Box.around(points[part.balloons[crowd]]) for crowd in crowds]
            # Lenses are stacked in this order, so their leaders seldom cross.
            lensed = LOOK["mostLenses"]
            boxes[:lensed] = sorted(boxes[:lensed], key=lambda box: -box.centre[2])
            for box in boxes:
                self._parts.append(_Part(box, index, self.drawn[box.holds(points[self.drawn])]))
        self.eye = eye or space.clearest_eye([self._places(part) for part in self._parts])

    def smallest_room(self, balloons: Ints) -> int:
        points = self._points[balloons]
        return max(index for index, part in enumerate(self._parts) if part.box.holds(points).all())

    def flights(self, shots: Ints, popped_by: Ints) -> list[Flights]:
        """These shots, through each room."""
        lines = [(self._points[aim[0]], self._direction(*aim)) for aim in shots.tolist()]
        found: list[Flights] = []
        for part in self._parts:
            ends = [part.box.crossing(*line) for line in lines]
            bursts = _bursts(self._places(part), popped_by[part.balloons], ends).round(4).tolist()
            found.append({"ends": [pair.round(5).tolist() for pair in ends], "bursts": bursts})
        return found

    def rooms(self, flights: list[Flights]) -> list[Room]:
        return [self._room(index, through) for index, through in enumerate(flights)]

    def _places(self, part: _Part) -> Floats:
        return part.box.places(self._points[part.balloons])

    def _direction(self, first: int, second: int) -> Floats:
        """Shots fly to the right. A lone balloon's line looks long, and clear of others."""
        axes = space.view_axes(self.eye)
        if first != second:
            direction: Floats = (self._points[second] - self._points[first]).astype(float)
            return direction if direction @ axes[:, 0] >= 0 else -direction
        # The odd slope toward the viewer keeps the line off whole-number points.
        slopes = np.linspace(-1.1, 1.1, 12)
        choices = np.column_stack([np.cos(slopes), np.sin(slopes), 0 * slopes + 0.1 / np.pi])
        part = self._parts[self.smallest_room(np.array([first]))]
        others = part.balloons[part.balloons != first]
        offsets = (self._points[others] - self._points[first]) @ axes
        passing = np.abs(
            np.outer(offsets[:, 0], choices[:, 1]) - np.outer(offsets[:, 1], choices[:, 0])
        )
        crossings = [part.box.crossing(self._points[first], axes @ choice) for choice in choices]
        lengths = np.linalg.norm(np.diff(crossings, axis=1)[:, 0], axis=1)
        clearest: Floats = (
            axes @ choices[(lengths * passing.min(axis=0, initial=part.box.unit)).argmax()]
        )
        return clearest

    def _room(self, index: int, flights: Flights) -> Room:
        box, parent, balloons = part = self._parts[index]
        places = self._places(part)
        radius = space.parted_radius(places)
        crowded = np.zeros(len(balloons), bool)
        for inner in self._parts:
            if inner.parent == index:
                crowded |= np.isin(balloons, inner.balloons)
        ends = [np.array(pair) for pair in flights["ends"]]
        pivot, span = space.framing(box, self.eye)
        sampled = len(self.drawn) < len(self._points)
        inside = np.flatnonzero(box.holds(self._points)) if sampled else balloons
        return {
            **flights,
            "name": rules.name_balloons(inside, most=4).capitalize() if index else "Whole scene",
            "parent": parent,
            "centre": box.centre.tolist(),
            "unit": box.unit,
            "half": (box.half / box.unit).tolist(),
            "ticks": box.ticks(),
            "pivot": pivot.tolist(),
            "span": span.tolist(),
            "reach": float(np.linalg.norm(places, axis=1).max(initial=0)),
            "radius": radius,
            "leastPixels": LOOK["numberPixels"] + 0.5 if len(balloons) <= FEW else 2.5,
            "balloons": balloons.tolist(),
            "radii": np.where(crowded, 0, round(radius, 4)).tolist(),
            "marks": [self._mark(shot) for shot in self._popped_by[balloons].tolist()],
            "shadows": len(balloons) <= _MOST_TETHERED,
            "strokes": self._strokes(places, _CLEARANCE - box.half[2] / box.unit, ends),
        }

    def _mark(self, shot: int) -> str:
        return shot_colour(shot) if self._foretold and shot != rules.UNPOPPED else LOOK["ink"]

    def _strokes(self, places: Floats, floor: float, ends: list[Floats]) -> list[Strokes]:
        """Strings down to the floor and the shots' shadows on it, which show depth; then shots."""

        def strokes(colour: str, width: float, pairs: Floats) -> Strokes:
            return {"colour": colour, "width": width, "places": pairs.round(5).tolist()}

        def grounded(above: Floats) -> Floats:
            return above * [1, 1, 0] + [0, 0, floor]

        tethered = places[evenly_sampled(len(places), _MOST_TETHERED)]
        strings = np.hstack([tethered, grounded(tethered)]).reshape(-1, 3)
        strength = 0.45 if len(places) <= FEW else 0.24
        found = [strokes(faded(LOOK["ink"], LOOK["walls"][0], strength), 1, strings)]
        lines = {shot: pair for shot, pair in enumerate(ends) if self._foretold and len(pair)}
        if lines:
            found.append(strokes(LOOK["walls"][1], 1.5, grounded(np.vstack([*lines.values()]))))
        for shot, pair in lines.items():
            found.append(strokes(faded(shot_colour(shot), LOOK["walls"][0], 0.7), 1.5, pair))
        return found


def _bursts(places: Floats, popped_by: Ints, ends: list[Floats]) -> Floats:
    """The position at which each balloon's shot passes it, or one that is never reached."""
    bursts = np.full(len(places), len(ends) + 1.0)
    for shot, pair in enumerate(ends):
        if len(pair):
            struck, path = popped_by == shot, pair[1] - pair[0]
            along = ((places[struck] - pair[0]) @ path / (path @ path)).clip(0, 1)
            bursts[struck] = shot + MOTION["launch"] + MOTION["flight"] * along
    return bursts
