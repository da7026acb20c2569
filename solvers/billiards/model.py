"""A billiards case. A hit is a row (x, y, direction)."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from solvers import limits
from solvers.arrays import Ints, frozen_rows, pieces
from solvers.i18n import _

BALL_COUNTS = range(2_000_001)
JUDGE_BALLS = 2_000
JUDGE_COORDINATE = 10**8

DIRECTIONS = ("LEFT", "RIGHT", "DOWN", "UP")
LEFT, RIGHT, DOWN, UP = range(4)
STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
NO_HITS = frozen_rows([], 3)

Place = tuple[int, int]
_Y_OFFSET = 1 << 31


def place_keys(places: Ints) -> Ints:
    """One integer for each place, ordered by x and then y. Coordinates must fit 32 bits."""
    keys = places[:, 0] << 32
    keys += places[:, 1]
    keys += _Y_OFFSET
    return keys


def key_x(keys: Ints) -> Ints:
    return keys >> 32


def key_y(keys: Ints) -> Ints:
    return (keys & 0xFFFFFFFF) - _Y_OFFSET


class BilliardsCase:
    """Balls at distinct places. `keep` names places that should survive, the last one winning."""

    def __init__(self, points: ArrayLike, keep: Sequence[Place] | Ints = ()) -> None:
        self.points = self.table = frozen_rows(points, 2)
        limits.require_count(_("the number of balls"), len(self.points), BALL_COUNTS)
        limits.require_within(_("a coordinate"), self.points, limits.COORDINATES)
        self.sorted_keys = place_keys(self.points)
        self.sorted_keys.sort()
        limits.require_distinct(self.points, self.sorted_keys)
        self.keep = self._occupied(frozen_rows(keep, 2)) if len(keep) else ()

    @classmethod
    def many(cls, counts: Ints, coordinates: Ints) -> list["BilliardsCase"]:
        """Cases of `counts` balls, each inside its limit, from all of their coordinates joined."""
        points = frozen_rows(coordinates.reshape(-1, 2), 2)
        keys, boards, cases = place_keys(points), pieces(points, counts), []
        for board, sorted_keys in zip(boards, pieces(keys, counts), strict=True):
            sorted_keys.sort()
            case = cls.__new__(cls)
            case.points, case.table, case.sorted_keys, case.keep = board, board, sorted_keys, ()
            cases.append(case)
        repeats = np.append(False, keys[1:] == keys[:-1])
        repeats[(np.cumsum(counts) - counts)[counts > 0]] = False
        if repeats.any() or not limits.is_within(coordinates, limits.COORDINATES):
            limits.raise_first_fault(cls, zip(boards))
        return cases

    @classmethod
    def from_table(cls, table: Ints, kept_balls: Sequence[int] = ()) -> "BilliardsCase":
        limits.require_rows(kept_balls, len(table))
        return cls(table, np.take(table, list(kept_balls), axis=0))

    def kept_balls(self) -> list[int]:
        if not self.keep:
            return []
        by_rank = np.argsort(place_keys(self.points))
        balls: list[int] = by_rank[self.ranks(np.array(self.keep))].tolist()
        return balls

    @property
    def columns(self) -> list[str]:
        return ["x", "y"]

    def ranks(self, places: Ints) -> Ints:
        """Each place's index in `sorted_keys`, or -1 where the case has no ball."""
        # Further out, a place's key could wrap round to a ball's.
        keys = place_keys(places[:, :2].clip(-limits.MAX_COORDINATE - 1, limits.MAX_COORDINATE + 1))
        ranks = np.full(len(keys), -1, np.int32)
        if len(self.sorted_keys):
            order = np.argsort(keys)  # a search for sorted keys stays in the cache
            wanted = keys.take(order)
            found = np.searchsorted(self.sorted_keys, wanted)
            found[self.sorted_keys.take(found, mode="clip") != wanted] = -1
            ranks[order] = found
        return ranks

    def only(self, balls: Ints) -> "BilliardsCase":
        return BilliardsCase(self.points[balls], self.keep)

    def _occupied(self, places: Ints) -> tuple[Place, ...]:
        """The places that hold a ball, each once, in the order of their last mentions."""
        ranks, from_end = np.unique(self.ranks(places)[::-1], return_index=True)
        lasts = np.sort(len(places) - 1 - from_end[ranks >= 0])
        return tuple((x, y) for x, y in places[lasts].tolist())
