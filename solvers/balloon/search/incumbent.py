"""The best plan that any stage has found, and the lowest upper bound proved."""

from collections.abc import Sequence

import numpy as np

from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.balloon.model import NO_SHOTS, BalloonCase
from solvers.balloon.rules import SolverError
from solvers.balloon.search.presolve import SCALE, Instance
from solvers.i18n import Message, _
from solvers.problem import Solution


class Incumbent:
    """Invariant: score <= optimum <= max(score, bound), where -1 stands for no plan."""

    def __init__(self, case: BalloonCase) -> None:
        self._case = case
        self.score, self.bound = -1, int(case.scores.max(axis=1, initial=0).sum())
        self._plan: Ints | None = None  # the shot that pops each of the instance's balloons
        self._index_of = NO_SHOTS

    @property
    def cutoff(self) -> int:
        """The least total that beats the incumbent, times SCALE."""
        return (self.score + 1) * SCALE

    @property
    def proved(self) -> bool:
        return self.score >= self.bound

    def offer(self, instance: Instance, plan: Ints) -> None:
        """Keep a legal plan, given as the turn of each balloon, if it is the best so far."""
        score = int(instance.scores[plan, np.arange(instance.count)].sum()) // SCALE
        if score > self.score:
            self.score, self._plan, self._index_of = score, plan, instance.index_of

    def offer_shots(self, instance: Instance, shots: Sequence[Ints]) -> Ints | None:
        """Offer shots that cover every balloon. Returns their plan, or None if one is wasted."""
        plan = np.zeros(instance.count, np.int64)
        for shot in range(len(shots))[::-1]:
            plan[shots[shot]] = shot
        if not np.bincount(plan, minlength=len(shots)).all():
            return None
        self.offer(instance, plan)
        return plan

    def tighten_bound(self, bound: int) -> None:
        """Note that no plan which is still to be tried scores more than this."""
        self.bound = min(self.bound, max(bound, self.score))

    def mark_optimal(self) -> None:
        self.bound = self.score

    def solution(self) -> Solution:
        """The plan and the bound. Raises SolverError unless the plan replays on the real case."""
        if self._plan is None:
            return Solution(-1 if self.proved else None, self.bound, NO_SHOTS)
        plan = self._plan[self._index_of]
        shots = rules.shots_of(plan)
        popped_by = rules.replay(self._case, shots)
        if (popped_by != plan).any() or rules.earnings(self._case, plan).sum() != self.score:
            raise SolverError("a plan does not earn its score when it is replayed")
        return Solution(self.score, max(self.score, self.bound), shots)

    def progress(self) -> Message:
        if self._plan is None:
            return _("no plan found yet, at most {bound:,}", bound=self.bound)
        return _("best so far {best:,}, at most {bound:,}", best=self.score, bound=self.bound)
