"""One visitor's program."""

from collections.abc import Sequence
from threading import RLock
from typing import Any

from debugger.finding import Finding
from debugger.sessions.build import Cases
from debugger.sessions.run import Machine, Run
from debugger.sessions.status import Status
from debugger.sessions.submission import Submission, submitted
from solvers import PROBLEMS, InputError
from solvers.i18n import Message, _

_LONGEST_QUEUE = 100


class Session:
    """It has one job at most. No method blocks or raises."""

    is_watched = False  # whether a file feeds it

    def __init__(self, machine: Machine) -> None:
        self._machine, self._lock = machine, RLock()
        self._earlier: dict[str, Sequence[Cases]] = {}
        self._run: Run | None = None
        self._idle = Status()  # while there is no run

    def run(
        self, text: str | bytes, name: str, problem: str | None = None, language: str | None = None
    ) -> None:
        """End the old job, and queue this text. What is None is worked out."""
        with self._lock:
            try:
                submission = self._submitted(text, name, language)
                if problem and problem not in PROBLEMS:
                    raise InputError(_("no problem is called {name}", name=problem))
            except InputError as fault:
                self._refuse(fault.message, name)
                return
            self._end_run()
            version = self._idle.version + 1
            status = Status(version, submission.name, submission.text, problem, submission.language)
            if self._machine.hunts.length < _LONGEST_QUEUE:
                self._run = Run(self._machine, submission, status, self._earlier)
            else:
                full = _("the queue is full; run the program again in a minute")
                self._idle = status._replace(refusal=full)

    def status(self) -> Status:
        with self._lock:
            return self._run.status() if self._run else self._idle

    def attempt(self, cases: Cases) -> Finding[Any] | None:
        """The program's result on cases of the status's problem, or None until it is known.

        Cases that were not judged run again once others have been tried.
        """
        run = self._run
        return run.attempt(cases) if run else None

    def close(self) -> None:
        """End the job, and delete the source. The session can be used again."""
        self._end_run()

    def _submitted(self, text: str | bytes, name: str, language: str | None) -> Submission:
        return submitted(text, name, language)

    def _refuse(self, reason: Message, name: str) -> None:
        with self._lock:
            self._end_run()
            self._idle = Status(self._idle.version + 1, name, refusal=reason)

    def _end_run(self) -> None:
        with self._lock:
            self._idle = Status(self.status().version)
            if self._run:
                self._run.end()
            self._run = None
