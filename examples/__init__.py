"""The catalogue of example inputs and puzzles. A problem's first example greets a new visitor."""

from pathlib import Path
from typing import NamedTuple

from examples.puzzles import PUZZLE_LISTS
from solvers.i18n import _


class Example(NamedTuple):
    problem: str
    name: str
    title: str
    lesson: str
    idea: str = ""  # only a puzzle has one, to be shown once it is solved

    def read(self) -> bytes:
        folder = Path(__file__).parent / ("puzzles" if self.idea else "")
        return (folder / self.problem / f"{self.name}.in").read_bytes()


_ENTRIES = {
    "billiards": [
        (
            "groups",
            _("Several groups"),
            _("Knock balls off the table until as few as possible remain."),
        ),
        ("sample", _("Official sample"), _("The two cases of ZOJ 3761. Both leave one ball.")),
        ("chain", _("A long chain"), _("One hit moves a whole row, yet only one place empties.")),
        (
            "staircase",
            _("A staircase"),
            _("Each step links the next, so only the ends are safe to hit."),
        ),
        (
            "bridge",
            _("A bridge"),
            _("One ball joins two clumps. Hit it too early and two are left."),
        ),
        ("spiral", _("A spiral"), _("Far-apart balls are linked if they share a row or a column.")),
        (
            "loners",
            _("No move at all"),
            _("No two balls share a row or a column, so all of them stay."),
        ),
    ],
    "balloon": [
        (
            "order",
            _("Order matters"),
            _("Three lines pop everything. Their order decides the score."),
        ),
        ("sample", _("Official sample"), _("The case from PKU Campus 2014. Two shots score 6.")),
        ("single", _("One balloon alone"), _("A shot at a single balloon beats any line here.")),
        (
            "fewer",
            _("Fewer shots are best"),
            _("Four shots are allowed, but late ones earn little."),
        ),
        (
            "crossing",
            _("No sparing"),
            _("The first line through the middle balloon has to take it."),
        ),
        (
            "impossible",
            _("Impossible"),
            _("No three corners of a cube are in line, so three shots fail."),
        ),
        (
            "weave",
            _("A woven saddle"),
            _("Two families of straight lines cover the same 25 balloons."),
        ),
    ],
}
EXAMPLES = {
    problem: [Example(problem, *entry) for entry in entries]
    for problem, entries in _ENTRIES.items()
}
PUZZLES = {
    problem: [Example(problem, *entry) for entry in entries]
    for problem, entries in PUZZLE_LISTS.items()
}


def catalogue(problem: str) -> dict[str, Example]:
    """A problem's examples and then its puzzles, by name."""
    return {entry.name: entry for entry in [*EXAMPLES[problem], *PUZZLES.get(problem, [])]}
