"""Easy billiards on a felt table."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from solvers import BILLIARDS, BilliardsCase, Budget
from solvers.arrays import Ints
from solvers.billiards.lanes import Lanes
from solvers.errors import counted
from solvers.i18n import ngettext
from solvers.problem import Solution
from viz.views.billiards import board, lesson
from viz.views.billiards.explain import MOST_EXPLAINED
from viz.views.timeline import PALETTE, Show
from viz.views.view import Story, View

if TYPE_CHECKING:
    from viz.views.picture import Painter


def summary(solution: Solution) -> str:
    return f"{counted(solution.bound, 'ball')} left"


def describe(case: BilliardsCase, solution: Solution, budget: Budget) -> Story:
    balls, hits = counted(len(case.points), "ball"), counted(len(solution.moves), "hit")
    detail = f"{balls} in {counted(solution.bound, 'group')}, {hits}"
    headline = f"Fewest balls left: {solution.bound:,}"
    return Story(solution.moves, headline, detail, solution=solution)


def explained(case: BilliardsCase, moves: Ints, solved: Story) -> Story:
    detail = "Grow a tree in each group, then hit from the leaves inward."
    if len(case.points) > MOST_EXPLAINED:
        detail = f"The search is explained for up to {MOST_EXPLAINED:,} balls."
    return solved._replace(detail=detail)


def marks(case: BilliardsCase, story: Story, veiled: bool) -> tuple[Ints, Ints]:
    none = np.full(len(case.points), -1)
    return none if veiled else Lanes([case]).groups[case.ranks(case.points)] % len(PALETTE), none


def added(case: BilliardsCase, selected: Sequence[int], at: list[int] | None) -> list[int]:
    """The place clicked, or else the nearest free one in the row of the selected or last ball."""
    if at is not None or not len(case.points):
        return at or [0, 0]
    x, y = case.points[selected[-1] if selected else -1].tolist()
    taken = set(case.points[case.points[:, 1] == y, 0].tolist())
    step = 1 if x < 10**8 else -1  # away from the limit
    while x in taken:
        x += step
    return [x, y]


def painter(show: Show) -> Painter:
    from viz.views.billiards.painter import BoardPainter

    return BoardPainter(show)


VIEW = View(
    problem=BILLIARDS,
    folder=Path(__file__).parent,
    noun="ball",
    count_points=lambda count: ngettext("{count:,} ball", "{count:,} balls", count),
    goal="Leave as few balls as you can.",
    most_drawn=200_000,
    describe=describe,
    summary=summary,
    timeline=board.timeline,
    painter=painter,
    make_lesson=lesson.lesson,
    marks=marks,
    added=added,
    explain=explained,
)
