"""The sets of lines that, with one or two balloons for each other shot, can pop everything."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.balloon.search.covering import Covering, Estimate
from solvers.balloon.search.kernel import Kernel
from solvers.balloon.search.linear import NEGLIGIBLE_SHARE
from solvers.balloon.search.lines import Lines
from solvers.budget import Budget

_SHOT = 2**40  # the weight that one shot can pop


class Cover(NamedTuple):
    lines: list[int]  # each has a balloon that no other has
    loose: Ints  # the balloons on none of them


class Covers:
    """Every plan's lines contain one of these covers, and its other shots are spare."""

    def __init__(self, kernel: Kernel, budget: Budget) -> None:
        self._kernel, self._budget = kernel, budget
        lines = kernel.lines
        self._open = np.ones(kernel.count, bool)
        self._open[lines.members[: lines.sizes[: kernel.forced].sum()]] = False
        self.is_single = not self._open.any()  # the forced lines are the one cover
        self.is_one_found = False
        self._spare = kernel.shots - kernel.forced
        self._trimmed = trimmed = lines.restricted(self._open[lines.members])

        # A balloon weighs its part of the fullest shot through it, rounded down, so that no shot
        # pops more than _SHOT. Together, k shots can waste only what they have over the total.
        fullest = np.full(kernel.count, 2)
        np.maximum.at(fullest, trimmed.members, trimmed.sizes[trimmed.owners])
        weights = self._open * (_SHOT // fullest)
        self._weight = int(weights.sum())
        self._waste = _SHOT - np.add.reduceat(weights[lines.members], lines.starts)
        self.possible = self._weight <= self._spare * _SHOT
        self.usable = self._affordable(self._spare)
        self.usable[: kernel.forced] = True

    def _affordable(self, shots: int) -> Flags:
        affordable: Flags = self._waste <= shots * _SHOT - self._weight
        return affordable

    def __iter__(self) -> Iterator[Cover | int]:
        """Covers that need the fewest shots come first. A number is work done on the way."""
        forced = list(range(self._kernel.forced))
        most = 0 if self.is_single else self._spare
        for shots in range(-(-self._weight // _SHOT), most + 1):
            names = np.flatnonzero(self._affordable(shots) & (self._trimmed.sizes > 0))
            search = _Branching(self._trimmed.select(names), self._open, shots, self._budget)
            for found in search.covers(np.zeros(len(names), bool), np.ones(len(names), bool)):
                if isinstance(found, Cover):
                    found = Cover(forced + names[found.lines].tolist(), found.loose)
                    self.is_one_found = True
                yield found


class _Branching:
    """The covers that take exactly `shots` if their loose balloons go two at a time."""

    def __init__(self, lines: Lines, balloons: Flags, shots: int, budget: Budget) -> None:
        self._lines, self._balloons, self._shots, self._budget = lines, balloons, shots, budget

    @cached_property
    def _covering(self) -> Covering:
        return Covering(self._lines, self._balloons.astype(np.int64), self._shots)

    def covers(
        self, chosen: Flags, live: Flags, estimate: Estimate | None = None
    ) -> Iterator[Cover | int]:
        """Those with the `chosen` lines, and no others but `live` ones."""
        lines, names = self._lines, np.flatnonzero(chosen)
        shot, shots_left = lines.select(names), self._shots - len(names)
        hits = np.bincount(shot.members, minlength=len(self._balloons))
        if len(shot) and np.minimum.reduceat(hits[shot.members], shot.starts).max() > 1:
            return  # a needless line is found as a spare shot of a smaller cover
        uncovered = self._balloons & (hits == 0)
        loose = np.flatnonzero(uncovered)
        if (len(loose) + 1) // 2 == shots_left:
            yield Cover(names.tolist(), loose)
        gains = np.add.reduceat(uncovered[lines.members], lines.starts, dtype=np.int64)
        live = live & (gains > 0)
        while shots_left and live.any():
            yield 1
            fullest = np.sort(gains[live])[-shots_left:]
            if 2 * shots_left + (fullest - 2).clip(min=0).sum() < len(loose):
                return
            preference = gains * 1.0
            # That count says all there is to say of the last shot, or of lines that do not cross.
            if shots_left > 1 and gains[live].sum() > len(loose):
                if estimate is None:
                    estimate = self._covering.estimate(chosen, live, 2 * self._shots, self._budget)
                    yield estimate.work
                live = live & (estimate.least_with <= 2 * self._shots)
                if not live.any():
                    return
                preference *= estimate.shares.clip(min=0) + 0.01  # unshot lines go by gain
            line = int(np.flatnonzero(live)[preference[live].argmax()])
            with_line, live[line] = chosen.copy(), False
            with_line[line] = True
            # Choosing a line that the estimate already shoots changes nothing in it.
            unchanged = estimate and estimate.shares[line] > 1 - NEGLIGIBLE_SHARE
            yield from self.covers(with_line, live, estimate if unchanged else None)
            estimate = None
