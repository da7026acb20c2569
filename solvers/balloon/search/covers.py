"""The sets of lines that, with one or two balloons for each other shot, can pop everything."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.search import linear
from solvers.balloon.search.kernel import Kernel
from solvers.balloon.search.lines import Lines
from solvers.budget import Budget, OutOfTimeError

_EPSILON = 1e-6


class Cover(NamedTuple):
    lines: list[int]  # each has a balloon that no other has
    loose: Ints  # the balloons on none of them
    shots: int  # the fewest that it could take


class _Relaxed(NamedTuple):
    slack: float  # shots to spare
    values: Floats
    costs: Floats  # reduced


class Covers:
    """Branches on shooting a line or not, pruned by the covering problem's linear relaxation."""

    def __init__(self, kernel: Kernel, budget: Budget) -> None:
        self._kernel, self._budget = kernel, budget
        lines = kernel.lines
        self._open = np.ones(kernel.count, bool)
        self._open[lines.members[: lines.sizes[: kernel.forced].sum()]] = False
        self._spare = kernel.shots - kernel.forced
        self._trimmed = lines.restricted(self._open[lines.members])

        # Weigh each balloon so that no shot can pop more than 1. A plan can waste only `slack`.
        largest = np.full(kernel.count, 2)
        np.maximum.at(largest, self._trimmed.members, self._trimmed.sizes[self._trimmed.owners])
        weights = self._open / largest
        self._least = float(weights.sum())
        self._waste = 1 - np.bincount(lines.owners, weights[lines.members], len(lines))
        self.possible = self._least <= self._spare + _EPSILON
        self.usable: Flags = self._waste <= self._spare - self._least + _EPSILON
        self.usable[: kernel.forced] = True

    def __iter__(self) -> Iterator[Cover | None]:
        """Covers that need the fewest shots come first. None marks a step of the search."""
        forced = list(range(self._kernel.forced))
        most = self._spare if self._open.any() else 0
        longest = np.argsort(-self._trimmed.sizes, stable=True)[: 2 * self._open.sum()]
        crowds = self._trimmed.select(longest[self._trimmed.sizes[longest] > 2])
        for limit in range(int(np.ceil(self._least - _EPSILON)), most + 1):
            wanted = (self._waste <= limit - self._least + _EPSILON) & (self._trimmed.sizes > 0)
            names = np.flatnonzero(wanted)
            search = _Branching(
                self._trimmed.select(names), crowds, self._open, limit, self._budget
            )
            for found in search.covers([], np.ones(len(names), bool)):
                if found is None:
                    yield None
                elif found.shots == limit:
                    lines = forced + names[found.lines].tolist()
                    yield Cover(lines, found.loose, len(forced) + limit)


class _Branching:
    """A free shot pops two loose balloons at most, and one at most from each of the `crowds`."""

    def __init__(
        self, lines: Lines, crowds: Lines, balloons: Flags, limit: int, budget: Budget
    ) -> None:
        self._lines, self._balloons, self._limit, self._budget = lines, balloons, limit, budget
        self._crowds, self._columns = crowds, np.arange(len(lines), dtype=np.int32)
        self._solver: linear.Highs = None

    def covers(
        self, chosen: list[int], live: Flags, relaxed: _Relaxed | None = None
    ) -> Iterator[Cover | None]:
        lines = self._lines
        shot = lines.select(np.array(chosen, int))
        hits = np.bincount(shot.members, minlength=len(self._balloons))
        if chosen and np.minimum.reduceat(hits[shot.members], shot.starts).max() > 1:
            return  # a needless line is found later, as a spare shot of a smaller cover
        uncovered = self._balloons & (hits == 0)
        loose, crowds = np.flatnonzero(uncovered), self._crowds
        crowded = np.bincount(crowds.owners[uncovered[crowds.members]]).max(initial=0)
        cover = Cover(chosen, loose, len(chosen) + max((len(loose) + 1) // 2, int(crowded)))
        if cover.shots <= self._limit:
            yield cover
        if len(chosen) == self._limit or not live.any():
            return
        gains = np.add.reduceat(uncovered[lines.members], lines.starts, dtype=np.int64)
        # The last line must leave nothing, which needs no relaxation to see.
        is_last = len(chosen) == self._limit - 1
        live = live & (gains >= max(1, len(cover.loose) if is_last else 0))
        while live.any():
            yield None
            preference = gains.astype(float)
            if not is_last:
                slack, values, costs = relaxed = relaxed or self._relax(chosen, live)
                live = live & (costs <= slack + _EPSILON)
                if slack < -_EPSILON or not live.any():
                    return
                preference *= values + 0.01
            line = int((preference * live).argmax())
            live[line] = False
            # Choosing a line that the relaxation already shoots changes nothing in it.
            unchanged = relaxed and relaxed.values[line] > 1 - _EPSILON
            yield from self.covers([*chosen, line], live, relaxed if unchanged else None)
            relaxed = None

    def _relax(self, chosen: list[int], live: Flags) -> _Relaxed:
        count = len(self._lines)
        if self._solver is None:
            model = linear.Model()
            shot = model.variables(count, cost=1, whole=False)
            loose = model.variables(len(self._balloons), whole=False)
            free = model.variables(1, cost=1, top=np.inf, whole=False)
            popped = model.rows(len(self._balloons), low=self._balloons * 1.0)
            model.add(popped[self._lines.members], shot[self._lines.owners])
            model.add(popped, loose)
            two_each, one_each = model.rows(1, high=0), model.rows(len(self._crowds), high=0)
            model.add(two_each, loose)
            model.add(two_each, free, -2)
            model.add(one_each[self._crowds.owners], loose[self._crowds.members])
            model.add(one_each, free, -1)
            self._solver = model.solver(
                presolve="off", simplex_scale_strategy=0, objective_bound=self._limit + 0.01
            )
        low = np.zeros(count)
        low[chosen] = 1
        self._solver.changeColsBounds(count, self._columns, low, low + live)
        status = linear.run_for(self._solver, self._budget.left)
        if status == linear.PAST_BOUND:
            return _Relaxed(-1, low, low)
        if status != linear.OPTIMAL:
            raise OutOfTimeError
        solution = self._solver.getSolution()
        values, costs = np.array(solution.col_value[:count]), np.array(solution.col_dual[:count])
        return _Relaxed(self._limit - self._solver.getObjectiveValue(), values, costs)
