"""Exact search for cases too large for small.py. docs/solvers.md explains the stages."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Literal

from solvers.arrays import Ints
from solvers.balloon.model import BalloonCase
from solvers.balloon.search.branch_and_price import branch_and_price, is_tractable
from solvers.balloon.search.collinear import TooManyLinesError, all_lines, forced_lines
from solvers.balloon.search.cover_enumeration import CoverEnumerator
from solvers.balloon.search.incumbent import Incumbent
from solvers.balloon.search.index_lists import IndexLists
from solvers.balloon.search.presolve import SCALE, Instance
from solvers.balloon.search.shot_order import search_orders, solve_without_lines
from solvers.balloon.search.spare_shots import cover_search
from solvers.budget import Budget, OutOfTimeError
from solvers.problem import Solution

Method = Literal["covers", "prices"]

# The two searches share one core by counting work, so a case always gets the same plan.
_FIRST_STEPS = 100  # steps of the cover search alone; most cases need fewer
_LONG_SHOT = 6  # balloons a shot; from here up, column generation converges too slowly to lead
_WORK_RATIO = 8  # the leading search's steps for each of the other's, in case it is a bad guess


def solve_large(case: BalloonCase, budget: Budget, only: Method | None = None) -> Solution:
    """The best plan found in the budget. `only` runs one search alone, so that each is tested."""
    if case.shots > len(case.points):  # every shot pops a balloon
        case = BalloonCase(case.points, case.scores[:, : len(case.points)])
    incumbent = Incumbent(case)
    budget.status = incumbent.progress
    with suppress(OutOfTimeError, TooManyLinesError):
        for _ in _steps(case, incumbent, budget, only):
            if incumbent.proved:
                break
            budget.check()
        incumbent.mark_optimal()
    return incumbent.solution()


def _steps(
    case: BalloonCase, incumbent: Incumbent, budget: Budget, only: Method | None
) -> Iterator[int]:
    """Yields the work of each step, and ends once no plan can beat the incumbent."""
    forced = forced_lines(case.points, case.shots, budget)
    if forced is None:
        return
    try:
        is_full = len(forced) == case.shots
        lines = IndexLists.of(forced) if is_full else all_lines(case.points, forced, budget)
    except (OutOfTimeError, TooManyLinesError):
        _offer_forced_lines(case, forced, incumbent)
        raise
    instance = Instance(case, lines, len(forced), budget)
    incumbent.bound = instance.max_total // SCALE
    covers = CoverEnumerator(instance, budget)
    if not covers.possible:
        return
    if only == "prices":
        yield from branch_and_price(instance, incumbent, covers.usable, budget)
    elif only == "covers":
        yield from cover_search(instance, incumbent, covers)
    elif len(instance.lines):
        yield from _interleaved(instance, incumbent, covers, budget)
    else:
        solve_without_lines(instance, incumbent)


def _offer_forced_lines(case: BalloonCase, forced: list[Ints], incumbent: Incumbent) -> None:
    """Try for a plan of the forced lines alone, when the other lines cannot be listed."""
    lines = IndexLists.of(forced)
    if lines.covered() == len(case.points):
        without_spares = BalloonCase(case.points, case.scores[:, : len(forced)])
        instance = Instance(without_spares, lines, len(forced), Budget())
        shots = [instance.lines[line] for line in range(len(forced))]
        list(islice(search_orders(instance, incumbent, shots, {}), _FIRST_STEPS))


def _interleaved(
    instance: Instance, incumbent: Incumbent, covers: CoverEnumerator, budget: Budget
) -> Iterator[int]:
    """Alternate the two searches, which share the incumbent. Neither wins on every case."""
    pricing = branch_and_price(instance, incumbent, covers.usable, budget)
    may_price = is_tractable(instance)
    has_long_shots = instance.count >= _LONG_SHOT * instance.shots
    owed: float = -_FIRST_STEPS * _WORK_RATIO  # work that is due to branch and price
    for work in cover_search(instance, incumbent, covers):
        yield work
        # Covers are also the quicker way to show that the answer is -1.
        covers_lead = has_long_shots or not covers.is_one_found
        owed += work / _WORK_RATIO if covers_lead else work * _WORK_RATIO
        while owed > 0 and may_price and not incumbent.proved:
            yield (work := next(pricing, 0))
            owed -= work
