"""Runs a user's program with caps on time and output, and leaves nothing running."""

import os
import signal
import subprocess
import tempfile
import time
import uuid
from collections.abc import Sequence
from contextlib import suppress
from typing import IO, NamedTuple

import psutil

from solvers import InputError

MOST_OUTPUT = 8 * 2**20  # several times the longest right answer to a stress input
CRASH, TIME_OUT, FLOOD = "runtime error", "time limit exceeded", "output limit exceeded"
_MARK = "TRICKSHOT_RUN"
_KEPT_OF_A_FLOOD = 2**16


class Run(NamedTuple):
    output: bytes
    errors: bytes  # the end of standard error
    verdict: str | None = None  # CRASH, TIME_OUT or FLOOD
    detail: str = ""


class Program:
    def __init__(self, command: Sequence[str], seconds: float) -> None:
        self._command, self._seconds = command, seconds
        self._environment = {**os.environ, _MARK: uuid.uuid4().hex}

    def run(self, text: bytes) -> Run:
        # Files, not pipes: a program that never reads, or a child that lingers, blocks nothing.
        with (
            tempfile.TemporaryFile() as given,
            tempfile.TemporaryFile() as output,
            tempfile.TemporaryFile() as errors,
        ):
            given.write(text)
            given.seek(0)
            earlier = set(psutil.pids())
            try:
                process = subprocess.Popen(
                    self._command,
                    stdin=given,
                    stdout=output,
                    stderr=errors,
                    env=self._environment,
                    start_new_session=True,
                )
            except OSError as fault:
                raise InputError(f"cannot start {self._command[0]}: {fault.strerror}") from None
            try:
                verdict, detail = self._watch(process, output, errors)
            finally:
                self._stop(process, earlier)
            output.seek(0)
            errors.seek(max(0, _size(errors) - 2_000))
            kept = MOST_OUTPUT if verdict != FLOOD else _KEPT_OF_A_FLOOD
            return Run(output.read(kept), errors.read(2_000), verdict, detail)

    def _watch(
        self, process: subprocess.Popen[bytes], output: IO[bytes], errors: IO[bytes]
    ) -> tuple[str | None, str]:
        deadline = time.monotonic() + self._seconds
        while True:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.002)
            # Judges ignore standard error, so debugging output gets far more room.
            if _size(output) > MOST_OUTPUT or _size(errors) > 32 * MOST_OUTPUT:
                return FLOOD, f"the program printed more than {MOST_OUTPUT >> 20} MB"
            if (code := process.returncode) is not None:
                ending = signal.strsignal(-code) if code < 0 else f"exit code {code}"
                return (CRASH, f"the program ended with {ending}") if code else (None, "")
            if time.monotonic() > deadline:
                return TIME_OUT, f"the program was still running after {self._seconds:g} s"

    def _stop(self, process: subprocess.Popen[bytes], earlier: set[int]) -> None:
        """Kill the process group, then any new process that left it but carries our mark."""
        if hasattr(os, "killpg"):
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        process.wait()
        for pid in set(psutil.pids()) - earlier:
            with suppress(psutil.Error):
                stray = psutil.Process(pid)
                if stray.environ().get(_MARK) == self._environment[_MARK]:
                    stray.kill()


def _size(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size
