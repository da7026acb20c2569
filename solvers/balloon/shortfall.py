"""For a case whose answer is -1: the shots it would take, and the most that t shots can pop."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.balloon.model import BalloonCase
from solvers.balloon.search import linear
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
            chosen, bound = _optimise(lines, count, case.shots, budget.left / 2)
            ceiling = min(ceiling, -bound)
            better = _attempt(case, chosen)
            shots = max(better, shots, key=lambda attempt: _popped(case, attempt))
            chosen, bound = _optimise(lines, count, None, budget.left)
            fewest = max(fewest[0], bound), min(fewest[1], _shots_with(chosen, count))
    return Shortfall(fewest, shots, (_popped(case, shots), ceiling))


def _shots_with(lines: list[Ints], count: int) -> int:
    """Enough shots to pop everything: these lines, then the rest two at a time."""
    return len(lines) + (count - Lines.of(lines).covered() + 1) // 2


def _popped(case: BalloonCase, shots: Ints) -> int:
    return len(case.points) - len(rules.remaining(case, shots))


def _long_lines(points: Ints, budget: Budget) -> list[Ints]:
    """Up to 64 lines, found greedily, the fullest first."""
    lines: list[Ints] = []
    left = np.ones(len(points), bool)
    with suppress(OutOfTimeError):
        while len(lines) < 64 and left.sum() > 2:
            if (ends := heavy_line(points[left], 3, _SAMPLE, budget)) is None:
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


def _optimise(
    lines: Lines, count: int, shots: int | None, seconds: float
) -> tuple[list[Ints], int]:
    """The lines to shoot, and a lower bound on the objective.

    That is the shots needed to pop all, or with `shots` given, minus the balloons popped.
    """
    degree = np.bincount(lines.members, minlength=count)
    # Balloons on the same single line, or on none, are alike and share one row.
    kind = np.where(degree > 1, np.arange(count), -1)
    kind[lines.members] = np.where(degree[lines.members] == 1, -2 - lines.owners, lines.members)
    _, row_of, weights = np.unique(kind, return_inverse=True, return_counts=True)
    entries = np.unique(row_of[lines.members] * len(lines) + lines.owners)
    entry_rows, entry_lines = np.divmod(entries, max(1, len(lines)))

    model, popping_all = linear.Model(), shots is None
    shot = model.variables(len(lines), cost=popping_all, whole=True)
    pair_shots = model.variables(1, cost=popping_all, top=count, whole=True)
    loose = model.variables(len(weights), top=weights, whole=False)
    popped = model.variables(len(weights), cost=-1 * (not popping_all), top=weights, whole=False)
    reached = model.rows(len(weights), high=0)
    model.add(reached, popped)
    model.add(reached, loose, -1)
    model.add(reached[entry_rows], shot[entry_lines], -weights[entry_rows])
    two_each = model.rows(1, high=0)
    model.add(two_each, loose)
    model.add(two_each, pair_shots, -2)
    if shots is None:
        model.add(model.rows(len(weights), low=weights), popped)
    else:
        model.add(model.rows(1, high=shots), np.r_[shot, pair_shots])
    solver = model.solver()
    linear.run_for(solver, seconds)
    solution, bound = solver.getSolution(), solver.getInfo().mip_dual_bound
    values = np.array(solution.col_value)[shot] if solution.value_valid else shot * 0
    chosen = [lines[line] for line in np.flatnonzero(values > 0.5).tolist()]
    return chosen, int(np.ceil(max(bound, -count) - 1e-4))
