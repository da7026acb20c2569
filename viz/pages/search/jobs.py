"""A long search in a process of its own.

A process can be stopped at once, returns its memory, and never holds up other visitors.
"""

import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from solvers import Budget
from solvers.i18n import _

_GRACE_SECONDS = 10.0  # for start-up, and for a solver that is slow to notice its deadline
_SECONDS_TO_STOP = 1.5  # for a cancelled search to hand over what it has found
_SLOTS = threading.Semaphore(4)  # searches at once, over all visitors

Task = Callable[[Budget], Any]
OnResult = Callable[[Any, bool], None]


class Job:
    """Runs a picklable task with a budget of `seconds`.

    Another thread gives `on_result` the result, and whether cancelling cut the search short.
    """

    def __init__(self, task: Task, seconds: float, on_result: OnResult) -> None:
        self.seconds, self.spent = seconds, 0.0
        self.progress: str = _("waiting for its turn")
        self.running, self.died, self._cancelled = True, False, False
        self._stop = threading.Event()
        threading.Thread(target=self._supervise, args=[task, on_result], daemon=True).start()

    def cancel(self) -> None:
        self._cancelled = True
        self._stop.set()

    def _supervise(self, task: Task, on_result: OnResult) -> None:
        answered = False
        with _SLOTS, suppress(EOFError, OSError, pickle.UnpicklingError):
            if not self._cancelled:
                on_result(self._run_worker(task), self._cancelled)
                answered = True
        self.died, self.running = not answered, False

    def _run_worker(self, task: Task) -> Any:
        self.progress = _("starting")
        with subprocess.Popen(
            [sys.executable, "-m", "viz.pages.search.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[3],
        ) as process:
            assert process.stdin and process.stdout
            try:
                process.stdin.write(pickle.dumps((task, self.seconds)))
                process.stdin.flush()
                threading.Thread(target=self._end, args=[process], daemon=True).start()
                while True:
                    self.spent, report = pickle.load(process.stdout)
                    if not isinstance(report, str):
                        return report
                    self.progress = report
            finally:
                process.kill()
                self._stop.set()

    def _end(self, process: subprocess.Popen[bytes]) -> None:
        """Once the job is cancelled or overdue, ask the worker to stop, and then kill it."""
        assert process.stdin
        self._stop.wait(self.seconds + _GRACE_SECONDS)
        process.stdin.close()
        with suppress(subprocess.TimeoutExpired):
            process.wait(_SECONDS_TO_STOP)
        process.kill()
