"""For a case whose answer is -1: the shots it would take, and the most that t shots can pop."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Floats, Ints
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.balloon.search.covering import Covering
from solvers.balloon.search.linear import NEGLIGIBLE_SHARE
from solvers.balloon.search.lines import Lines, TooManyLinesError, all_lines, heavy_line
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
    """Exact where the budget allows, and otherwise true bounds. The case must be impossible."""
    budget.status = lambda: "the answer is -1; counting the shots that it would take"
    count, long_lines = len(case.points), _long_lines(case.points, budget)
    fewest = case.shots + 1, _shots_with(long_lines, count)
    shots, ceiling = _attempt(case, long_lines[: case.shots]), count - 1
    with suppress(OutOfTimeError, TooManyLinesError):
        lines = all_lines(case.points, long_lines, budget)
        largest = np.sort(np.r_[lines.sizes, [2] * case.shots])[::-1]
        ceiling = min(ceiling, int(largest[: case.shots].sum()))
        fewest = max(fewest[0], -(-count // int(largest[0]))), fewest[1]
        if len(lines.members) <= _MOST_MEMBERS:
            # Each shot that is no line pops two loose balloons, so both questions ask for the
            # cheapest cover: the first with at most t lines, the second with any number.
            within, unlimited = (_Cheapest(lines, count, most) for most in (case.shots, count))
            within.offer(long_lines[: case.shots])
            unlimited.offer(long_lines)
            with suppress(OutOfTimeError):
                for _ in zip_longest(within.search(1, budget), unlimited.search(2, budget)):
                    budget.check()
            shots = _attempt(case, within.best)
            ceiling = min(ceiling, count + 2 * case.shots - within.least)
            fewest = max(fewest[0], -(-unlimited.least // 2)), _shots_with(unlimited.best, count)
    return Shortfall(fewest, shots, (_popped(case, shots), ceiling))


def _shots_with(lines: list[Ints], count: int) -> int:
    """Enough shots to pop everything: these lines, then the rest two at a time."""
    return (_cost(lines, count) + 1) // 2


def _cost(lines: list[Ints], count: int) -> int:
    """In half shots, as covering.py counts them."""
    return 2 * len(lines) + count - Lines.of(lines).covered()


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


class _Cheapest:
    """The `best` cover found with at most `most` lines, and the `least` that any can cost."""

    def __init__(self, lines: Lines, count: int, most: int) -> None:
        self._lines, self._count, self._most = lines, count, most
        self.best: list[Ints] = []
        self._cost, self.least = count, 0

    def offer(self, lines: list[Ints]) -> None:
        if (cost := _cost(lines, self._count)) < self._cost:
            self.best, self._cost = lines, cost

    def search(self, step: int, budget: Budget) -> Iterator[None]:
        """Branch on shooting a line or not. Costs that round up to one `step` count as equal."""
        lines = self._lines
        covering = Covering(*_merged(lines, self._count), self._most)
        waiting = [(0, np.zeros(len(lines), bool), np.ones(len(lines), bool))]
        while waiting:
            self.least = min(self._goal(step) + 1, *(least for least, _, _ in waiting))
            yield None
            least, chosen, live = waiting.pop()
            if least > self._goal(step):
                continue
            estimate = covering.estimate(chosen, live, self._goal(step), budget)
            self.offer(self._rounded(chosen, estimate.shares))
            live = live & (estimate.least_with <= self._goal(step))
            if live.any() and chosen.sum() < self._most:
                is_split = estimate.shares < 1 - NEGLIGIBLE_SHARE
                line = np.where(live, estimate.shares * is_split * lines.sizes, -1).argmax()
                with_line, live[line] = chosen.copy(), False
                with_line[line], least = True, max(least, estimate.least)
                waiting += [(least, chosen, live), (least, with_line, live)]
        self.least = self._goal(step) + 1

    def _goal(self, step: int) -> int:
        """The most that a better cover can cost."""
        return (self._cost - 1) // step * step

    def _rounded(self, chosen: Flags, shares: Floats) -> list[Ints]:
        """The chosen lines, then those with the largest shares while they still pop three."""
        left, taken = np.ones(self._count, bool), list[Ints]()
        hinted = np.flatnonzero(chosen | (shares > NEGLIGIBLE_SHARE))
        for line in hinted[np.lexsort((-shares[hinted], ~chosen[hinted]))].tolist():
            if len(taken) < self._most and left[self._lines[line]].sum() > 2:
                taken.append(self._lines[line])
                left[taken[-1]] = False
        return taken


def _merged(lines: Lines, count: int) -> tuple[Lines, Ints]:
    """Balloons on the same single line, or on none, are alike: each kind, and how many it has."""
    degree = np.bincount(lines.members, minlength=count)
    kind = np.full(count, -1)
    kind[lines.members] = np.where(degree[lines.members] == 1, -2 - lines.owners, lines.members)
    _, firsts, kind_of, counts = np.unique(kind, True, True, True)
    is_first = np.zeros(count, bool)
    is_first[firsts] = True
    kept = lines.restricted(is_first[lines.members])
    return Lines(kind_of[kept.members], kept.sizes), counts
