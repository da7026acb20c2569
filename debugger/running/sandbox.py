"""Confines other people's code with bubblewrap."""

import os
import random
import shutil
import sys
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from debugger.running.errors import JudgeError
from debugger.running.installations import (
    FORK_SERVER,
    Installation,
    interpreter_paths,
    system_paths,
)
from debugger.running.limits import MOST_STDERR_BYTES
from solvers import PROBLEMS
from solvers.i18n import Message, _

_MOST_PROCESSES = 64  # threads count too, and Java starts about twenty
_SCRATCH_MEGABYTES = 64
_LARGEST_EXECUTABLE_BYTES = 1 << 30  # it holds every array that has an initializer
_SCRATCH = "/scratch"
# These hold solutions. The rest of `debugger` stays visible, since the fork server is in it.
_OWN_PACKAGES = ("solvers", "examples", *(f"debugger/{name}" for name in PROBLEMS))
# The kernel does not cap root's processes, so under root each sandbox takes an unused user id.
_SPARE_USERS = range(60_600, 61_100)
_APPARMOR_SWITCH = Path("/proc/sys/kernel/apparmor_restrict_unprivileged_userns")
_APPARMOR_CURE = (
    "sudo apt install apparmor-profiles && "
    "sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && "
    "sudo apparmor_parser -r /etc/apparmor.d/bwrap-userns-restrict"
)


class Confinement(NamedTuple):
    """Asks for a sandbox. Nothing in `submissions` or `hidden` shows in it, wherever they are."""

    submissions: Path
    hidden: Sequence[Path] = ()


class Sandbox:
    """A bubblewrap command that shows the system, one tool, one folder and an empty one to work in.

    There is no network, no other process and no variable of the user's.
    """

    def __init__(
        self,
        confinement: Confinement,
        installation: Installation,
        folder: Path | None = None,
        writable: bool = False,
    ) -> None:
        bubblewrap = shutil.which("bwrap") if sys.platform == "linux" else None
        if not bubblewrap:
            raise JudgeError(
                _("it takes Linux with bubblewrap 0.8 or later (apt install bubblewrap)")
            )
        self.user = random.choice(_SPARE_USERS) if os.getuid() == 0 else 0
        largest_file = _LARGEST_EXECUTABLE_BYTES if writable else MOST_STDERR_BYTES
        self.rlimits = {"NPROC": _MOST_PROCESSES, "FSIZE": largest_file, "NOFILE": 256}
        path = f"{Path(installation.tool).parent}:/usr/bin:/bin"
        self.environment = {"PATH": path, "TMPDIR": _SCRATCH, "LANG": "C.UTF-8"}

        words = [bubblewrap, "--as-pid-1", "--cap-drop", "ALL"]
        words += [f"--unshare-{kind}" for kind in ("pid", "net", "ipc", "uts", "cgroup-try")]
        if self.user:
            words += ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
        else:
            words += ["--unshare-user", "--disable-userns"]
        own = [FORK_SERVER.parents[2] / package for package in _OWN_PACKAGES]
        visible = frozenset(
            [*system_paths(), *interpreter_paths(), FORK_SERVER, *installation.paths]
        )
        words += _mounts(visible, [confinement.submissions, *confinement.hidden, *own])
        if folder:
            # The folders above are made first, as bubblewrap's own would admit only their owner.
            words += ["--dir", str(folder.parent)]
            words += ["--bind" if writable else "--ro-bind", str(folder), str(folder)]
        words += ["--proc", "/proc", "--dev", "/dev", "--remount-ro", "/dev"]
        words += ["--perms", "0777", "--size", str(_SCRATCH_MEGABYTES << 20), "--tmpfs", _SCRATCH]
        self.words = [*words, "--remount-ro", "/", "--chdir", _SCRATCH, "--"]


def explained(reason: Message) -> Message:
    """Why a sandbox did not start, with the cure if AppArmor restricts user namespaces here."""
    if not (_APPARMOR_SWITCH.exists() and _APPARMOR_SWITCH.read_text().strip() == "1"):
        return reason
    return _(
        "{reason}; AppArmor keeps bubblewrap from using user namespaces, as on Ubuntu 24.04, "
        "until its profile is loaded: {command}",
        reason=reason,
        command=_APPARMOR_CURE,
    )


def _mounts(visible: frozenset[Path], hidden: Sequence[Path]) -> Iterator[str]:
    """Options that mount what is visible, with an empty folder over each hidden one inside it."""
    covered = {path.resolve() for path in hidden if path.is_dir()}
    for option, *paths in _entries(visible):
        yield from (option, *map(str, paths))
        for folder in covered if option == "--ro-bind" else ():
            if folder.is_relative_to(paths[0]) and covered.isdisjoint(folder.parents):
                yield from ("--tmpfs", str(folder), "--remount-ro", str(folder))


@cache
def _entries(visible: frozenset[Path]) -> list[tuple[str, *tuple[Path, ...]]]:
    """Each path's real file or folder, and of the way there only the links and empty folders."""
    present = [path for path in visible if path.exists()]
    real = {path.resolve() for path in present}
    steps = {step for path in present for step in _steps(path)}
    entries: list[tuple[str, *tuple[Path, ...]]] = []
    for step in sorted(step for step in steps if real.isdisjoint(step.parents)):
        if step.is_symlink():
            entries.append(("--symlink", step.readlink(), step))
        else:
            entries.append(("--ro-bind", step, step) if step in real else ("--dir", step))
    return entries


def _steps(path: Path) -> Iterator[Path]:
    """Every folder, link and file that the system passes in resolving a path."""
    for part in (path, *path.parents[:-1]):
        if part.name != "..":
            step = part.parent.resolve() / part.name
            yield step
            if step.is_symlink():
                yield from _steps(step.parent / step.readlink())
