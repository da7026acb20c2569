import json
import os
import re
import signal
import subprocess
import sys

import psutil
import pytest

from solvers import PROBLEMS

from strategies import ROOT
from waiting import until

EXAMPLES, PROGRAMS = ROOT / "examples/programs", ROOT / "benchmarks/programs"
RIGHT = (PROGRAMS / "billiards_eof.c").read_text().replace('"%d", &n))', '"%d", &n) == 1)')
COMMAND = ("--", sys.executable, "-S", "mine.py")


@pytest.fixture
def stress(trickshot, tmp_path):
    """Runs the command on a text, saved under a name, and gives the exit code and the report."""

    def run(name, source, *words, problem="billiards", seeks_fix=False):
        (tmp_path / name).write_text(source)
        words = words if "--" in words else (*words, name)
        searches = () if seeks_fix else ("--no-fix",)
        done = trickshot("stress", problem, "--seed", 1, "--out", "out", *searches, *words)
        assert not done.stderr
        return done.returncode, done.stdout.decode()

    return run


def sizes(tmp_path, problem="billiards"):
    cases = PROBLEMS[problem].parse((tmp_path / "out/failing.in").read_bytes())
    return [len(case.points) for case in cases]


def test_a_source_file_leads_to_its_cause_and_the_run_repeats(stress, tmp_path):
    source = (EXAMPLES / "main.cpp").read_text()
    code, report = stress("main.cpp", source)
    lines = report.splitlines()
    assert (code, sizes(tmp_path)) == (1, [2, 2])
    assert lines[0].startswith("Wrong answer (seed 1): case 2")
    assert lines[2].startswith("Each case passes alone")
    assert "trickshot app billiards out" in lines[-3]
    assert lines[-1].startswith("Usually something is not reset")
    assert (tmp_path / "out/twin.in").exists()
    assert stress("main.cpp", source) == (code, report)


def test_a_fix_is_a_spoiler_until_it_is_asked_for(stress, tmp_path):
    source = RIGHT.replace('"DOWN" : "UP"', '"UP" : "DOWN"')
    [(number, before)] = [each for each in enumerate(source.split("\n"), 1) if "LEFT" in each[1]]
    code, report = stress("a.c", source, seeks_fix=True)
    headline, line, hint = report.splitlines()[-3:]
    assert (code, line, hint[:10]) == (1, f"  {number} | {before.strip()}", "--show-fix")
    assert headline.startswith(f"Line {number}: one change here makes all 1,")

    found = json.loads(stress("a.c", source, "--json", seeks_fix=True)[1])
    fix = found["fix"]
    assert (fix["line"], found["line"]["number"], fix["before"]) == (number, number, before)
    assert fix["source"] == source.replace(before, fix["after"]) != source
    shown = stress("a.c", source, "--show-fix", seeks_fix=True)[1].splitlines()[-2:]
    assert shown == [f"- {number} | {before}", f"+ {number} | {fix['after']}"]
    assert (tmp_path / "a.c").read_text() == source


def test_the_headline_says_that_answers_are_right_and_lines_must_change(stress):
    code, report = stress("a.c", RIGHT.replace("scanf", "scanf_s"), "--seconds", 0.1)
    assert code == 0
    assert report.startswith("The answers are right, but 2 lines must change")


def test_output_in_gbk_is_readable(stress):
    report = stress("mine.py", "import os; input(); os.write(1, '答案'.encode('gbk'))")[1]
    assert re.search(r"^  0 +0 +答案$", report, re.MULTILINE)


def test_a_pass_shows_its_figures_and_what_a_stricter_judge_would_refuse(stress, tmp_path):
    code, report = stress("a.c", RIGHT.replace("(%d, %d)", "(%d,%d)"), "--seconds", 0.1)
    assert (code, report[:10]) == (0, "No failure")
    assert "The judge allows 2 s and 64 MB" in report
    assert "Warning: A stricter judge would refuse" in report
    assert not (tmp_path / "out").exists()


def test_a_short_array_gives_its_line_and_size_on_one_screen(stress, tmp_path):
    code, report = stress("a.c", RIGHT.replace("2000", "1000"))
    assert (code, sizes(tmp_path)) == (1, [1001])
    assert "a.c, line 11: " in report
    assert "It starts to fail at 1,001 balls" in report
    assert len(report.splitlines()) <= 24


def test_a_recursion_is_bisected_and_told_as_json(stress):
    code, report = stress("a.py", (PROGRAMS / "billiards_recursion.py").read_text(), "--json")
    found = json.loads(report)
    count = int(found["input"].split()[0])
    assert (code, found["verdict"], found["mistake"]) == (1, "runtime error", None)
    assert 990 < count <= 1000
    assert "RecursionError" in found["line"]["note"]
    assert [(c["kind"], int(c["twin"].split()[0])) for c in found["clues"]] == [("size", count - 1)]
    assert found["seconds"] >= 0 < found["megabytes"]
    assert found["warnings"] == []


