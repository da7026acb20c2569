"""Exact search for cases past the table's size. docs/architecture.md explains the stages."""

import math
import time
from collections.abc import Iterator
from contextlib import suppress

from solvers.balloon.model import BalloonCase
from solvers.balloon.search import mip
from solvers.balloon.search.covers import Covers
from solvers.balloon.search.kernel import Kernel, Record
from solvers.balloon.search.lines import Lines, TooManyLinesError, all_lines, forced_lines
from solvers.balloon.search.ordering import order, order_pairs
from solvers.balloon.search.spares import Spares
from solvers.budget import Budget, OutOfTimeError
from solvers.problem import Solution

_LARGEST_PROGRAM = 600_000  # coefficients; past this HiGHS takes too long to stop, and memory
_HEAD_START = 5e-6  # seconds of search for each coefficient, before the program joins in
_SHARE = 0.5


def solve_large(case: BalloonCase, budget: Budget, head_start: float | None = None) -> Solution:
    """The best plan found in the budget. `head_start` is the search's time before HiGHS joins."""
    record = Record(case)
    with suppress(OutOfTimeError, TooManyLinesError):
        forced = forced_lines(case.points, case.shots, budget)
        if forced is None:
            record.close()
        else:
            _solve_around(case, forced, record, budget, head_start)
    return record.solution()


def _solve_around(
    case: BalloonCase, forced: list, record: Record, budget: Budget, head_start: float | None
) -> None:
    lines = Lines.of(forced)
    if len(forced) < case.shots:
        try:
            lines = all_lines(case.points, forced, budget)
        except (OutOfTimeError, TooManyLinesError):
            _offer_plain_plan(case, forced, record)
            raise
    kernel = Kernel(case, lines, len(forced), budget)
    record.bound = kernel.ceiling
    covers = Covers(kernel, budget)
    if not covers.possible:
        record.close()
    elif not len(lines):
        order_pairs(kernel, record)
        record.close()
    else:
        _race(kernel, covers, record, budget, head_start)


def _offer_plain_plan(case: BalloonCase, forced: list, record: Record) -> None:
    """When the lines cannot be listed, the forced ones may still make a plan."""
    kernel = Kernel(case, Lines.of(forced), len(forced), Budget())
    if forced and len(set(kernel.lines.members.tolist())) == kernel.count:
        shots = [kernel.lines[line] for line in range(len(forced))]
        for _ in zip(range(100), order(kernel, record, shots, {}), strict=False):
            pass


def _steps(kernel: Kernel, covers: Covers, record: Record) -> Iterator[None]:
    for cover in covers:
        yield None
        if cover is not None:
            yield from Spares(kernel, record, cover, covers.usable).search()
    record.close()


def _race(
    kernel: Kernel, covers: Covers, record: Record, budget: Budget, head_start: float | None
) -> None:
    """Neither method wins on every case, so they take turns on one core and share the record."""
    steps, searched = _steps(kernel, covers, record), 0.0

    def search_for(seconds: float) -> bool:
        nonlocal searched
        began = time.monotonic()
        with suppress(OutOfTimeError):
            while time.monotonic() - began < seconds and not record.proved:
                budget.check()
                budget.report(record.__str__)
                if next(steps, True):
                    break
        searched += time.monotonic() - began
        return record.proved or budget.left <= 0

    size = mip.size(kernel, covers.usable)
    if size <= _LARGEST_PROGRAM and not search_for(
        0.02 + size * _HEAD_START if head_start is None else head_start
    ):
        joined, before = time.monotonic(), searched
        share = _SHARE if head_start is None else 0
        mip.solve(
            kernel,
            record,
            covers.usable,
            budget,
            lambda: search_for(share * (time.monotonic() - joined) - (searched - before)),
        )
    search_for(math.inf)
