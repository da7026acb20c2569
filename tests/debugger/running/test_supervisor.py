import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import psutil
import pytest

from debugger.running import Cancelled, Limits, from_command, launchers, supervisor
from debugger.running.launchers import Launch
from debugger.running.supervisor import Supervisor
from solvers import BALLOON
from solvers.verdicts import Verdict

from waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="other systems are mocked here")

SLEEPER = "[sys.executable, '-S', '-c', 'import time; time.sleep(60)']"


def python(code, **limits):
    words = [sys.executable, "-S", "-c", f"import os, subprocess, sys, time\n{code}"]
    return from_command(BALLOON, words, **limits)


def run(code, given=b"", **limits):
    with python(code, **limits) as program:
        return program.run(given)


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@contextmanager
def process_alone(words, **options):
    """In place of a job object, which `.ci/test_wine.py` tests."""
    with subprocess.Popen(words, **options) as process:
        yield process
        process.kill()


@pytest.fixture(params=["linux", "macos", "windows"])
def platform(request, monkeypatch):
    """The other systems' ways of starting and finding processes work here too."""
    if request.param != "linux":
        monkeypatch.setattr(launchers, "ADOPTS_ORPHANS", False)
    if request.param == "windows":
        monkeypatch.setattr(launchers, "HAS_FORK", False)
        monkeypatch.setattr(launchers, "process_in_job", process_alone)


@pytest.mark.parametrize(
    ("code", "verdict", "detail"),
    [
        ("print(input())", Verdict.OK, ""),
        ("sys.exit(3)", Verdict.RUNTIME_ERROR, "exit code 3"),
        ("while True: pass", Verdict.TIME_LIMIT, "still running after 0.3 s"),
        ("time.sleep(60)", Verdict.TIME_LIMIT, "doing nothing"),
        ("while True: print('x' * 10**5)", Verdict.OUTPUT_LIMIT, "more than 8 MB"),
        ("a = b'x' * 400_000_000; time.sleep(60)", Verdict.MEMORY_LIMIT, "the limit is 64 MB"),
    ],
)
def test_each_termination_has_its_verdict(platform, code, verdict, detail):
    seconds = 0.3 if verdict is Verdict.TIME_LIMIT else 20
    result = run(code, b"hello\n", seconds=seconds, megabytes=64)
    assert result.verdict == verdict
    assert detail in result.detail
    assert len(result.output) < 100_000


def test_peak_memory_is_the_programs_own():
    ballast = b"x" * 150_000_000
    with python("a = b'x' * (int(input()) << 20)", seconds=20, megabytes=64) as program:
        large, small = program.run(b"100"), program.run(b"0")
    assert ballast
    assert (large.verdict, small.verdict) == (Verdict.MEMORY_LIMIT, Verdict.OK)
    assert 100 < large.megabytes < 125
    assert 1 < small.megabytes < 25


def test_a_bare_command_has_twice_the_time_and_no_memory_limit():
    with python("a = b'x' * (100 << 20)") as program:
        assert program.limits == (2, None, "")
        assert not program.run(b"", seconds=20).failed


def test_time_is_cpu_time_so_waiting_for_a_core_accuses_no_one():
    # A second on the clock, in naps that are each too short to look like a hang.
    naps = "for _ in range(10):\n time.sleep(0.1); t = time.process_time()\n"
    result = run(naps + " while time.process_time() < t + 0.02: pass", seconds=0.9)
    assert not result.failed
    assert 0.2 <= result.seconds < 0.9


def test_a_childs_time_counts():
    code = "subprocess.run([sys.executable, '-S', '-c', 'while True: pass'])"
    assert run(code, seconds=0.4).seconds >= 0.4


@pytest.mark.parametrize(
    ("code", "read"),
    [("pass", False), ("input()", True), ("open('/dev/stdin').read()", True)],
)
def test_reading_the_input_is_noticed(code, read):
    with python(code) as program:
        assert [program.run(b"1\n").read_input for _ in range(2)] == [read, read]
        assert program.run(b"").read_input


