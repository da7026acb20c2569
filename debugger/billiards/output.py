"""Questions about what a program printed for a small board."""

import re
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from solvers.arrays import Flags, Ints
from solvers.billiards.check import judge
from solvers.billiards.graph import BallGraph
from solvers.billiards.model import STEPS, BilliardsCase
from solvers.billiards.output import ParsedOutput
from solvers.billiards.text import format_answers
from solvers.errors import InputError
from solvers.problem import Solution
from solvers.verdicts import Verdict

_PLACE_OR_COUNT = re.compile(rb"\([^()]*\)|(-?\d+)")


class Printed(NamedTuple):
    left: int  # the count that it claims
    hits: Ints

    def adds_up(self, case: BilliardsCase) -> bool:
        return self.left == len(case.points) - len(self.hits) == group_count(case)

    def is_right_for(self, case: BilliardsCase) -> bool:
        return self.adds_up(case) and is_right(
            [case], format_answers([Solution(self.left, self.left, self.hits)])
        )


def split(output: bytes) -> list[bytes]:
    """One piece for each count, with the hits after it."""
    starts = [found.start() for found in _PLACE_OR_COUNT.finditer(output) if found[1]]
    return [output[start:end] for start, end in pairwise([*starts, len(output)])]


@lru_cache(maxsize=512)
def parsed(piece: bytes) -> Printed | None:
    try:
        output = ParsedOutput(piece)
    except InputError:
        return None
    return Printed(*next(iter(output))) if len(output) == 1 and not output.fault else None


@lru_cache(maxsize=512)
def group_count(case: BilliardsCase) -> int:
    return len(BallGraph([case]).group_firsts)


def is_right(cases: Sequence[BilliardsCase], output: bytes) -> bool:
    if not cases:
        return not output.strip()
    return all(outcome is Verdict.OK for outcome, _ in judge(cases, output, ()))


def names_only_balls(case: BilliardsCase, hits: Ints) -> bool:
    """Whether every hit is at a place that held a ball."""
    return bool((case.points == hits[:, None, :2]).all(axis=2).any(axis=1).all())


def lies_ahead(places: Ints, hits: Ints) -> Flags:
    """For each hit, which of the places it points at."""
    offsets, steps = places - hits[:, None, :2], np.array(STEPS)[hits[:, 2]][:, None]
    return np.asarray((np.sign(offsets) == steps).all(axis=2))


def playable_order(case: BilliardsCase, hits: Ints) -> Ints:
    """The hits in a legal order if they have one, found from the last backwards."""
    is_hit = (case.points == hits[:, None, :2]).all(axis=2)
    ahead, present = lies_ahead(case.points, hits), ~is_hit.any(axis=0)
    order: list[int] = []
    while ready := [hit for hit in np.flatnonzero(ahead @ present).tolist() if hit not in order]:
        order += ready
        present |= is_hit[ready].any(axis=0)
    return hits[order[::-1]]


def aimed_anew(case: BilliardsCase, hits: Ints) -> Ints:
    """The same places in the same order, each hit toward some ball that is still there."""
    aimed, places = hits.copy(), case.points
    for hit in aimed:
        ways = np.column_stack([np.tile(hit[:2], (len(STEPS), 1)), np.arange(len(STEPS))])
        hit[2] = lies_ahead(places, ways).any(axis=1).argmax()
        places = places[(places != hit[:2]).any(axis=1)]
    return aimed


def could_remove_others(case: BilliardsCase, hits: Ints) -> bool:
    """Whether each hit can stand for the loss of its own ball ahead, which no later hit names."""
    named = (case.points == hits[:, None, :2]).all(axis=2)
    named_later = np.cumsum(named[::-1], axis=0)[::-1] > 0
    choices = [np.flatnonzero(row).tolist() for row in lies_ahead(case.points, hits) & ~named_later]
    removed_by: dict[int, int] = {}

    def match(hit: int, tried: set[int]) -> bool:
        for ball in choices[hit]:
            if ball not in tried:
                tried.add(ball)
                if ball not in removed_by or match(removed_by[ball], tried):
                    removed_by[ball] = hit
                    return True
        return False

    return bool(named.any(axis=1).all()) and all(match(hit, set()) for hit in range(len(hits)))
