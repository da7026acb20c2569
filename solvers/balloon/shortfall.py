"""For a case whose answer is -1: the shots it would take, and the most that t shots can pop."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.balloon.search.collinear import TooManyLinesError, all_lines, heavy_line
from solvers.balloon.search.index_lists import IndexLists
from solvers.balloon.search.lp import INTEGRALITY_TOLERANCE
from solvers.balloon.search.set_cover_lp import SetCoverLp
from solvers.budget import Budget, OutOfTimeError

_SAMPLE = 400
_MOST_MEMBERS = 200_000


class Shortfall(NamedTuple):
    fewest_shots: tuple[int, int]  # at least, at most
    shots: Ints  # the best attempt found
    most_popped: tuple[int, int]  # by that attempt, and a bound

    @property
    def proved(self) -> bool:
        return len(set(self.fewest_shots)) == len(set(self.most_popped)) == 1


def shortfall(case: BalloonCase, budget: Budget) -> Shortfall:
    """Measure an impossible case: exactly where the budget allows, or else by true bounds."""
    budget.status = lambda: _("the answer is -1; counting the shots that it would take")
    count, long_lines = len(case.points), _long_lines(case.points, budget)
    fewest = case.shots + 1, _shots_with(long_lines, count)
    shots, most_popped = _attempt(case, long_lines[: case.shots]), count - 1
    with suppress(OutOfTimeError, TooManyLinesError):
        lines = all_lines(case.points, long_lines, budget)
        largest = np.sort(np.r_[lines.sizes, [2] * case.shots])[::-1]
        most_popped = min(most_popped, int(largest[: case.shots].sum()))
        fewest = max(fewest[0], -(-count // int(largest[0]))), fewest[1]
        if len(lines.members) <= _MOST_MEMBERS:
            # Each shot that is no line pops two uncovered balloons, so both questions ask for the
            # cheapest cover: the first with at most t lines, the second with any number.
            within, unlimited = (_MinimumCover(lines, count, most) for most in (case.shots, count))
            within.offer(long_lines[: case.shots])
            unlimited.offer(long_lines)
            with suppress(OutOfTimeError):
                for _ in zip_longest(within.search(1, budget), unlimited.search(2, budget)):
                    budget.check()
            shots = _attempt(case, within.best)
            most_popped = min(most_popped, count + 2 * case.shots - within.least)
            fewest = max(fewest[0], -(-unlimited.least // 2)), _shots_with(unlimited.best, count)
    return Shortfall(fewest, shots, (_popped(case, shots), most_popped))


def _shots_with(lines: list[Ints], count: int) -> int:
    """Enough shots to pop everything: these lines, then the rest two at a time."""
    return (_cost(lines, count) + 1) // 2


def _cost(lines: list[Ints], count: int) -> int:
    """A cover's cost in half shots, as set_cover_lp.py counts it."""
    return 2 * len(lines) + count - IndexLists.of(lines).covered()


def _popped(case: BalloonCase, shots: Ints) -> int:
    return len(case.points) - len(rules.remaining(case, shots))


def _long_lines(points: Ints, budget: Budget) -> list[Ints]:
    """Up to 64 lines, found greedily, the fullest first."""
    lines: list[Ints] = []
    left = np.ones(len(points), bool)
    with suppress(OutOfTimeError):
        while len(lines) < 64 and left.sum() > 2:
            if (ends := heavy_line(points, left, 3, _SAMPLE, budget)) is None:
                break
            lines.append(np.flatnonzero(rules.on_line(points, *ends)))
            left[lines[-1]] = False
    return sorted(lines, key=len, reverse=True)


def _attempt(case: BalloonCase, lines: list[Ints]) -> Ints:
    """Shoot the lines, then any two balloons at a time."""
    left, aims = np.ones(len(case.points), bool), list[Ints]()
    for line in [*lines, *[np.arange(len(left))] * case.shots]:
        aim = line[left[line]][:2]
        if len(aim) and len(aims) < case.shots:
            aims.append(aim[[0, -1]])
            left[rules.on_line(case.points, *case.points[aim]) if len(aim) == 2 else aim] = False
    return np.array(aims, np.int64).reshape(-1, 2)


class _MinimumCover:
    """Branch and bound on covers of at most `most` lines: least <= optimum <= cost of best."""

    def __init__(self, lines: IndexLists, count: int, most: int) -> None:
        self._lines, self._count, self._most = lines, count, most
        self.best: list[Ints] = []
        self._cost, self.least = count, 0

    def offer(self, lines: list[Ints]) -> None:
        if (cost := _cost(lines, self._count)) < self._cost:
            self.best, self._cost = lines, cost

    def search(self, step: int, budget: Budget) -> Iterator[None]:
        """Branch on shooting a line or not. Costs that round up to one `step` count as equal."""
        lines = self._lines
        relaxation = SetCoverLp(*_merged(lines, self._count), self._most)
        stack = [(0, np.zeros(len(lines), bool), np.ones(len(lines), bool))]
        while stack:
            self.least = min(self._cutoff(step) + 1, *(least for least, _, _ in stack))
            yield None
            least, chosen, live = stack.pop()
            if least > self._cutoff(step):
                continue
            bound = relaxation.bound(chosen, live, self._cutoff(step), budget)
            self.offer(self._rounded(chosen, bound.primal))
            live = live & (bound.least_with <= self._cutoff(step))
            if live.any() and chosen.sum() < self._most:
                is_split = bound.primal < 1 - INTEGRALITY_TOLERANCE
                line = np.where(live, bound.primal * is_split * lines.sizes, -1).argmax()
                with_line, live[line] = chosen.copy(), False
                with_line[line], least = True, max(least, bound.least)
                stack += [(least, chosen, live), (least, with_line, live)]
        self.least = self._cutoff(step) + 1

    def _cutoff(self, step: int) -> int:
        """The most that a better cover can cost."""
        return (self._cost - 1) // step * step

    def _rounded(self, chosen: Flags, primal: Floats) -> list[Ints]:
        """The chosen lines, then those with the largest LP values while they still pop three."""
        left, taken = np.ones(self._count, bool), list[Ints]()
        hinted = np.flatnonzero(chosen | (primal > INTEGRALITY_TOLERANCE))
        for line in hinted[np.lexsort((-primal[hinted], ~chosen[hinted]))].tolist():
            if len(taken) < self._most and left[self._lines[line]].sum() > 2:
                taken.append(self._lines[line])
                left[taken[-1]] = False
        return taken


def _merged(lines: IndexLists, count: int) -> tuple[IndexLists, Ints]:
    """Merge balloons on the same single line, or on none. Gives the lines, and the counts."""
    degree = np.bincount(lines.members, minlength=count)
    kind = np.full(count, -1)
    kind[lines.members] = np.where(degree[lines.members] == 1, -2 - lines.owners, lines.members)
    _, firsts, kind_of, counts = np.unique(kind, True, True, True)
    is_first = np.zeros(count, bool)
    is_first[firsts] = True
    kept = lines.restricted(is_first[lines.members])
    return IndexLists(kind_of[kept.members], kept.sizes), counts
