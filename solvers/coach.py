"""Feedback on a game played by hand."""

from bisect import bisect_left
from typing import NamedTuple

from solvers.arrays import Ints
from solvers.budget import Budget
from solvers.problem import Case, Problem, Solution


class Review(NamedTuple):
    optimum: Solution
    ending: Solution  # the best result still possible, and the moves that remain
    lost_at: int | None  # the index of the move that put the optimum out of reach
    why: str
    proved: bool


def review(problem: Problem[Case], case: Case, moves: Ints, budget: Budget) -> Review:
    """Judge legal moves against the optimum. Nothing is blamed without a proof."""
    optimum = problem.finish(case, moves[:0], budget)
    ending = problem.finish(case, moves, budget) if len(moves) else optimum
    proved = optimum.proved and ending.proved
    if not proved or ending.best == optimum.best:
        return Review(optimum, ending, None, "", proved)
    endings = {len(moves) - 1: ending}

    def is_lost(index: int) -> bool:
        endings[index] = problem.finish(case, moves[: index + 1], budget)
        return endings[index].best != optimum.best

    # A lost optimum never comes back, so the losing move can be found by bisection.
    lost_at = bisect_left(range(len(moves) - 1), True, key=is_lost)
    if not all(solution.proved for solution in endings.values()):
        return Review(optimum, ending, None, "", False)
    why = problem.blame(case, moves[: lost_at + 1], endings[lost_at])
    return Review(optimum, ending, lost_at, why, True)
