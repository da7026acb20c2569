"""Runs programs under limits, several at once, and cancels them on request."""

import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from threading import Condition, Event

from debugger.evidence import Run
from debugger.running import launchers
from debugger.running.errors import Cancelled, JudgeError
from debugger.running.installations import Installation
from debugger.running.launchers import Launch, Launcher, new_launcher, require_space, size_of
from debugger.running.limits import Limits
from debugger.running.monitor import TICK_SECONDS, Monitor
from debugger.running.sandbox import Confinement, Sandbox, explained
from debugger.termination import Cause
from solvers.i18n import _
from solvers.verdicts import Verdict

CONTROL_LIMITS = Limits(10, None)
_KEPT_BYTES = 2**16  # of standard error, and of output that is past the limit
_TICKS_TO_ABORT = 200  # for a traced program to print its stack, before it is killed


class Supervisor:
    """Makes runs, from any thread. Launchers are pooled, one for each run that is under way."""

    def __init__(
        self,
        own_folder: bool,
        sandbox: Sandbox | None = None,
        stop: Event | None = None,
        errors_kept: int = _KEPT_BYTES,
    ) -> None:
        self._errors_kept = errors_kept
        self._own_folder, self._sandbox, self._stop = own_folder, sandbox, stop
        self._idle: list[Launcher] = []
        self._busy = 0
        self._closed = False
        self._changed = Condition()

    def run(self, launch: Launch, given: bytes, limits: Limits, stop: Event | None = None) -> Run:
        """Run once, and again in a fresh launcher if the machine may have caused a failure."""
        with suppress(OSError), self._launcher(stop, fresh=False) as launcher:
            run = self._run_in(launcher, launch, given, limits, stop)
            if not may_be_spurious(run):
                return run
        with self._launcher(stop, fresh=True) as launcher:
            return self._run_in(launcher, launch, given, limits, stop)

    def require_control(self) -> None:
        """Raise JudgeError unless a program that is known to work can be run."""
        run = self.run(Launch([sys.executable, "-V"], 8), b"", CONTROL_LIMITS)
        if run.failed:
            raise JudgeError(_("a trial run failed: {reason}", reason=run.detail))

    def close(self) -> None:
        """Stop the runs that are under way, and wait until nothing of them is left."""
        with self._changed:
            self._closed = True
            self._changed.wait_for(lambda: not self._busy)
            while self._idle:
                self._idle.pop().close()

    def _run_in(
        self, launcher: Launcher, launch: Launch, given: bytes, limits: Limits, stop: Event | None
    ) -> Run:
        launcher.set_input(given)
        launcher.start(launch, limits.seconds)
        monitor, ticks_overdue = Monitor(launcher, limits, launch.most_megabytes), 0
        while not (status := launcher.wait(TICK_SECONDS)):
            self._raise_if_cancelled(stop)
            if monitor.must_stop():
                if ticks_overdue == 0 or ticks_overdue >= _TICKS_TO_ABORT:
                    launcher.stop(abort=launch.traced and ticks_overdue == 0)
                ticks_overdue += 1
        if not launchers.STREAMS_IN_MEMORY:
            require_space(1)  # or the input or the output may have been cut short
        termination = monitor.finish(status)
        is_excessive = termination and termination.verdict is Verdict.OUTPUT_LIMIT
        launcher.stdout.seek(0)
        launcher.stderr.seek(max(0, size_of(launcher.stderr) - self._errors_kept))
        run = Run(
            launcher.stdout.read(_KEPT_BYTES if is_excessive else size_of(launcher.stdout)),
            launcher.stderr.read(self._errors_kept),
            seconds=monitor.seconds,
            megabytes=monitor.megabytes,
            read_input=not given or launcher.input_was_read(),
        )
        return run.failed_by(termination) if termination else run

    def _raise_if_cancelled(self, stop: Event | None) -> None:
        if self._closed or any(event and event.is_set() for event in (stop, self._stop)):
            raise Cancelled

    @contextmanager
    def _launcher(self, stop: Event | None, fresh: bool) -> Iterator[Launcher]:
        """Lend a launcher. It goes back to the pool only after a run that left nothing behind."""
        with self._changed:
            self._raise_if_cancelled(stop)
            launcher = self._idle.pop() if self._idle and not fresh else None
            self._busy += 1
        try:
            with ExitStack() as discard:
                launcher = launcher or new_launcher(self._own_folder, self._sandbox)
                discard.callback(launcher.close)
                yield launcher
                if launcher.is_reusable and not fresh:
                    discard.pop_all()
                    self._idle.append(launcher)
        finally:
            with self._changed:
                self._busy -= 1
                self._changed.notify_all()


def may_be_spurious(run: Run) -> bool:
    """Whether the machine may have caused the failure: a kill, or a crash before any reading."""
    cause = run.termination.cause if run.termination else None
    if cause is Cause.CRASHED:
        return not run.read_input
    return cause in (Cause.KILLED, Cause.NOT_EXECUTABLE)


def require_sandbox(confinement: Confinement) -> None:
    """Raise JudgeError, with the reason, unless a program can be confined here."""
    sandbox = Sandbox(confinement, Installation(sys.executable, []))
    with closing(Supervisor(own_folder=True, sandbox=sandbox)) as supervisor:
        try:
            supervisor.require_control()
        except JudgeError as fault:
            raise JudgeError(explained(fault.reason)) from None


def unwind_on_signals() -> None:
    """Make Ctrl-C and its like raise SystemExit, so that programs and their folders go too."""
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), lambda number, _frame: sys.exit(128 + number))
