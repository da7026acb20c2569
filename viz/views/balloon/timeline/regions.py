"""The tree of zoom regions: the whole scene, a close-up of each cluster, and shots through them."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Floats, Ints, evenly_sampled
from solvers.balloon import rules
from solvers.i18n import _, capitalized
from viz.views.balloon.timeline import geometry
from viz.views.balloon.timeline.geometry import FEW, Box
from viz.views.balloon.timeline.schema import Eye, ShotPaths, Strokes, ZoomRegion
from viz.views.balloon.timeline.style import MOTION, STYLE, shot_colour
from viz.views.timeline import blend

MOST_DRAWN = 600  # more would hide each other, and slow software WebGL
_MOST_REGIONS = 32
_MOST_STRINGS = 80
_CLEARANCE = 0.004  # WebGL loses lines that lie in the floor


class _Node(NamedTuple):
    box: Box
    parent: int
    balloons: Ints


def drawn_balloons(points: Ints, popped_by: Ints, shots: Ints) -> Ints:
    """Every balloon, or a sample: the outermost, and a fair part of each shot and of those left."""
    if len(points) <= MOST_DRAWN:
        return np.arange(len(points))
    groups = [np.flatnonzero(popped_by == shot) for shot in np.unique(popped_by)]
    parts, quota = [shots.ravel(), points.argmin(axis=0), points.argmax(axis=0)], MOST_DRAWN
    for index, group in enumerate(sorted(groups, key=len)):
        parts.append(group[evenly_sampled(len(group), quota // (len(groups) - index))])
        quota -= len(parts[-1])
    return np.unique(np.concatenate(parts))


class RegionTree:
    """The regions of one case. `shows_plan` draws each shot's line before it is fired."""

    def __init__(
        self, points: Ints, shots: Ints, popped_by: Ints, shows_plan: bool, eye: Eye | None = None
    ) -> None:
        self._points, self._popped_by, self._shows_plan = points, popped_by, shows_plan
        self.drawn = drawn_balloons(points, popped_by, shots)
        self._nodes = [_Node(Box.around(points), -1, self.drawn)]
        for index, node in enumerate(self._nodes):
            clusters = geometry.clusters(self._places(node))[: _MOST_REGIONS - len(self._nodes)]
            boxes = [Box.around(points[node.balloons[cluster]]) for cluster in clusters]
            # Insets are stacked in this order, so their leader lines seldom cross.
            insets = STYLE.mostInsets
            boxes[:insets] = sorted(boxes[:insets], key=lambda box: -box.centre[2])
            for box in boxes:
                self._nodes.append(_Node(box, index, self.drawn[box.holds(points[self.drawn])]))
        self.eye = eye or geometry.clearest_eye([self._places(node) for node in self._nodes])

    def smallest_region(self, balloons: Ints) -> int:
        points = self._points[balloons]
        return max(index for index, node in enumerate(self._nodes) if node.box.holds(points).all())

    def shot_paths(self, shots: Ints, popped_by: Ints) -> list[ShotPaths]:
        """The paths of these shots through each region."""
        lines = [(self._points[aim[0]], self._direction(*aim)) for aim in shots.tolist()]
        found: list[ShotPaths] = []
        for node in self._nodes:
            ends = [node.box.crossing(*line) for line in lines]
            bursts = _bursts(self._places(node), popped_by[node.balloons], ends).round(4).tolist()
            found.append({"ends": [pair.round(5).tolist() for pair in ends], "bursts": bursts})
        return found

    def regions(self, all_paths: list[ShotPaths]) -> list[ZoomRegion]:
        return [self._region(index, paths) for index, paths in enumerate(all_paths)]

    def _places(self, node: _Node) -> Floats:
        return node.box.places(self._points[node.balloons])

    def _direction(self, first: int, second: int) -> Floats:
        """A shot's direction, to the right. A lone balloon's is chosen to be long and clear."""
        axes = geometry.view_axes(self.eye)
        if first != second:
            direction: Floats = (self._points[second] - self._points[first]).astype(float)
            return direction if direction @ axes[:, 0] >= 0 else -direction
        # The odd slope toward the viewer keeps the line off whole-number points.
        slopes = np.linspace(-1.1, 1.1, 12)
        choices = np.column_stack([np.cos(slopes), np.sin(slopes), 0 * slopes + 0.1 / np.pi])
        node = self._nodes[self.smallest_region(np.array([first]))]
        others = node.balloons[node.balloons != first]
        offsets = (self._points[others] - self._points[first]) @ axes
        passing = np.abs(
            np.outer(offsets[:, 0], choices[:, 1]) - np.outer(offsets[:, 1], choices[:, 0])
        )
        crossings = [node.box.crossing(self._points[first], axes @ choice) for choice in choices]
        lengths = np.linalg.norm(np.diff(crossings, axis=1)[:, 0], axis=1)
        merits = lengths * passing.min(axis=0, initial=node.box.unit)
        return np.asarray(axes @ choices[merits.argmax()])

    def _region(self, index: int, paths: ShotPaths) -> ZoomRegion:
        box, parent, balloons = node = self._nodes[index]
        places = self._places(node)
        radius = geometry.spaced_radius(places)
        clustered = np.zeros(len(balloons), bool)
        for inner in self._nodes:
            if inner.parent == index:
                clustered |= np.isin(balloons, inner.balloons)
        ends = [np.array(pair) for pair in paths["ends"]]
        pivot, span = geometry.framing(box, self.eye)
        sampled = len(self.drawn) < len(self._points)
        inside = np.flatnonzero(box.holds(self._points)) if sampled else balloons
        return {
            "name": capitalized(rules.name_balloons(inside, most=4)) if index else _("Whole scene"),
            "parent": parent,
            "centre": box.centre.tolist(),
            "unit": box.unit,
            "half": (box.half / box.unit).tolist(),
            "ticks": box.ticks(),
            "pivot": pivot.tolist(),
            "span": span.tolist(),
            "reach": float(np.linalg.norm(places, axis=1).max(initial=0)),
            "radius": radius,
            "leastRadius": STYLE.numberedFrom + 0.5 if len(balloons) <= FEW else 2.5,
            "balloons": balloons.tolist(),
            "radii": np.where(clustered, 0, round(radius, 4)).tolist(),
            "dots": [self._dot_colour(shot) for shot in self._popped_by[balloons].tolist()],
            "shadows": len(balloons) <= _MOST_STRINGS,
            "strokes": self._strokes(places, _CLEARANCE - box.half[2] / box.unit, ends),
        }

    def _dot_colour(self, shot: int) -> str:
        return shot_colour(shot) if self._shows_plan and shot != rules.UNPOPPED else STYLE.text

    def _strokes(self, places: Floats, floor: float, ends: list[Floats]) -> list[Strokes]:
        """Strings down to the floor and the shots' shadows on it, which show depth; then shots."""

        def strokes(colour: str, width: float, pairs: Floats) -> Strokes:
            return {"colour": colour, "width": width, "places": pairs.round(5).tolist()}

        def grounded(above: Floats) -> Floats:
            return above * [1, 1, 0] + [0, 0, floor]

        tied = places[evenly_sampled(len(places), _MOST_STRINGS)]
        strings = np.hstack([tied, grounded(tied)]).reshape(-1, 3)
        strength = 0.45 if len(places) <= FEW else 0.24
        found = [strokes(blend(STYLE.walls[0], STYLE.text, strength), 1, strings)]
        lines = {shot: pair for shot, pair in enumerate(ends) if self._shows_plan and len(pair)}
        if lines:
            found.append(strokes(STYLE.walls[1], 1.5, grounded(np.vstack([*lines.values()]))))
        for shot, pair in lines.items():
            found.append(strokes(blend(STYLE.walls[0], shot_colour(shot), 0.7), 1.5, pair))
        return found


def _bursts(places: Floats, popped_by: Ints, ends: list[Floats]) -> Floats:
    """The position at which each balloon's shot passes it, or one that is never reached."""
    bursts = np.full(len(places), len(ends) + 1.0)
    for shot, pair in enumerate(ends):
        if len(pair):
            popped, path = popped_by == shot, pair[1] - pair[0]
            along = ((places[popped] - pair[0]) @ path / (path @ path)).clip(0, 1)
            bursts[popped] = shot + MOTION.launch + MOTION.flight * along
    return bursts
