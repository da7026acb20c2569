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


class Job:
    """One search, and the best result so far. `task` takes a Budget and must be picklable."""

    def __init__(self, task: Callable[[Budget], Any]) -> None:
        self._task = task
        self.result = task(Budget(_MOMENT))
        self.seconds, self.running = 0.0, False
        self.spent, self.progress = 0.0, ""
        self._cancelled = threading.Event()
        self._process: subprocess.Popen[bytes] | None = None

    def start(self, seconds: float) -> threading.Thread:
        self.seconds, self.running, self._cancelled = seconds, True, threading.Event()
        self.spent, self.progress = 0.0, "waiting for its turn"
        thread = threading.Thread(target=self._supervise, args=[self._cancelled], daemon=True)
        thread.start()
        return thread

    def cancel(self) -> None:
        self._cancelled.set()
        self.running = False
        if self._process:
            self._process.kill()

    def _supervise(self, cancelled: threading.Event) -> None:
        try:
            with _SLOTS:
                if not cancelled.is_set():
                    self._run_worker(cancelled)
        finally:
            if not cancelled.is_set():
                self.running = False

    def _run_worker(self, cancelled: threading.Event) -> None:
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
        with suppress(EOFError, OSError, pickle.UnpicklingError), process:
            process.stdin.write(pickle.dumps((self._task, self.seconds)))
            process.stdin.close()
            while not cancelled.is_set():
                self.spent, news = pickle.load(process.stdout)
                if isinstance(news, str):
                    self.progress = news
                else:
                    self.result = news
            process.kill()
        overdue.cancel()


class Jobs:
    """A visitor's last few searches. Only the one asked for last may run."""

    def __init__(self) -> None:
        self._known: OrderedDict[tuple[object, ...], Job] = OrderedDict()
        self.current: Job | None = None

    def result(self, key: tuple[object, ...], task: Callable[[Budget], Result]) -> Result:
        if self.current and self.current.running and self._known.get(key) is not self.current:
            self.current.cancel()
            self.current.seconds = 0  # so that it starts again when it is next wanted
        job = self.current = self._known[key] = self._known.get(key) or Job(task)
        self._known.move_to_end(key)
        if len(self._known) > _MOST_REMEMBERED:
            self._known.popitem(last=False)
        if not job.result.proved and not job.seconds:
            job.start(FIRST_BUDGET)
        result: Result = job.result
        return result
