"""The two ways to start a program: through a warden, or directly where there is no fork."""

from __future__ import annotations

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

if TYPE_CHECKING:
    import psutil

    from debugger.running.sandbox import Sandbox

WARDEN = Path(__file__).with_name("warden.py")
HAS_FORK = hasattr(os, "fork")
ADOPTS_ORPHANS = sys.platform == "linux"
STREAMS_IN_MEMORY = hasattr(os, "memfd_create")
_MARK = "TRICKSHOT_RUN"


class Launch(NamedTuple):
    words: Sequence[str]  # the first is a path
    stack_megabytes: int
    variables: Mapping[str, str] = {}
    # A sanitized program is aborted rather than killed, so that it says where it was, and gets a
    # fixed address layout, as older sanitizers crash in a widely randomized one.
    checked: bool = False
    most_megabytes: int = 2048  # where it is stopped if it has no memory limit


class Ending(NamedTuple):
    code: int  # negative for a signal; a run whose warden dies counts as killed
    seconds: float
    megabytes: float


class Launcher:
    """Runs one program at a time. `spent` says that the next run needs a fresh launcher.

    The streams are files, not pipes: a program that never reads, or a child that lingers, blocks
    nothing, and the input's offset shows whether it was read.
    """

    def __init__(self, own_folder: bool) -> None:
        self.spent = False
        self._cleanup = ExitStack()
        self.given, self.output, self.errors = (
            self._cleanup.enter_context(_nameless_file()) for _ in range(3)
        )
        self._mark = os.urandom(16).hex()
        self._earlier: set[int] = set()
        self._environment = {**os.environ, _MARK: self._mark}
        self._folder = None
        if own_folder:
            scratch = tempfile.TemporaryDirectory(prefix="trickshot-", ignore_cleanup_errors=True)
            self._folder = self._environment["TMPDIR"] = self._cleanup.enter_context(scratch)

    def start(self, launch: Launch, seconds: float) -> None:
        raise NotImplementedError

    def wait(self, seconds: float) -> Ending | None:
        """None if the program is still running. Raises OSError if it could not start."""
        raise NotImplementedError

    def stop(self, gently: bool) -> None:
        raise NotImplementedError

    def processes(self) -> list[psutil.Process]:
        raise NotImplementedError

    def close(self) -> None:
        self._cleanup.close()

    def _note_processes(self) -> None:
        import psutil

        self._earlier = set(psutil.pids())

    def _kill_marked(self) -> None:
        """Where orphans cannot be adopted, they are known by a variable that they inherit."""
        import psutil

        for pid in set(psutil.pids()) - self._earlier:
            # macOS raises the last two for processes that it does not let us read.
            with suppress(psutil.Error, OSError, SystemError):
                stray = psutil.Process(pid)
                if stray.environ().get(_MARK) == self._mark:
                    stray.kill()


