"""Samples a running program, and decides whether it has passed a limit."""

from __future__ import annotations

import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from debugger.running.launchers import ExitStatus, Launcher, size_of
from debugger.running.limits import MOST_STDERR_BYTES, MOST_STDOUT_BYTES, Limits
from debugger.termination import Cause, Termination

if TYPE_CHECKING:
    import psutil

TICK_SECONDS = 0.025
_TICKS_PER_LISTING = 10  # listing a program's children reads every process of the machine
_SPARE_MEGABYTES = 256  # a program may pass its limit by this much, so that its true peak shows
_LEAST_IDLE_SECONDS = 0.5
_KILL_CODES = (-1, -2, -9, -15)  # SIGHUP, SIGINT, SIGKILL and SIGTERM
_ASLEEP = {"sleeping", "stopped", "zombie"}  # psutil's names
SHOWS_SLEEP = sys.platform not in ("win32", "darwin")  # there, a waiting process is "running" too
_BUSY_PATIENCE = 5  # how much longer a program may stand still there while no core is free


class Monitor:
    """Samples one run at each tick. Most runs are over before the first.

    Time on the clock counts only while the program sleeps, so a busy machine accuses no one.
    Where sleep does not show, a program is asleep if it uses no time though a core is free.
    """

    def __init__(self, launcher: Launcher, limits: Limits, most_megabytes: int) -> None:
        self._launcher, self._limits = launcher, limits
        self._cap = limits.megabytes + _SPARE_MEGABYTES if limits.megabytes else most_megabytes
        self._processes: list[psutil.Process] = []
        self._ticks = 0
        self._idle_seconds = self._seconds_when_active = self._free_core_seconds = 0.0
        self._stopped_for: Termination | None = None
        self.seconds = self.megabytes = 0.0

    def must_stop(self) -> bool:
        """Call at each tick. Once true, it stays so."""
        self._stopped_for = self._stopped_for or self._tick()
        return self._stopped_for is not None

    def finish(self, status: ExitStatus) -> Termination | None:
        """Take the final figures. None if the program ended well and within its limits."""
        self.seconds = max(status.seconds, self.seconds)
        self.megabytes = status.megabytes or self.megabytes
        if known := self._stopped_for or self._output_excess():
            return known
        is_late = self.seconds > self._limits.seconds
        if status.code and not is_late:
            cause = Cause.KILLED if status.code in _KILL_CODES else Cause.CRASHED
            return Termination(cause, code=status.code)
        if (limit := self._limits.megabytes) and self.megabytes > limit:
            return Termination(Cause.PEAK_MEMORY, limit, self.megabytes)
        return Termination(Cause.CPU_TIME, self._limits.seconds) if is_late else None

    def _tick(self) -> Termination | None:
        self._ticks += 1
        self._idle_seconds += TICK_SECONDS
        if self._ticks > 1:
            self._sample()
        if excess := self._output_excess():
            return excess
        if self.megabytes > self._cap:
            return Termination(Cause.MEMORY_CAP, self._limits.megabytes, self._cap)
        limit = self._limits.seconds
        if self.seconds > limit or self._ticks * TICK_SECONDS > 30 * limit + 10:
            return Termination(Cause.CPU_TIME, limit)
        if self._idle_seconds > max(limit, _LEAST_IDLE_SECONDS):
            if not self._has_running_thread():
                return Termination(Cause.IDLE_TIME, limit)
            self._idle_seconds = 0
        return None

    def _output_excess(self) -> Termination | None:
        if size_of(self._launcher.stdout) > MOST_STDOUT_BYTES:
            return Termination(Cause.STDOUT_SIZE, MOST_STDOUT_BYTES >> 20)
        if size_of(self._launcher.stderr) >= MOST_STDERR_BYTES:  # in a sandbox it cannot pass this
            return Termination(Cause.STDERR_SIZE, MOST_STDERR_BYTES >> 20)
        return None

    def _sample(self) -> None:
        import psutil

        if self._ticks % _TICKS_PER_LISTING == 2 or not self._processes:
            with suppress(psutil.Error):
                self._processes = self._launcher.processes()
        seconds = resident = 0.0
        states = set()
        for process in self._processes:
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:4])  # its own, and its finished children's
                memory = process.memory_info()
                resident += getattr(memory, "peak_wset", memory.rss)
                states.add(process.status())
        self.seconds = max(self.seconds, seconds)
        self.megabytes = max(self.megabytes, resident / 2**20)
        # With no live process to see, it is the fork server that is waiting for a core.
        states.discard(psutil.STATUS_ZOMBIE)
        is_awake = not states or (SHOWS_SLEEP and states - _ASLEEP)
        was_busy = not (SHOWS_SLEEP or self._core_was_free())
        if is_awake or self.seconds > self._seconds_when_active + 0.015:
            self._idle_seconds, self._seconds_when_active = 0, self.seconds
        elif was_busy:
            self._idle_seconds -= TICK_SECONDS * (1 - 1 / _BUSY_PATIENCE)

    def _core_was_free(self) -> bool:
        """Whether any core has been idle since the last call."""
        import psutil

        before, self._free_core_seconds = self._free_core_seconds, psutil.cpu_times().idle
        return bool(self._free_core_seconds > before)

    def _has_running_thread(self) -> bool:
        # A process shows only its first thread's state, and Java's works in another.
        import psutil

        for process in self._processes if psutil.LINUX else ():
            with suppress(psutil.Error):
                if {psutil.Process(thread.id).status() for thread in process.threads()} - _ASLEEP:
                    return True
        return False