def test_a_compile_error_holds_the_compilers_message(stress, tmp_path):
    code, report = stress("a.c", "int main() { return oops; }")
    assert (code, report[:13]) == (1, "Compile error")
    found = json.loads(stress("a.c", "int main() { return oops; }", "--json")[1])
    assert (found["verdict"], found["input"]) == ("compile error", None)
    assert "oops" in found["message"]
    assert not (tmp_path / "out").exists()


def test_memory_is_limited_for_a_source_and_on_request_for_a_command(stress):
    hog = "input(); held = b'x' * ({} << 20)"
    assert stress("mine.py", hog.format(130))[1].startswith("Memory limit exceeded")
    report = stress("mine.py", hog.format(30), "--memory-limit", 25, *COMMAND)[1]
    assert report.startswith("Memory limit exceeded")


def test_a_program_that_reads_no_input_is_told_so(stress):
    assert "It never read standard input" in stress("mine.py", "print(7)")[1]


def test_balloon_stays_inside_the_judges_limits_unless_told(stress, tmp_path):
    source = (EXAMPLES / "wrong_balloon.py").read_text()
    for options, smallest in ((), [5]), (("--tiny",), [3]):
        report = stress("mine.py", source, *options, *COMMAND, problem="balloon")[1]
        assert "a solver that tests only two components of the cross product." in report
        assert sizes(tmp_path, "balloon") == smallest


@pytest.mark.parametrize(
    ("source", "verdict"),
    [
        ("raise SystemExit('\\x1b[2Jbroken')", "Runtime error"),
        ("while True: pass", "Time limit exceeded"),
        ("while True: print('x' * 100000)", "Output limit exceeded"),
        ("print('hello')", "Wrong output format"),
    ],
)
def test_each_kind_of_failure_has_its_verdict(stress, tmp_path, source, verdict):
    code, report = stress("mine.py", f"input()\n{source}", "--time-limit", 0.5, *COMMAND)
    assert (code, sizes(tmp_path)) == (1, [0])
    assert report.startswith(verdict)
    assert "\x1b" not in report
    assert len(report.splitlines()) <= 28


@pytest.mark.parametrize("encoding", ["cp936", "cp1252"])
def test_stray_bytes_do_not_crash_a_narrow_terminal(trickshot, tmp_path, monkeypatch, encoding):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    (tmp_path / "mine.py").write_text("import os; os.write(1, b'\\xff\\x81 \\xf0\\x9f\\x8e\\x88')")
    done = trickshot("stress", "billiards", *COMMAND)
    assert (done.returncode, done.stderr) == (1, b"")
    assert b"Your program printed" in done.stdout


def test_a_failure_is_kept_when_the_folder_cannot_be_written(trickshot, tmp_path, monkeypatch):
    (tmp_path / "spare").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "spare"))
    (tmp_path / "mine.py").write_text("input(); print(7)")
    done = trickshot("stress", "billiards", "--out", "mine.py/out", *COMMAND)
    [kept] = (tmp_path / "spare").glob("*/failing.in")
    assert (done.returncode, kept.read_bytes()) == (1, b"0\n")
    assert str(kept).encode() in done.stdout
    assert b"mine.py/out" in done.stderr


def test_a_failure_is_kept_on_ctrl_c_while_shrinking(tmp_path):
    (tmp_path / "mine.py").write_text(
        "import os, sys, time\n"
        "given = sys.stdin.read()\n"
        "if len(given) < 50 and os.path.exists('first'):\n"
        "    open(f'waiting{os.getpid()}', 'w').close(); time.sleep(100)\n"
        "if len(given) < 50: open('first', 'w').close()\n"
    )
    command = [sys.executable, "-m", "trickshot", "stress", "billiards", "--time-limit", "100"]
    with subprocess.Popen([*command, *COMMAND], cwd=tmp_path, stdout=subprocess.PIPE) as process:
        waiting = until(lambda: list(tmp_path.glob("waiting*")))
        os.kill(process.pid, signal.SIGINT)
        assert process.communicate()[0].startswith(b"Wrong answer")
    assert process.returncode == 130
    assert (tmp_path / "trickshot-failure/failing.in").read_bytes()
    left = [p for p in psutil.process_iter(["status"]) if f"waiting{p.pid}" == waiting[0].name]
    assert all(p.info["status"] == psutil.STATUS_ZOMBIE for p in left)


def test_an_executable_script_after_the_dashes_is_a_command(stress, tmp_path):
    (tmp_path / "mine.py").touch(0o755)
    report = stress("mine.py", "#!/bin/sh\nread n; echo from the shell", "--", "./mine.py")[1]
    assert "from the shell" in report
