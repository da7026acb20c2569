"""A small process that forks programs, measures them and kills what they leave running.

A child's peak memory starts at its parent's, so programs are forked from here and not from the
large main process. One server makes many runs, which also spares a sandbox its set-up for each.
It runs as a script, with as few imports as it can, and ends when its standard input does.

Arguments: `scratch` or `shared` for the working folder, a user id or 0, and the three streams'
descriptors. `ForkServerLauncher` sends the requests. Each reply is one line: exit code, seconds,
megabytes, errno, and whether processes or files were left behind.
"""

import ctypes
import marshal
import os
import resource
import select
import signal
import sys
from contextlib import suppress

_LINUX = sys.platform == "linux"
_PR_SET_DUMPABLE, _PR_SET_CHILD_SUBREAPER, _ADDR_NO_RANDOMIZE = 4, 36, 0x40000
_BYTES_PER_RSS_UNIT = 1 if sys.platform == "darwin" else 1024


class _ForkServer:
    def __init__(self, files: list[int]) -> None:
        self._files = files
        self._libc = ctypes.CDLL(None)
        self._woken, wake = os.pipe()
        self._failures, self._failure = os.pipe()
        os.set_blocking(wake, False)
        os.set_blocking(self._failures, False)
        for file in files:
            os.set_inheritable(file, False)
        signal.set_wakeup_fd(wake, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        for number in (signal.SIGINT, signal.SIGPIPE, signal.SIGXFSZ):
            signal.signal(number, signal.SIG_DFL)
        if _LINUX:
            self._libc.prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)  # orphans stay ours
            self._libc.prctl(_PR_SET_DUMPABLE, 0, 0, 0, 0)  # the program cannot look inside us

    def serve(self) -> None:
        os.write(1, b"ready\n")
        while request := self._receive():
            if not isinstance(request, tuple):
                continue  # a signal for a program that has ended meanwhile
            try:
                pid = os.fork()
            except OSError as fault:
                os.write(1, b"0 0 0 %d 1\n" % (fault.errno or 0))
                continue
            if not pid:
                self._exec(*request)
            if not (reply := self._wait_for(pid)):
                return
            os.write(1, reply.encode())

    def _receive(self) -> object:
        size = int.from_bytes(os.read(0, 4))
        data = b""
        while len(data) < size and (more := os.read(0, size - len(data))):
            data += more
        return marshal.loads(data) if size and len(data) == size else None

    def _exec(
        self,
        words: list[str],
        variables: dict[str, str],
        rlimits: dict[str, int],
        fixed_layout: bool,
    ) -> None:
        try:
            os.setpgid(0, 0)
            for target, file in enumerate(self._files):
                os.dup2(file, target)
            for name, cap in rlimits.items():
                kind = getattr(resource, f"RLIMIT_{name}")
                hard = resource.getrlimit(kind)[1]
                cap = cap if hard == resource.RLIM_INFINITY else min(cap, hard)
                with suppress(ValueError):  # macOS refuses to resize the stack
                    resource.setrlimit(kind, (cap, hard if name == "STACK" else cap))
            if fixed_layout and _LINUX:
                self._libc.personality(_ADDR_NO_RANDOMIZE)
            os.environ.update(variables)
            os.execv(words[0], words)
        except OSError as fault:
            os.write(self._failure, b"%d" % (fault.errno or 0))
        finally:
            os._exit(127)

    def _wait_for(self, pid: int) -> str | None:
        """Pass on signals until the program ends. None if the main process has gone."""
        try:
            while True:
                if 0 in select.select([0, self._woken], [], [])[0]:
                    if not isinstance(number := self._receive(), int):
                        _signal_program(pid, signal.SIGKILL)
                        return None
                    _signal_program(pid, number)
                    continue
                os.read(self._woken, 4096)
                ended, status, usage = os.wait4(pid, os.WNOHANG)
                if ended:
                    break
        finally:
            _signal_group(pid, signal.SIGKILL)
        error, left_processes = 0, False
        with suppress(BlockingIOError):
            error = int(os.read(self._failures, 16))
        with suppress(ChildProcessError):
            os.waitpid(-1, os.WNOHANG)
            left_processes = True
        code, seconds = os.waitstatus_to_exitcode(status), usage.ru_utime + usage.ru_stime
        megabytes = usage.ru_maxrss * _BYTES_PER_RSS_UNIT / 2**20
        return f"{code} {seconds} {megabytes} {error} {int(left_processes or _left_files())}\n"


def _signal_program(pid: int, number: int) -> None:
    """Signal a program that is still ours, even if it has left its group."""
    _signal_group(pid, number)
    with suppress(ProcessLookupError):
        if os.getpgid(pid) != pid:
            os.kill(pid, number)


def _signal_group(pid: int, number: int) -> None:
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(pid, number)


def _left_files() -> bool:
    """Whether the program left files in a folder that was made for it."""
    try:
        return sys.argv[1] == "scratch" and bool(os.listdir())  # noqa: PTH208
    except OSError:
        return True


def _kill_orphans() -> None:
    """Kill our children until there are none: each one's own become ours when it dies."""
    with suppress(ChildProcessError):
        while True:
            os.waitpid(-1, os.WNOHANG)
            for name in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
                with suppress(OSError), open(f"/proc/{name}/stat", "rb") as stat:  # noqa: PTH123
                    if int(stat.read().rpartition(b")")[2].split()[1]) == os.getpid():
                        os.kill(int(name), signal.SIGKILL)
                        os.waitpid(int(name), 0)


if __name__ == "__main__":
    user, *streams = map(int, sys.argv[2:])
    if user:
        os.setgroups([])
        os.setgid(user)
        os.setuid(user)
        os.umask(0o022)  # another user runs what this one builds
    try:
        _ForkServer(streams).serve()
    finally:
        if _LINUX and os.getpid() != 1:  # a sandbox's processes all end with its first
            _kill_orphans()
    os._exit(0)
