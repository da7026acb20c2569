"""Sparse linear models, built from index arrays and handed to HiGHS."""

import math
from typing import Any

import highspy
import numpy as np
from numpy.typing import ArrayLike

from solvers.arrays import Floats, Ints

Highs = Any
OPTIMAL = highspy.HighsModelStatus.kOptimal
PAST_BOUND = highspy.HighsModelStatus.kObjectiveBound
INFEASIBLE = highspy.HighsModelStatus.kInfeasible


class Model:
    """A minimisation whose variables are at least 0."""

    def __init__(self) -> None:
        self._costs: list[Floats] = []
        self._tops: list[Floats] = []
        self._whole: list[Ints] = []
        self._lows: list[Floats] = []
        self._highs: list[Floats] = []
        self._terms: list[list[np.ndarray]] = []
        self.width = self.height = 0

    def variables(self, *shape: int, cost: ArrayLike = 0, top: ArrayLike = 1, whole: bool) -> Ints:
        size = math.prod(shape)
        self._costs.append(np.broadcast_to(cost, shape).ravel())
        self._tops.append(np.broadcast_to(top, shape).ravel())
        self._whole.append(np.full(size, whole, np.int32))
        self.width += size
        return np.arange(self.width - size, self.width).reshape(shape)

    def rows(self, *shape: int, low: ArrayLike = -np.inf, high: ArrayLike = np.inf) -> Ints:
        size = math.prod(shape)
        self._lows.append(np.broadcast_to(low, shape).ravel())
        self._highs.append(np.broadcast_to(high, shape).ravel())
        self.height += size
        return np.arange(self.height - size, self.height).reshape(shape)

    def add(self, rows: Ints, variables: Ints, weight: ArrayLike = 1) -> None:
        """Add weight × variable to each row. The three broadcast together."""
        self._terms.append([part.ravel() for part in np.broadcast_arrays(rows, variables, weight)])

    def solver(self, **options: float | str) -> Highs:
        rows, columns, weights = map(np.concatenate, zip(*self._terms, strict=True))
        order = np.argsort(columns, stable=True)
        starts = np.searchsorted(columns[order], np.arange(self.width))
        solver: Highs = highspy.Highs()  # type: ignore[no-untyped-call]
        exact = {"output_flag": False, "threads": 1, "mip_rel_gap": 0.0, "mip_abs_gap": 0.9}
        for name, value in (exact | options).items():
            solver.setOptionValue(name, value)
        by_column, minimise, offset = 1, 1, 0
        solver.passModel(
            *(self.width, self.height, len(rows), by_column, minimise, offset),
            np.concatenate(self._costs),
            np.zeros(self.width),
            *map(np.concatenate, (self._tops, self._lows, self._highs)),
            *(starts, rows[order], weights[order], np.concatenate(self._whole)),
        )
        return solver


def run_for(solver: Highs, seconds: float) -> Any:
    """Solve, and return the status. HiGHS counts its limit over all of a model's runs."""
    solver.setOptionValue("time_limit", solver.getRunTime() + max(seconds, 1e-3))
    solver.run()
    return solver.getModelStatus()
