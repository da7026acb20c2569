"""The record that each problem fills in so that it can be shown.

A point is a row of the case's table, counted from 0.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Generic, NamedTuple

from solvers import Budget, InputError
from solvers.arrays import Ints
from solvers.i18n import _
from solvers.problem import Case, Problem, Solution
from viz.views.timeline import FactTable, Lesson, Mode, Show, Timeline, Tone, Words

if TYPE_CHECKING:
    from viz.views.picture import Painter


class Story(NamedTuple):
    """Moves to show, and what to say about them."""

    moves: Ints
    headline: str
    detail: str = ""
    tone: Tone = "plain"
    proved: bool = True
    fault: int | None = None  # the move to mark as the mistake
    illegal: bool = False  # that move is drawn but never made
    solution: Solution | None = None  # what the story was made from
    step_words: tuple[tuple[int, Words], ...] = ()  # each is said instead, from its step on

    @property
    def words(self) -> Words:
        return {"headline": self.headline, "detail": self.detail, "tone": self.tone}


class SpareColumns(NamedTuple):
    """A control, such as the number of shots, for how many columns follow the first `fixed`."""

    label: str
    name: str
    range: range
    fixed: int


@dataclass(frozen=True, kw_only=True)
class View(Generic[Case]):
    problem: Problem[Case]
    folder: Path  # holds scene.js, whose default export is a Scene, and perhaps scene.css
    goal: str  # the task in one sentence, which gives nothing away
    most_drawn: int
    uses_plotly: bool = False
    spare_columns: SpareColumns | None = None

    # The story of a solution. The budget is for any search that its words need. Must pickle.
    describe: Callable[[Case, Solution, Budget], Story]
    summary: Callable[[Solution], str]  # a proved answer in a few words
    # The last argument is `hide_answer`: leave out whatever would give the answer away.
    timeline: Callable[[Case, Story, Mode, bool], Timeline]
    painter: Callable[[Show], Painter]  # should import Pillow only when it is called
    make_lesson: Callable[[View[Case]], Lesson]

    # For each point, its index in PALETTE and its chosen column of the table; -1 is none.
    marks: Callable[[Case, Story, bool], tuple[Ints, Ints]]
    # The row that "add" makes, from the selected points and the place clicked, or InputError.
    added: Callable[[Case, Sequence[int], list[int] | None], list[int]]
    # Explain's story, from the moves made in it by hand and the solved story.
    explain: Callable[[Case, Ints, Story], Story] = lambda case, moves, solved: solved
    # For a game that cannot be won: None while a move remains, and then the closing verdict.
    closing: Callable[[Case, Ints, Story], str | None] = lambda case, moves, solved: None
    # Facts about the selected points. A view may extend `FactTable` with more for its own scene.
    selection_facts: Callable[[Case, Story, Mode, Sequence[int]], FactTable | None] = (
        lambda *given: None
    )
    most_selected: Callable[[Mode], int] = lambda mode: 1

    @cached_property
    def lesson(self) -> Lesson:
        return self.make_lesson(self)

    def story(self, case: Case, budget: Budget) -> Story:
        """Solve the case, and describe the solution."""
        return self.describe(case, self.problem.solve(case, budget), budget)

    def require_drawable(self, case: Case) -> None:
        if len(case.points) > self.most_drawn:
            raise InputError(_("the picture is limited to {most:,} points", most=self.most_drawn))
