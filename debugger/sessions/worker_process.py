"""The server's end of the worker process.

There, hunts do not hold the page's interpreter, and all that they start has a low priority.
"""

import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Event, Lock, Thread
from typing import Any

from debugger.finding import Finding
from debugger.running import Cancelled, JudgeError
from debugger.sessions.protocol import Call, End, Report, Step, Stop
from debugger.sessions.settings import Settings
from debugger.sessions.submission import Submission
from debugger.stress import finding_of
from solvers.i18n import _

_POLL_SECONDS = 0.05
_SECONDS_TO_END = 10
# Ctrl-C is for the server, which then lets the worker clean up.
_WINDOWS_FLAGS = ("CREATE_NEW_PROCESS_GROUP", "BELOW_NORMAL_PRIORITY_CLASS")


class WorkerProcess:
    """If it has died, the next call starts it again."""

    def __init__(self, settings: Settings) -> None:
        self._settings, self._lock, self._numbers = settings, Lock(), count()
        self._connection: _Connection | None = None
        self._is_closed = False

    def start(self) -> None:
        """Spare the first call the wait. That call will report any failure."""
        with self._lock, suppress(OSError):
            self._connected()

    def call(
        self,
        key: int,
        submission: Submission,
        step: Step,
        arguments: tuple[Any, ...],
        stop: Event,
        on_report: Callable[[Report], None],
    ) -> Finding[Any]:
        """Wait for a step's finding. It raises only Cancelled, once the step has stopped."""
        number, replies = next(self._numbers), SimpleQueue[Any]()
        with self._lock:
            if stop.is_set() or self._is_closed:  # so no call follows its build's end
                raise Cancelled
            try:
                connection = self._connected()
            except OSError as fault:
                return finding_of(fault)
            connection.replies[number] = replies
            connection.requests.put(Call(number, key, submission, step, arguments))
        try:
            while connection.is_open:
                if stop.is_set():
                    connection.requests.put(Stop(number))
                with suppress(Empty):
                    reply = replies.get(timeout=_POLL_SECONDS)
                    if isinstance(reply, Finding):
                        return reply
                    if reply is None:
                        raise Cancelled
                    on_report(reply)
        finally:
            del connection.replies[number]
        return finding_of(JudgeError(_("the process that judges programs ended unexpectedly")))

    def end(self, key: int) -> None:
        """Delete a build. Its calls' events must have been set."""
        with self._lock:
            if self._connection:
                self._connection.requests.put(End(key))

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
        if self._connection:
            self._connection.close()

    def _connected(self) -> "_Connection":
        if not (self._connection and self._connection.is_open):
            self._connection = _Connection(self._settings)
        return self._connection


class _Connection:
    def __init__(self, settings: Settings) -> None:
        self.is_open = True
        self.requests = SimpleQueue[Settings | Call | Stop | End | None]()
        self.replies: dict[int, SimpleQueue[Any]] = {}
        self._folder = tempfile.TemporaryDirectory(prefix="trickshot-", ignore_cleanup_errors=True)
        self._process = subprocess.Popen(
            [sys.executable, "-m", "debugger.sessions.worker", self._folder.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=Path(__file__).parents[2],
            process_group=0,  # in a session of its own, Linux would ignore its low priority
            creationflags=sum(getattr(subprocess, flag, 0) for flag in _WINDOWS_FLAGS),
        )
        self.requests.put(settings)
        self._reader = Thread(target=self._read, daemon=True)
        self._reader.start()
        Thread(target=self._write, daemon=True).start()

    def close(self) -> None:
        self.requests.put(None)
        self._reader.join(_SECONDS_TO_END)
        self._process.kill()
        self._reader.join()

    def _write(self) -> None:
        assert self._process.stdin
        with suppress(OSError), self._process.stdin as pipe:
            while request := self.requests.get():
                pickle.dump(request, pipe)
                pipe.flush()

    def _read(self) -> None:
        assert self._process.stdout
        try:
            with suppress(EOFError, pickle.UnpicklingError), self._process.stdout as pipe:
                while True:
                    number, reply = pickle.load(pipe)
                    self.replies[number].put(reply)
        finally:
            self.is_open = False
            self.requests.put(None)
            self._process.wait()
            self._folder.cleanup()
