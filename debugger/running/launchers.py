"""The two ways to start a program: through a fork server, or directly where there is no fork."""

from __future__ import annotations

import errno
import marshal
import os
import select
import shutil
import signal
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, NamedTuple

from debugger.running.errors import JudgeError
from debugger.running.installations import FORK_SERVER
from debugger.running.job_objects import process_in_job
from debugger.running.sandbox import Sandbox
from solvers.i18n import _

if TYPE_CHECKING:
    import psutil  # slow to import, and not needed until a run outlasts its first sample

HAS_FORK = hasattr(os, "fork")
ADOPTS_ORPHANS = sys.platform == "linux"
STREAMS_IN_MEMORY = hasattr(os, "memfd_create")
_HAS_ACCESS_TIME = os.utime in os.supports_fd
_MARK = "TRICKSHOT_RUN"

if sys.platform == "win32":
    import msvcrt

    # Programs inherit this. A crash or a missing DLL would otherwise wait behind a dialog.
    msvcrt.SetErrorMode(msvcrt.SEM_FAILCRITICALERRORS | msvcrt.SEM_NOGPFAULTERRORBOX)


class Launch(NamedTuple):
    words: Sequence[str]  # the first is a path
    stack_megabytes: int
    variables: Mapping[str, str] = {}
    # A traced program is aborted rather than killed, so that it prints its stack, and gets a fixed
    # address layout, as older sanitizers crash in a widely randomized one.
    traced: bool = False
    most_megabytes: int = 2048  # where it is stopped if it has no memory limit


class ExitStatus(NamedTuple):
    code: int  # negative for a signal; a run whose fork server dies counts as killed
    seconds: float
    megabytes: float


class Launcher:
    """Runs one program at a time. `is_reusable` is false once one has left something behind.

    The streams are files, not pipes: a program that never reads, or a child that lingers, blocks
    nothing, and the input's offset shows whether it was read.
    """

    def __init__(self, own_folder: bool) -> None:
        self.is_reusable = True
        self._cleanup = ExitStack()
        self._streams = [self._cleanup.enter_context(_nameless_file()) for _fd in range(3)]
        self.stdin, self.stdout, self.stderr = self._streams
        self._environment = dict(os.environ)
        self._folder = None
        if own_folder:
            scratch = tempfile.TemporaryDirectory(prefix="trickshot-", ignore_cleanup_errors=True)
            self._folder = self._environment["TMPDIR"] = self._cleanup.enter_context(scratch)

    def set_input(self, given: bytes) -> None:
        """Empty the streams, and put `given` on standard input."""
        for file in self._streams:
            file.seek(0)
            file.truncate()
        self.stdin.write(given)
        self.stdin.seek(0)
        if _HAS_ACCESS_TIME:
            os.utime(self.stdin.fileno(), (0, 0))

    def input_was_read(self) -> bool:
        # Mapping the input, or opening /dev/stdin, moves the time of access but not the offset.
        was_accessed = _HAS_ACCESS_TIME and os.fstat(self.stdin.fileno()).st_atime > 0
        return was_accessed or self.stdin.tell() > 0

    def start(self, launch: Launch, seconds: float) -> None:
        raise NotImplementedError

    def wait(self, seconds: float) -> ExitStatus | None:
        """Wait for the program to end, or give None. Raises OSError if it could not start."""
        raise NotImplementedError

    def stop(self, abort: bool) -> None:
        raise NotImplementedError

    def processes(self) -> list[psutil.Process]:
        raise NotImplementedError

    def close(self) -> None:
        self._cleanup.close()


