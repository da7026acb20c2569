"""Works ahead on jobs whose results may be needed, and stands aside when the cores are."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from threading import Event
from typing import Generic, TypeVar

from debugger.running import Cancelled

Result = TypeVar("Result")


class Prefetcher(Generic[Result]):
    """Runs jobs in the order given. A job must raise Cancelled soon after `stop` is set."""

    def __init__(self, workers: int) -> None:
        self.stop, self._pool = Event(), ThreadPoolExecutor(workers)
        self._futures: dict[Callable[[], Result], Future[Result]] = {}

    def add(self, job: Callable[[], Result]) -> None:
        self._futures[job] = self._pool.submit(job)

    def take(self, job: Callable[[], Result]) -> Result:
        return self._futures.pop(job).result()

    def pause(self) -> None:
        self.stop.set()
        for future in self._futures.values():
            future.cancel()

    def resume(self) -> None:
        """Begin again the jobs that `pause` stopped."""
        wait([future for future in self._futures.values() if not future.cancelled()])
        self.stop.clear()
        for job, future in self._futures.items():
            if future.cancelled() or isinstance(future.exception(), Cancelled):
                self.add(job)

    def close(self) -> None:
        self.pause()
        self._pool.shutdown()
