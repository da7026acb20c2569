"""How cheaply lines can cover balloons, whatever the order and the scores.

Cost is counted in half shots: 2 for a line, and 1 for a balloon left loose, since any two
balloons can be popped together.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.search import linear
from solvers.balloon.search.lines import Lines
from solvers.budget import Budget


class Estimate(NamedTuple):
    least: int  # no choice of lines costs less
    least_with: Ints  # nor does one that has this line
    shares: Floats  # of each line in the linear program's solution: only a hint
    work: int


class Covering:
    """`counts` says how many balloons each index stands for. At most `most` lines are shot."""

    def __init__(self, lines: Lines, counts: Ints, most: int) -> None:
        self._lines, self._counts, self._most = lines, counts, most
        self._program = program = linear.Program()
        rows = len(counts)
        program.add_rows(np.r_[counts > 0, -np.inf], np.r_[np.full(rows, np.inf), most])
        with_last_row = np.insert(lines.members, lines.starts, rows)
        program.add_columns(np.full(len(lines), 2), Lines(with_last_row, lines.sizes + 1))
        program.add_columns(counts, Lines(np.arange(rows), np.ones(rows, int)))

    def estimate(self, chosen: Flags, live: Flags, goal: int, budget: Budget) -> Estimate:
        """Bound the covers that have the `chosen` lines, and no others but `live` ones.

        A bound past `goal` is not made as tight as it could be.

        Give each balloon a price from 0 up to what it costs when loose, and each line a toll.
        A cover then costs at least the sum of the prices, less `most` tolls, plus each of its
        lines' excess: 2 and the toll, less the prices along it.
        """
        lines, counts = self._lines, self._counts
        self._program.bound_columns(0, chosen, chosen | live)
        proposal = self._program.solve(budget, goal)
        guess = np.r_[proposal.prices[:-1], -proposal.prices[-1]].clip(min=0)
        whole, unit = linear.whole_prices(guess, 2 + int(counts.max()), len(lines) + self._most + 1)
        prices, toll = np.minimum(whole[:-1], counts * unit), int(whole[-1])
        excess = 2 * unit + toll - np.add.reduceat(prices[lines.members], lines.starts)
        least = int(prices.sum() + excess[chosen | live & (excess < 0)].sum()) - self._most * toll
        least_with = -(-(least + excess.clip(min=0)) // unit)
        return Estimate(-(-least // unit), least_with, proposal.values[: len(lines)], proposal.work)
