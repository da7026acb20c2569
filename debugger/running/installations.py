"""Finds the files that a compiler or interpreter needs, wherever it is installed.

An installation's prefix may be a home folder. So its parts are named one by one, and a folder such
as `bin` or `lib` counts as a whole only where it belongs to the system, a JDK or conda.
"""

import os
import re
import shutil
import site
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

FORK_SERVER = Path(__file__).with_name("fork_server.py")
_SYSTEM_PREFIXES = ("/", "/usr", "/usr/local")
_SYSTEM_FOLDERS = ("bin", "lib", "lib64", "libexec", "include", "*-linux-gnu")
_SYSTEM_FILES = ("etc/alternatives", "etc/ld.so.cache", "etc/java*", "usr/share/java*")
_RUNTIMES = ("stdc++", "c++", "c++abi", "unwind", "gcc_s", "atomic", "asan", "ubsan")
# Patterns from the prefix. {target} is the compiler's, as in x86_64-linux-gnu.
_GNU_PROGRAMS = (
    *("bin/as", "bin/ld", "bin/ld.*", "bin/{target}-as", "bin/{target}-ld", "bin/{target}-ld.*"),
    "lib*/gcc/{target}/*/cc1*",
)
_GNU_PARTS = (
    *("{target}", "lib*/gcc", "lib*/clang", "include/c++", "include/{target}/c++"),
    *("bin/{target}*.cfg", *(f"lib*/lib{name}.*" for name in _RUNTIMES)),
)
_JAVA_PROGRAMS = ("bin/java", "bin/javac", "lib/*.so", "lib/server/*.so")
_JAVA_PARTS = ("lib", "jre", "conf/security", "conf/logging.properties")
_TIMEOUT_SECONDS = 60


class Installation(NamedTuple):
    tool: str  # the program itself, not a wrapper or shim that starts it
    paths: Sequence[Path]  # what it needs beyond the system's folders


def system_paths() -> list[Path]:
    folders = (_matches(Path(prefix), _SYSTEM_FOLDERS) for prefix in _SYSTEM_PREFIXES)
    return [*(path for paths in folders for path in paths), *_matches(Path("/"), _SYSTEM_FILES)]


@cache
def gnu_installation(tool: str) -> Installation:
    """Ask GCC or Clang where it is, which works even when ccache or a script stands before it."""
    printed = _output(tool, "-v")
    if gcc := re.search(r"^COLLECT_GCC=(.+)", printed, re.MULTILINE):
        tool = shutil.which(gcc[1]) or tool
    elif clang := re.search(r"^InstalledDir: (.+)", printed, re.MULTILINE):
        tool = shutil.which(Path(tool).name, path=clang[1]) or tool
    if not (target := re.search(r"^Target: ([\w.-]+)$", printed, re.MULTILINE)):
        return Installation(tool, [Path(tool)])
    prefix = Path(tool).resolve().parent.parent
    programs, parts = (
        _matches(prefix, (pattern.format(target=target[1]) for pattern in patterns))
        for patterns in (_GNU_PROGRAMS, _GNU_PARTS)
    )
    return Installation(tool, [*_with_libraries([Path(tool), *programs]), *parts])


@cache
def java_installation(tool: str) -> Installation:
    printed = _output(tool, "-J-XshowSettings:properties", "-version")
    if not (found := re.search(r"^ *java\.home = (.+?)(?:/jre)?$", printed, re.MULTILINE)):
        return Installation(tool, [Path(tool)])
    home = Path(found[1])
    paths = [*_with_libraries(_matches(home, _JAVA_PROGRAMS)), *_matches(home, _JAVA_PARTS)]
    return Installation(str(home / "bin/javac"), paths)


def python_installation(tool: str) -> Installation:
    """The Python that runs us, with its installed packages."""
    packages = [Path(folder) for folder in site.getsitepackages()]
    if Path(sys.prefix, "conda-meta").is_dir():  # conda keeps its packages' libraries apart
        packages.append(Path(sys.prefix, "lib"))
    return Installation(tool, [*interpreter_paths(), *packages])


@cache
def interpreter_paths() -> Sequence[Path]:
    """What the Python that runs us needs to start and to import its standard library."""
    base = {"base": sys.base_prefix, "platbase": sys.base_exec_prefix}
    library = [Path(sysconfig.get_path(name, vars=base)) for name in ("stdlib", "platstdlib")]
    programs = [Path(sys.executable), *library[1].glob("lib-dynload/*.so")]
    return [*_with_libraries(programs), *library, Path(sys.prefix, "pyvenv.cfg")]


def _with_libraries(programs: Sequence[Path]) -> list[Path]:
    """The programs, and the shared libraries of those that are not the system's."""
    system = tuple(f"{path}/" for path in system_paths())
    own = [real for path in programs if not (real := os.path.realpath(path)).startswith(system)]
    printed = _output("ldd", *own) if own else ""
    return [*programs, *map(Path, re.findall(r"^\t(?:.* => )?(/.*) \(0x", printed, re.MULTILINE))]


def _matches(prefix: Path, patterns: Iterable[str]) -> list[Path]:
    return [path for pattern in patterns for path in prefix.glob(pattern)]


def _output(*words: str) -> str:
    """What a tool prints, in English, and without the libraries that a sandbox would not search."""
    variables = os.environ | {"LC_ALL": "C", "LD_LIBRARY_PATH": ""}
    done = subprocess.run(
        words, input=b"", capture_output=True, env=variables, timeout=_TIMEOUT_SECONDS
    )
    return os.fsdecode(done.stdout + done.stderr)
