"""The best fractional mix of the shots proposed so far. It suggests prices, plans and branches.

Its linear program has a row for each balloon, turn and clause, and a column for each shot.
Nothing here is trusted: pricing.py works out the bounds.
"""

from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.search import linear
from solvers.balloon.search.lines import Lines
from solvers.balloon.search.pricing import FREE, Branch, Prices, Shots, Sky
from solvers.budget import Budget

_SHOTS_PER_ROW = 10  # columns kept for each balloon and turn: more would slow every pivot
_CLAUSE_PATIENCE = 50  # solves without a fine, after which a clause is dropped
# How far a price may fall at first, in highest scores: a balloon's below the parent branch's, and
# any other below 0. Prices that swing widely propose useless shots.
_BALLOON_LEEWAY, _OTHER_LEEWAY = 0.2, 3
_LEAST_BREACH = 0.05  # a clause that is broken by less moves the bound too little to add


class Mix(NamedTuple):
    shot_by: Floats  # [line, turn]: the share of it that is shot by then
    popped_by: Floats  # [balloon, turn]
    ended_by: Floats  # [turn]


class Blend:
    def __init__(self, sky: Sky) -> None:
        self._sky, self._program = sky, linear.Program()
        self._rows = rows = sky.count + sky.turns + 1
        self._program.add_rows(np.ones(rows), np.ones(rows))
        # An ending takes up every turn after the last one played, and a row of its own.
        endings = [np.arange(sky.count + turn + 1, rows) for turn in range(sky.turns)]
        self._program.add_columns(np.zeros(len(endings)), Lines.of(endings))
        # Excuses keep the program feasible: one for each row, and a last one for all the lines
        # that a branch requires. An excuse's cost is how far below 0 its row's price can go.
        excuses = Lines(np.arange(rows), np.r_[np.ones(rows, int), 0])
        self._program.add_columns(np.zeros(rows + 1), excuses)
        self._first_shot = len(endings) + len(excuses)

        nothing = np.zeros(0, np.int64)
        self._shots = Shots(nothing, nothing, np.zeros((0, sky.count), bool))
        self._clauses = nothing.reshape(0, 3)
        self._shot_used, self._clause_used, self._solves = nothing, nothing, 0  # when last
        self._shares = self._endings = self._excused = np.zeros(0)
        self._excuse_costs = self._leeway = np.zeros(0)

    def enter(self, branch: Branch, near: Prices | None) -> None:
        """Allow only what the branch allows, and keep the prices `near` these for a start."""
        self._forget()
        is_balloon = np.arange(self._rows + 1) < self._sky.count
        highest = max(1, int(self._sky.scores.max()))
        self._leeway = np.where(is_balloon, _BALLOON_LEEWAY, _OTHER_LEEWAY) * highest
        costs = self._leeway.copy()
        costs[is_balloon] -= near.balloons if near else 0
        self._set_excuse_costs(costs)
        last_turn = self._sky.turns - 1
        missing = branch.required.copy()
        missing[self._clauses[self._clauses[:, 2] == last_turn, 0]] = False
        self.add_clauses(np.flatnonzero(missing)[:, None] * [1, 0, 0] + [0, 0, last_turn])
        line, _, turn = self._clauses.T
        low = np.where(branch.required[line] & (turn == last_turn), 1, -np.inf)
        self._program.bound_rows(self._rows, low, np.ones(len(low)))
        lines, turns, popped = self._shots
        allowed = (popped & ~branch.pops.T[turns]).sum(axis=1) == 0
        allowed[lines != FREE] &= branch.aims[lines[lines != FREE], turns[lines != FREE]]
        for first, is_open in ((0, branch.ends), (self._first_shot, allowed)):
            self._program.bound_columns(first, np.zeros(len(is_open)), np.where(is_open, np.inf, 0))

    def solve(self, budget: Budget) -> tuple[Prices, linear.Proposal]:
        proposal = self._program.solve(budget)
        balloons, turns, fines = np.split(-proposal.prices, [self._sky.count, self._rows])
        parts = np.split(proposal.values, [self._sky.turns, self._first_shot])
        self._endings, self._excused, self._shares = parts
        self._solves += 1
        self._shot_used[self._shares > 0] = self._clause_used[fines != 0] = self._solves
        return Prices(balloons, turns[:-1], self._clauses, fines), proposal

    def widen(self) -> bool:
        """Give prices more leeway if the blend needs an excuse. Returns whether it did."""
        is_cheap = self._excuse_costs <= self._sky.ceiling
        if self._excused[is_cheap].sum() < linear.NEGLIGIBLE_SHARE:
            return False
        self._leeway = 4 * self._leeway
        self._set_excuse_costs(self._excuse_costs + self._leeway)
        return True

    def _set_excuse_costs(self, costs: Floats) -> None:
        self._excuse_costs = costs.clip(max=self._sky.ceiling + 1)  # no plan can make up for that
        self._program.set_costs(self._sky.turns, self._excuse_costs)

    def mix(self) -> Mix:
        used = np.flatnonzero(self._shares > 0)
        lines, turns, popped = self._shots.select(used)
        by_turn = self._shares[used, None] * (turns[:, None] <= np.arange(self._sky.turns))
        shot_by = np.zeros((len(self._sky.lines) + 1, self._sky.turns))  # the last row is FREE
        np.add.at(shot_by, lines, by_turn)
        shots, balloons = np.nonzero(popped)
        popped_by = np.zeros(self._sky.scores.shape)
        np.add.at(popped_by, balloons, by_turn[shots])
        return Mix(shot_by[:-1], popped_by, self._endings.cumsum())

    def broken_clauses(self, mix: Mix, most: int) -> Ints:
        """The worst cases of a line being shot before its balloon is popped."""
        names = np.flatnonzero(mix.shot_by[:, -1])
        lines = self._sky.lines.select(names)
        breach = mix.shot_by[names[lines.owners], :-1] - mix.popped_by[lines.members, :-1]
        breach = np.c_[breach, np.zeros(len(breach))]
        worst = np.argsort(-breach.max(axis=1))[:most]
        worst = worst[breach[worst].max(axis=1) > _LEAST_BREACH]
        turns = breach[worst].argmax(axis=1)
        return np.column_stack([names[lines.owners[worst]], lines.members[worst], turns])

    def add_shots(self, shots: Shots) -> None:
        in_turn = shots.turns[:, None] == np.arange(self._sky.turns + 1)
        rows = np.hstack([shots.popped, in_turn, _fined(shots, self._clauses)])
        scores = (self._sky.scores.T[shots.turns] * shots.popped).sum(axis=1)
        self._program.add_columns(-scores, Lines.of_table(rows))
        self._shots = self._shots.then(shots)
        self._shot_used = np.append(self._shot_used, np.full(len(scores), self._solves))

    def add_clauses(self, clauses: Ints) -> None:
        if count := len(clauses):
            excused = clauses[:, 2] == self._sky.turns - 1
            table = Lines.of_table(np.c_[excused, _fined(self._shots, clauses).T])
            columns = Lines(table.members + self._first_shot - 1, table.sizes)
            self._program.add_rows(np.full(count, -np.inf), np.ones(count), columns)
            self._clauses = np.vstack([self._clauses, clauses])
            self._clause_used = np.append(self._clause_used, np.full(count, self._solves))

    def _forget(self) -> None:
        """Drop the third of the shots that has gone unused longest, and the idle clauses."""
        if len(self._shot_used) <= _SHOTS_PER_ROW * self._rows:
            return
        columns, rows = self._program.basis()
        kept_shots = np.zeros(len(self._shot_used), bool)
        kept_shots[np.argsort(-self._shot_used)[: _SHOTS_PER_ROW * self._rows * 2 // 3]] = True
        kept_shots[columns[columns >= self._first_shot] - self._first_shot] = True
        idle = rows[rows >= self._rows] - self._rows
        idle = np.sort(idle[self._clause_used[idle] < self._solves - _CLAUSE_PATIENCE])
        self._program.delete(np.flatnonzero(~kept_shots) + self._first_shot, idle + self._rows)
        self._shots = self._shots.select(kept_shots)
        self._shot_used = self._shot_used[kept_shots]
        self._clauses = np.delete(self._clauses, idle, axis=0)
        self._clause_used = np.delete(self._clause_used, idle)


def _fined(shots: Shots, clauses: Ints) -> Flags:
    """[shot, clause]: the shot does one of the two things that the clause names."""
    line, balloon, turn = clauses.T
    is_early = shots.turns[:, None] <= turn
    return np.where(is_early, shots.lines[:, None] == line, shots.popped[:, balloon])
