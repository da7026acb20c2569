"""Runs programs under limits, and turns how they ended into verdicts."""

from __future__ import annotations

import os
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from typing import IO, TYPE_CHECKING, NamedTuple

from debugger.evidence import Run
from debugger.running import launchers
from debugger.running.errors import Closed, JudgeError
from debugger.running.launchers import Ending, Launch, Launcher, new_launcher, require_space
from solvers.verdicts import Verdict

if TYPE_CHECKING:
    import psutil

    from debugger.running.sandbox import Sandbox

MOST_OUTPUT = 8 * 2**20  # several times the longest right answer to a stress input
MOST_ERRORS = 16 * MOST_OUTPUT  # judges ignore standard error, so debugging output gets more room
_KEPT_BYTES = 2**16  # of standard error, and of a flood
_TICK = 0.025
_TICKS_PER_CENSUS = 10  # listing a program's children reads every process of the machine
_TICKS_TO_ABORT = 200
_SPARE_MEGABYTES = 256  # a program may pass its limit by this much, so that its true peak shows
_LEAST_PATIENCE = 0.5  # seconds
_KILLED = (-1, -2, -9, -15)  # by SIGHUP, SIGINT, SIGKILL or SIGTERM, which no slip in code raises
_ASLEEP = {"sleeping", "stopped", "zombie"}  # psutil's names
_WINDOWS_CRASHES = {
    0xC0000005: "an access violation",
    0xC0000094: "a division by zero",
    0xC00000FD: "a stack overflow",
}


class Limits(NamedTuple):
    seconds: float  # of CPU time
    megabytes: float | None
    allowance: str = ""  # a sentence, where the limits are wider than the judge's for C and C++


