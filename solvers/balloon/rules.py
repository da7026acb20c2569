"""What a shot does, for the solver's plans, hand play and the pictures."""

import numpy as np

from solvers.arrays import Flags, Ints, frozen_rows
from solvers.balloon.model import BalloonCase
from solvers.errors import IllegalMoveError
from solvers.i18n import Message, _, comma_list, ngettext

UNPOPPED = -1


class SolverError(RuntimeError):
    """A fault of the solver or of a library under it, raised in place of a doubtful answer."""


def cross(first: Ints, second: Ints) -> tuple[Ints, Ints, Ints]:
    """The cross product's components. Vectors run along the last axis."""
    a, b, c = first[..., 0], first[..., 1], first[..., 2]
    d, e, f = second[..., 0], second[..., 1], second[..., 2]
    return b * f - c * e, c * d - a * f, a * e - b * d


def parallel(first: Ints, second: Ints) -> Flags:
    x, y, z = cross(first, second)
    found: Flags = (x | y | z) == 0
    return found


def on_line(points: Ints, start: Ints, end: Ints) -> Flags:
    return parallel(points - start, end - start)


def replay(case: BalloonCase, shots: Ints) -> Ints:
    """The shot that pops each balloon, or UNPOPPED. Raises IllegalMoveError. O(n · shots)."""
    points = np.asfortranarray(case.points)  # on_line works an axis at a time
    popped_by = np.full(len(points), UNPOPPED)
    for shot, aim in enumerate(frozen_rows(shots, 2).tolist()):
        if shot == case.shots:
            raise IllegalMoveError(shot, _("no shot is left: there are only {shots}", shots=shot))
        for balloon in aim:
            if not 0 <= balloon < len(popped_by):
                raise IllegalMoveError(shot, _("there is no balloon {number}", number=balloon + 1))
            if popped_by[balloon] != UNPOPPED:
                facts = {"shot": int(popped_by[balloon]) + 1, "number": balloon + 1}
                raise IllegalMoveError(
                    shot, _("shot {shot} already popped balloon {number}", **facts)
                )
        if aim[0] == aim[1]:
            popped_by[aim[0]] = shot
        else:
            popped_by[on_line(points, *points[aim]) & (popped_by == UNPOPPED)] = shot
    return popped_by


def remaining(case: BalloonCase, shots: Ints) -> Ints:
    """The balloons that the shots leave."""
    return np.flatnonzero(replay(case, shots) == UNPOPPED)


def earnings(case: BalloonCase, popped_by: Ints) -> Ints:
    """The points of each shot."""
    popped = np.flatnonzero(popped_by != UNPOPPED)
    return np.bincount(popped_by[popped], case.scores[popped, popped_by[popped]]).astype(np.int64)


def shots_of(popped_by: Ints) -> Ints:
    """The shots of a legal plan, each aimed at the first and last balloons that it pops."""
    aims = [np.flatnonzero(popped_by == shot)[[0, -1]] for shot in range(popped_by.max() + 1)]
    return np.array(aims, np.int64).reshape(-1, 2)


def count_balloons(count: int) -> Message:
    return ngettext("{count:,} balloon", "{count:,} balloons", count)


def count_shots(count: int) -> Message:
    return ngettext("{count:,} shot", "{count:,} shots", count)


def name_shot(shot: Ints) -> Message:
    first, second = (shot + 1).tolist()
    if first == second:
        return _("balloon {number} alone", number=first)
    return _("the line through {first} and {second}", first=first, second=second)


def name_balloons(balloons: Ints, most: int = 10) -> Message:
    """The balloons by number, or only their count if there are more than `most`."""
    if len(balloons) > most:
        return count_balloons(len(balloons))
    numbers = comma_list((balloons + 1).tolist())
    return ngettext("balloon {numbers}", "balloons {numbers}", len(balloons), numbers=numbers)
