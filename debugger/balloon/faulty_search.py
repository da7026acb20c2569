"""The published depth-first search, with a switch for each known way to get it wrong."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, fields, replace
from functools import cache, lru_cache
from typing import Any, Literal

import numpy as np

from debugger.traps import BugModel
from solvers.arrays import Flags, Ints
from solvers.balloon.model import BalloonCase
from solvers.balloon.rules import parallel

Aligned = Callable[[Ints, Ints], Flags]  # of b - a and c - a, for a shot from a through b
Lines = tuple[tuple[int, ...], ...]  # the balloons that each such shot hits, as bit masks
NEVER = -(10**6)  # the total of a game that cannot be finished


@dataclass(frozen=True)
class Rules:
    """The rules that the search plays by. The defaults are the real ones."""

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
    shot_price: int = 0  # taken off for each shot, so that fewer shots win
    dead_end: int = NEVER  # what running out of shots is worth

    def shots(self, lines: Lines, shot: int, left: int) -> set[int]:
        """The line of every shot that may come next."""
        everyone = range(len(lines))
        alive = [balloon for balloon in everyone if left >> balloon & 1]
        aimed = everyone if self.aims_at_popped else alive
        found = {
            lines[a][b] for a in aimed for b in aimed if a < b or (a > b and self.aims_both_ways)
        }
        if self.may_spare:
            found = {part for line in found for part in _submasks(line & left)}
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


_REAL_RULES = Rules()


def _as_given(case: BalloonCase) -> tuple[Ints, Ints]:
    return case.points, case.scores


@dataclass(frozen=True)
class FaultySolver(BugModel[BalloonCase]):
    """The search with its own test for a line, rules, way of reading and way of printing."""

    aligned: Aligned = parallel
    rules: Rules = _REAL_RULES
    reads: Callable[[BalloonCase], tuple[Ints, Ints]] = _as_given
    prints: Callable[[int], int] = int

    def answer(self, case: BalloonCase) -> int:
        points, scores = self.reads(case)
        rows = tuple(map(tuple, scores.tolist()))
        return self.prints(_best_total(lines_of(points, self.aligned), rows, self.rules))

    def predicts(self, case: BalloonCase, printed: bytes) -> bool:
        return printed.strip() == b"%d" % self.answer(case)

    def exposed_by(self, case: BalloonCase) -> bool:
        return self.answer(case) != RIGHT.answer(case)

    def combined_with(self, other: BugModel[BalloonCase]) -> FaultySolver | None:
        if not isinstance(other, FaultySolver):
            return None
        mine, theirs = _changed_fields(self, RIGHT), _changed_fields(other, RIGHT)
        mine.pop("rules", None)
        changes = (
            _changed_fields(self.rules, _REAL_RULES),
            _changed_fields(other.rules, _REAL_RULES),
        )
        if mine.keys() & theirs.keys() or changes[0].keys() & changes[1].keys():
            return None
        return replace(other, **mine, rules=replace(other.rules, **changes[0]))


RIGHT = FaultySolver()


def with_rules(**changes: Any) -> FaultySolver:
    """The solver that differs from the right one only in these fields of `Rules`."""
    return FaultySolver(rules=Rules(**changes))


def never_aligned(u: Ints, v: Ints) -> Flags:
    """A test for a line that no third balloon passes."""
    return parallel(u, v) & False


def lines_of(points: Ints, aligned: Aligned = parallel) -> Lines:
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
def _best_total(lines: Lines, scores: tuple[tuple[int, ...], ...], rules: Rules) -> int:
    gains = [*gains_of(scores), [0] * (1 << len(lines))]
    last = len(gains) - 1 + rules.more_shots

    @cache
    def best(shot: int, left: int) -> int:
        if not left and (rules.may_stop_early or shot == last):
            return 0
        if shot == last:
            return 0 if rules.may_leave_some else rules.dead_end
        gain, shots = gains[shot], rules.shots(lines, shot, left)
        if rules.greedy_start and shot == 0:
            most = max(gain[line] for line in shots)
            shots = {line for line in shots if gain[line] == most}
        totals = (gain[line] + best(shot + 1, left & ~line) for line in shots)
        return max(totals, default=NEVER) - rules.shot_price

    total = best(0, (1 << len(lines)) - 1)
    return -1 if total < NEVER // 2 else total % rules.shot_price if rules.shot_price else total


def _submasks(mask: int) -> Iterator[int]:
    part = mask
    while part:
        yield part
        part = (part - 1) & mask


def _changed_fields(record: Rules | FaultySolver, default: Rules | FaultySolver) -> dict[str, Any]:
    values = {field.name: getattr(record, field.name) for field in fields(record)}
    return {name: value for name, value in values.items() if value != getattr(default, name)}