def test_the_end_of_standard_error_is_kept():
    errors = run("sys.stderr.write('x' * 10**6 + 'end')").errors
    assert (len(errors), errors[-3:]) == (2**16, b"end")


def test_a_traced_program_that_ignores_the_abort_is_killed(monkeypatch):
    monkeypatch.setattr(supervisor, "_TICKS_TO_ABORT", 2)
    launch = Launch(["/bin/sh", "-c", "trap '' ABRT; while :; do :; done"], 8, traced=True)
    with closing(Supervisor(own_folder=False)) as runs:
        result = runs.run(launch, b"", Limits(0.1, None))
    assert result.verdict is Verdict.TIME_LIMIT
    assert result.seconds < 4  # the kernel's own cap is 5


def test_no_run_finds_an_earlier_ones_files(platform):
    launch = Launch(["/bin/sh", "-c", "ls; touch left"], 8)
    with closing(Supervisor(own_folder=True)) as runs:
        assert [runs.run(launch, b"", Limits(9, None)).output for _ in range(2)] == [b"", b""]


def test_runs_at_once_keep_their_own_streams(platform):
    inputs = [b"%d\n" % number * number for number in range(12, 0, -1)]
    with python("print(end=sys.stdin.read())") as program, ThreadPoolExecutor(3) as pool:
        assert [result.output for result in pool.map(program.run, inputs)] == inputs


@pytest.mark.parametrize("platform", ["linux", "macos"], indirect=True)
@pytest.mark.parametrize("own_session", [False, True])
def test_no_child_outlives_its_run(platform, own_session):
    code = f"print(subprocess.Popen({SLEEPER}, start_new_session={own_session}).pid)"
    with python(code) as program:
        pid = int(program.run(b"").output)
        until(lambda: gone(pid))


@pytest.mark.parametrize("fault", [OSError(22, "Invalid argument"), SystemError("environ")])
def test_macos_may_refuse_to_show_an_environment(monkeypatch, fault):
    asked = []

    def environ(process):
        asked.append(process.pid)
        raise fault

    monkeypatch.setattr(launchers, "ADOPTS_ORPHANS", False)
    monkeypatch.setattr(psutil.Process, "environ", environ)
    result = run(f"print(subprocess.Popen({SLEEPER}, start_new_session=True).pid)")
    assert not result.failed
    assert int(result.output) in asked


@pytest.mark.parametrize("how", ["close", "stop"])
def test_a_run_can_be_cancelled(platform, tmp_path, how):
    note, stop = tmp_path / "pid", threading.Event()
    code = f"print(os.getpid(), file=open({str(note)!r}, 'w'), flush=True); time.sleep(60)"
    with python(code, seconds=60) as program, ThreadPoolExecutor(1) as pool:
        running = pool.submit(program.run, b"", None, stop)
        until(lambda: note.exists() and note.read_text())
        program.close() if how == "close" else stop.set()
        with pytest.raises(Cancelled):
            running.result()
        until(lambda: gone(int(note.read_text())))


def test_the_program_ends_even_if_we_are_killed(tmp_path):
    note = tmp_path / "pid"
    script = (
        "import sys; from solvers import BALLOON; from debugger.running import from_command\n"
        "with from_command(BALLOON, ['sh', '-c', 'echo $$ > pid; exec sleep 60'], 60) as program:\n"
        "    program.run(b'')"
    )
    with subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path) as judge:
        until(lambda: note.exists() and note.read_text())
        judge.send_signal(signal.SIGKILL)
    until(lambda: gone(int(note.read_text())))


@pytest.mark.skipif(sys.platform != "linux", reason="process groups are as on Linux")
def test_a_program_that_leaves_its_group_is_still_stopped(build):
    source = "import os\nos.setpgid(0, os.getpgid(os.getppid()))\nwhile True: pass"
    assert build("a.py", source).run(b"", 0.2).verdict is Verdict.TIME_LIMIT
