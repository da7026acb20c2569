"""What each problem supplies so that it can be shown."""

from base64 import b64encode
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple

import numpy as np

from solvers import Budget, InputError
from solvers.arrays import Ints
from solvers.problem import Case, Problem, Solution

Json = dict[str, Any]
Tone = Literal["plain", "good", "bad", "unsure"]

# After Okabe and Ito's colour-blind-safe set, lightened where it would sink into a dark stage.
PALETTE = ("#F0C93A", "#56B4E9", "#F2803D", "#E58FC0", "#3FD6A8", "#F4F1EA", "#A79BFF", "#C9A27A")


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


@dataclass(frozen=True, kw_only=True)
class Scenery(Generic[Case]):
    problem: Problem[Case]
    most_drawn: int
    story: Callable[[Case, Budget], Story]
    summary: Callable[[Solution], str]  # a proved answer in a few words
    timeline: Callable[[Case, Story], Json]
    edit: Callable[[Case, Json], Case]  # applies a gesture, or raises InputError

    def require_drawable(self, case: Case) -> None:
        if len(case.points) > self.most_drawn:
            raise InputError(f"the picture is limited to {self.most_drawn:,} points")


def packed(values: Ints) -> Json:
    """Whole numbers as the narrowest typed array that holds them, in base64."""
    reach = int(np.abs(values).max(initial=0))
    size = 1 if reach < 2**7 else 2 if reach < 2**15 else 4
    return {"size": size, "base64": b64encode(values.astype(f"<i{size}").tobytes()).decode()}


def words(story: Story) -> Json:
    return {"headline": story.headline, "detail": story.detail, "tone": story.tone}
