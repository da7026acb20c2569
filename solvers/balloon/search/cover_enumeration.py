"""Enumerates minimal set covers: lines that leave at most two balloons for each other shot."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.balloon.search.index_lists import IndexLists
from solvers.balloon.search.lp import INTEGRALITY_TOLERANCE
from solvers.balloon.search.presolve import Instance
from solvers.balloon.search.set_cover_lp import CoverBound, SetCoverLp
from solvers.budget import Budget

_ONE = 2**40  # fixed point; the weight that one shot can pop


class Cover(NamedTuple):
    lines: list[int]  # each has a balloon that no other has
    uncovered: Ints  # the balloons on none of them


class CoverEnumerator:
    """Lists the minimal covers. Every plan's lines contain one, and its other shots are spare."""

    def __init__(self, instance: Instance, budget: Budget) -> None:
        self._instance, self._budget = instance, budget
        lines = instance.lines
        self._open = np.ones(instance.count, bool)
        self._open[lines.members[: lines.sizes[: instance.forced].sum()]] = False
        self.is_single = not self._open.any()  # the forced lines are the one cover
        self.is_one_found = False
        self._spare = instance.shots - instance.forced
        self._trimmed = trimmed = lines.restricted(self._open[lines.members])

        # A feasible dual of the set cover LP: weight[b] = 1 / (the size of the fullest shot at b),
        # rounded down, so slack[l] = 1 - Σ (weight[b] for b on l) >= 0. A line of a cover by k
        # shots has slack[l] <= k - Σ weight, which rules out the others (reduced-cost fixing).
        fullest = np.full(instance.count, 2)
        np.maximum.at(fullest, trimmed.members, trimmed.sizes[trimmed.owners])
        weights = self._open * (_ONE // fullest)
        self._weight = int(weights.sum())
        self._slack = _ONE - np.add.reduceat(weights[lines.members], lines.starts)
        self.possible = self._weight <= self._spare * _ONE
        self.usable = self._usable_with(self._spare)
        self.usable[: instance.forced] = True

    def _usable_with(self, shots: int) -> Flags:
        usable: Flags = self._slack <= shots * _ONE - self._weight
        return usable

    def __iter__(self) -> Iterator[Cover | int]:
        """The covers, by rising number of shots, and between them numbers for the work done."""
        forced = list(range(self._instance.forced))
        most = 0 if self.is_single else self._spare
        for shots in range(-(-self._weight // _ONE), most + 1):
            indexes = np.flatnonzero(self._usable_with(shots) & (self._trimmed.sizes > 0))
            search = _BranchAndBound(self._trimmed.select(indexes), self._open, shots, self._budget)
            for found in search.covers(np.zeros(len(indexes), bool), np.ones(len(indexes), bool)):
                if isinstance(found, Cover):
                    found = Cover(forced + indexes[found.lines].tolist(), found.uncovered)
                    self.is_one_found = True
                yield found


class _BranchAndBound:
    """Lists the covers that take exactly `shots` if their uncovered balloons go in pairs."""

    def __init__(self, lines: IndexLists, balloons: Flags, shots: int, budget: Budget) -> None:
        self._lines, self._balloons, self._shots, self._budget = lines, balloons, shots, budget

    @cached_property
    def _relaxation(self) -> SetCoverLp:
        return SetCoverLp(self._lines, self._balloons.astype(np.int64), self._shots)

    def covers(
        self, chosen: Flags, live: Flags, bound: CoverBound | None = None
    ) -> Iterator[Cover | int]:
        """The covers with the `chosen` lines, and no others but `live` ones."""
        lines, indexes = self._lines, np.flatnonzero(chosen)
        shot, shots_left = lines.select(indexes), self._shots - len(indexes)
        hits = np.bincount(shot.members, minlength=len(self._balloons))
        if len(shot) and np.minimum.reduceat(hits[shot.members], shot.starts).max() > 1:
            return  # a needless line is found as a spare shot of a smaller cover
        is_open = self._balloons & (hits == 0)
        uncovered = np.flatnonzero(is_open)
        if (len(uncovered) + 1) // 2 == shots_left:
            yield Cover(indexes.tolist(), uncovered)
        gains = np.add.reduceat(is_open[lines.members], lines.starts, dtype=np.int64)
        live = live & (gains > 0)
        while shots_left and live.any():
            yield 1
            fullest = np.sort(gains[live])[-shots_left:]
            if 2 * shots_left + (fullest - 2).clip(min=0).sum() < len(uncovered):
                return
            preference = gains * 1.0
            # That count says all there is to say of the last shot, or of lines that do not cross.
            if shots_left > 1 and gains[live].sum() > len(uncovered):
                if bound is None:
                    bound = self._relaxation.bound(chosen, live, 2 * self._shots, self._budget)
                    yield bound.work
                live = live & (bound.least_with <= 2 * self._shots)
                if not live.any():
                    return
                preference *= bound.primal.clip(min=0) + 0.01  # unshot lines go by gain
            line = int(np.flatnonzero(live)[preference[live].argmax()])
            with_line, live[line] = chosen.copy(), False
            with_line[line] = True
            # Choosing a line that is already 1 in the LP changes nothing in its solution.
            unchanged = bound and bound.primal[line] > 1 - INTEGRALITY_TOLERANCE
            yield from self.covers(with_line, live, bound if unchanged else None)
            bound = None
