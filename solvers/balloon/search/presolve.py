"""Presolve: a smaller case with the same best score."""

from functools import cached_property

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.balloon.model import BalloonCase
from solvers.balloon.search.index_lists import IndexLists
from solvers.budget import Budget

# Scores are counted in sixtieths, so that bounds can share one among several lines in integers.
# All the scores of a plan then stay below 2^44.
SCALE = 60


class Instance:
    """A case with its lines listed, and with most balloons of each forced line merged into one.

    The first `forced` lines must be shot. A balloon on one of them and on no other line can only
    leave it for a spare shot. For each pair of turns, the few that gain most by leaving dominate
    the rest, so only they stay `movable`: a spare shot takes one balloon of the line at most, so
    one of those few is always free.
    """

    def __init__(self, case: BalloonCase, lines: IndexLists, forced: int, budget: Budget) -> None:
        self.shots, self.forced = case.shots, forced
        count = len(case.points)
        on_one_line = np.bincount(lines.members, minlength=count) == 1
        stays = np.ones(count, bool)
        merged = []
        for line in range(forced):
            alone = lines[line][on_one_line[lines[line]]]
            rest = alone[~_worth_moving(case.scores[alone], case.shots - forced, budget)]
            if len(rest):
                merged.append(rest)
                stays[rest[1:]] = False
        self.index_of = np.cumsum(stays) - 1  # for each balloon of the case
        self.scores: Ints = np.ascontiguousarray(case.scores[stays].T)  # [turn, balloon]
        self.movable = np.ones(int(stays.sum()), bool)
        for rest in merged:
            index = self.index_of[rest] = self.index_of[rest[0]]
            self.scores[:, index], self.movable[index] = case.scores[rest].sum(axis=0), False
        self.scores *= SCALE
        kept = lines.restricted(stays[lines.members])
        self.lines = IndexLists(self.index_of[kept.members], kept.sizes)
        self.count = len(self.movable)
        self.max_total = int(self.scores.max(axis=0).sum())
        self.forbidden = -self.max_total - SCALE  # big M: no plan can make up for it
        self._through: dict[int, frozenset[int]] = {}

    @cached_property
    def prefix_max(self) -> Ints:
        """[turn, balloon]: the most that it can earn in this turn or an earlier one."""
        return np.maximum.accumulate(self.scores)

    def share_a_line(self, first: int, second: int) -> bool:
        return not self._lines_through(first).isdisjoint(self._lines_through(second))

    def _lines_through(self, balloon: int) -> frozenset[int]:
        if balloon not in self._through:
            owners = self.lines.owners[self.lines.members == balloon]
            self._through[balloon] = frozenset(owners.tolist())
        return self._through[balloon]


def _worth_moving(scores: Ints, spare: int, budget: Budget) -> Flags:
    """For each pair of turns, the `spare` balloons that gain most by taking the earlier one."""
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
