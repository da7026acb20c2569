"""The LP relaxation of covering the balloons by lines, whatever the order and the scores.

Cost is counted in half shots: 2 for a line, and 1 for a balloon left uncovered, since any two
balloons can be popped together. With x for the lines and z for the balloons:

    minimise    Σ 2·x[l] + Σ counts[b]·z[b]
    subject to  z[b] + Σ (x[l] for l through b) >= 1    dual u[b]
                Σ x[l] <= most                          dual -v
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.search import lp
from solvers.balloon.search.index_lists import IndexLists
from solvers.budget import Budget


class CoverBound(NamedTuple):
    least: int  # no choice of lines costs less
    least_with: Ints  # nor does one that has this line
    primal: Floats  # x, which is only a hint for branching
    work: int


class SetCoverLp:
    """Bounds covers of at most `most` lines. Index b stands for counts[b] balloons."""

    def __init__(self, lines: IndexLists, counts: Ints, most: int) -> None:
        self._lines, self._counts, self._most = lines, counts, most
        self._lp = program = lp.LinearProgram()
        rows = len(counts)
        program.add_rows(np.r_[counts > 0, -np.inf], np.r_[np.full(rows, np.inf), most])
        with_last_row = np.insert(lines.members, lines.starts, rows)
        program.add_columns(np.full(len(lines), 2), IndexLists(with_last_row, lines.sizes + 1))
        program.add_columns(counts, IndexLists(np.arange(rows), np.ones(rows, int)))

    def bound(self, chosen: Flags, live: Flags, cutoff: int, budget: Budget) -> CoverBound:
        """Bound the covers that have the `chosen` lines, and no others but `live` ones.

        A bound past `cutoff` is not made as tight as it could be.

        For any 0 <= u <= counts and v >= 0, every cover has

            cost >= Σ u - most·v + Σ (reduced[l] for l in the cover)
            reduced[l] = 2 + v - Σ (u[b] for b on l)
        """
        lines, counts = self._lines, self._counts
        self._lp.bound_columns(0, chosen, chosen | live)
        solution = self._lp.solve(budget, cutoff)
        guess = np.r_[solution.duals[:-1], -solution.duals[-1]].clip(min=0)
        duals, unit = lp.integer_duals(guess, 2 + int(counts.max()), len(lines) + self._most + 1)
        u, v = np.minimum(duals[:-1], counts * unit), int(duals[-1])
        reduced = 2 * unit + v - np.add.reduceat(u[lines.members], lines.starts)
        least = int(u.sum() + reduced[chosen | live & (reduced < 0)].sum()) - self._most * v
        least_with = -(-(least + reduced.clip(min=0)) // unit)
        return CoverBound(
            -(-least // unit), least_with, solution.primal[: len(lines)], solution.work
        )