def unwind_on_signals() -> None:
    """Make Ctrl-C and its like raise SystemExit, so that programs and their folders go too."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _: sys.exit(128 + number))


class Runner:
    """Thread-safe. Launchers are kept for reuse, one for each run that is under way at once."""

    def __init__(
        self,
        own_folder: bool,
        sandbox: Sandbox | None = None,
        stop: threading.Event | None = None,
        errors_kept: int = _KEPT_BYTES,
    ) -> None:
        self._errors_kept = errors_kept
        self._own_folder, self._sandbox, self._stop = own_folder, sandbox, stop
        self._idle: list[Launcher] = []
        self._busy = 0
        self._closed = False
        self._changed = threading.Condition()

    def run(
        self, launch: Launch, given: bytes, limits: Limits, stop: threading.Event | None = None
    ) -> Run:
        """A failure that the machine may have caused counts only if a fresh launcher repeats it."""
        with suppress(OSError):
            if not (run := self._run_once(launch, given, limits, stop, fresh=False)).doubtful:
                return run
        return self._run_once(launch, given, limits, stop, fresh=True)

    def _run_once(
        self,
        launch: Launch,
        given: bytes,
        limits: Limits,
        stop: threading.Event | None,
        fresh: bool,
    ) -> Run:
        with self._launcher(stop, fresh) as launcher:
            for file in (launcher.given, launcher.output, launcher.errors):
                file.seek(0)
                file.truncate()
            launcher.given.write(given)
            launcher.given.seek(0)
            _forget_access(launcher.given)
            launcher.start(launch, limits.seconds)
            watch = _Watch(launcher, limits, launch.most_megabytes)
            ending = self._await(launcher, watch, launch.checked, stop)
            ending = ending._replace(
                seconds=max(ending.seconds, watch.seconds),
                megabytes=ending.megabytes or watch.megabytes,
            )
            if not launchers.STREAMS_IN_MEMORY:
                require_space(1)  # or the input or the output may have been cut short
            verdict, detail = watch.verdict(ending)
            read_input = not given or _was_read(launcher.given)
            launcher.output.seek(0)
            launcher.errors.seek(max(0, _size(launcher.errors) - self._errors_kept))
            kept = _KEPT_BYTES if verdict is Verdict.OUTPUT_LIMIT else _size(launcher.output)
            return Run(
                launcher.output.read(kept),
                launcher.errors.read(self._errors_kept),
                verdict,
                detail,
                ending.seconds,
                ending.megabytes,
                read_input,
                doubtful=verdict is Verdict.RUNTIME_ERROR
                and (ending.code in _KILLED or not read_input),
            )

    def require_control(self) -> None:
        """Raise JudgeError unless a program that is known to work can be run."""
        run = self.run(Launch([sys.executable, "-V"], 8), b"", Limits(10, None))
        if run.failed:
            raise JudgeError(f"a trial run failed: {run.detail}")

    def close(self) -> None:
        """Stop the runs that are under way, and wait until nothing of them is left."""
        with self._changed:
            self._closed = True
            self._changed.wait_for(lambda: not self._busy)
            while self._idle:
                self._idle.pop().close()

    def _await(
        self, launcher: Launcher, watch: _Watch, gently: bool, stop: threading.Event | None
    ) -> Ending:
        ticks_since_stop = count()
        while not (ending := launcher.wait(_TICK)):
            if self._called_off(stop):
                raise Closed
            if watch.stopped_for or watch.look():
                ticks = next(ticks_since_stop)
                if ticks == 0 or ticks >= _TICKS_TO_ABORT:
                    launcher.stop(gently and ticks == 0)
        return ending

    def _called_off(self, stop: threading.Event | None) -> bool:
        return self._closed or any(event and event.is_set() for event in (stop, self._stop))

    @contextmanager
    def _launcher(self, stop: threading.Event | None, fresh: bool) -> Iterator[Launcher]:
        launcher, reusable = None, False
        with self._changed:
            if self._called_off(stop):
                raise Closed
            launcher = self._idle.pop() if self._idle and not fresh else None
            self._busy += 1
        try:
            launcher = launcher or new_launcher(self._own_folder, self._sandbox)
            yield launcher
            reusable = not (launcher.spent or fresh)
        finally:
            try:
                if launcher and not reusable:
                    launcher.close()
            finally:
                with self._changed:
                    self._idle += [launcher] if launcher and reusable else []
                    self._busy -= 1
                    self._changed.notify_all()


class _Watch:
    """Samples one run at each tick. Most runs are over before the first.

    Time on the clock counts only while the program sleeps, so a busy machine accuses no one.
    """

    def __init__(self, launcher: Launcher, limits: Limits, most_megabytes: int) -> None:
        self._launcher, self._limits, self._most_megabytes = launcher, limits, most_megabytes
        self._family: list[psutil.Process] = []
        self._ticks = self._last_active_tick = 0
        self._seconds_when_active = 0.0
        self.seconds = self.megabytes = 0.0
        self.stopped_for: tuple[Verdict, str] | None = None

    def look(self) -> bool:
        """Whether the program must be stopped."""
        self._ticks += 1
        if self._ticks > 1:
            self._sample()
        seconds, megabytes, _ = self._limits
        most = megabytes + _SPARE_MEGABYTES if megabytes else self._most_megabytes
        asleep = (self._ticks - self._last_active_tick) * _TICK
        if flood := self._flood():
            self.stopped_for = flood
        elif self.megabytes > most:
            limit = f"; the limit is {megabytes:g} MB" if megabytes else ""
            self.stopped_for = (
                Verdict.MEMORY_LIMIT,
                f"the program was stopped past {most:,g} MB{limit}",
            )
        elif self.seconds > seconds or self._ticks * _TICK > 30 * seconds + 10:
            self.stopped_for = self._time_out()
        elif asleep > max(seconds, _LEAST_PATIENCE) and self._threads_sleep():
            self.stopped_for = (
                Verdict.TIME_LIMIT,
                f"the program waited, doing nothing, for {seconds:g} s",
            )
        return bool(self.stopped_for)

    def verdict(self, ending: Ending) -> tuple[Verdict, str]:
        if known := self.stopped_for or self._flood():
            return known
        if ending.code and ending.seconds <= self._limits.seconds:
            return Verdict.RUNTIME_ERROR, f"the program ended with {_name_of(ending.code)}"
        if (limit := self._limits.megabytes) and ending.megabytes > limit:
            used = f"{ending.megabytes:,.{0 if ending.megabytes > limit + 1 else 1}f}"
            return Verdict.MEMORY_LIMIT, f"the program took {used} MB; the limit is {limit:g} MB"
        return self._time_out() if ending.seconds > self._limits.seconds else (Verdict.OK, "")

    def _time_out(self) -> tuple[Verdict, str]:
        return Verdict.TIME_LIMIT, f"the program was still running after {self._limits.seconds:g} s"

    def _flood(self) -> tuple[Verdict, str] | None:
        if _size(self._launcher.output) > MOST_OUTPUT:
            return Verdict.OUTPUT_LIMIT, f"the program printed more than {MOST_OUTPUT >> 20} MB"
        if _size(self._launcher.errors) >= MOST_ERRORS:
            return (
                Verdict.OUTPUT_LIMIT,
                f"the program printed more than {MOST_ERRORS >> 20} MB of errors",
            )
        return None

    def _sample(self) -> None:
        import psutil

        if self._ticks % _TICKS_PER_CENSUS == 2 or not self._family:
            with suppress(psutil.Error):
                self._family = self._launcher.processes()
        seconds = resident = 0.0
        states = set()
        for process in self._family:
            with suppress(psutil.Error), process.oneshot():
                seconds += sum(process.cpu_times()[:4])  # its own, and its finished children's
                memory = process.memory_info()
                resident += getattr(memory, "peak_wset", memory.rss)
                states.add(process.status())
        self.seconds = max(self.seconds, seconds)
        self.megabytes = max(self.megabytes, resident / 2**20)
        # With no live process to see, it is the warden that is waiting for a core.
        states.discard(psutil.STATUS_ZOMBIE)
        if not states or states - _ASLEEP or self.seconds > self._seconds_when_active + 0.015:
            self._last_active_tick, self._seconds_when_active = self._ticks, self.seconds

    def _threads_sleep(self) -> bool:
        """A process shows only its first thread's state, and Java's works in another."""
        import psutil

        for process in self._family if psutil.LINUX else ():
            with suppress(psutil.Error):
                if {psutil.Process(thread.id).status() for thread in process.threads()} - _ASLEEP:
                    self._last_active_tick = self._ticks
                    return False
        return True


def _name_of(code: int) -> str:
    if code < 0:
        return signal.strsignal(-code) or f"signal {-code}"
    return _WINDOWS_CRASHES.get(code, f"exit code {code}")


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _forget_access(file: IO[bytes]) -> None:
    if os.utime in os.supports_fd:
        os.utime(file.fileno(), (0, 0))


def _was_read(file: IO[bytes]) -> bool:
    """Mapping the input, or opening /dev/stdin, moves the time of access but not the offset."""
    return file.tell() > 0 or (os.utime in os.supports_fd and os.fstat(file.fileno()).st_atime > 0)
