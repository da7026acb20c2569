"""A Balloon case. A shot is a row of two balloon indexes, equal when it aims at just one."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from solvers import limits
from solvers.arrays import Ints, frozen_rows, pieces
from solvers.errors import InputError
from solvers.i18n import _
from solvers.problem import Solution

BALLOON_COUNTS = range(200_001)
SHOT_COUNTS = range(1, 65)
MAX_SCORE = 10**6
_SCORES = range(MAX_SCORE + 1)

JUDGE_CASES = 20
JUDGE_BALLOONS = range(5, 11)
JUDGE_SHOTS = 4
JUDGE_COORDINATE = 5_000
JUDGE_SCORE = 10

NO_SHOTS = frozen_rows([], 2)
IMPOSSIBLE = Solution(-1, -1, NO_SHOTS)

_HASH = np.array([1, 0x1E3779B97F4A7C15, 0x42B2AE3D27D4EB4F])
_CASE_HASH = 0x165667B19E3779F9


class BalloonCase:
    """Balloons at distinct points. scores[i, j] is earned when shot j pops balloon i."""

    def __init__(self, points: ArrayLike, scores: ArrayLike) -> None:
        scores = np.asarray(scores)
        self.shots: int = scores.shape[1] if scores.ndim == 2 else 0
        limits.require_count(_("the number of shots"), self.shots, SHOT_COUNTS)
        self.points, self.scores = frozen_rows(points, 3), frozen_rows(scores, self.shots)
        limits.require_count(_("the number of balloons"), len(self.points), BALLOON_COUNTS)
        if len(self.points) != len(self.scores):
            raise InputError(_("every balloon needs one row of scores"))
        limits.require_within(_("a coordinate"), self.points, limits.COORDINATES)
        limits.require_within(_("a score"), self.scores, _SCORES, first_column=3)
        limits.require_distinct(self.points, np.sort(self.points @ _HASH))

    @classmethod
    def many(
        cls, counts: Ints, shots: Ints, coordinates: Ints, scores: Ints
    ) -> list["BalloonCase"]:
        """Cases of these sizes, each inside its limit, from all coordinates and scores joined."""
        points, cases = frozen_rows(coordinates.reshape(-1, 3), 3), []
        tables = pieces(frozen_rows(scores.reshape(-1, 1), 1), counts * shots)
        for own, table, width in zip(pieces(points, counts), tables, shots.tolist(), strict=True):
            case = cls.__new__(cls)
            case.shots, case.points, case.scores = width, own, table.reshape(-1, width)
            cases.append(case)
        keys = points @ _HASH + np.repeat(np.arange(len(counts)) * _CASE_HASH, counts)
        fits = limits.is_within(points, limits.COORDINATES) and limits.is_within(scores, _SCORES)
        if not fits or limits.has_repeats(np.sort(keys)):
            limits.raise_first_fault(cls, ((case.points, case.scores) for case in cases))
        return cases

    @classmethod
    def from_table(cls, table: Ints, marked: Sequence[int] = ()) -> "BalloonCase":
        """A case from rows of x, y, z and scores. Marks mean nothing here, and are only checked."""
        limits.require_rows(marked, len(table))
        return cls(table[:, :3], table[:, 3:])

    @property
    def table(self) -> Ints:
        return np.hstack([self.points, self.scores])

    @property
    def columns(self) -> list[str]:
        return column_names(self.shots)

    def only(self, balloons: Ints) -> "BalloonCase":
        return BalloonCase(self.points[balloons], self.scores[balloons])


def column_names(shots: int) -> list[str]:
    return ["x", "y", "z", *(f"s{shot}" for shot in range(1, shots + 1))]