class ForkServerLauncher(Launcher):
    def __init__(self, own_folder: bool, sandbox: Sandbox | None) -> None:
        super().__init__(own_folder and not sandbox)
        self._sandbox = sandbox
        self._mark = self._environment[_MARK] = os.urandom(16).hex()
        self._earlier_pids: set[int] = set()
        streams = [file.fileno() for file in self._streams]
        words = [sys.executable, "-I", "-S", str(FORK_SERVER)]
        words += ["scratch" if own_folder else "shared", str(sandbox.user if sandbox else 0)]
        words += map(str, streams)
        # Holding both ends means that writing to a dead fork server raises no SIGPIPE.
        reading, self._requests = os.pipe()
        self._cleanup.callback(os.close, reading)
        self._server = subprocess.Popen(
            [*sandbox.words, *words] if sandbox else words,
            bufsize=0,
            stdin=reading,
            stdout=subprocess.PIPE,
            stderr=self.stderr,
            pass_fds=streams,
            cwd=self._folder,
            env=sandbox.environment if sandbox else self._environment,
            # A session keeps programs from the terminal, but on Linux also from our priority.
            start_new_session=(has_terminal := _has_terminal()),
            process_group=None if has_terminal else 0,
        )
        self._cleanup.enter_context(self._server)
        self._cleanup.callback(os.close, self._requests)
        assert self._server.stdout
        self._replies = self._server.stdout.fileno()
        if not os.read(self._replies, 256):
            self.stderr.seek(0)
            reason = self.stderr.read(500).decode(errors="replace").strip()
            self._cleanup.close()
            raise JudgeError(_("cannot run programs: {reason}", reason=reason))

    def start(self, launch: Launch, seconds: float) -> None:
        if not ADOPTS_ORPHANS:
            self._note_pids()
        # The cap on CPU time matters only while we are suspended and cannot watch.
        rlimits = {
            "STACK": launch.stack_megabytes << 20,
            "CORE": 0,
            "CPU": int(min(seconds, 1e6)) + 5,
        }
        rlimits |= self._sandbox.rlimits if self._sandbox else {}
        self._send((list(launch.words), dict(launch.variables), rlimits, launch.traced))

    def wait(self, seconds: float) -> ExitStatus | None:
        if not select.select([self._replies], [], [], seconds)[0]:
            return None
        reply = os.read(self._replies, 256).split()
        if not (ADOPTS_ORPHANS and reply):
            self._kill_marked()
        if not reply:
            self.is_reusable = False
            return ExitStatus(-signal.SIGKILL, 0.0, 0.0)
        code, used, megabytes, error, left_something = map(float, reply)
        self.is_reusable = not left_something
        if error:
            raise OSError(int(error), os.strerror(int(error)))
        return ExitStatus(int(code), used, megabytes)

    def stop(self, abort: bool) -> None:
        self._send(int(signal.SIGABRT if abort else signal.SIGKILL))

    def processes(self) -> list[psutil.Process]:
        import psutil

        descendants = psutil.Process(self._server.pid).children(recursive=True)
        # In a sandbox, the first is the server itself: our child is bubblewrap.
        return list(descendants[1:] if self._sandbox else descendants)

    def close(self) -> None:
        self._send(None)
        super().close()
        if self._earlier_pids:
            self._kill_marked()

    def _send(self, message: tuple[Any, ...] | int | None) -> None:
        """Send a launch, a signal for the running program, or None to end."""
        data = marshal.dumps(message)
        os.write(self._requests, len(data).to_bytes(4) + data)

    def _note_pids(self) -> None:
        import psutil

        self._earlier_pids = set(psutil.pids())

    def _kill_marked(self) -> None:
        """Kill the new processes that inherited our variable, where orphans cannot be adopted."""
        import psutil

        for pid in set(psutil.pids()) - self._earlier_pids:
            # macOS raises the last two for processes that it does not let us read.
            with suppress(psutil.Error, OSError, SystemError):
                stray = psutil.Process(pid)
                if stray.environ().get(_MARK) == self._mark:
                    stray.kill()


class DirectLauncher(Launcher):
    """Starts programs on Windows. It measures nothing, so a run too short to sample shows zeros."""

    _process: subprocess.Popen[bytes]

    def __init__(self, own_folder: bool) -> None:
        super().__init__(own_folder)
        self._job = self._cleanup.enter_context(ExitStack())

    def start(self, launch: Launch, seconds: float) -> None:
        self._process = self._job.enter_context(
            process_in_job(
                launch.words,
                stdin=self.stdin,
                stdout=self.stdout,
                stderr=self.stderr,
                cwd=self._folder,
                env={**self._environment, **launch.variables},
            )
        )

    def wait(self, seconds: float) -> ExitStatus | None:
        try:
            code = self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        self._job.close()
        self.is_reusable = not (self._folder and any(Path(self._folder).iterdir()))
        return ExitStatus(code, 0.0, 0.0)

    def stop(self, abort: bool) -> None:
        self._process.kill()

    def processes(self) -> list[psutil.Process]:
        import psutil

        first = psutil.Process(self._process.pid)
        return [first, *first.children(recursive=True)]


def new_launcher(own_folder: bool, sandbox: Sandbox | None) -> Launcher:
    return ForkServerLauncher(own_folder, sandbox) if HAS_FORK else DirectLauncher(own_folder)


def require_space(megabytes: int) -> None:
    """Raise JudgeError unless the temporary folder's disk has this much free."""
    folder = tempfile.gettempdir()
    if shutil.disk_usage(folder).free < megabytes << 20:
        raise JudgeError(
            _("the disk that holds the temporary folder {folder} is full", folder=folder)
        )


def size_of(file: IO[bytes]) -> int:
    return os.fstat(file.fileno()).st_size


def _has_terminal() -> bool:
    try:
        os.close(os.open("/dev/tty", os.O_RDONLY | os.O_NONBLOCK))
    except OSError as fault:
        return fault.errno != errno.ENXIO
    return True


def _nameless_file() -> IO[bytes]:
    if STREAMS_IN_MEMORY:
        return os.fdopen(os.memfd_create("trickshot"), "r+b", buffering=0)
    return tempfile.TemporaryFile(buffering=0)
