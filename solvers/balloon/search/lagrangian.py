"""The Lagrangian bound on a node, in integers, and the pricing problem that it solves.

Two families of constraints are relaxed:

- Each balloon b is popped once. Its multiplier u[b] has either sign.
- A cut (l, b, j), for b on line l, says that a line spares nothing: no plan both shoots l by turn
  j and pops b after turn j. At the last turn it says only that l is shot once at most. Its
  multiplier is w >= 0, or of either sign where the node makes the cut an equation.

The turns are then independent. For a shot S in turn j, and for any such multipliers:

    profit(S, j) = Σ (score[b, j] - u[b] for b in S) - Σ (w for the cuts that count S in turn j)
    score of a plan that ends with turn e <= Σ u + Σ w + Σ (max profit(S, j) for j <= e)
"""

from itertools import accumulate, compress
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.search import lp
from solvers.balloon.search.presolve import SCALE, Instance

NO_LINE = -1  # a shot at one balloon, or at two that share no line
_EXCLUDED = -16 * lp.MAX_SUM  # the gain of what a node rules out
_PAIRS_PER_TURN = 3  # shots with no line that are priced at first


class Node(NamedTuple):
    """A set of plans. A line counts as shot in the turn that pops two or more of its balloons."""

    may_shoot: Flags  # [line, turn]
    may_pop: Flags  # [balloon, turn]
    required: Flags  # [line]: it has to be shot
    may_end: Flags  # [turn]: the game may end with it


class Columns(NamedTuple):
    """Columns of the master LP. Each is one shot in one turn."""

    lines: Ints
    turns: Ints
    popped: Flags  # [column, balloon]

    def select(self, columns: Ints | Flags) -> "Columns":
        return Columns(self.lines[columns], self.turns[columns], self.popped[columns])

    def extended(self, more: "Columns") -> "Columns":
        lines, turns = np.append(self.lines, more.lines), np.append(self.turns, more.turns)
        return Columns(lines, turns, np.vstack([self.popped, more.popped]))


class Duals(NamedTuple):
    of_balloons: Floats  # u
    of_turns: Floats  # no part of the bound: a column's reduced cost is its profit less this
    cuts: Ints  # rows of (line, balloon, turn)
    of_cuts: Floats  # w


class DenseInstance:
    """An instance as dense tables in whole points, with only the lines that a plan could use."""

    def __init__(self, instance: Instance, usable: Flags) -> None:
        self.scores = np.ascontiguousarray(instance.scores.T) // SCALE  # [balloon, turn]
        self.max_total = instance.max_total // SCALE
        self.count, self.turns = self.scores.shape
        self.movable, every = instance.movable, instance.lines
        on = np.zeros((len(every), self.count), bool)
        on[every.owners, every.members] = True
        self.lines = every.select(np.flatnonzero(usable))
        self.on = on[usable]  # [line, balloon]
        self.forced = np.arange(len(self.lines)) < instance.forced
        # [balloon, balloon]: only a line can pop both
        self.unpairable = np.array([on[through].any(axis=0) for through in on.T]) | ~self.movable


class Lagrangian:
    """The `bound` that some duals give on a node. Sums are whole numbers of 1 / unit points."""

    def __init__(self, dense: DenseInstance, node: Node, duals: Duals) -> None:
        self._dense = dense
        line, balloon, turn = duals.cuts.T
        is_equation = node.required[line] & (turn == dense.turns - 1)
        of_cuts = np.where(is_equation, duals.of_cuts, duals.of_cuts.clip(min=0))
        guess = np.concatenate([duals.of_balloons, duals.of_turns, of_cuts])
        whole, self._unit = lp.integer_duals(guess, dense.max_total, 2 * dense.turns + 1)
        u, self._turn_duals, w = np.split(whole, [dense.count, dense.count + dense.turns])

        late = np.zeros((dense.count, dense.turns + 1), np.int64)
        np.add.at(late, (balloon, turn + 1), w)
        gains = dense.scores * self._unit - u[:, None] - late[:, :-1].cumsum(axis=1)
        self._gains = np.where(node.may_pop, gains, _EXCLUDED)
        early = np.zeros(node.may_shoot.shape, np.int64)
        np.add.at(early, (line, turn), w)
        by_line = self._line_profits() - early[:, ::-1].cumsum(axis=1)[:, ::-1]
        self._firsts, self._partners, by_pair = self._best_pairs()
        self._profits = np.vstack([np.where(node.may_shoot, by_line, _EXCLUDED), by_pair])

        # Python's integers take the sums, since several turns may be excluded.
        totals = compress(accumulate(self._profits.max(axis=0).tolist()), node.may_end)
        self.bound: int = (int(u.sum() + w.sum()) + max(totals)) // self._unit

    def _line_profits(self) -> Ints:
        """[line, turn]: the sum of its positive gains, and of its best two whatever they lose."""
        lines = self._dense.lines
        gains = self._gains[lines.members]
        losses = np.minimum(gains, 0)
        best = np.maximum.reduceat(losses, lines.starts)
        is_best = losses == best[lines.owners]
        runner_up = np.maximum.reduceat(np.where(is_best, _EXCLUDED, losses), lines.starts)
        tied = np.add.reduceat(is_best, lines.starts, dtype=np.int16) > 1
        second = np.where(tied, best, runner_up)
        second[self._dense.forced] = 0  # one of its balloons may stand for many
        profits: Ints = np.add.reduceat(gains - losses, lines.starts) + best + second
        return profits

    def _best_pairs(self) -> tuple[Ints, Ints, Ints]:
        """[rank, turn]: the best balloons, the best partner of each or itself, and the profit."""
        gains = np.where(self._dense.movable, self._gains.T, _EXCLUDED)
        ranked, turns = np.argsort(-gains, axis=1), np.arange(len(gains))[:, None]
        count = _PAIRS_PER_TURN
        while True:
            firsts = ranked[:, :count]
            added = np.where(self._dense.unpairable[firsts], _EXCLUDED, gains[:, None])
            added[turns, np.arange(firsts.shape[1]), firsts] = 0
            profits = gains[turns, firsts] + added.max(axis=2)
            others = gains[turns, ranked[:, count : count + 2]]  # bounds the pairs not tried
            if others.shape[1] < 2 or (others.sum(axis=1) <= profits.max(axis=1)).all():
                return firsts.T, added.argmax(axis=2).T, profits.T
            count *= 2

    def improving_columns(self, most: int) -> Columns:
        """The columns with the highest positive reduced costs."""
        dense = self._dense
        reduced = (self._profits - self._turn_duals).ravel()
        found = np.flatnonzero(reduced > lp.OPTIMALITY_TOLERANCE * self._unit)
        rows, turns = np.divmod(np.sort(found[np.argsort(-reduced[found])[:most]]), dense.turns)
        count = int(np.searchsorted(rows, len(dense.lines)))
        lines, ranks, columns = rows[:count], rows[count:] - len(dense.lines), np.arange(len(rows))

        popped = np.zeros((len(rows), dense.count), bool)
        gains = np.where(dense.on[lines], self._gains.T[turns[:count]], 2 * _EXCLUDED)
        second, first = np.argpartition(gains, -2, axis=1)[:, -2:].T if count else (lines, lines)
        popped[:count] = gains > 0
        popped[columns[:count], first] = True
        popped[columns[:count], second] |= ~dense.forced[lines]
        for balloons in (self._firsts, self._partners):
            popped[columns[count:], balloons[ranks, turns[count:]]] = True
        return Columns(np.r_[lines, np.full(len(ranks), NO_LINE)], turns, popped)
