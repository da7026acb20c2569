"""Searches for the page: a moment in place, then a process of their own.

A process can be stopped at once, returns its memory, and never holds up other visitors.
"""

import pickle
import subprocess
import sys
import threading
from collections import OrderedDict
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Protocol, TypeVar

from solvers import Budget

FIRST_BUDGET = 10.0
LONGEST_BUDGET = 1_000.0
_MOMENT = 0.25
_GRACE = 10.0  # for start-up, and for a solver that is slow to notice its deadline
_MOST_REMEMBERED = 8
_SLOTS = threading.Semaphore(4)  # searches at once, over all visitors


class Provable(Protocol):
    @property
    def proved(self) -> bool: ...


Result = TypeVar("Result", bound=Provable)
Key = tuple[object, ...]


class Job:
    """One search, and the best result so far. `task` takes a Budget and must be picklable."""

    def __init__(self, task: Callable[[Budget], Any]) -> None:
        self._task = task
        self.result = task(Budget(_MOMENT))
        self.seconds, self.running, self.died = 0.0, False, False
        self.spent, self.progress = 0.0, ""
        self._cancelled = threading.Event()
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, seconds: float) -> None:
        self.seconds, self.running, self._cancelled = seconds, True, threading.Event()
        self.spent, self.progress, self.died = 0.0, "waiting for its turn", False
        threading.Thread(target=self._supervise, args=[self._cancelled], daemon=True).start()

    def cancel(self) -> None:
        """It starts again when it is next wanted."""
        if self.running:
            self._cancelled.set()
            self.running, self.seconds = False, 0
            if self._process:
                self._process.kill()

    def _supervise(self, cancelled: threading.Event) -> None:
        answered = False
        with _SLOTS, suppress(EOFError, OSError, pickle.UnpicklingError):
            answered = not cancelled.is_set() and self._run_worker(cancelled)
        if not cancelled.is_set():
            self.died, self.running = not answered, False

    def _run_worker(self, cancelled: threading.Event) -> bool:
        self.progress = "starting"
        process = self._process = subprocess.Popen(
            [sys.executable, "-m", "viz.pages.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
        )
        assert process.stdin and process.stdout
        overdue = threading.Timer(self.seconds + _GRACE, process.kill)
        overdue.daemon = True
        overdue.start()
        with process:
            try:
                process.stdin.write(pickle.dumps((self._task, self.seconds)))
                process.stdin.close()
                while not cancelled.is_set():
                    self.spent, news = pickle.load(process.stdout)
                    if not isinstance(news, str):
                        self.result = news
                        return True
                    self.progress = news
            finally:
                overdue.cancel()
                process.kill()
        return False


class Jobs:
    """A visitor's last few searches. Only those that the screen on show has asked for run."""

    def __init__(self) -> None:
        self._known: OrderedDict[Key, Job] = OrderedDict()
        self.wanted: list[Job] = []
        self.busy = False  # one was running when it was asked for, so its result is still to come

    def start_screen(self) -> None:
        self.wanted, self.busy = [], False

    def job(self, key: Key, task: Callable[[Budget], Provable]) -> Job:
        job = self._known[key] = self._known.get(key) or Job(task)
        self._known.move_to_end(key)
        if len(self._known) > _MOST_REMEMBERED:
            self._known.popitem(last=False)[1].cancel()
        if not job.result.proved and not job.seconds:
            job.start(FIRST_BUDGET)
        self.wanted.append(job)
        self.busy |= job.running
        return job

    def result(self, key: Key, task: Callable[[Budget], Result]) -> Result:
        result: Result = self.job(key, task).result
        return result

    def stop_unwanted(self) -> None:
        for job in list(self._known.values()):
            if job not in self.wanted:
                job.cancel()

    def stop(self) -> None:
        self.start_screen()
        self.stop_unwanted()
