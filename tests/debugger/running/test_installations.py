"""The sandbox with tools that are reached through a home folder, which each test makes itself."""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from debugger.running import Confinement

from strategies import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is for Linux")

PRIVATE = ("bin/notes", "conf/marks", "lib/marks", "libexec/marks", "include/marks.h")
# Each prints those of the paths on its input that exist.
PROBES = {
    "gcc": (
        "a.c",
        "#include <stdio.h>\n#include <unistd.h>\nchar path[999];\n"
        'int main() { while (scanf("%s", path) == 1) if (!access(path, F_OK)) puts(path); }',
    ),
    "javac": (
        "a.java",
        "class Main { public static void main(String[] a) {"
        " new java.util.Scanner(System.in).forEachRemaining(path -> {"
        " if (new java.io.File(path).exists()) System.out.println(path); }); } }",
    ),
}


@pytest.fixture
def home(tmp_path):
    for name in PRIVATE:
        (tmp_path / "home" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "home" / name).write_text("private")
    return tmp_path / "home"


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)


def link(home, tool, real):
    (home / "bin" / tool).symlink_to(real)


def shim(home, tool, real):
    """As pyenv, asdf and jenv write them: it works only with its manager's own files."""
    script(home / "libexec/manager", f'exec {real} "$@"')
    script(home / "bin" / tool, f'exec {home}/libexec/manager "$@"')


def cache_link(home, tool, real):
    """As ccache: one program behind every name, which starts the next of that name."""
    script(home / "bin/cache", f'exec {real.parent}/"${{0##*/}}" "$@"')
    (home / "bin" / tool).symlink_to("cache")


def real_tool(home, tool, real):
    """A compiler whose prefix is the home folder."""
    shutil.copy(real, home / "bin" / tool)
    (home / "lib/gcc").symlink_to(real.resolve().parents[1] / "lib/gcc")
    (home / "libexec/gcc").symlink_to(real.resolve().parents[1] / "libexec/gcc")


@pytest.mark.parametrize(
    ("tool", "install"),
    [
        *(("gcc", install) for install in (link, shim, cache_link, real_tool)),
        *(("javac", install) for install in (link, shim)),
    ],
)
def test_a_tool_in_a_home_folder_works_and_shows_nothing_else(
    build, home, tmp_path, monkeypatch, tool, install
):
    install(home, tool, Path(shutil.which(tool)))
    monkeypatch.setenv("PATH", f"{home / 'bin'}:{os.environ['PATH']}")
    monkeypatch.delenv("CC", raising=False)
    name, source = PROBES[tool]
    program = build(f"class/{name}", source, confinement=Confinement(tmp_path / "class"))
    paths = ["/usr/bin", *(f"{home}/{name}" for name in PRIVATE)]
    assert program.run("\n".join(paths).encode()).output == b"/usr/bin\n"


@pytest.mark.parametrize("kind", ["link", "venv", "copied venv"])
def test_a_python_in_a_home_folder_works_and_shows_nothing_else(home, tmp_path, kind):
    if kind == "link":
        link(home, "python", Path(sys.executable).resolve())
    else:
        venv.create(home, symlinks=kind == "venv")
    paths = ["/usr/bin", *(f"{home}/{name}" for name in PRIVATE)]
    (tmp_path / "a.py").write_text(f"import hashlib, os; print(*filter(os.path.exists, {paths}))")
    grading = (
        "from pathlib import Path; from solvers import BALLOON; from debugger.running import *\n"
        "with from_source(BALLOON, Path('a.py'), confinement=Confinement(Path())) as program:\n"
        "    print(program.run(b'').output)"
    )
    variables = os.environ | {"PYTHONPATH": os.pathsep.join([str(ROOT), *sys.path])}
    said = subprocess.check_output(
        [home / "bin/python", "-c", grading], cwd=tmp_path, env=variables
    )
    assert said == b"b'/usr/bin\\n'\n"
