"""An explanation, unpacked for Pillow as search.js unpacks it for the canvas."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Ints
from viz.views.billiards.timeline import Beat, Explanation
from viz.views.timeline import unpacked


class Moment(NamedTuple):
    """One step. Balls are known by place."""

    beat: Beat
    tree: Ints  # each ball found so far, and its parent
    queue: Ints
    named: list[tuple[int, int | None]]  # this turn's children with their sides, then its own ball


class Search:
    def __init__(self, explanation: Explanation) -> None:
        self._beats, self._script = explanation["beats"], unpacked(explanation["script"])
        self._order, self._side = unpacked(explanation["order"]), unpacked(explanation["side"])
        self._tree = np.column_stack([self._order, unpacked(explanation["parent"])])
        self._found = [0, *unpacked(explanation["found"]).tolist()]
        self._before = explanation["prelude"] - len(self._order)

    def at(self, step: int) -> Moment:
        order, turns = self._order, step - self._before
        beat, found = self._beats[self._script[step]], self._found[min(max(turns, 0), len(order))]
        if not 0 < turns <= len(order):
            return Moment(beat, self._tree[:found], order[:0], [])
        children = slice(max(self._found[turns - 1], turns), found)
        named = [*zip(order[children], self._side[children], strict=True), (order[turns - 1], None)]
        return Moment(beat, self._tree[:found], order[turns:found], named)
