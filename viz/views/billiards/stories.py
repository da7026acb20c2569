"""A solved case in words, and as marks in its table."""

import numpy as np

from solvers import BilliardsCase, Budget
from solvers.arrays import Ints
from solvers.billiards.graph import BallGraph
from solvers.billiards.rules import count_balls, count_balls_left, count_groups
from solvers.i18n import Message, _, ngettext
from solvers.problem import Solution
from viz.views.billiards.explain import MOST_EXPLAINED
from viz.views.timeline import PALETTE
from viz.views.view import Story


def summary(solution: Solution) -> Message:
    return count_balls_left(solution.bound)


def describe(case: BilliardsCase, solution: Solution, budget: Budget) -> Story:
    balls = count_balls(len(case.points))
    groups = count_groups(solution.bound)
    hits = ngettext("{count:,} hit", "{count:,} hits", len(solution.moves))
    detail = _("{balls} in {groups}, {hits}", balls=balls, groups=groups, hits=hits)
    headline = _("Fewest balls left: {count:,}", count=solution.bound)
    return Story(solution.moves, headline, detail, solution=solution)


def explain_story(case: BilliardsCase, moves: Ints, solved: Story) -> Story:
    detail = _("Grow a tree in each group, then hit from the leaves inward.")
    if len(case.points) > MOST_EXPLAINED:
        detail = _("The search is explained for up to {most:,} balls.", most=MOST_EXPLAINED)
    return solved._replace(detail=detail)


def marks(case: BilliardsCase, story: Story, hide_answer: bool) -> tuple[Ints, Ints]:
    none = np.full(len(case.points), -1)
    if hide_answer:
        return none, none
    return BallGraph([case]).groups[case.ranks(case.points)] % len(PALETTE), none
