"""Gestures made in a scene, as changes to its case."""

from contextlib import suppress
from itertools import count, islice

import numpy as np

from solvers import BalloonCase, BilliardsCase, InputError
from solvers.billiards.lanes import Lanes
from solvers.errors import RowError
from viz.scenes.scenery import Json


def edit_board(case: BilliardsCase, gesture: Json) -> BilliardsCase:
    """Balls are named by place, which stays right however many gestures are on their way."""
    place = (int(gesture["place"][0]), int(gesture["place"][1]))
    if gesture["type"] == "add":
        return BilliardsCase(np.vstack([case.points, place]), case.keep)
    ball = case.ball_at(place)
    if ball is None:
        raise InputError(f"there is no ball at {place}")
    if gesture["type"] == "delete":
        return BilliardsCase(np.delete(case.points, ball, axis=0), case.keep)
    if gesture["type"] == "keep":
        groups = Lanes([case]).groups[case.ranks(np.array([*case.keep, place]))]
        others = [
            kept for kept, group in zip(case.keep, groups, strict=False) if group != groups[-1]
        ]
        return BilliardsCase(case.points, (*others, place))
    points, target = case.points.copy(), (int(gesture["to"][0]), int(gesture["to"][1]))
    points[ball] = target
    return BilliardsCase(points, tuple(target if kept == place else kept for kept in case.keep))


def edit_sky(case: BalloonCase, gesture: Json) -> BalloonCase:
    """Add a balloon at the free whole-number point of a line that is nearest two balloons."""
    first, second = case.points[gesture["through"]]
    steps = int(np.gcd.reduce(second - first))
    outward = (steps // 2 + side * away for away in count() for side in (1, -1))
    taken = set(map(tuple, case.points.tolist()))
    points = (first + (second - first) // steps * along for along in outward)
    free = (point for point in points if tuple(point.tolist()) not in taken)
    scores = np.vstack([case.scores, np.zeros(case.shots, np.int64)])
    for point in islice(free, 16):
        with suppress(RowError):  # past the limit on this side
            return BalloonCase(np.vstack([case.points, point]), scores)
    raise InputError("that line has no free whole-number point inside the limits")
