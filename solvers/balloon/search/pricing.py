"""An exact bound on every plan, from any prices for the balloons.

Each balloon is popped once, so a plan's score is the sum of the prices, plus what each of its
shots earns over the prices of the balloons that it pops. Let every turn take its most profitable
shot, whatever the other turns do, and no plan can score more.

That forgets that a line spares nothing, so there are fines too. A clause (line, balloon, turn)
names two things that no plan does both of: shooting the line by that turn, and popping its
balloon later. Each of the two pays the clause's fine, and the fine is added to the bound once.
At the last turn a clause says only that the line is shot once at most.
"""

from itertools import accumulate, compress
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.search import linear
from solvers.balloon.search.kernel import POINT, Kernel
from solvers.balloon.search.lines import Lines

FREE = -1  # in place of a line: a shot at one balloon, or at two that share no line
_BARRED = -16 * linear.ROOM  # the gain of what a branch rules out
_LEADERS = 3  # free shots proposed for each turn


class Branch(NamedTuple):
    """A set of plans. A line counts as shot in the turn that pops two or more of its balloons."""

    aims: Flags  # [line, turn]: it may be shot then
    pops: Flags  # [balloon, turn]: it may be popped then
    required: Flags  # [line]: it has to be shot
    ends: Flags  # [turn]: the game may end with it


class Shots(NamedTuple):
    lines: Ints
    turns: Ints
    popped: Flags  # [shot, balloon]

    def select(self, shots: Ints | Flags) -> "Shots":
        return Shots(self.lines[shots], self.turns[shots], self.popped[shots])

    def then(self, more: "Shots") -> "Shots":
        lines, turns = np.append(self.lines, more.lines), np.append(self.turns, more.turns)
        return Shots(lines, turns, np.vstack([self.popped, more.popped]))


class Prices(NamedTuple):
    balloons: Floats
    turns: Floats  # no part of the bound: a shot that beats its turn's price is worth proposing
    clauses: Ints  # rows of (line, balloon, turn)
    fines: Floats


class Sky:
    """The kernel as tables, with only the lines that a plan could afford."""

    def __init__(self, kernel: Kernel, usable: Flags) -> None:
        self.scores = np.ascontiguousarray(kernel.scores.T) // POINT  # [balloon, turn]
        self.ceiling = kernel.ceiling // POINT
        self.count, self.turns = self.scores.shape
        self.movable, every = kernel.movable, kernel.lines
        on = np.zeros((len(every), self.count), bool)
        on[every.owners, every.members] = True
        self.lines: Lines = every.select(np.flatnonzero(usable))
        self.on = on[usable]  # [line, balloon]
        self.forced = np.arange(len(self.lines)) < kernel.forced
        # [balloon, balloon]: no free shot pops both
        self.apart = np.array([on[through].any(axis=0) for through in on.T]) | ~self.movable


class Appraisal:
    """What one set of prices shows about a branch. Sums are whole numbers of 1 / unit points."""

    def __init__(self, sky: Sky, branch: Branch, prices: Prices) -> None:
        self._sky = sky
        line, balloon, turn = prices.clauses.T
        # Only a clause that the branch makes an equation may have a negative fine.
        is_equation = branch.required[line] & (turn == sky.turns - 1)
        fines = np.where(is_equation, prices.fines, prices.fines.clip(min=0))
        guess = np.concatenate([prices.balloons, prices.turns, fines])
        whole, self._unit = linear.whole_prices(guess, sky.ceiling, 2 * sky.turns + 1)
        balloon_prices, self._turn_prices, fines = np.split(
            whole, [sky.count, sky.count + sky.turns]
        )

        late = np.zeros((sky.count, sky.turns + 1), np.int64)
        np.add.at(late, (balloon, turn + 1), fines)
        gains = sky.scores * self._unit - balloon_prices[:, None] - late[:, :-1].cumsum(axis=1)
        self._gains = np.where(branch.pops, gains, _BARRED)
        early = np.zeros(branch.aims.shape, np.int64)
        np.add.at(early, (line, turn), fines)
        by_line = self._line_profits() - early[:, ::-1].cumsum(axis=1)[:, ::-1]
        self._leaders, self._partners, by_leader = self._free_shots()
        self._profits = np.vstack([np.where(branch.aims, by_line, _BARRED), by_leader])

        # Python's integers take the sums, since several turns may be barred.
        totals = compress(accumulate(self._profits.max(axis=0).tolist()), branch.ends)
        base = int(balloon_prices.sum() + fines.sum())
        self.bound: int = (base + max(totals)) // self._unit

    def _line_profits(self) -> Ints:
        """A line pops its profitable balloons, and its best two whatever they lose."""
        lines = self._sky.lines
        gains = self._gains[lines.members]
        losses = np.minimum(gains, 0)
        best = np.maximum.reduceat(losses, lines.starts)
        is_best = losses == best[lines.owners]
        runner_up = np.maximum.reduceat(np.where(is_best, _BARRED, losses), lines.starts)
        tied = np.add.reduceat(is_best, lines.starts, dtype=np.int16) > 1
        second = np.where(tied, best, runner_up)
        second[self._sky.forced] = 0  # one of its balloons may stand for many
        profits: Ints = np.add.reduceat(gains - losses, lines.starts) + best + second
        return profits

    def _free_shots(self) -> tuple[Ints, Ints, Ints]:
        """[rank, turn]: the best balloons, the best partner of each or itself, and the profit."""
        gains = np.where(self._sky.movable, self._gains.T, _BARRED)
        ranked, turns = np.argsort(-gains, axis=1), np.arange(len(gains))[:, None]
        count = _LEADERS
        while True:
            leaders = ranked[:, :count]
            added = np.where(self._sky.apart[leaders], _BARRED, gains[:, None])
            added[turns, np.arange(leaders.shape[1]), leaders] = 0
            profits = gains[turns, leaders] + added.max(axis=2)
            others = gains[turns, ranked[:, count : count + 2]]  # the best pair with no leader
            if others.shape[1] < 2 or (others.sum(axis=1) <= profits.max(axis=1)).all():
                return leaders.T, added.argmax(axis=2).T, profits.T
            count *= 2

    def proposals(self, most: int) -> Shots:
        """The shots that would improve the blend most."""
        sky = self._sky
        excess = (self._profits - self._turn_prices).ravel()
        found = np.flatnonzero(excess > linear.NEGLIGIBLE_GAIN * self._unit)
        rows, turns = np.divmod(np.sort(found[np.argsort(-excess[found])[:most]]), sky.turns)
        count = int(np.searchsorted(rows, len(sky.lines)))
        lines, ranks, shots = rows[:count], rows[count:] - len(sky.lines), np.arange(len(rows))

        popped = np.zeros((len(rows), sky.count), bool)
        gains = np.where(sky.on[lines], self._gains.T[turns[:count]], 2 * _BARRED)
        second, first = np.argpartition(gains, -2, axis=1)[:, -2:].T if count else (lines, lines)
        popped[:count] = gains > 0
        popped[shots[:count], first] = True
        popped[shots[:count], second] |= ~sky.forced[lines]
        for balloons in (self._leaders, self._partners):
            popped[shots[count:], balloons[ranks, turns[count:]]] = True
        return Shots(np.r_[lines, np.full(len(ranks), FREE)], turns, popped)
