"""The published depth-first search, with a table of the states that it has worked out.

A set of balloons is a bit mask, whose lowest bit is the first balloon. Shots count from 0.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from solvers import BalloonCase
from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.balloon.model import NO_SHOTS
from solvers.balloon.solve import next_shots

DEAD_END = -1
Path = tuple[int, ...]  # the balloons that each shot pops, from the first shot on


class Result(NamedTuple):
    best: int  # the most that can be earned from this state on, or DEAD_END
    states: int  # how many a search without the table works out for it, itself included
    rank: int  # how many entered the table before it


class SearchTable:
    """Every state (shot, balloons left) that can follow the shots of `root`. O(t · 2^n · n²)."""

    def __init__(self, case: BalloonCase, root: Path) -> None:
        self.case, self.root = case, root
        aims = next_shots(case, NO_SHOTS)
        self._lines = [path_of(case, aim[None])[0] for aim in aims if aim[0] != aim[1]]
        self._choices = cache(self._choices_among)
        count = len(case.points)
        bits = np.arange(1 << count)[:, None] >> np.arange(count) & 1
        self._points: list[list[int]] = (bits @ case.scores[:, :count]).T.tolist()
        self.table: dict[tuple[int, int], Result] = {}
        self._solve(*self.state(root))

    def state(self, path: Path) -> tuple[int, int]:
        return len(path), (1 << len(self.case.points)) - 1 - sum(path)

    def result(self, path: Path) -> Result:
        return self.table[self.state(path)]

    def choices(self, path: Path) -> list[int]:
        """What the next shot could pop, in the order tried: each balloon, then each line."""
        shot, left = self.state(path)
        return self._choices(left) if shot < self.case.shots else []

    def points(self, path: Path) -> int:
        """What the last shot earns."""
        return self._points[len(path) - 1][path[-1]]

    def earned(self, path: Path) -> int:
        """What all the shots earn."""
        return sum(self._points[shot][popped] for shot, popped in enumerate(path))

    def worth(self, path: Path) -> int:
        """The last shot's points plus the best after it, or DEAD_END."""
        best = self.result(path).best
        return DEAD_END if best == DEAD_END else self.points(path) + best

    def _choices_among(self, left: int) -> list[int]:
        lines = [line & left for line in self._lines if (line & left).bit_count() > 1]
        return [1 << balloon for balloon in balloons_of(left)] + sorted(lines, key=balloons_of)

    def _solve(self, shot: int, left: int) -> Result:
        best, states, table = DEAD_END if left else 0, 1, self.table
        for popped in self._choices(left) if shot < self.case.shots else ():
            after = table.get((shot + 1, left ^ popped)) or self._solve(shot + 1, left ^ popped)
            states += after.states
            if after.best != DEAD_END:
                best = max(best, self._points[shot][popped] + after.best)
        table[shot, left] = result = Result(best, states, len(table))
        return result


@cache
def balloons_of(mask: int) -> tuple[int, ...]:
    return tuple(balloon for balloon in range(mask.bit_length()) if mask >> balloon & 1)


def path_of(case: BalloonCase, shots: Ints) -> Path:
    popped_by, bits = rules.replay(case, shots), 1 << np.arange(len(case.points))
    return tuple(int(bits[popped_by == shot].sum()) for shot in range(len(shots)))


def shots_of(path: Path) -> Ints:
    """The path as shots, each aimed at the first and the last balloon that it pops."""
    aims = [(balloons_of(popped)[0], balloons_of(popped)[-1]) for popped in path]
    return np.array(aims, np.int64).reshape(-1, 2)
