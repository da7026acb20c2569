"""Finds a compiler or interpreter on this machine, or says how to get one."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from solvers.i18n import _

# Dev-C++ with its Embarcadero and Red Panda forks, Code::Blocks, MSYS2 and a bare MinGW leave the
# PATH alone. Their compilers are here, below a drive or a folder of programs.
_WINDOWS_FOLDERS = (
    *("Dev-Cpp/MinGW*", "Embarcadero/Dev-Cpp/TDM-GCC*", "RedPanda-Cpp/MinGW*", "CodeBlocks/MinGW"),
    *("msys64/ucrt64", "msys64/mingw64", "msys64/clang64", "TDM-GCC*", "MinGW*"),
)

GET_COMPILER = {
    "win32": _(
        "Install Dev-C++, or type `py run.py compiler` in Trickshot's folder. That adds the "
        "package ziglang (400 MB), whose first build takes a minute or two."
    ),
    "darwin": _(
        "Install it with `xcode-select --install`, or type `python3 run.py compiler` in "
        "Trickshot's folder. That adds the package ziglang (400 MB)."
    ),
}.get(
    sys.platform,
    _(
        "Install it, as with `sudo apt install g++`. For stress and debug, you may instead type "
        "`python3 run.py compiler` in Trickshot's folder. That adds the package ziglang (400 MB)."
    ),
)
GET_JDK = {
    "win32": _("Install a JDK, as with: winget install EclipseAdoptium.Temurin.21.JDK"),
    "darwin": _("Install a JDK, as with: brew install --cask temurin"),
}.get(sys.platform, _("Install a JDK, as with: sudo apt install default-jdk"))


class Tool(NamedTuple):
    path: str
    arguments: Sequence[str] = ()  # these come before any others
    is_zig: bool = False  # which builds its own libraries on first use, and keeps them

    @property
    def has_sanitizers(self) -> bool:
        """Whether a sanitized build is worth trying. MinGW would fail only when it links."""
        return sys.platform != "win32" and not self.is_zig

    def variables(self, out: Path) -> dict[str, str]:
        """What it needs in its environment to build into a folder."""
        if self.is_zig:
            return {"ZIG_LOCAL_CACHE_DIR": str(out)}
        if sys.platform == "win32":  # its parts load their DLLs from its folder
            return {"PATH": f"{Path(self.path).parent}{os.pathsep}{os.environ.get('PATH', '')}"}
        return {}

    def companion(self, name: str) -> str:
        """A program such as nm, which is beside a compiler that is not on the PATH."""
        return shutil.which(name) or shutil.which(name, path=Path(self.path).parent) or name


def installed(names: Sequence[str], variable: str = "") -> Tool | None:
    """The tool and options in a variable such as CXX, or else the first of `names`."""
    chosen, *options = re.split(r"\s+(?=-)", os.environ.get(variable, "").strip())
    if path := shutil.which(chosen):
        return Tool(str(Path(path).absolute()), " ".join(options).split())
    for folder in _places():
        for name in names:
            if path := shutil.which(name, path=folder):
                return Tool(str(Path(path).absolute()))
    return None


def zig(command: str) -> Tool | None:
    """The compiler of the optional package ziglang. `command` is cc or c++."""
    package = find_spec("ziglang")
    path = package and package.origin and shutil.which("zig", path=Path(package.origin).parent)
    # With -O2 it would turn assertions off.
    return Tool(path, (command, "-UNDEBUG"), is_zig=True) if path else None


def _places() -> Iterator[Path | None]:
    """Where to look: None for the PATH, and then the usual folders."""
    yield None
    if sys.platform == "win32":
        drives = dict.fromkeys([os.environ.get("SYSTEMDRIVE", "C:"), "C:", "D:", "E:"])
        below = ("", "Program Files", "Program Files (x86)")
        roots = [f"{drive}/{name}" for drive in drives for name in below]
        roots.append(os.path.expandvars("%LOCALAPPDATA%/Programs"))
        for pattern in _WINDOWS_FOLDERS:
            for root in filter(os.path.isdir, roots):  # a drive may be absent or empty
                yield from sorted(Path(root).glob(f"{pattern}/bin"), reverse=True)  # 64 before 32
