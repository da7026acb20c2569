"""All that the page holds for one visitor and one problem."""

from base64 import b64decode
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, Generic

from examples import EXAMPLES
from solvers import InputError
from solvers.coach import Review
from solvers.hunt.bench import Bench
from solvers.hunt.rounds import Round
from solvers.limits import MAX_FILE_BYTES
from solvers.problem import Case, Solution
from viz.pages.jobs import Jobs
from viz.state.edits import Message
from viz.state.work import File, History, Work
from viz.views.view import Mode, Story, View

MODES: Mapping[Mode, str] = {
    "watch": "Watch",
    "edit": "Edit",
    "explain": "Explain",
    "play": "Play by hand",
    "check": "Check",
}


class Desk(Generic[Case]):
    """`history` is the work itself. The rest is how it is being looked at, which Undo ignores."""

    def __init__(self, view: View[Case], bench: Bench[Case] | None = None) -> None:
        self.view, self.problem, self.bench = view, view.problem, bench
        example = EXAMPLES[self.problem.name][0]
        file = File(example.title, self.problem.parse(example.read()), example.lesson)
        self.history = History(Work.of(view, file))
        self.greeting = self.history  # what a first link or failure replaces, with no Undo to it
        self.mode: Mode = "check" if bench else "watch"
        self.choices: dict[str, str] = {}  # the sidebar's tabs and the generator's settings
        self.selection: tuple[str, list[int]] = "", []  # a subject, and ids of its rows
        self.fault: InputError | None = None  # why the latest message was refused
        self.jobs = Jobs()
        self.answers: dict[Case, Solution] = {}  # of the cases in the picker
        self.orders: list[tuple[str, Callable[[], tuple[str, bytes] | None]]] = []  # downloads

        self.review: tuple[Case, Review] | None = None  # the latest, whose proofs are reused
        self.hint: tuple[Work[Case], int] | None = None  # asked for after this many moves
        self.unveiled: Case | None = None
        self.solved: set[str] = set()  # puzzles

        self.touring = False  # a new output opens on its first failure
        self.outputs: tuple[bytes, ...] = ()  # pasted into Find my bug
        self.round: Round[Case] | None = None  # what follows them, once that is worked out
        self.adopted = ""  # the key of the failing input that was opened last

    @property
    def work(self) -> Work[Case]:
        return self.history.now

    @property
    def selected(self) -> list[int]:
        subject, ids = self.selection
        return ids[-self.view.most_selected(self.mode) :] if subject == self.work.subject else []

    def record(self, work: Work[Case]) -> None:
        self.history = self.history.then(work)

    def arrive(self, work: Work[Case]) -> None:
        """Open work that the visitor came for."""
        self.history = History(work) if self.history is self.greeting else self.history.then(work)

    def pick(self, index: int) -> None:
        self.history = self.history._replace(now=self.work.at(index))

    def solved_story(self) -> Story:
        case = self.work.case
        job = self.jobs.job(
            ("story", case), partial(_story, self.problem, self.view.describe, case)
        )
        story: Story = job.result
        assert story.solution
        self.answers[case] = story.solution
        if job.running and not story.solution.proved:
            return story._replace(headline="Searching…", detail="Nothing shown is proved yet.")
        return story


def _story(problem: Any, describe: Any, case: Any, budget: Any) -> Any:
    return describe(case, problem.solve(case, budget), budget)


Handlers = Mapping[str, Callable[[Desk[Any], Message], None]]


def content_of(message: Message) -> bytes:
    """The file or the box of text that came with a message."""
    if "size" in message:
        raise InputError(f"it is past the limit of {MAX_FILE_BYTES >> 20} MB")
    if "data" not in message:
        raise InputError("the browser could not read it")
    return b64decode(message["data"])
