"""The highest score, with the shots."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from solvers.arrays import Ints
from solvers.balloon import rules, small
from solvers.balloon.model import IMPOSSIBLE, NO_SHOTS, BalloonCase
from solvers.budget import Budget
from solvers.i18n import Message, _, ngettext
from solvers.problem import Solution


def solve_each(cases: Sequence[BalloonCase], budget: Budget) -> Iterator[Solution]:
    """Solve each case, exactly unless it outlasts the budget, which starts afresh for each."""
    for is_small, run in groupby(cases, lambda case: len(case.points) <= small.MOST_BALLOONS):
        if is_small:
            yield from small.solve_small(list(run))
        else:
            from solvers.balloon.search import solve_large  # small cases start without it

            yield from (solve_large(case, budget.renewed()) for case in run)


def finish(case: BalloonCase, shots: Ints, budget: Budget) -> Solution:
    """The best final total after these shots, and the shots that remain."""
    popped_by = rules.replay(case, shots)
    left = np.flatnonzero(popped_by == rules.UNPOPPED)
    earned = int(rules.earnings(case, popped_by).sum())
    if not len(left):
        return Solution(earned, earned, NO_SHOTS)
    if len(shots) == case.shots:
        return IMPOSSIBLE
    rest = BalloonCase(case.points[left], case.scores[left, len(shots) :])
    ((best, bound, more),) = solve_each([rest], budget)
    if best == -1:
        return IMPOSSIBLE
    return Solution(None if best is None else best + earned, bound + earned, left[more])


def blame(case: BalloonCase, shots: Ints, ending: Solution) -> Message:
    """Why the last of these shots leads to an ending that is worse than the optimum."""
    popped_by = rules.replay(case, shots)
    if ending.best == -1:
        return _(
            "it leaves {balloons} that {shots} cannot clear",
            balloons=rules.count_balloons(int((popped_by == rules.UNPOPPED).sum())),
            shots=rules.count_shots(case.shots - len(shots)),
        )
    return ngettext(
        "it earns {count:,} point, and the best total after it is only {best:,}",
        "it earns {count:,} points, and the best total after it is only {best:,}",
        int(rules.earnings(case, popped_by)[-1]),
        best=ending.best,
    )


def next_shots(case: BalloonCase, shots: Ints) -> Ints:
    """Every different shot that could come next: each balloon alone, then each line. O(n³)."""
    if len(shots) == case.shots:
        return NO_SHOTS
    left = rules.remaining(case, shots)
    points, aims = case.points[left], [(balloon, balloon) for balloon in left]
    for first in range(len(left)):
        for second in range(first + 1, len(left)):
            popped = np.flatnonzero(rules.on_line(points, points[first], points[second]))
            if popped[:2].tolist() == [first, second]:
                aims.append((left[first], left[popped[-1]]))
    return np.array(aims, np.int64).reshape(-1, 2)
