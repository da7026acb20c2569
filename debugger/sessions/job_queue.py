"""Runs a few jobs at a time: by rank, and then first come, first served."""

from collections.abc import Callable
from enum import IntEnum, auto
from operator import attrgetter
from threading import Event, Lock, Thread

from debugger.running import Cancelled

_rank_of = attrgetter("rank")


class Rank(IntEnum):
    VERDICT = auto()
    EXPLANATION = auto()
    FIX = auto()


class Job:
    """Work that raises Cancelled soon after its event is set.

    If it keeps a job of an earlier rank waiting, it is stopped, and begun again later.
    """

    def __init__(self, work: Callable[[Event], None], rank: Rank = Rank.VERDICT) -> None:
        self.work, self.rank = work, rank
        self.stop, self.is_cancelled = Event(), False


class JobQueue:
    def __init__(self, slots: int) -> None:
        self._slots, self._lock = slots, Lock()
        self._waiting: list[Job] = []  # in the order in which they will start
        self._running: list[Job] = []

    def submit(self, job: Job) -> None:
        with self._lock:
            self._waiting.append(job)
            self._advance()

    def demote(self, job: Job, rank: Rank) -> None:
        with self._lock:
            job.rank = rank
            self._advance()

    def cancel(self, job: Job) -> None:
        with self._lock:
            job.is_cancelled = True
            job.stop.set()
            if job in self._waiting:
                self._waiting.remove(job)

    def place(self, job: Job) -> int | None:
        """From 1, for a job that waits."""
        with self._lock:
            return self._waiting.index(job) + 1 if job in self._waiting else None

    @property
    def length(self) -> int:
        """How many jobs wait for their verdicts."""
        with self._lock:
            return sum(job.rank is Rank.VERDICT for job in self._waiting)

    @property
    def is_shared(self) -> bool:
        return len(self._running) + len(self._waiting) > 1

    def _advance(self) -> None:
        self._waiting.sort(key=_rank_of)
        while self._waiting and len(self._running) < self._slots:
            self._running.append(self._waiting.pop(0))
            Thread(target=self._run, args=self._running[-1:], daemon=True).start()
        going_on = [job for job in self._running if not job.stop.is_set()]
        without_slot = self._waiting[self._slots - len(going_on) :]
        least_to_lose = sorted(going_on, key=_rank_of)[::-1]  # the last rank, the latest start
        for waiting, running in zip(without_slot, least_to_lose, strict=False):
            if waiting.rank < running.rank:
                running.stop.set()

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