class WardenLauncher(Launcher):
    def __init__(self, own_folder: bool, sandbox: Sandbox | None) -> None:
        super().__init__(own_folder and not sandbox)
        self._sandbox = sandbox
        streams = [file.fileno() for file in (self.given, self.output, self.errors)]
        words = [sys.executable, "-I", "-S", str(WARDEN), "scratch" if own_folder else "shared"]
        words += map(str, [sandbox.user if sandbox else 0, *streams])
        # Holding both ends means that writing to a dead warden raises no SIGPIPE.
        reading, self._requests = os.pipe()
        self._cleanup.callback(os.close, reading)
        self._warden = subprocess.Popen(
            [*sandbox.words, *words] if sandbox else words,
            bufsize=0,
            stdin=reading,
            stdout=subprocess.PIPE,
            stderr=self.errors,
            pass_fds=streams,
            cwd=self._folder,
            env=sandbox.environment if sandbox else self._environment,
            start_new_session=True,
        )
        self._cleanup.enter_context(self._warden)
        self._cleanup.callback(os.close, self._requests)
        assert self._warden.stdout
        self._replies = self._warden.stdout.fileno()
        if not os.read(self._replies, 256):
            self.errors.seek(0)
            reason = self.errors.read(500).decode(errors="replace").strip()
            self._cleanup.close()
            raise JudgeError(f"cannot run programs: {reason}")

    def start(self, launch: Launch, seconds: float) -> None:
        if not ADOPTS_ORPHANS:
            self._note_processes()
        # The cap on CPU time matters only while we are suspended and cannot watch.
        caps = {"STACK": launch.stack_megabytes << 20, "CORE": 0, "CPU": int(min(seconds, 1e6)) + 5}
        caps |= self._sandbox.caps if self._sandbox else {}
        self._send((list(launch.words), dict(launch.variables), caps, launch.checked))

    def wait(self, seconds: float) -> Ending | None:
        if not select.select([self._replies], [], [], seconds)[0]:
            return None
        reply = os.read(self._replies, 256).split()
        if not (ADOPTS_ORPHANS and reply):
            self._kill_marked()
        if not reply:
            self.spent = True
            return Ending(-signal.SIGKILL, 0.0, 0.0)
        code, used, megabytes, error, spent = map(float, reply)
        self.spent = bool(spent)
        if error:
            raise OSError(int(error), os.strerror(int(error)))
        return Ending(int(code), used, megabytes)

    def stop(self, gently: bool) -> None:
        self._send(int(signal.SIGABRT if gently else signal.SIGKILL))

    def processes(self) -> list[psutil.Process]:
        import psutil

        family = psutil.Process(self._warden.pid).children(recursive=True)
        return list(family[1:] if self._sandbox else family)  # a sandbox's first is the warden

    def close(self) -> None:
        self._send(None)
        super().close()
        if self._earlier:
            self._kill_marked()

    def _send(self, message: tuple[Any, ...] | int | None) -> None:
        """A launch, a signal for the running program, or None to end."""
        data = marshal.dumps(message)
        os.write(self._requests, len(data).to_bytes(4) + data)


class DirectLauncher(Launcher):
    """Leaves the figures to whoever samples the processes, so a very short run shows zeros."""

    _process: subprocess.Popen[bytes] | None = None

    def start(self, launch: Launch, seconds: float) -> None:
        self._note_processes()
        self._process = subprocess.Popen(
            launch.words,
            stdin=self.given,
            stdout=self.output,
            stderr=self.errors,
            cwd=self._folder,
            env={**self._environment, **launch.variables},
            # Ctrl-C is for us alone: it must not look like the program's crash.
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )

    def wait(self, seconds: float) -> Ending | None:
        assert self._process
        try:
            code = self._process.wait(seconds)
        except subprocess.TimeoutExpired:
            return None
        self._kill_marked()
        self.spent = bool(self._folder and any(Path(self._folder).iterdir()))
        return Ending(code, 0.0, 0.0)

    def stop(self, gently: bool) -> None:
        assert self._process
        self._process.kill()

    def processes(self) -> list[psutil.Process]:
        import psutil

        assert self._process
        first = psutil.Process(self._process.pid)
        return [first, *first.children(recursive=True)]

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._kill_marked()
        super().close()


def new_launcher(own_folder: bool, sandbox: Sandbox | None) -> Launcher:
    return WardenLauncher(own_folder, sandbox) if HAS_FORK else DirectLauncher(own_folder)


def require_space(megabytes: int) -> None:
    """Raise JudgeError unless the temporary folder's disk has this much free."""
    folder = tempfile.gettempdir()
    if shutil.disk_usage(folder).free < megabytes << 20:
        raise JudgeError(f"the disk that holds the temporary folder {folder} is full")


def _nameless_file() -> IO[bytes]:
    if STREAMS_IN_MEMORY:
        return os.fdopen(os.memfd_create("trickshot"), "r+b", buffering=0)
    return tempfile.TemporaryFile(buffering=0)
