"""Exact search for cases past the table's size. docs/solvers.md explains the stages."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Literal

from solvers.arrays import Ints
from solvers.balloon.model import BalloonCase
from solvers.balloon.search.branching import price_search, suits
from solvers.balloon.search.covers import Cover, Covers
from solvers.balloon.search.kernel import POINT, Kernel
from solvers.balloon.search.lines import Lines, TooManyLinesError, all_lines, forced_lines
from solvers.balloon.search.ordering import order, order_pairs
from solvers.balloon.search.record import Record
from solvers.balloon.search.spares import search_cover
from solvers.budget import Budget, OutOfTimeError
from solvers.problem import Solution

Method = Literal["covers", "prices"]

# The two searches share one core by counting work, so a case always gets the same plan.
_HEAD_START = 100  # steps of the cover search alone, even as the outsider; most cases need fewer
_LONG_SHOT = 6  # balloons a shot; from here up, prices converge too slowly to be the favourite
_ODDS = 8  # the favourite's work for each step of the other's, which insures against a bad guess


def solve_large(case: BalloonCase, budget: Budget, only: Method | None = None) -> Solution:
    """The best plan found in the budget. `only` leaves all the work to one search."""
    if case.shots > len(case.points):  # every shot pops a balloon
        case = BalloonCase(case.points, case.scores[:, : len(case.points)])
    record = Record(case)
    budget.status = record.__str__
    with suppress(OutOfTimeError, TooManyLinesError):
        for _ in _steps(case, record, budget, only):
            if record.proved:
                break
            budget.check()
        record.close()
    return record.solution()


def _steps(case: BalloonCase, record: Record, budget: Budget, only: Method | None) -> Iterator[int]:
    """Yields the work of each step, and ends once no plan can beat the record."""
    forced = forced_lines(case.points, case.shots, budget)
    if forced is None:
        return
    kernel = Kernel(case, _lines(case, forced, record, budget), len(forced), budget)
    record.bound = kernel.ceiling // POINT
    covers = Covers(kernel, budget)
    if not covers.possible:
        return
    if only == "prices":
        yield from price_search(kernel, record, covers.usable, budget)
    elif only == "covers":
        yield from _cover_search(kernel, record, covers)
    elif len(kernel.lines):
        yield from _race(kernel, record, covers, budget)
    else:
        order_pairs(kernel, record)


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
        list(islice(order(kernel, record, shots, {}), _HEAD_START))


def _cover_search(kernel: Kernel, record: Record, covers: Covers) -> Iterator[int]:
    for found in covers:
        if isinstance(found, Cover):
            yield from search_cover(kernel, record, found, covers)
        else:
            yield found


def _race(kernel: Kernel, record: Record, covers: Covers, budget: Budget) -> Iterator[int]:
    """Neither search wins on every case, so they take turns and share the record."""
    by_prices = price_search(kernel, record, covers.usable, budget)
    has_long_shots, may_price = kernel.count >= _LONG_SHOT * kernel.shots, suits(kernel)
    owed: float = -_HEAD_START * _ODDS  # work that is due to the price search
    for work in _cover_search(kernel, record, covers):
        yield work
        # Covers are also the quicker way to show that the answer is -1.
        owed += work / _ODDS if has_long_shots or not covers.is_one_found else work * _ODDS
        while owed > 0 and may_price and not record.proved:
            yield (work := next(by_prices, 0))
            owed -= work
