"""A solved case in words, and as marks in its table."""

import numpy as np

from solvers import BalloonCase, Budget
from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.balloon.model import IMPOSSIBLE
from solvers.errors import counted
from solvers.problem import Solution
from viz.views.view import PALETTE, Story


def is_impossible(story: Story) -> bool:
    return story.solution is not None and story.solution.best == -1


def marks(case: BalloonCase, story: Story, veiled: bool) -> tuple[Ints, Ints]:
    """A veiled story's shots are the player's own, so they give nothing away."""
    popped_by = rules.replay(case, story.moves)
    popped = popped_by != rules.UNPOPPED
    scored = popped & (veiled or not is_impossible(story))
    return np.where(popped, popped_by % len(PALETTE), -1), np.where(scored, 3 + popped_by, -1)


def closing(case: BalloonCase, shots: Ints, solved: Story) -> str | None:
    """The last word on a game that could not be won, once its shots are spent."""
    if len(shots) < case.shots:
        return None
    left, total = rules.remaining(case, shots), len(case.points)
    popped = f"You popped {total - len(left):,} of the {counted(total, 'balloon')}"
    if is_impossible(solved):
        return f"{popped}, and nobody could pop them all: the answer is -1. {solved.detail}"
    return f"{popped}, and no shot is left for {rules.name_balloons(left)}."


def summary(solution: Solution) -> str:
    return "-1, impossible" if solution.best == -1 else f"score {solution.best:,}"


def describe(case: BalloonCase, solution: Solution, budget: Budget) -> Story:
    if solution.best == -1:
        return _impossible(case, budget)
    if not solution.proved:
        found = "No plan found yet" if solution.best is None else f"Best found {solution.best:,}"
        detail = f"{found}; no plan can score more than {solution.bound:,}"
        return Story(
            solution.moves, "Not proved", detail, "unsure", proved=False, solution=solution
        )
    shots = f"{len(solution.moves)} of {counted(case.shots, 'shot')}"
    detail = f"{counted(len(case.points), 'balloon')} popped with {shots}"
    return Story(solution.moves, f"Best score {solution.best:,}", detail, solution=solution)


def _impossible(case: BalloonCase, budget: Budget) -> Story:
    from solvers.balloon.shortfall import shortfall  # only an impossible case needs it

    found = shortfall(case, budget)
    (fewest, enough), (popped, ceiling) = found.fewest_shots, found.most_popped
    needed = f"{fewest:,}" if fewest == enough else f"{fewest:,} to {enough:,} (not proved)"
    most = f"at most {popped:,}"
    if popped != ceiling:
        most = f"{popped:,}, or perhaps up to {ceiling:,} (not proved),"
    detail = (
        f"It would take {needed} shots. "
        f"{counted(case.shots, 'shot')} can pop {most} of the {len(case.points):,} balloons."
    )
    return Story(found.shots, "Impossible: -1", detail, proved=found.proved, solution=IMPOSSIBLE)
