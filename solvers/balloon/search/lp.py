"""Linear programs, solved by HiGHS. No number that it returns prunes or proves anything.

By weak duality, any multipliers give a true Lagrangian bound, and optimal duals give a tight one.
So callers round HiGHS's duals with `integer_duals`, and work the bound out in integers.
"""

from typing import Any, NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.rules import SolverError
from solvers.balloon.search.index_lists import IndexLists
from solvers.budget import Budget, OutOfTimeError

# The only tolerances. They steer the search, so a poor value costs time and never an answer.
INTEGRALITY_TOLERANCE = 1e-5  # a variable this near to 0 or 1 is not worth branching on
OPTIMALITY_TOLERANCE = 1e-3  # points; 64 shots that each miss this much still move no whole bound

MAX_SUM = 2**56  # a caller's sums stay below this, which leaves int64 room for a few of them

_OPTIONS = {
    "output_flag": False,
    "threads": 1,
    "presolve": "off",  # it would discard the basis that the next solve starts from
    "simplex_scale_strategy": 0,  # every coefficient is 1 already
    "simplex_strategy": 0,  # primal after new columns, dual after new rows or bounds
    "simplex_dual_edge_weight_strategy": 1,  # Devex, whose weights cost nothing to set up
}


class LpSolution(NamedTuple):
    primal: Floats  # by column
    duals: Floats  # by row: how the cost rises with the row's limit
    pivots: int

    @property
    def work(self) -> int:
        """The solve's cost in steps of the cover search: 5, and 1 more for every 8 pivots."""
        return 5 + self.pivots // 8


class LinearProgram:
    """A linear program to minimise, whose variables are at least 0. It must be feasible."""

    def __init__(self) -> None:
        import highspy  # most cases are solved without it

        self._highspy = highspy
        self._highs: Any = highspy.Highs()  # type: ignore[no-untyped-call]
        for option in _OPTIONS.items():
            self._call("setOptionValue", *option)

    def add_columns(self, costs: Ints | Floats, rows: IndexLists) -> None:
        """Add columns, each with a 1 in the rows listed for it."""
        bounds = np.zeros(len(rows)), np.full(len(rows), np.inf)
        self._call("addCols", len(rows), costs, *bounds, *_entries(rows))

    def add_rows(self, low: Floats, high: Floats, columns: IndexLists | None = None) -> None:
        empty = IndexLists(np.zeros(0, int), np.zeros(len(low), int))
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

    def solve(self, budget: Budget, cutoff: float = np.inf) -> LpSolution:
        """Solve, or stop once the duals show a cost past `cutoff`. May raise SolverError."""
        highs, statuses = self._highs, self._highspy.HighsModelStatus
        self._call("setOptionValue", "objective_bound", cutoff + OPTIMALITY_TOLERANCE)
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
                primal, duals = np.array(solution.col_value), np.array(solution.row_dual)
                return LpSolution(primal, duals, pivots)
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


def _entries(lists: IndexLists) -> tuple[int, Ints, Ints, Floats]:
    return len(lists.members), lists.starts, lists.members, np.ones(len(lists.members))


def integer_duals(duals: Floats, costs: int, repeats: int) -> tuple[Ints, int]:
    """The duals as whole multiples of 1 / unit, and that unit.

    It is the finest in which `repeats` times the sum of all duals and `costs` stays in MAX_SUM.
    """
    largest = repeats * (np.abs(duals).sum() + costs + 1)
    if not largest < MAX_SUM:  # also true of NaN
        raise SolverError("HiGHS returned unusable prices")
    unit = int(MAX_SUM / largest)
    return (duals * unit).astype(np.int64), unit
