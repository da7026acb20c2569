"""Confines other people's code with bubblewrap."""

import os
import random
import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from trickshot.judge.errors import JudgeError
from trickshot.judge.launchers import WARDEN, Launch
from trickshot.judge.running import MOST_ERRORS, Limits, Runner

MOST_PROCESSES = 64  # threads count too, and Java starts about twenty
SCRATCH_MEGABYTES = 64
_SCRATCH = "/scratch"
_TOOL_FOLDERS = ("bin", "lib", "lib64", "libexec", "include", "conf", "*-linux-gnu", "pyvenv.cfg")
_SYSTEM_FILES = ("etc/alternatives", "etc/ld.so.cache", "etc/java*", "usr/share/java*")
_OWN_PACKAGES = ("solvers", "examples")  # they hold the answers
# The kernel does not cap root's processes, so under root each sandbox takes an unused user id.
_SPARE_USERS = range(60_600, 61_100)


class Confinement(NamedTuple):
    """Asks for a sandbox. Nothing in `submissions` or `hidden` shows in it, wherever they are."""

    submissions: Path
    hidden: Sequence[Path] = ()

    def require(self) -> None:
        """Raise JudgeError, with the reason, unless a program can be confined here."""
        runner = Runner(own_folder=True, sandbox=Sandbox(self, []))
        try:
            run = runner.run(Launch([sys.executable, "-V"], 8), b"", Limits(10, None))
        finally:
            runner.close()
        if run.verdict:
            raise JudgeError(f"a trial run failed: {run.detail}")


class Sandbox:
    """A view of the machine: its compilers and libraries, one folder, and an empty one to work in.

    There is no network, no other process and no variable of the user's.
    """

    def __init__(
        self,
        confinement: Confinement,
        tools: Sequence[str],
        folder: Path | None = None,
        writable: bool = False,
    ) -> None:
        bubblewrap = shutil.which("bwrap") if sys.platform == "linux" else None
        if not bubblewrap:
            raise JudgeError("it takes Linux with bubblewrap 0.8 or later (apt install bubblewrap)")
        self.user = random.choice(_SPARE_USERS) if os.getuid() == 0 else 0
        self.caps = {"NPROC": MOST_PROCESSES, "FSIZE": MOST_ERRORS, "NOFILE": 256}
        path = dict.fromkeys([*(str(Path(tool).parent) for tool in tools), "/usr/bin", "/bin"])
        self.environment = {"PATH": ":".join(path), "TMPDIR": _SCRATCH, "LANG": "C.UTF-8"}

        words = [bubblewrap, "--as-pid-1", "--cap-drop", "ALL"]
        words += [f"--unshare-{kind}" for kind in ("pid", "net", "ipc", "uts", "cgroup-try")]
        if self.user:
            words += ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
        else:
            words += ["--unshare-user", "--disable-userns"]
        own = [WARDEN.parents[2] / package for package in _OWN_PACKAGES]
        words += _mounts(_visible(tools), [confinement.submissions, *confinement.hidden, *own])
        words += _bind("--ro-bind", WARDEN)
        if folder:
            words += _bind("--bind" if writable else "--ro-bind", folder)
        words += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
        words += ["--perms", "0777", "--size", str(SCRATCH_MEGABYTES << 20), "--tmpfs", _SCRATCH]
        self.words = [*words, "--remount-ro", "/", "--chdir", _SCRATCH, "--"]


def _visible(tools: Sequence[str]) -> list[Path]:
    """Only the parts of each installation that tools need, since one may be a home folder."""
    programs = [Path(tool) for tool in (*tools, sys.executable)]
    prefixes = {path.parent.parent for tool in programs for path in (tool, tool.resolve())}
    prefixes |= set(map(Path, ("/", "/usr", "/usr/local", sys.prefix, sys.base_prefix)))
    found = {path for prefix in prefixes for name in _TOOL_FOLDERS for path in prefix.glob(name)}
    found |= {path for name in _SYSTEM_FILES for path in Path("/").glob(name)}
    return sorted(path for path in found if path.exists() and found.isdisjoint(path.parents))


def _mounts(visible: Sequence[Path], hidden: Sequence[Path]) -> Iterator[str]:
    secrets = [path.resolve() for path in hidden if path.is_dir()]
    for path in visible:
        if path.is_symlink() and path.resolve() in visible:
            yield from ("--dir", str(path.parent), "--symlink", str(path.resolve()), str(path))
            continue
        yield from _bind("--ro-bind", path)
        for secret in secrets:
            if secret.is_relative_to(path.resolve()) and set(secrets).isdisjoint(secret.parents):
                cover = str(path / secret.relative_to(path.resolve()))
                yield from ("--tmpfs", cover, "--remount-ro", cover)


def _bind(option: str, path: Path) -> list[str]:
    """The folders above are made first, as bubblewrap's own would admit only their owner."""
    return ["--dir", str(path.parent), option, str(path), str(path)]
