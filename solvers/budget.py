"""Time allowed for a search, and the channel for its progress."""

import math
import time
from collections.abc import Callable

from solvers.i18n import Message, _


class OutOfTimeError(Exception):
    """Unwinds a search, whose caller then returns what is known so far."""


class Budget:
    """A deadline counted from now. `on_progress` is given one line a few times a second."""

    def __init__(
        self, seconds: float = math.inf, on_progress: Callable[[Message], None] | None = None
    ) -> None:
        self.seconds, self.on_progress = seconds, on_progress
        self.status: Callable[[], Message] = lambda: _("working")  # what `check` reports
        self._started = self._reported = time.monotonic()

    @property
    def spent(self) -> float:
        return time.monotonic() - self._started

    @property
    def left(self) -> float:
        return self.seconds - self.spent

    def check(self) -> None:
        """Report progress, and raise OutOfTimeError once the deadline has passed."""
        self.report(self.status)
        if self.left <= 0:
            raise OutOfTimeError

    def report(self, progress: Callable[[], Message]) -> None:
        if self.on_progress and time.monotonic() - self._reported > 0.25:
            self._reported = time.monotonic()
            self.on_progress(progress())

    def renewed(self) -> "Budget":
        return Budget(self.seconds, self.on_progress)
