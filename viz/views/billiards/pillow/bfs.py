"""The breadth-first search at each step of an explanation, as browser/bfs.js has it."""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Ints
from viz.views.billiards.timeline.schema import Explanation, StepKind
from viz.views.timeline import unpacked


class BfsState(NamedTuple):
    """One step. Balls are known by place."""

    kind: StepKind
    tree: Ints  # each ball found so far, and its parent
    queue: Ints
    named: list[tuple[int, int | None]]  # this turn's children with their sides, then its own ball


class BfsTrace:
    def __init__(self, explanation: Explanation) -> None:
        self._kinds, self._kind_of_step = explanation["kinds"], unpacked(explanation["kindOfStep"])
        self._order, self._side = unpacked(explanation["order"]), unpacked(explanation["side"])
        self._tree = np.column_stack([self._order, unpacked(explanation["parent"])])
        self._found = [0, *unpacked(explanation["found"]).tolist()]
        self._before = explanation["stepsBeforeHits"] - len(self._order)

    def at(self, step: int) -> BfsState:
        order, turns = self._order, step - self._before
        kind, found = (
            self._kinds[self._kind_of_step[step]],
            self._found[min(max(turns, 0), len(order))],
        )
        if not 0 < turns <= len(order):
            return BfsState(kind, self._tree[:found], order[:0], [])
        children = slice(max(self._found[turns - 1], turns), found)
        named = [*zip(order[children], self._side[children], strict=True), (order[turns - 1], None)]
        return BfsState(kind, self._tree[:found], order[turns:found], named)
