"""Whose fault a failure is. Every tool, disk and process here is one that the test sets up."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from debugger.evidence import Run
from debugger.running import (
    CompileError,
    JudgeError,
    diagnostics,
    from_command,
    launchers,
    workspace,
)
from debugger.stress import examine
from solvers import BALLOON
from solvers.verdicts import Verdict

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the faults are made as on Linux")

RIGHT = '#include <stdio.h>\nint main() { puts("1"); }'
KILLED = "gcc: fatal error: Killed signal terminated program cc1"
FULL = "/usr/bin/ld: final link failed: No space left on device"


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ('case "$*" in */source/*) kill -9 $$; esac', "was killed"),
        (f"echo '{KILLED}' >&2; exit 1", "Killed signal"),
        ('exec {gcc} -nostdinc "$@"', "stdio.h: No such file"),
    ],
)
def test_a_broken_compiler_is_not_the_sources_fault(build, fake_gcc, code, reason):
    fake_gcc(code.format(gcc=shutil.which("gcc")))
    with pytest.raises(JudgeError, match=reason):
        build("a.c", RIGHT)


def test_a_build_that_fails_once_is_tried_again(build, fake_gcc, tmp_path):
    fake_gcc(
        f"""case "$*" in */plain/*) mkdir {tmp_path}/once && echo '{KILLED}' && exit 1; esac"""
    )
    assert build("a.c", RIGHT).run(b"").output == b"1\n"


@pytest.mark.parametrize(
    "source",
    [
        f"#error {FULL}",
        f'#pragma GCC error "\\n{KILLED}\\ncompilation terminated."',
        f'asm(".print \\"{FULL}\\"\\n.err");',
        '#include "No space left on device"',
        "int missing(); int main() { return missing(); }",
    ],
)
def test_a_source_cannot_pass_its_error_off_as_the_machines(build, source):
    with pytest.raises(CompileError):
        build("a.c", source)


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "import os; input(); os.kill(os.getpid(), 9)"),
        ("a.py", "import os; input(); os.kill(os.getppid(), 9)"),
        ("a.py", "raise OSError(28, 'No space left on device')"),
        ("a.c", 'const char i[1] __attribute__((section(".interp"))) = "x"; int main() {}'),
    ],
    ids=["signal", "fork server", "message", "executable"],
)
def test_a_program_cannot_pass_its_failure_off_as_the_machines(build, name, source):
    assert build(name, source).run(b"1\n").verdict is Verdict.RUNTIME_ERROR


def test_a_class_name_too_long_for_a_file_is_the_sources_fault(build):
    with pytest.raises(CompileError):
        build("a.java", f"public class {'中' * 90} {{}}")


@pytest.mark.parametrize("victim", ["os.getpid()", "os.getppid()"])
def test_a_run_that_is_killed_once_is_made_again(build, tmp_path, victim):
    once = f"if not os.path.exists(note := {str(tmp_path / 'note')!r}): open(note, 'w')"
    program = build("a.py", f"import os\nprint(input())\n{once}; os.kill({victim}, 9)")
    assert program.run(b"1\n")[:3] == (b"1\n", b"", Verdict.OK)


def test_a_runtime_that_cannot_start_is_not_the_programs_crash(build, monkeypatch):
    monkeypatch.setenv("PYTHONHOME", "/nowhere")
    with pytest.raises(JudgeError, match="even a right Python program fails here"):
        build("a.py", "print(input())").run(b"1\n")


def test_a_failed_fork_is_the_machines(tmp_path, monkeypatch):
    refusing = "def fork(): raise OSError(11, '')\nos.fork = fork\nif __name__"
    (tmp_path / "fork_server.py").write_text(
        launchers.FORK_SERVER.read_text().replace("if __name__", refusing)
    )
    monkeypatch.setattr(launchers, "FORK_SERVER", tmp_path / "fork_server.py")
    with from_command(BALLOON, ["true"]) as program, pytest.raises(JudgeError, match="temporarily"):
        program.run(b"")


def test_output_on_a_full_disk_is_not_judged(build, monkeypatch):
    monkeypatch.setattr(launchers, "STREAMS_IN_MEMORY", False)
    program, usage = build("a.py", "print(1)"), shutil.disk_usage("/")
    assert program.run(b"").output == b"1\n"
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage._replace(free=0))
    with pytest.raises(JudgeError, match="is full"):
        program.run(b"")


@pytest.mark.parametrize("kilobytes", [40, 2000])
def test_a_full_temporary_disk_is_not_judged(tmp_path, kilobytes):
    for folder in ("class", "small"):
        (tmp_path / folder).mkdir()
    (tmp_path / "class/a.c").write_text(f"int table[600000] = {{1}};\n{RIGHT}")

    def on_a_small_disk(*words):
        small = ["--size", str(kilobytes << 10), "--tmpfs", tmp_path / "small"]
        command = ["bwrap", "--dev-bind", "/", "/", *small, sys.executable, "-m", "trickshot"]
        variables = os.environ | {"TMPDIR": str(tmp_path / "small")}
        return subprocess.run([*command, *words], cwd=tmp_path, env=variables, capture_output=True)

    stress = on_a_small_disk("stress", "balloon", "class/a.c", "--json")
    found = json.loads(stress.stdout)
    assert (stress.returncode, found["verdict"], found["message"]) == (3, "not judged", None)
    assert found["reason"].endswith("small is full")
    assert on_a_small_disk("stress", "balloon", "class/a.c").stdout.startswith(b"Not judged: the")
    grade = on_a_small_disk("grade", "balloon", "class", "--out", "report", "--trust")
    assert b"a        not judged" in grade.stdout


def test_an_error_of_ours_does_not_undo_a_verdict(build, monkeypatch):
    program = build("a.py", "input(); exit(1)")
    monkeypatch.setattr(diagnostics, "exception", lambda *_: 1 / 0)
    finding = examine(BALLOON, program, seed=1)
    assert finding.verdict is Verdict.RUNTIME_ERROR
    assert "cut short (internal error" in finding.warnings[0].message


def test_a_forged_sanitizer_report_breaks_nothing(build):
    forged = 'fputs("ERROR: AddressSanitizer: \\n", stderr); return 1;'
    program = build("a.c", f"#include <stdio.h>\nint main() {{ {forged} }}")
    assert program.locate(b"", program.run(b"")) is None


def test_a_compiler_gets_a_second_share_of_memory_and_no_more(build, fake_gcc, monkeypatch):
    hog = f"exec {sys.executable} -S -c 'import signal; a = b\"x\" * (150 << 20); signal.pause()'"
    fake_gcc(f'case "$*" in */source/*) {hog}; esac')
    monkeypatch.setattr(workspace, "_SHARE_MEGABYTES", 60)
    with pytest.raises(CompileError) as caught:
        build("a.c", RIGHT)
    assert (caught.value.reason, caught.value.message) == (
        "the compiler was stopped past 120 MB",
        "",
    )


def test_a_compiler_reserves_all_that_it_may_take_out_of_two_gigabytes():
    shares, seen = workspace._free_shares, []

    class Hungry:
        def run(self, launch, *_):
            free = sum(shares.acquire(blocking=False) for _ in range(99))
            shares.release(free)
            seen.append((launch.most_megabytes, free * workspace._SHARE_MEGABYTES))
            return Run(b"", verdict=Verdict.MEMORY_LIMIT)

    workspace.run_compiler(Hungry(), launchers.Launch([], 8))
    assert seen == [(512, 1536), (1024, 1024)]
