"""The best plan that any stage has found, and the lowest bound proved."""

from collections.abc import Sequence

import numpy as np

from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.balloon.model import NO_SHOTS, BalloonCase
from solvers.balloon.rules import SolverError
from solvers.balloon.search.kernel import POINT, Kernel
from solvers.problem import Solution


class Record:
    def __init__(self, case: BalloonCase) -> None:
        self._case = case
        self.score, self.bound = -1, int(case.scores.max(axis=1, initial=0).sum())
        self._plan: Ints | None = None  # the shot that pops each of the kernel's balloons
        self._stand_ins = NO_SHOTS

    @property
    def target(self) -> int:
        """The least that beats the record, in the kernel's parts of a point."""
        return (self.score + 1) * POINT

    @property
    def proved(self) -> bool:
        return self.score >= self.bound

    def offer(self, kernel: Kernel, plan: Ints) -> None:
        score = int(kernel.scores[plan, np.arange(kernel.count)].sum()) // POINT
        if score > self.score:
            self.score, self._plan, self._stand_ins = score, plan, kernel.stand_ins

    def offer_shots(self, kernel: Kernel, shots: Sequence[Ints]) -> Ints | None:
        """Offer shots that cover every balloon. Returns their plan, or None if one is wasted."""
        plan = np.zeros(kernel.count, np.int64)
        for shot in range(len(shots))[::-1]:
            plan[shots[shot]] = shot
        if not np.bincount(plan, minlength=len(shots)).all():
            return None
        self.offer(kernel, plan)
        return plan

    def limit_to(self, bound: int) -> None:
        """No plan that is still to be tried scores more than this."""
        self.bound = min(self.bound, max(bound, self.score))

    def close(self) -> None:
        self.bound = self.score

    def solution(self) -> Solution:
        """The plan is replayed on the real case, so a fault raises and gives no wrong answer."""
        if self._plan is None:
            return Solution(-1 if self.proved else None, self.bound, NO_SHOTS)
        plan = self._plan[self._stand_ins]
        shots = rules.shots_of(plan)
        popped_by = rules.replay(self._case, shots)
        if (popped_by != plan).any() or rules.earnings(self._case, plan).sum() != self.score:
            raise SolverError("a plan does not earn its score when it is replayed")
        return Solution(self.score, max(self.score, self.bound), shots)

    def __str__(self) -> str:
        best = "no plan found yet" if self._plan is None else f"best so far {self.score:,}"
        return f"{best}, at most {self.bound:,}"
