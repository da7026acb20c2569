"""HiGHS, which only proposes: no number that it returns prunes or proves anything.

Any prices at all give a true bound, and good ones give a tight bound. So callers take HiGHS's
dual values as a guess, make them whole with `whole_prices`, and work the bound out in integers.
"""

from typing import Any, NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.rules import SolverError
from solvers.balloon.search.lines import Lines
from solvers.budget import Budget, OutOfTimeError

# The only tolerances. They steer the search, so a poor value costs time and never an answer.
NEGLIGIBLE_SHARE = 1e-5  # a variable this near to 0 or 1 is not worth branching on
NEGLIGIBLE_GAIN = 1e-3  # points; 64 shots that each miss this much still move no whole bound

ROOM = 2**56  # a caller's sums stay below this, which leaves int64 room for a few of them

_OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "presolve": "off",  # it would discard the basis that the next solve starts from
    "simplex_scale_strategy": 0,  # every coefficient is 1 already
    "simplex_strategy": 0,  # primal after new columns, dual after new rows or bounds
    "simplex_dual_edge_weight_strategy": 1,  # Devex, whose weights cost nothing to set up
}


class Proposal(NamedTuple):
    values: Floats  # by column
    prices: Floats  # by row: how the cost rises with the row's limit
    pivots: int

    @property
    def work(self) -> int:
        """In steps of the cover search: a solve takes as long as 5, and 8 pivots as long as 1."""
        return 5 + self.pivots // 8


class Program:
    """A linear program to minimise, whose variables are at least 0. It must be feasible."""

    def __init__(self) -> None:
        import highspy  # most cases are solved without it

        self._highspy = highspy
        self._highs: Any = highspy.Highs()  # type: ignore[no-untyped-call]
        for option in _OPTIONS.items():
            self._call("setOptionValue", *option)

    def add_columns(self, costs: Ints | Floats, rows: Lines) -> None:
        """Each column has a 1 in the rows listed for it."""
        bounds = np.zeros(len(rows)), np.full(len(rows), np.inf)
        self._call("addCols", len(rows), costs, *bounds, *_entries(rows))

    def add_rows(self, low: Floats, high: Floats, columns: Lines | None = None) -> None:
        empty = Lines(np.zeros(0, int), np.zeros(len(low), int))
        self._call("addRows", len(low), low, high, *_entries(columns or empty))

    def bound_columns(self, first: int, low: Flags | Floats, high: Flags | Floats) -> None:
        self._call("changeColsBounds", len(low), first + np.arange(len(low)), 1.0 * low, 1.0 * high)

    def set_costs(self, first: int, costs: Floats) -> None:
        self._call("changeColsCost", len(costs), first + np.arange(len(costs)), costs)

    def bound_rows(self, first: int, low: Floats, high: Floats) -> None:
        self._call("changeRowsBounds", len(low), first + np.arange(len(low)), low, high)

    def delete(self, columns: Ints, rows: Ints) -> None:
        self._call("deleteCols", len(columns), columns)
        self._call("deleteRows", len(rows), rows)

    def basis(self) -> tuple[Ints, Ints]:
        """The basic columns and rows. Other columns, and these rows, can go at no cost."""
        status, basic = self._highs.getBasicVariables()
        self._require(status, "getBasicVariables")
        return basic[basic >= 0], -1 - basic[basic < 0]

    def solve(self, budget: Budget, enough: float = np.inf) -> Proposal:
        """May stop once its prices show a cost past `enough`. Raises SolverError on a failure."""
        highs, statuses = self._highs, self._highspy.HighsModelStatus
        self._call("setOptionValue", "objective_bound", enough + NEGLIGIBLE_GAIN)
        for _ in range(2):
            # HiGHS counts its limit over all of a program's runs.
            self._call("setOptionValue", "time_limit", highs.getRunTime() + max(budget.left, 0))
            failed = highs.run() == self._highspy.HighsStatus.kError
            status, solution = highs.getModelStatus(), highs.getSolution()
            if status == statuses.kTimeLimit:
                raise OutOfTimeError
            # "Unknown" is an optimum that misses HiGHS's own tolerances, and is as good a guess.
            solved = status in (statuses.kOptimal, statuses.kObjectiveBound, statuses.kUnknown)
            if solved and solution.dual_valid and not failed:
                pivots = highs.getInfoValue("simplex_iteration_count")[1]
                values, prices = np.array(solution.col_value), np.array(solution.row_dual)
                return Proposal(values, prices, pivots)
            # A basis can go bad, and HiGHS refuses any count of threads but the first one that
            # anyone in the process used. 0 takes that count.
            self._call("clearSolver")
            self._call("setOptionValue", "threads", 0)
        raise SolverError(f"HiGHS failed: {highs.modelStatusToString(status)}")

    def _call(self, method: str, *arguments: object) -> None:
        self._require(getattr(self._highs, method)(*arguments), method)

    def _require(self, status: object, method: str) -> None:
        if status == self._highspy.HighsStatus.kError:
            raise SolverError(f"HiGHS failed in {method}")


def _entries(lists: Lines) -> tuple[int, Ints, Ints, Floats]:
    return len(lists.members), lists.starts, lists.members, np.ones(len(lists.members))


def whole_prices(prices: Floats, costs: int, repeats: int) -> tuple[Ints, int]:
    """The prices as whole multiples of 1 / unit, and that unit.

    It is the finest in which `repeats` times the sum of all prices and `costs` stays in ROOM.
    """
    largest = repeats * (np.abs(prices).sum() + costs + 1)
    if not largest < ROOM:  # also true of NaN
        raise SolverError("HiGHS returned unusable prices")
    unit = int(ROOM / largest)
    return (prices * unit).astype(np.int64), unit
