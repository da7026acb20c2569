"""The published depth-first search, with a switch for each known way to get it wrong."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cache, lru_cache
from typing import Literal

import numpy as np

from debugger.traps import Model
from solvers.arrays import Flags, Ints
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase

Aligned = Callable[[Ints, Ints], Flags]  # of b - a and c - a, for a shot from a through b
Lines = tuple[tuple[int, ...], ...]  # the balloons that each such shot hits, as bit masks
NEVER = -(10**6)  # the total of a game that cannot be finished


@dataclass(frozen=True)
class Play:
    """How the search plays. The defaults are the real rules."""

    aims_both_ways: bool = True
    aims_at_popped: bool = False
    lone: Literal["any", "the last", "none", "hits all"] = "any"
    empty: Literal["none", "any", "after the first", "along a spent line"] = "none"
    may_spare: bool = False
    may_cross: bool = True
    scores_again: bool = False
    in_input_order: bool = False
    greedy_start: bool = False
    may_stop_early: bool = True
    may_leave_some: bool = False
    more_shots: int = 0
    shot_price: int = 0
    dead_end: int = NEVER

    def shots(self, lines: Lines, shot: int, left: int) -> set[int]:
        """The line of every shot that may come next."""
        everyone = range(len(lines))
        alive = [balloon for balloon in everyone if left >> balloon & 1]
        aimed = everyone if self.aims_at_popped else alive
        found = {
            lines[a][b] for a in aimed for b in aimed if a < b or (a > b and self.aims_both_ways)
        }
        if self.may_spare:
            found = {part for line in found for part in _parts(line & left)}
        if self.lone == "hits all":
            found.add(left)
        elif self.lone == "any" or (self.lone == "the last" and len(alive) == 1):
            found.update(1 << balloon for balloon in alive)
        if not self.may_cross:
            found = {line for line in found if line & left == line}
        needed = left & -left if self.in_input_order else left
        found = {line if self.scores_again else line & left for line in found if line & needed}
        if self._may_waste(lines, shot, left):
            found.add(0)
        return found

    def _may_waste(self, lines: Lines, shot: int, left: int) -> bool:
        if self.empty == "along a spent line":
            return any(not line & left for a, row in enumerate(lines) for line in row[:a])
        return self.empty == "any" or (self.empty == "after the first" and shot > 0)


_REAL_PLAY = Play()


def _as_given(case: BalloonCase) -> tuple[Ints, Ints]:
    return case.points, case.scores


@dataclass(frozen=True)
class MistakenSolver(Model[BalloonCase]):
    aligned: Aligned = rules.parallel
    play: Play = _REAL_PLAY
    reads: Callable[[BalloonCase], tuple[Ints, Ints]] = _as_given
    prints: Callable[[int], int] = int

    def answer(self, case: BalloonCase) -> int:
        points, scores = self.reads(case)
        rows = tuple(map(tuple, scores.tolist()))
        return self.prints(_best_total(lines_of(points, self.aligned), rows, self.play))

    def explains(self, case: BalloonCase, printed: bytes) -> bool:
        return printed.strip() == b"%d" % self.answer(case)

    def exposed_by(self, case: BalloonCase) -> bool:
        return self.answer(case) != RIGHT.answer(case)

    def joined(self, other: Model[BalloonCase]) -> MistakenSolver | None:
        if not isinstance(other, MistakenSolver):
            return None
        mine, theirs = _switches(self, RIGHT), _switches(other, RIGHT)
        mine.pop("play", None)
        plays = _switches(self.play, _REAL_PLAY), _switches(other.play, _REAL_PLAY)
        if mine.keys() & theirs.keys() or plays[0].keys() & plays[1].keys():
            return None
        return replace(other, **mine, play=replace(other.play, **plays[0]))  # type: ignore[arg-type]


RIGHT = MistakenSolver()


def lines_of(points: Ints, aligned: Aligned = rules.parallel) -> Lines:
    offsets, bits = points[None] - points[:, None], 1 << np.arange(len(points))
    with np.errstate(all="ignore"):  # slopes divide by zero
        hit = aligned(offsets[:, :, None], offsets[:, None])
    return tuple(map(tuple, (hit @ bits | bits | bits[:, None]).tolist()))


def gains_of(scores: Iterable[Iterable[int]]) -> list[list[int]]:
    """For each shot, the points of every set of balloons."""
    gains = []
    for column in zip(*scores, strict=True):
        sums = [0]
        for score in column:
            sums += [total + score for total in sums]
        gains.append(sums)
    return gains


@lru_cache(maxsize=8192)  # most faulty tests for a line agree on most cases
def _best_total(lines: Lines, scores: tuple[tuple[int, ...], ...], play: Play) -> int:
    gains = [*gains_of(scores), [0] * (1 << len(lines))]
    last = len(gains) - 1 + play.more_shots

    @cache
    def best(shot: int, left: int) -> int:
        if not left and (play.may_stop_early or shot == last):
            return 0
        if shot == last:
            return 0 if play.may_leave_some else play.dead_end
        gain, shots = gains[shot], play.shots(lines, shot, left)
        if play.greedy_start and shot == 0:
            most = max(gain[line] for line in shots)
            shots = {line for line in shots if gain[line] == most}
        totals = (gain[line] + best(shot + 1, left & ~line) for line in shots)
        return max(totals, default=NEVER) - play.shot_price

    total = best(0, (1 << len(lines)) - 1)
    return -1 if total < NEVER // 2 else total % play.shot_price if play.shot_price else total


def _parts(mask: int) -> Iterator[int]:
    part = mask
    while part:
        yield part
        part = (part - 1) & mask


def _switches(record: Play | MistakenSolver, default: Play | MistakenSolver) -> dict[str, object]:
    values = {field.name: getattr(record, field.name) for field in fields(record)}
    return {name: value for name, value in values.items() if value != getattr(default, name)}
