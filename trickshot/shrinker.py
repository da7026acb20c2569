"""Makes a failing input smaller: fewer cases, fewer points, then smaller numbers."""

from collections.abc import Callable, Sequence
from itertools import islice
from typing import Generic, TypeVar

import numpy as np

from solvers import Budget
from solvers.problem import Case, Problem

Item = TypeVar("Item")
_MOST_POINTS_TO_TIDY = 40


class Shrinker(Generic[Case]):
    """Cases and points keep their order. `fails` is expected to remember its answers."""

    def __init__(
        self,
        problem: Problem[Case],
        fails: Callable[[Sequence[Case]], bool],
        fewest_points: int,
        budget: Budget,
    ) -> None:
        self._problem, self._fails, self._budget = problem, fails, budget
        self._fewest = fewest_points

    def fewer_points(self, failing: Sequence[Case], culprit: int = 0) -> list[Case]:
        cases = list(failing)
        likely = [cases[culprit : culprit + 1], cases[max(0, culprit - 1) : culprit + 1]]
        cases = next(filter(self._fails, likely), cases)
        while True:
            before = sum(len(case.points) + 1 for case in cases)
            cases = self._thinned(cases, 1, self._fails)
            for index in range(len(cases)):
                cases[index] = self._thinned_case(cases, index)
            if before == sum(len(case.points) + 1 for case in cases):
                return cases

    def smaller_numbers(self, failing: Sequence[Case]) -> list[Case]:
        """Simpler numbers can make more points needless, so the two alternate."""
        cases, changed = list(failing), True
        while changed and self._budget.left > 0:
            changed = False
            for index in range(len(cases)):
                while simpler := self._simpler(cases, index):
                    cases, changed = simpler, True
            if changed and all(len(case.points) <= _MOST_POINTS_TO_TIDY for case in cases):
                cases = self.fewer_points(cases)
        return cases

    def _simpler(self, cases: list[Case], index: int) -> list[Case] | None:
        tries = None if len(cases[index].points) <= _MOST_POINTS_TO_TIDY else 3
        for simpler in islice(self._problem.traps().simpler(cases[index]), tries):
            candidate = [*cases[:index], simpler, *cases[index + 1 :]]
            if self._budget.left <= 0:
                break
            if self._fails(candidate):
                return candidate
        return None

    def _thinned_case(self, cases: list[Case], index: int) -> Case:
        def keeping(points: list[int]) -> Case:
            return self._problem.traps().keep_points(cases[index], np.array(points, np.int64))

        def fails(points: list[int]) -> bool:
            return self._fails([*cases[:index], keeping(points), *cases[index + 1 :]])

        return keeping(self._thinned(list(range(len(cases[index].points))), self._fewest, fails))

    def _thinned(
        self, items: list[Item], fewest: int, fails: Callable[[list[Item]], bool]
    ) -> list[Item]:
        """Drop halves, then quarters, and so on. In a short list, try every pair as well."""
        chunk = len(items) - fewest
        while chunk > 0:
            start, misses = 0, 0
            while start < len(items) and self._budget.left > 0:
                rest = items[:start] + items[start + chunk :]
                if len(rest) >= fewest and fails(rest):
                    items, misses = rest, 0
                else:
                    start, misses = start + chunk, misses + 1
                if misses > _MOST_POINTS_TO_TIDY:  # the size itself is the cause
                    break
            chunk = min(chunk // 2, len(items))
        if fewest + 2 <= len(items) <= 10:
            for second in range(len(items)):
                for first in range(second):
                    rest = [item for at, item in enumerate(items) if at not in (first, second)]
                    if fails(rest):
                        return rest
        return items
