"""A solved case in words, and as marks in its table."""

import numpy as np

from solvers import BalloonCase, Budget
from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.balloon.model import IMPOSSIBLE
from solvers.balloon.rules import count_balloons, count_shots
from solvers.i18n import Message, _, paragraph
from solvers.problem import Solution
from viz.views.timeline import PALETTE
from viz.views.view import Story


def is_impossible(story: Story) -> bool:
    return story.solution is not None and story.solution.best == -1


def marks(case: BalloonCase, story: Story, hide_answer: bool) -> tuple[Ints, Ints]:
    """Each balloon's colour and scoring column. With the answer hidden, the shots are a game's."""
    popped_by = rules.replay(case, story.moves)
    popped = popped_by != rules.UNPOPPED
    scored = popped & (hide_answer or not is_impossible(story))
    return np.where(popped, popped_by % len(PALETTE), -1), np.where(scored, 3 + popped_by, -1)


def closing(case: BalloonCase, shots: Ints, solved: Story) -> str | None:
    """The verdict on a game that could not be won, once its shots are spent."""
    if len(shots) < case.shots:
        return None
    left, total = rules.remaining(case, shots), len(case.points)
    popped, balloons = total - len(left), count_balloons(total)
    if is_impossible(solved):
        verdict = _(
            "You popped {popped:,} of the {balloons}, and nobody could pop them all: "
            "the answer is -1.",
            popped=popped,
            balloons=balloons,
        )
        return paragraph(verdict, solved.detail)
    return _(
        "You popped {popped:,} of the {balloons}, and no shot is left for {left}.",
        popped=popped,
        balloons=balloons,
        left=rules.name_balloons(left),
    )


def summary(solution: Solution) -> Message:
    return _("-1, impossible") if solution.best == -1 else _("score {best:,}", best=solution.best)


def describe(case: BalloonCase, solution: Solution, budget: Budget) -> Story:
    moves, best, bound = solution.moves, solution.best, solution.bound
    if best == -1:
        return _impossible(case, budget)
    if not solution.proved:
        if best is None:
            detail = _("No plan found yet; no plan can score more than {bound:,}", bound=bound)
        else:
            detail = _(
                "Best found {best:,}; no plan can score more than {bound:,}", best=best, bound=bound
            )
        return Story(moves, _("Not proved"), detail, "unsure", proved=False, solution=solution)
    balloons, shots = count_balloons(len(case.points)), count_shots(case.shots)
    detail = _(
        "{balloons} popped with {used} of {shots}", balloons=balloons, used=len(moves), shots=shots
    )
    return Story(moves, _("Best score {best:,}", best=best), detail, solution=solution)


def _impossible(case: BalloonCase, budget: Budget) -> Story:
    from solvers.balloon.shortfall import shortfall  # only an impossible case needs it

    found = shortfall(case, budget)
    (fewest, enough), (popped, ceiling) = found.fewest_shots, found.most_popped
    needed = _("It would take {fewest:,} shots.", fewest=fewest)
    if fewest != enough:
        needed = _(
            "It would take {fewest:,} to {enough:,} (not proved) shots.",
            fewest=fewest,
            enough=enough,
        )
    facts = {"shots": count_shots(case.shots), "popped": popped, "total": len(case.points)}
    most = _("{shots} can pop at most {popped:,} of the {total:,} balloons.", **facts)
    if popped != ceiling:
        most = _(
            "{shots} can pop {popped:,}, or perhaps up to {ceiling:,} (not proved), "
            "of the {total:,} balloons.",
            ceiling=ceiling,
            **facts,
        )
    detail = paragraph(needed, most)
    return Story(found.shots, _("Impossible: -1"), detail, proved=found.proved, solution=IMPOSSIBLE)
