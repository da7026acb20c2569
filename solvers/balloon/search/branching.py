"""The price search: branch and bound on when lines are shot, with bounds from pricing.py."""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon.search.blend import Blend, Mix
from solvers.balloon.search.kernel import POINT, Kernel
from solvers.balloon.search.linear import NEGLIGIBLE_SHARE
from solvers.balloon.search.pricing import Appraisal, Branch, Prices, Sky
from solvers.balloon.search.record import Record
from solvers.budget import Budget

_MOST_CELLS = 10_000_000  # in any one table, which bounds the memory and the time of one step
_MOST_POINTS = 10**9  # HiGHS's doubles cannot tell one point in much more
_MOST_WAITING = 5_000  # branches; past this the search goes depth first, to save memory
_NEW_SHOTS, _NEW_CLAUSES = 60, 30  # added to the blend before it is solved again
_EVER_STRETCH = 5  # turns: asking if a line is shot at all is worth about this much
_DIVING_SHARE = 0.3  # below a half, because the early half decides more and so ends a dive sooner


class _Waiting(NamedTuple):
    bound: int
    branch: Branch
    near: Prices | None = None  # its parent's


def suits(kernel: Kernel) -> bool:
    lines = kernel.lines
    cells = max(len(lines) * kernel.count, (len(lines.members) + kernel.count**2) * kernel.shots)
    return cells <= _MOST_CELLS and kernel.ceiling <= _MOST_POINTS * POINT


def price_search(kernel: Kernel, record: Record, usable: Flags, budget: Budget) -> Iterator[int]:
    """Improve the record and its bound until they meet. Yields the work of each step."""
    search = _Search(kernel, record, usable, budget)
    waiting = [_Waiting(record.bound, search.everything())]
    while waiting := [each for each in waiting if each.bound > record.score]:
        record.limit_to(highest := max(each.bound for each in waiting))
        # Diving on finds plans, and needs few pivots. It stops in the lowest third of the gap.
        newest = waiting[-1].bound
        dives = 3 * (newest - record.score) > highest - record.score or len(waiting) > _MOST_WAITING
        chosen = -1 if dives else [each.bound for each in waiting].index(highest)
        waiting += yield from search.explore(*waiting.pop(chosen), is_alone=not waiting)
    record.close()


class _Search:
    def __init__(self, kernel: Kernel, record: Record, usable: Flags, budget: Budget) -> None:
        self._kernel, self._record, self._budget = kernel, record, budget
        self._sky = Sky(kernel, usable)
        self._blend = Blend(self._sky)

    def everything(self) -> Branch:
        sky = self._sky
        aims, pops = np.ones((len(sky.lines), sky.turns), bool), np.ones(sky.scores.shape, bool)
        return Branch(aims, pops, sky.forced, np.ones(sky.turns, bool))

    def explore(
        self, bound: int, branch: Branch, near: Prices | None, is_alone: bool
    ) -> Generator[int, None, list[_Waiting]]:
        """Lower the branch's bound as far as prices can. Returns its halves, the likelier last."""
        blend, record = self._blend, self._record
        if (branch.pops.sum(axis=1) <= 1).all():
            self._offer(branch.pops.argmax(axis=1))
            return []
        blend.enter(branch, near)
        has_grown = False  # the blend was given shots or clauses since it was last solved
        while True:
            prices, proposal = blend.solve(self._budget)
            appraisal = Appraisal(self._sky, branch, prices)
            bound = min(bound, appraisal.bound)
            if is_alone:
                record.limit_to(bound)
            yield proposal.work
            if bound <= record.score:
                return []
            is_stuck = has_grown and not proposal.pivots  # it would be given the same again
            has_grown = not is_stuck and self._grow(appraisal)
            if not has_grown and not blend.widen():
                break
        mix = blend.mix()
        self._offer(np.diff(mix.popped_by, prepend=0).argmax(axis=1))
        return [_Waiting(bound, half, prices) for half in self._halves(branch, mix)]

    def _grow(self, appraisal: Appraisal) -> bool:
        """Give the blend better shots or, if there are none, the clauses that it breaks."""
        blend = self._blend
        if len((shots := appraisal.proposals(_NEW_SHOTS)).turns):
            blend.add_shots(shots)
            return True
        clauses = blend.broken_clauses(blend.mix(), _NEW_CLAUSES)
        blend.add_clauses(clauses)
        return len(clauses) > 0

    def _offer(self, turns: Ints) -> None:
        """Offer the plan that pops each balloon in its turn, if shots can do that."""
        sky, shots = self._sky, []
        for turn in range(turns.max() + 1):
            popped = np.flatnonzero(turns == turn)
            if not len(popped):
                return
            is_free = len(popped) == 1 or (len(popped) == 2 and not sky.apart[tuple(popped)])
            if is_free and sky.movable[popped].all():
                shots.append(popped)
            elif len(through := np.flatnonzero(sky.on[:, popped].all(axis=1))):
                shots.append(sky.lines[through[0]])
            else:
                return
        self._record.offer_shots(self._kernel, shots)

    def _halves(self, branch: Branch, mix: Mix) -> list[Branch]:
        """Split on whether, by some turn, the game ends, a line is shot or a balloon is popped."""
        sky = self._sky
        # A question moves the bound more, the more balloons it decides.
        reach = np.r_[sky.lines.sizes - 1, np.ones(sky.count), sky.count]
        shares = np.vstack([mix.shot_by, mix.popped_by, mix.ended_by])
        doubt = _doubt(shares) * reach[:, None] ** 2
        # Each half must rule something out, so that the search ends whatever the mix says.
        # A line that is not required can also go unshot, which counts as later than any turn.
        choices = np.vstack([branch.aims, branch.pops, branch.ends]).cumsum(axis=1)
        splits = (choices > 0) & (choices < choices[:, -1:])
        splits[: len(sky.lines)] |= (choices[: len(sky.lines)] > 0) & ~branch.required[:, None]
        row, turn = divmod(int(np.where(splits, doubt, -1).argmax()), sky.turns)

        early, late = (Branch(*(part.copy() for part in branch)) for _ in range(2))
        by_then, later, balloon = slice(turn + 1), slice(turn + 1, None), row - len(sky.lines)
        if row < len(sky.lines):
            early.aims[row, later] = early.pops[sky.lines[row], later] = False
            early.required[row], late.aims[row, by_then] = True, False
        elif balloon < sky.count:
            early.pops[balloon, later] = late.pops[balloon, by_then] = False
        else:
            early.ends[later] = early.pops[:, later] = late.ends[by_then] = False
        return [late, early] if shares[row, turn] > _DIVING_SHARE else [early, late]


def _doubt(shares: Floats) -> Floats:
    """[row, turn]: how far the mix is from deciding on "by this turn".

    It is highest for a share of a half, in the middle of a long undecided stretch of turns.
    """
    doubt = shares * (1 - shares)
    doubt[doubt < NEGLIGIBLE_SHARE] = 0
    stretch = np.minimum(doubt.cumsum(axis=1), doubt[:, ::-1].cumsum(axis=1)[:, ::-1])
    stretch /= doubt.max(axis=1, keepdims=True).clip(min=NEGLIGIBLE_SHARE)
    stretch[:, -1] = _EVER_STRETCH
    weighted: Floats = doubt * stretch
    return weighted
