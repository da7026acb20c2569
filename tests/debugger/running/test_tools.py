"""Other systems' compilers. Those of Windows are really run by .ci/wine."""

import locale
import os
import shutil
import sys
from types import SimpleNamespace

import pytest

from debugger.evidence import LineFault
from debugger.running import CompileError, Confinement, JudgeError, diagnostics, tools, workspace
from debugger.running.languages import CPP
from debugger.running.limits import Limits
from debugger.running.source_files import Source

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the stand-ins are shell scripts")


def script(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


@pytest.fixture
def clang(monkeypatch):
    if not shutil.which("clang++"):
        pytest.skip("needs Clang and libc++")
    monkeypatch.setenv("CXX", "clang++ -stdlib=libc++")


@pytest.fixture
def no_compiler(tmp_path, monkeypatch):
    """Empties the PATH, and gives the one that it had."""
    for name in ("CC", "CXX"):
        monkeypatch.delenv(name, raising=False)
    path = os.environ["PATH"]
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    return path


def test_a_variable_may_name_a_compiler_with_options(tmp_path, monkeypatch):
    chosen = script(tmp_path / "my tools/g++")
    monkeypatch.setenv("CXX", f"{chosen} -a -b c")
    assert CPP.find_tool(False)[:2] == (str(chosen), ["-a", "-b", "c"])
    monkeypatch.setenv("CXX", "no-such-compiler")
    assert CPP.find_tool(False).path == shutil.which("g++")


@pytest.mark.parametrize(
    "folder",
    [
        "C:/Program Files (x86)/Dev-Cpp/MinGW64",
        "C:/Program Files (x86)/Embarcadero/Dev-Cpp/TDM-GCC-64",
        "D:/Program Files/RedPanda-Cpp/MinGW64",
        "C:/Program Files/CodeBlocks/MinGW",
        "C:/msys64/ucrt64",
    ],
)
def test_a_windows_compiler_is_found_in_its_usual_folder(
    no_compiler, tmp_path, monkeypatch, folder
):
    compiler = script(tmp_path / folder / "bin/g++")
    monkeypatch.chdir(tmp_path)  # where a drive's name is a folder's
    monkeypatch.setattr(tools, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr(os, "pathsep", ";")
    tool = CPP.find_tool(False)
    assert (tool.path, tool.has_sanitizers) == (str(compiler), False)
    assert tool.variables(tmp_path)["PATH"].startswith(str(compiler.parent))


def test_zig_serves_last_and_its_first_build_is_not_timed(
    build, no_compiler, tmp_path, monkeypatch
):
    first = f"mkdir {tmp_path}/libraries 2>/dev/null && sleep 3"
    script(tmp_path / "ziglang/zig", f'export PATH="{no_compiler}"; {first}; shift; exec gcc "$@"')
    (tmp_path / "ziglang/__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(workspace, "_COMPILER_LIMITS", Limits(2, None))
    assert build("a.c", "int main() { return 7; }").run(b"").termination.code == 7
    with pytest.raises(JudgeError, match=r"run\.py compiler"):
        build("a.c", "", confinement=Confinement(tmp_path))
    blames_the_source = 'for word; do case $word in *.c) echo "$word:1:1: error: cache"; esac; done'
    script(tmp_path / "ziglang/zig", f"{blames_the_source}; exit 1")
    with pytest.raises(JudgeError, match="even a right C program"):
        build("a.c", "int main() {}")


def test_a_javac_without_a_jdk_is_not_judged(build, no_compiler, tmp_path):
    script(tmp_path / "bin/javac", "echo 'Unable to locate a Java Runtime.' >&2; exit 1")
    with pytest.raises(JudgeError, match=r"Unable to locate.*Install a JDK"):
        build("a.java", "class Main {}")


@pytest.mark.parametrize("own", ["", "int __gcd(int a, int b) { return b ? __gcd(b, a % b) : a; }"])
def test_clang_takes_what_a_judges_gcc_takes(build, clang, own):
    source = f"""#include <algorithm>\n#include <cstdio>\n#include <numeric>
    using namespace std; {own}
    int main() {{ register long long n = 12; int narrowed[] = {{n}};
      printf("%d %lld %d %d", __gcd(narrowed[0], 18), std::__gcd(n, 8LL), __lg(9), gcd(4, 6));
      printf(" %d", _LIBCPP_VERSION > 0); }}"""
    program = build("a.cpp", source)
    assert (program.run(b"").output, program.refused_lines) == (b"6 4 3 2 1", [])


@pytest.mark.parametrize(
    ("source", "error"),
    [
        ("#include <ext/pb_ds/assoc_container.hpp>", JudgeError),
        ("int main(int n, char**) { int a[n] = {1}; }", JudgeError),
        ("#error variable-sized object may not be initialized", CompileError),
    ],
)
def test_what_only_gcc_builds_is_not_judged_by_clang(build, clang, source, error):
    with pytest.raises(error):
        build("a.cpp", source)


def test_clangs_fill_shows_an_unset_variable(build, clang):
    source = "int main(int n, char**) { int a[2]; a[n] = 1;\nreturn a[n - 1] * 9; }"
    [line, *_] = build("a.cpp", source).warnings([b""])
    assert (line.number, line.kind) == (2, LineFault.UNINITIALIZED)


@pytest.mark.parametrize("name", ["a.cpp", "my submission.cpp"])
def test_a_frame_with_a_bare_file_name_gives_its_line(tmp_path, name):
    copy = Source(tmp_path / name, CPP, "\n\n\n").copy(tmp_path / "copy")
    for place in (copy.source.name, copy.source):
        report = f"==1==ERROR: AddressSanitizer: SEGV on 0x1\n    #0 {place}:2\n"
        renamed = copy.sources.renamed(report.encode()).decode()
        assert f"#0 {name}:2" in renamed
        assert next(diagnostics.sanitizer_faults(renamed, copy.sources)).number == 2


def test_a_path_in_the_systems_code_page_is_renamed(tmp_path, monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "gbk")
    copy = Source(tmp_path / "台球.cpp", CPP, "").copy(tmp_path / "临时")
    assert copy.sources.renamed(f"{copy.source}:1\r\n".encode("gbk")).decode() == "台球.cpp:1\n"
