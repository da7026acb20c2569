"""A case cut down to the balloons that make a difference."""

from functools import cached_property

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.balloon.model import BalloonCase
from solvers.balloon.search.lines import Lines
from solvers.budget import Budget

# Scores are counted in sixtieths, so that bounds can share one among several lines in integers.
# All the scores of a plan then stay below 2^44.
POINT = 60


class Kernel:
    """The first `forced` lines must be shot. On each, most balloons are merged into one.

    A balloon on a forced line and no other can only leave it for a spare shot. For each pair
    of shots, the few that gain most by leaving are as good as any, so only they stay `movable`:
    a spare shot takes one balloon of the line at most, so one of those few is always free.
    """

    def __init__(self, case: BalloonCase, lines: Lines, forced: int, budget: Budget) -> None:
        self.shots, self.forced = case.shots, forced
        count = len(case.points)
        on_one_line = np.bincount(lines.members, minlength=count) == 1
        stays = np.ones(count, bool)
        merged = []
        for line in range(forced):
            plain = lines[line][on_one_line[lines[line]]]
            rest = plain[~_best_leavers(case.scores[plain], case.shots - forced, budget)]
            if len(rest):
                merged.append(rest)
                stays[rest[1:]] = False
        self.stand_ins = np.cumsum(stays) - 1  # the kernel's index for each real balloon
        self.scores: Ints = np.ascontiguousarray(case.scores[stays].T)  # by shot
        self.movable = np.ones(int(stays.sum()), bool)
        for rest in merged:
            stand_in = self.stand_ins[rest] = self.stand_ins[rest[0]]
            self.scores[:, stand_in], self.movable[stand_in] = case.scores[rest].sum(axis=0), False
        self.scores *= POINT
        kept = lines.restricted(stays[lines.members])
        self.lines = Lines(self.stand_ins[kept.members], kept.sizes)
        self.count = len(self.movable)
        self.ceiling = int(self.scores.max(axis=0).sum())
        self.forbidden = -self.ceiling - POINT  # a score that no plan can make up for
        self._through: dict[int, frozenset[int]] = {}

    @cached_property
    def best_so_far(self) -> Ints:
        """The most that a balloon can earn if it is popped by this shot or an earlier one."""
        return np.maximum.accumulate(self.scores)

    def share_a_line(self, first: int, second: int) -> bool:
        return not self._lines_through(first).isdisjoint(self._lines_through(second))

    def _lines_through(self, balloon: int) -> frozenset[int]:
        if balloon not in self._through:
            owners = self.lines.owners[self.lines.members == balloon]
            self._through[balloon] = frozenset(owners.tolist())
        return self._through[balloon]


def _best_leavers(scores: Ints, spare: int, budget: Budget) -> Flags:
    count, shots = scores.shape
    if count <= spare or not spare:
        return np.full(count, bool(spare))
    chosen, by_shot = np.zeros(count, bool), scores.T.astype(np.int32, order="C")
    for late in range(1, shots):
        budget.check()
        gains = by_shot[:late] - by_shot[late]
        for _ in range(spare):  # the first of equals each time, so that ties keep few
            best = gains.argmax(axis=1)
            chosen[best], gains[np.arange(late), best] = True, np.iinfo(np.int32).min
    return chosen
