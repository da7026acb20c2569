"""The restricted master LP of the column generation. It suggests duals, plans and branches.

With x for each column, which is a shot in a turn, and y[e] for ending the game with turn e:

    maximise    Σ score·x
    subject to  Σ (x that pop b) = 1                                  for each balloon b
                Σ (x in turn j) + Σ (y[e] for e < j) = 1              for each turn j, and one more
                Σ (x on l by turn j) + Σ (x that pop b later) <= 1    for each cut (l, b, j)

HiGHS minimises, so costs and duals change sign. Nothing here is trusted: lagrangian.py works out
the bounds.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.search import lp
from solvers.balloon.search.index_lists import IndexLists
from solvers.balloon.search.lagrangian import NO_LINE, Columns, DenseInstance, Duals, Node
from solvers.budget import Budget

_COLUMNS_PER_ROW = 10  # kept for each balloon and turn: more would slow every pivot
_MOST_CUT_AGE = 50  # solves with a dual of 0, after which a cut is dropped
# Dual stabilisation by a box step, since duals that swing widely price useless columns. At first,
# a balloon's dual may fall this many highest scores below its parent node's, and any other below 0.
_BALLOON_BOX, _OTHER_BOX = 0.2, 3
_LEAST_VIOLATION = 0.05  # a cut that is violated by less moves the bound too little to add


class FractionalPlan(NamedTuple):
    shot_by: Floats  # [line, turn]: the share of it that is shot by then
    popped_by: Floats  # [balloon, turn]
    ended_by: Floats  # [turn]


class MasterLp:
    def __init__(self, dense: DenseInstance) -> None:
        self._dense, self._lp = dense, lp.LinearProgram()
        self._rows = rows = dense.count + dense.turns + 1
        self._lp.add_rows(np.ones(rows), np.ones(rows))
        # An ending takes up every turn after the last one played, and a row of its own.
        endings = [np.arange(dense.count + turn + 1, rows) for turn in range(dense.turns)]
        self._lp.add_columns(np.zeros(len(endings)), IndexLists.of(endings))
        # Artificial variables keep the LP feasible: one for each row, and a last one for all the
        # lines that a node requires. Each one's cost c is a side of the box: its row's dual >= -c.
        artificials = IndexLists(np.arange(rows), np.r_[np.ones(rows, int), 0])
        self._lp.add_columns(np.zeros(rows + 1), artificials)
        self._first_shot = len(endings) + len(artificials)

        nothing = np.zeros(0, np.int64)
        self._columns = Columns(nothing, nothing, np.zeros((0, dense.count), bool))
        self._cuts = nothing.reshape(0, 3)
        self._column_used, self._cut_used = nothing, nothing  # at which solve last
        self._solves = 0
        self._primal = self._endings = self._artificials = np.zeros(0)
        self._artificial_costs = self._box = np.zeros(0)

    def enter(self, node: Node, centre: Duals | None) -> None:
        """Restrict the LP to a node, and put the box for the duals at `centre`."""
        self._purge()
        is_balloon = np.arange(self._rows + 1) < self._dense.count
        highest = max(1, int(self._dense.scores.max()))
        self._box = np.where(is_balloon, _BALLOON_BOX, _OTHER_BOX) * highest
        costs = self._box.copy()
        costs[is_balloon] -= centre.of_balloons if centre else 0
        self._set_artificial_costs(costs)
        last_turn = self._dense.turns - 1
        missing = node.required.copy()
        missing[self._cuts[self._cuts[:, 2] == last_turn, 0]] = False
        self.add_cuts(np.flatnonzero(missing)[:, None] * [1, 0, 0] + [0, 0, last_turn])
        line, _, turn = self._cuts.T
        low = np.where(node.required[line] & (turn == last_turn), 1, -np.inf)
        self._lp.bound_rows(self._rows, low, np.ones(len(low)))
        lines, turns, popped = self._columns
        allowed = (popped & ~node.may_pop.T[turns]).sum(axis=1) == 0
        is_line = lines != NO_LINE
        allowed[is_line] &= node.may_shoot[lines[is_line], turns[is_line]]
        for first, is_open in ((0, node.may_end), (self._first_shot, allowed)):
            self._lp.bound_columns(first, np.zeros(len(is_open)), np.where(is_open, np.inf, 0))

    def solve(self, budget: Budget) -> tuple[Duals, lp.LpSolution]:
        solution = self._lp.solve(budget)
        balloons, turns, of_cuts = np.split(-solution.duals, [self._dense.count, self._rows])
        parts = np.split(solution.primal, [self._dense.turns, self._first_shot])
        self._endings, self._artificials, self._primal = parts
        self._solves += 1
        self._column_used[self._primal > 0] = self._cut_used[of_cuts != 0] = self._solves
        return Duals(balloons, turns[:-1], self._cuts, of_cuts), solution

    def widen_box(self) -> bool:
        """Widen the duals' box if an artificial variable is in use. Returns whether it did."""
        is_cheap = self._artificial_costs <= self._dense.max_total
        if self._artificials[is_cheap].sum() < lp.INTEGRALITY_TOLERANCE:
            return False
        self._box = 4 * self._box
        self._set_artificial_costs(self._artificial_costs + self._box)
        return True

    def _set_artificial_costs(self, costs: Floats) -> None:
        self._artificial_costs = costs.clip(max=self._dense.max_total + 1)  # big M
        self._lp.set_costs(self._dense.turns, self._artificial_costs)

    def fractional_plan(self) -> FractionalPlan:
        used = np.flatnonzero(self._primal > 0)
        lines, turns, popped = self._columns.select(used)
        by_turn = self._primal[used, None] * (turns[:, None] <= np.arange(self._dense.turns))
        shot_by = np.zeros((len(self._dense.lines) + 1, self._dense.turns))  # NO_LINE is last
        np.add.at(shot_by, lines, by_turn)
        shots, balloons = np.nonzero(popped)
        popped_by = np.zeros(self._dense.scores.shape)
        np.add.at(popped_by, balloons, by_turn[shots])
        return FractionalPlan(shot_by[:-1], popped_by, self._endings.cumsum())

    def violated_cuts(self, plan: FractionalPlan, most: int) -> Ints:
        """Separate the most violated cuts: where a line is shot before its balloon is popped."""
        indexes = np.flatnonzero(plan.shot_by[:, -1])
        lines = self._dense.lines.select(indexes)
        violation = plan.shot_by[indexes[lines.owners], :-1] - plan.popped_by[lines.members, :-1]
        violation = np.c_[violation, np.zeros(len(violation))]
        worst = np.argsort(-violation.max(axis=1))[:most]
        worst = worst[violation[worst].max(axis=1) > _LEAST_VIOLATION]
        turns = violation[worst].argmax(axis=1)
        return np.column_stack([indexes[lines.owners[worst]], lines.members[worst], turns])

    def add_columns(self, columns: Columns) -> None:
        in_turn = columns.turns[:, None] == np.arange(self._dense.turns + 1)
        rows = np.hstack([columns.popped, in_turn, _cut_coefficients(columns, self._cuts)])
        scores = (self._dense.scores.T[columns.turns] * columns.popped).sum(axis=1)
        self._lp.add_columns(-scores, IndexLists.of_table(rows))
        self._columns = self._columns.extended(columns)
        self._column_used = np.append(self._column_used, np.full(len(scores), self._solves))

    def add_cuts(self, cuts: Ints) -> None:
        if count := len(cuts):
            has_artificial = cuts[:, 2] == self._dense.turns - 1
            coefficients = _cut_coefficients(self._columns, cuts).T
            table = IndexLists.of_table(np.c_[has_artificial, coefficients])
            columns = IndexLists(table.members + self._first_shot - 1, table.sizes)
            self._lp.add_rows(np.full(count, -np.inf), np.ones(count), columns)
            self._cuts = np.vstack([self._cuts, cuts])
            self._cut_used = np.append(self._cut_used, np.full(count, self._solves))

    def _purge(self) -> None:
        """Drop the third of the columns that has gone unused longest, and the old slack cuts."""
        if len(self._column_used) <= _COLUMNS_PER_ROW * self._rows:
            return
        columns, rows = self._lp.basis()
        kept = np.zeros(len(self._column_used), bool)
        kept[np.argsort(-self._column_used)[: _COLUMNS_PER_ROW * self._rows * 2 // 3]] = True
        kept[columns[columns >= self._first_shot] - self._first_shot] = True
        idle = rows[rows >= self._rows] - self._rows
        idle = np.sort(idle[self._cut_used[idle] < self._solves - _MOST_CUT_AGE])
        self._lp.delete(np.flatnonzero(~kept) + self._first_shot, idle + self._rows)
        self._columns = self._columns.select(kept)
        self._column_used = self._column_used[kept]
        self._cuts = np.delete(self._cuts, idle, axis=0)
        self._cut_used = np.delete(self._cut_used, idle)


def _cut_coefficients(columns: Columns, cuts: Ints) -> Flags:
    """[column, cut]: whether the cut counts the column."""
    line, balloon, turn = cuts.T
    is_early = columns.turns[:, None] <= turn
    return np.where(is_early, columns.lines[:, None] == line, columns.popped[:, balloon])
