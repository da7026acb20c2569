"""A case cut down to the balloons that make a difference, and the best plan found for it."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from solvers.arrays import Floats, Ints
from solvers.balloon import rules
from solvers.balloon.model import NO_SHOTS, BalloonCase
from solvers.balloon.search.lines import Lines
from solvers.budget import Budget
from solvers.problem import Solution


class Kernel:
    """The first `forced` lines must be shot. On each, most balloons are merged into one.

    A balloon on a forced line and no other can only leave it for a spare shot. For each pair
    of shots, the few that gain most by leaving are as good as any, so only they stay `movable`.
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
        self.scores: Floats = case.scores[stays].T.astype(float, order="C")  # by shot
        self.movable = np.ones(int(stays.sum()), bool)
        for rest in merged:
            stand_in = self.stand_ins[rest] = self.stand_ins[rest[0]]
            self.scores[:, stand_in], self.movable[stand_in] = case.scores[rest].sum(axis=0), False
        kept = lines.restricted(stays[lines.members])
        self.lines = Lines(self.stand_ins[kept.members], kept.sizes)
        self.count = len(self.movable)
        self.ceiling = int(self.scores.max(axis=0).sum())
        self.forbidden = -2.0 * self.ceiling - 2  # a score that no plan can make up for
        self._through: dict[int, frozenset[int]] = {}

    @cached_property
    def best_so_far(self) -> Floats:
        """The most that a balloon can earn if it is popped by this shot or an earlier one."""
        return np.maximum.accumulate(self.scores)

    def share_a_line(self, first: int, second: int) -> bool:
        return not self._lines_through(first).isdisjoint(self._lines_through(second))

    def _lines_through(self, balloon: int) -> frozenset[int]:
        if balloon not in self._through:
            owners = self.lines.owners[self.lines.members == balloon]
            self._through[balloon] = frozenset(owners.tolist())
        return self._through[balloon]


def _best_leavers(scores: Ints, spare: int, budget: Budget) -> np.ndarray:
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


class Record:
    """The best plan that any stage has found, and the lowest bound proved."""

    def __init__(self, case: BalloonCase) -> None:
        self.score, self.bound = -1, int(case.scores.max(axis=1, initial=0).sum())
        self.plan: Ints | None = None  # the shot that pops each of the kernel's balloons
        self._stand_ins = NO_SHOTS

    @property
    def target(self) -> float:
        """What a bound must reach to be worth exploring. Scores are whole; bounds are floats."""
        return self.score + 0.9

    @property
    def proved(self) -> bool:
        return self.score >= self.bound

    def offer(self, kernel: Kernel, plan: Ints) -> None:
        score = int(kernel.scores[plan, np.arange(kernel.count)].sum())
        if score > self.score:
            self.score, self.plan, self._stand_ins = score, plan, kernel.stand_ins

    def offer_shots(self, kernel: Kernel, shots: Sequence[Ints]) -> Ints | None:
        """Offer shots that cover every balloon. Returns their plan, or None if one is wasted."""
        plan = np.zeros(kernel.count, np.int64)
        for shot in range(len(shots))[::-1]:
            plan[shots[shot]] = shot
        if not np.bincount(plan, minlength=len(shots)).all():
            return None
        self.offer(kernel, plan)
        return plan

    def close(self) -> None:
        self.bound = self.score

    def solution(self) -> Solution:
        if self.plan is None:
            return Solution(-1 if self.proved else None, max(-1, self.bound), NO_SHOTS)
        shots = rules.shots_of(self.plan[self._stand_ins])
        return Solution(self.score, max(self.score, self.bound), shots)

    def __str__(self) -> str:
        best = "no plan found yet" if self.plan is None else f"best so far {self.score:,}"
        return f"{best}, at most {self.bound:,}"
