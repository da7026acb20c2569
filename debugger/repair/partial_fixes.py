"""Mutants that mend some failures and break nothing. One may have removed one of two bugs."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import Generic

from debugger.repair.mutants import Batch
from debugger.repair.screening import Screen
from solvers.problem import Case

_MOST_COMPARED = 20


class PartialFixes(Generic[Case]):
    def __init__(self) -> None:
        self._batches: dict[int, Batch] = {}
        self._stages: dict[int, int] = {}  # the last screen on which each did better, or 0

    def note(
        self, batch: Batch, screen: Screen[Case], stage: int, results: Mapping[int, frozenset[int]]
    ) -> None:
        """Take the results of mutants that have passed the screens before this one."""
        for number, right in results.items():
            if right >= screen.right_before:
                is_better = right > screen.right_before or len(right) == screen.size
                self._batches[number] = batch
                self._stages[number] = stage if is_better else self._stages.get(number, 0)

    def best(self, lone_cases: Sequence[Screen[Case]]) -> int | None:
        """The cheapest that got furthest. Lone cases show what a second bug hides in a file."""
        stages = dict(self._stages)
        leading = sorted(stages, key=lambda number: (-stages[number], number))[:_MOST_COMPARED]
        by_batch: dict[int, list[int]] = defaultdict(list)
        for number in leading:
            by_batch[id(self._batches[number])].append(number)
        gains: Counter[int] = Counter()
        for screen in lone_cases:
            for numbers in by_batch.values():
                for number, right in screen.results(self._batches[numbers[0]], numbers).items():
                    gains[number] += len(right) - len(screen.right_before)
        return next((number for number in leading if stages[number] or gains[number] > 0), None)
