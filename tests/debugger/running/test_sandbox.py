"""Every target here is a file, a variable or a loopback server that the test itself sets up."""

import socket
import sys
from pathlib import Path

import pytest

from debugger.running import CompileError, Confinement, JudgeError, require_sandbox, sandbox
from solvers.verdicts import Verdict

from strategies import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="bubblewrap is for Linux")

TRY = """import os, socket, sys, time
try: print(eval(sys.stdin.read()))
except (OSError, ImportError): print("refused")
"""


@pytest.fixture
def confined(build, tmp_path):
    def make(name, source, **limits):
        return build(f"class/{name}", source, confinement=Confinement(tmp_path / "class"), **limits)

    return make


def ask(program, expression):
    return program.run(expression.encode()).output.decode().strip()


def test_the_coachs_things_are_out_of_reach(build, confined, tmp_path, monkeypatch):
    monkeypatch.setenv("COACHS_VARIABLE", "private")
    inside, outside = confined("a.py", TRY), build("a.py", TRY)
    for name in ("marks.txt", "class/b.py"):
        (tmp_path / name).write_text("private")
        reading = f"open({str(tmp_path / name)!r}).read()"
        assert (ask(inside, reading), ask(outside, reading)) == ("refused", "private")
    variable = "os.environ.get('COACHS_VARIABLE')"
    assert (ask(inside, variable), ask(outside, variable)) == ("None", "private")
    assert ask(inside, f"open({str(tmp_path / 'new')!r}, 'w')") == "refused"
    assert not (tmp_path / "new").exists()
    assert ask(inside, "__import__('solvers.problem')") == "refused"
    with socket.create_server(("127.0.0.1", 0)) as server:
        calling = f"bool(socket.create_connection({server.getsockname()}))"
        assert (ask(inside, calling), ask(outside, calling)) == ("refused", "True")


def test_a_class_folder_among_the_tools_is_covered(build, tmp_path, monkeypatch):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/tool.txt").write_text("public")
    system = sandbox.system_paths()
    monkeypatch.setattr(sandbox, "system_paths", lambda: [*system, tmp_path / "lib"])
    program = build("lib/class/a.py", TRY, confinement=Confinement(tmp_path / "lib/class"))
    assert ask(program, f"open({str(tmp_path / 'lib/tool.txt')!r}).read()") == "public"
    assert ask(program, f"os.listdir({str(tmp_path / 'lib/class')!r})") == "[]"


@pytest.mark.parametrize("folder", ["solvers", "examples", "debugger/balloon"])
def test_our_own_solutions_are_covered_where_we_are_among_the_tools(confined, folder, monkeypatch):
    system = sandbox.system_paths()
    monkeypatch.setattr(sandbox, "system_paths", lambda: [*system, ROOT])
    assert ask(confined("a.py", TRY), f"os.listdir({str(ROOT / folder)!r})") == "[]"


def test_it_writes_only_in_its_own_capped_folder(confined):
    program = confined("a.py", TRY, seconds=20)
    assert ask(program, "open('notes', 'w').write('abc')") == "3"
    assert ask(program, "os.listdir()") == "[]"
    assert ask(program, "open(__file__, 'a')") == "refused"
    assert ask(program, "[open(str(i), 'wb').write(bytes(2**20)) for i in range(80)]") == "refused"


def test_processes_time_and_memory_are_capped(confined):
    program = confined("a.py", TRY, seconds=20)
    children = "len([os.posix_spawn('/bin/sleep', ['sleep', '5'], {}) for _ in range(%d)])"
    assert ask(program, children % 100) == "refused"
    assert ask(program, children % 10) == "10"
    assert program.run(b"any(False for _ in range(10**10))", 0.3).verdict is Verdict.TIME_LIMIT
    assert program.run(b"(b'x' * 500_000_000, time.sleep(30))").verdict is Verdict.MEMORY_LIMIT


@pytest.mark.parametrize("target", ["{top}/marks.h", "../../marks.h", "linked.h", "../bob/b.h"])
def test_the_compiler_reads_nothing_of_others(confined, tmp_path, target):
    for name in ("marks.h", "class/bob/b.h"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text("#error private")
    (tmp_path / "class/ann").mkdir()
    (tmp_path / "class/ann/linked.h").symlink_to(tmp_path / "marks.h")
    with pytest.raises(CompileError, match=r"No such file|file not found") as caught:
        confined("ann/a.c", f'#include "{target.format(top=tmp_path)}"\nint main() {{}}')
    assert "private" not in caught.value.message


def test_own_headers_and_sanitizers_work_inside(confined, tmp_path):
    (tmp_path / "class/ann/include").mkdir(parents=True)
    (tmp_path / "class/shared.h").write_text("int table[1];\n")
    (tmp_path / "class/ann/include/own.h").write_text("void f(int i) { table[i] = 1; }\n")
    source = '#include "../shared.h"\n#include "include/own.h"\nint main(int n) { f(n); }'
    program = confined("ann/a.c", source)
    assert program.locate(b"", program.run(b""))[:2] == ("include/own.h", 1)


def test_java_works_inside(confined):
    source = 'class Main { public static void main(String[] a) { System.out.printf("%d", 1); } }'
    assert confined("a.java", source).run(b"").output == b"1"


def test_a_missing_or_refusing_bubblewrap_is_reported(tmp_path, monkeypatch):
    require_sandbox(Confinement(tmp_path))
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(JudgeError, match="bubblewrap"):
        require_sandbox(Confinement(tmp_path))
    Path(tmp_path, "bwrap").write_text("#!/bin/sh\necho 'bwrap: no namespaces' >&2; exit 1")
    Path(tmp_path, "bwrap").chmod(0o755)
    with pytest.raises(JudgeError, match="no namespaces"):
        require_sandbox(Confinement(tmp_path))


@pytest.mark.parametrize("switch", ["0", "1"])
def test_a_refusal_names_apparmor_where_it_restricts_namespaces(tmp_path, monkeypatch, switch):
    refusal = "bwrap: setting up uid map: Permission denied"
    (tmp_path / "bwrap").write_text(f"#!/bin/sh\necho '{refusal}' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    (tmp_path / "switch").write_text(f"{switch}\n")
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    monkeypatch.setattr(sandbox, "_APPARMOR_SWITCH", tmp_path / "switch")
    with pytest.raises(JudgeError, match=refusal) as caught:
        require_sandbox(Confinement(tmp_path / "class"))
    assert ("apparmor_parser -r" in caught.value.reason) == (switch == "1")
