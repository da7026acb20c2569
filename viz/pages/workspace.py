"""The one place that holds a visitor's current case, its history and what is known about it."""

import secrets
from collections import deque
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple
from weakref import WeakKeyDictionary

from solvers import InputError
from solvers.problem import Case, Solution
from viz.pages.jobs import Jobs
from viz.scenes.scenery import Scenery

# (steps, bytes): history is cut back to that many steps while it weighs more than that.
_HISTORY_LIMITS = ((200, 0), (30, 2**20), (1, 128 * 2**20))


class Snapshot(NamedTuple, Generic[Case]):
    name: str
    cases: tuple[Case, ...]
    current: int
    origin: str  # the same for every edit of one opened file
    output: bytes | None = None  # a program's output for these cases
    weight: int = 0  # the memory that this snapshot added


class Workspace(Generic[Case]):
    def __init__(self, scenery: Scenery[Case], name: str, cases: Sequence[Case]) -> None:
        self.scenery, self.problem = scenery, scenery.problem
        self.now = Snapshot(name, tuple(cases), 0, secrets.token_hex(4))
        self.past: list[Snapshot[Case]] = []
        self.future: list[Snapshot[Case]] = []
        self.fault: InputError | None = None
        self.jobs = Jobs()
        self.answers: WeakKeyDictionary[Case, Solution] = WeakKeyDictionary()
        self._inbox: deque[Callable[[], None]] = deque()
        self._stamps: dict[str, str] = {}

    @property
    def case(self) -> Case:
        return self.now.cases[self.now.current]

    @property
    def subject(self) -> str:
        """Names the current case through all of its edits."""
        return f"{self.now.origin}-{self.now.current}"

    def stamp(self, editor: str) -> str:
        """A widget key that changes whenever anything but this editor changes the case.

        Streamlit drops input on its way to a widget that is reset, so an editor is never reset
        by its own edits.
        """
        return self._stamps.setdefault(editor, f"{editor}-{secrets.token_hex(4)}")

    def later(self, action: Callable[[], None]) -> Callable[[], None]:
        """A widget callback that queues the action, to run after the table's edits are in."""
        return lambda: self._inbox.append(action)

    def work_through_inbox(self) -> None:
        while self._inbox:
            self.attempt(self._inbox[0])
            self._inbox.popleft()  # only now: a rerun may interrupt the action, and must repeat it

    def attempt(self, action: Callable[[], None]) -> None:
        self.fault = None
        try:
            action()
        except InputError as fault:
            self.fault = fault.with_traceback(None)

    def open(self, name: str, cases: Sequence[Case], current: int = 0) -> None:
        weight = sum(3 * case.table.nbytes // 2 + 500 for case in cases)
        self._record(Snapshot(name, tuple(cases), current, secrets.token_hex(4), None, weight), "")

    def edit(self, case: Case, editor: str = "") -> None:
        cases, at = self.now.cases, self.now.current
        weight = 3 * case.table.nbytes // 2 + 8 * len(cases)
        edited = (*cases[:at], case, *cases[at + 1 :])
        self._record(self.now._replace(cases=edited, weight=weight), editor)

    def pick(self, current: int) -> None:
        if current != self.now.current:
            self._become(self.now._replace(current=current), "")

    def remember(self, case: Case, solution: Solution) -> None:
        """Keep the score for as long as the case lives. Its moves could be large."""
        self.answers[case] = solution._replace(moves=self.problem.no_moves)

    def set_output(self, output: bytes | None) -> None:
        self.now = self.now._replace(output=output)

    def undo(self) -> None:
        self._travel(self.past, self.future)

    def redo(self) -> None:
        self._travel(self.future, self.past)

    def _travel(self, source: list[Snapshot[Case]], sink: list[Snapshot[Case]]) -> None:
        if source:
            sink.append(self.now)
            snapshot = source.pop()
            if snapshot.origin == self.now.origin:  # an output is not an edit
                snapshot = snapshot._replace(output=self.now.output)
            self._become(snapshot, "")

    def _record(self, snapshot: Snapshot[Case], editor: str) -> None:
        self.past, self.future = [*self.past, self.now], []
        for steps, most in _HISTORY_LIMITS:
            while len(self.past) > steps and sum(old.weight for old in self.past) > most:
                del self.past[0]
        self._become(snapshot, editor)

    def _become(self, snapshot: Snapshot[Case], editor: str) -> None:
        self.now, self.fault = snapshot, None
        self._stamps = {name: stamp for name, stamp in self._stamps.items() if name == editor}
