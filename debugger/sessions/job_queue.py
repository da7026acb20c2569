"""Runs a few jobs at a time, first come, first served."""

from collections.abc import Callable
from threading import Event, Lock, Thread

from debugger.running import Cancelled


class Job:
    """Work that raises Cancelled soon after its event is set.

    A background job runs only while no other waits. It is stopped for one, and begun again later.
    """

    def __init__(self, work: Callable[[Event], None], is_background: bool = False) -> None:
        self.work, self.is_background = work, is_background
        self.stop, self.is_cancelled = Event(), False


class JobQueue:
    def __init__(self, slots: int) -> None:
        self._slots, self._lock = slots, Lock()
        self._waiting: list[Job] = []
        self._running: list[Job] = []

    def submit(self, job: Job) -> None:
        with self._lock:
            self._waiting.append(job)
            self._advance()

    def cancel(self, job: Job) -> None:
        with self._lock:
            job.is_cancelled = True
            job.stop.set()
            if job in self._waiting:
                self._waiting.remove(job)
            self._advance()

    def place(self, job: Job) -> int | None:
        """From 1, for a job that waits and is not in the background."""
        with self._lock:
            line = self._foreground()
            return line.index(job) + 1 if job in line else None

    @property
    def length(self) -> int:
        """How many jobs have a place."""
        with self._lock:
            return len(self._foreground())

    def _foreground(self) -> list[Job]:
        return [job for job in self._waiting if not job.is_background]

    def _advance(self) -> None:
        while self._waiting and len(self._running) < self._slots:
            job = (self._foreground() or self._waiting)[0]
            self._waiting.remove(job)
            self._running.append(job)
            Thread(target=self._run, args=[job], daemon=True).start()
        lacking = len(self._foreground()) - sum(job.stop.is_set() for job in self._running)
        yielding = [job for job in self._running if job.is_background and not job.stop.is_set()]
        for job in yielding[::-1][: max(lacking, 0)]:  # the latest has the least to lose
            job.stop.set()

    def _run(self, job: Job) -> None:
        was_stopped = False
        try:
            job.work(job.stop)
        except Cancelled:
            was_stopped = job.stop.is_set()
        finally:
            with self._lock:
                self._running.remove(job)
                if was_stopped and not job.is_cancelled:
                    job.stop = Event()
                    self._waiting.insert(0, job)
                self._advance()
