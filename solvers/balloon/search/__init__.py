"""Exact search for cases past the table's size. docs/architecture.md explains the stages."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Literal

from solvers.arrays import Ints
from solvers.balloon.model import BalloonCase
from solvers.balloon.search import mip
from solvers.balloon.search.covers import Covers
from solvers.balloon.search.kernel import Kernel, Record
from solvers.balloon.search.lines import Lines, TooManyLinesError, all_lines, forced_lines
from solvers.balloon.search.ordering import order, order_pairs
from solvers.balloon.search.spares import search_cover
from solvers.budget import Budget, OutOfTimeError
from solvers.problem import Solution

Stage = Literal["search", "program"]

_LARGEST_PROGRAM = 600_000  # coefficients; past this HiGHS is slow to stop and takes much memory
_LARGEST_COST = 1e8  # past this, HiGHS's tolerances could hide a difference of one point
_HEAD_START = 1e-5  # seconds of search for each coefficient, before the program joins in
_SMALL_PROGRAM = 50_000  # HiGHS often solves one in a second, so it has that second to itself
_SEARCH_SHARE, _SWAMPED_SHARE = 0.7, 0.05  # of the time after that
_MANY_COVERS, _LONG_SCORING = 400, 1.2  # past either, the search will not beat a small program


def solve_large(case: BalloonCase, budget: Budget, only: Stage | None = None) -> Solution:
    """The best plan found in the budget. `only` leaves the work to one of the two methods."""
    record = Record(case)
    budget.status = record.__str__
    with suppress(OutOfTimeError, TooManyLinesError):
        forced = forced_lines(case.points, case.shots, budget)
        if forced is None:
            record.close()
            return record.solution()
        kernel = Kernel(case, _lines(case, forced, record, budget), len(forced), budget)
        record.bound = kernel.ceiling
        covers = Covers(kernel, budget)
        if not covers.possible:
            record.close()
        elif not len(kernel.lines) and only != "program":
            order_pairs(kernel, record)
            record.close()
        else:
            _Race(kernel, covers, record, budget).run(only)
    return record.solution()


def _lines(case: BalloonCase, forced: list[Ints], record: Record, budget: Budget) -> Lines:
    if len(forced) == case.shots:
        return Lines.of(forced)
    try:
        return all_lines(case.points, forced, budget)
    except (OutOfTimeError, TooManyLinesError):
        _offer_forced_lines(case, forced, record)
        raise


def _offer_forced_lines(case: BalloonCase, forced: list[Ints], record: Record) -> None:
    """When the other lines cannot be listed, the forced ones alone may still make a plan."""
    lines = Lines.of(forced)
    if lines.covered() == len(case.points):
        without_spares = BalloonCase(case.points, case.scores[:, : len(forced)])
        kernel = Kernel(without_spares, lines, len(forced), Budget())
        shots = [kernel.lines[line] for line in range(len(forced))]
        list(islice(order(kernel, record, shots, {}), 100))


class _Race:
    """Neither method wins on every case, so they take turns on one core and share the record."""

    def __init__(self, kernel: Kernel, covers: Covers, record: Record, budget: Budget) -> None:
        self._kernel, self._covers, self._record, self._budget = kernel, covers, record, budget
        self._steps, self._searched = self._search(), 0.0
        self._covers_seen, self._scoring = 0, 0.0

    def run(self, only: Stage | None) -> None:
        size = mip.size(self._kernel)
        suits_highs = size <= _LARGEST_PROGRAM and self._kernel.scores.max() <= _LARGEST_COST
        if only != "search" and suits_highs:
            if self._search_for(0 if only else 0.02 + size * _HEAD_START):
                return
            is_small = size <= _SMALL_PROGRAM
            shared_from, self._searched = time.monotonic() + is_small, 0.0

            def interlude() -> bool:
                swamped = self._covers_seen > _MANY_COVERS or self._scoring > _LONG_SCORING
                share = 0 if only else _SWAMPED_SHARE if is_small and swamped else _SEARCH_SHARE
                return self._search_for(share * (time.monotonic() - shared_from) - self._searched)

            mip.solve(self._kernel, self._record, self._covers.usable, self._budget, interlude)
        self._search_for(math.inf)

    def _search(self) -> Iterator[None]:
        for cover in self._covers:
            yield None
            if cover is not None:
                self._covers_seen += 1
                resumed = time.monotonic()
                for _ in search_cover(self._kernel, self._record, cover, self._covers.usable):
                    self._scoring += time.monotonic() - resumed
                    yield None
                    resumed = time.monotonic()
        self._record.close()

    def _search_for(self, seconds: float) -> bool:
        """Returns whether there is nothing more to do."""
        began, record, budget = time.monotonic(), self._record, self._budget
        budget.report(budget.status)
        with suppress(OutOfTimeError):
            while time.monotonic() - began < seconds and not record.proved:
                budget.check()
                if next(self._steps, True):
                    break
        self._searched += time.monotonic() - began
        return record.proved or budget.left <= 0
