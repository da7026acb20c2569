"""Trickshot as a student runs it on a Chinese Windows. `.ci/wine` prepares Wine and runs this."""

import json
import os
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from benchmarks import browser

from strategies import ROOT

CACHE = Path(os.environ["WINE_CACHE"])
MINGW = CACHE / "tools/Library/mingw-w64"
DRIVE = Path(os.environ["WINEPREFIX"]) / "drive_c"
HOME = DRIVE / "users/张三"
PROJECT, TEMPORARY = HOME / "我的 程序", HOME / "临时"
VENV_PYTHON = PROJECT / ".venv/Scripts/python.exe"
STRESS = ("--seed", "1", "--seconds", "0.1", "--json", "--no-fix")
DEV_CPP = DRIVE / "Dev-Cpp/MinGW64"  # unlike Dev-C++'s own GCC, this one fails on a space here
# Only the last line is wrong, though Windows' own scanf does not know %lld.
WARNED = """#include <stdio.h>
int n; long long k; int main() { scanf("%lld %d", &k, &n);
scanf("%d", &k); puts("0"); }"""
# Wine starts a process too slowly for the usual time limit.
SEEKS_A_FIX = """import pathlib, sys
from debugger import running, stress
from debugger.repair.search import with_fix
from solvers import BILLIARDS
with running.from_source(BILLIARDS, pathlib.Path(sys.argv[1]), 20) as program:
    finding = stress.examine(BILLIARDS, program, 1)
found = with_fix(BILLIARDS, program.recipe, finding, 1, seconds=300)
print(found.fix.headline if found.fix else found.fix_note)"""
# The child is suspended and inherits no variable, as if its parent were killed while starting it.
LEAVES_A_CHILD = """import subprocess, sys, time
subprocess.Popen([sys.executable, "-V"], env={"SYSTEMROOT": "C:/windows"}, creationflags=4)
print(flush=True)
time.sleep(60)"""
ENDS_THE_RUN = """import psutil, sys, time
from debugger.running.launchers import DirectLauncher, Launch, size_of
launcher = DirectLauncher(own_folder=False)
launcher.start(Launch([sys._base_executable, "-c", sys.argv[1]], 8), 60)
while not size_of(launcher.stdout):
    time.sleep(0.1)
family = launcher.processes()
exec(sys.argv[2])
ended, left = psutil.wait_procs(family, timeout=10)
print(len(ended), "ended,", len(left), "left")
for process in left:
    process.kill()"""
PIPED = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}


def windows_path(path):
    where = f"C:/{path.relative_to(DRIVE)}" if path.is_relative_to(DRIVE) else f"Z:{path}"
    return where.replace("/", "\\")


def windows(*words, python=CACHE / "tools/python.exe", **variables):
    """The command that runs Windows' Python."""
    variables = {
        "WINEPATH": windows_path(MINGW / "bin"),
        "PIP_FIND_LINKS": windows_path(CACHE / "wheels"),
        "PIP_NO_INDEX": "1",
        "PIP_COMPILE": "0",
        "PYTHONPATH": windows_path(PROJECT / ".ci/wine_site"),
        "PYTHONUTF8": "0",
        **variables,
    }
    settings = [f"{name}={value}" for name, value in variables.items()]
    return ["env", *settings, "wine", python, *words]


def printed_so_far(process):
    """What its pipe has received, in the system's code page."""
    # The pipe may never end: Wine's conhost keeps it open if it is killed while it starts.
    with process.stdout as pipe:
        os.set_blocking(pipe.fileno(), False)
        return (pipe.read() or b"").decode("gbk", "replace")


def run(*words, **variables):
    """The exit code, and what was printed."""
    process = subprocess.Popen(windows(*words, **variables), cwd=PROJECT, pipesize=2**20, **PIPED)
    return process.wait(600), printed_so_far(process)


def stress(problem, source, seconds=20, **variables):
    words = ("stress", problem, source, *STRESS, "--time-limit", str(seconds))
    code, printed = run("run.py", *words, **variables)
    assert code in (0, 1), printed
    return json.loads(printed.splitlines()[-1])  # Wine itself tells of each crash


def write(name, text):
    (PROJECT / name).write_bytes(text.replace("\n", "\r\n").encode("gbk"))
    return name


@pytest.fixture(scope="session", autouse=True)
def project():
    """A fresh copy of the tracked files, set up by run.py."""
    shutil.rmtree(HOME, ignore_errors=True)
    TEMPORARY.mkdir(parents=True)
    for name in subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT).split(b"\0")[:-1]:
        copy = PROJECT / name.decode()
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name.decode(), copy)
    subprocess.run(["wineserver", "--persistent"], check=True)
    try:
        for name in ("TEMP", "TMP"):
            setting = ["HKCU\\Environment", "/f", "/v", name, "/d", windows_path(TEMPORARY)]
            subprocess.run(["wine", "reg", "add", *setting], check=True)
        code, printed = run("run.py", "--version")
        assert code == 0, printed
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], check=True)  # only this prefix's


def test_the_system_is_chinese():
    code = "import locale, os, tempfile; print(locale.getencoding(), os.name, tempfile.mkdtemp())"
    assert re.match(r"cp936 nt .*张三.临时", run("-c", code)[1])


def test_solve():
    shutil.copy(ROOT / "examples/balloon/sample.in", PROJECT / "样例.in")
    answer = (ROOT / "examples/statements/balloon.out").read_text()
    assert run("run.py", "solve", "balloon", "样例.in") == (0, answer)
    code, printed = run("run.py", "solve", "balloon", "没有.in")
    assert (code, "没有.in" in printed) == (3, True)


@pytest.mark.parametrize(
    ("problem", "source", "verdict"),
    [
        ("billiards", "examples/solutions/billiards.cpp", "no failure"),
        ("billiards", "tests/dialects/void_main.c", "no failure"),
        ("billiards", "examples/programs/main.cpp", "wrong answer"),
        ("billiards", "examples/solutions/billiards.py", "no failure"),
        ("balloon", "examples/programs/wrong_balloon.py", "wrong answer"),
    ],
)
def test_stress(problem, source, verdict):
    assert stress(problem, source)["verdict"] == verdict


def test_a_crash_gets_its_line_and_dialogs_are_off():
    finding = stress("billiards", "tests/dialects/huge_local.cpp")
    assert ("stack overflow" in finding["reason"], finding["line"]["number"]) == (True, 2)
    # Windows hands this mode on to every program that we start. Wine does not.
    code = "import ctypes, debugger.running.launchers; print(ctypes.windll.kernel32.GetErrorMode())"
    assert run("-c", code, python=VENV_PYTHON) == (0, "3\r\n")


@pytest.mark.parametrize("suffix", ["cpp", "py"])
def test_a_fix_is_found_without_fork_or_sandbox(suffix):
    text = (ROOT / f"examples/solutions/billiards.{suffix}").read_text()
    swapped = re.sub('"(UP|DOWN)"', lambda word: '"UP"' if word[1] == "DOWN" else '"DOWN"', text)
    python = windows_path(VENV_PYTHON)
    start = f"import subprocess, sys; subprocess.run([r'{python}', '-c', *sys.argv[1:]])"
    printed = run("-c", start, SEEKS_A_FIX, write(f"颠倒.{suffix}", swapped), "trickshot")[1]
    assert "one change here makes all" in printed


@pytest.mark.parametrize("ending", ["launcher.close()", "launcher.stop(False); launcher.wait(60)"])
def test_no_child_outlives_its_run(ending):
    printed = run("-c", ENDS_THE_RUN, LEAVES_A_CHILD, ending, python=VENV_PYTHON)[1]
    assert printed == "2 ended, 0 left\r\n"


def test_a_program_that_waits_is_stopped_for_that():
    source = write("等待.c", "#include <unistd.h>\nint main() { sleep(999); }")
    assert "doing nothing" in stress("billiards", source, seconds=0.5)["reason"]


@pytest.mark.parametrize(
    ("name", "source", "words"),
    [
        ("错误.cpp", "\n// 台球\nint main() { return oops; }", "'oops' was not declared"),
        ("警告.c", WARNED, "the compiler warns: format '%d' expects"),
        ("异常.py", "\ninput()\nraise KeyError('台球')", "KeyError: '台球'"),
    ],
)
def test_a_chinese_file_gets_its_line(name, source, words):
    line = stress("billiards", write(name, source))["line"]
    assert (line["file"], line["number"]) == (name, 3)
    assert words in line["note"]


def test_dev_cpps_compiler_is_found_and_its_habits_pass():
    DEV_CPP.parent.mkdir(exist_ok=True)
    DEV_CPP.unlink(missing_ok=True)
    DEV_CPP.symlink_to(MINGW)
    text = (ROOT / "tests/dialects/int64.cpp").read_text("gbk")
    paused = f'#include <stdlib.h>\nstruct Pause {{ ~Pause() {{ system("pause"); }} }} p;\n{text}'
    finding = stress("billiards", write("台球.cpp", paused), WINEPATH="")
    assert finding["verdict"] == "no failure"
    assert "台球.cpp, line 2: system" in finding["warnings"][0]


def test_a_zip_is_marked_in_windows_own_language():
    with zipfile.ZipFile(PROJECT / "作业.zip", "w") as archive:
        archive.write(ROOT / "examples/programs/wrong_balloon.py", "李四/气球.py")
        archive.writestr("王五/aux.docx", "")
    python = windows_path(VENV_PYTHON)
    grade = "grade balloon 作业.zip --out 成绩 --trust --no-fix --time-limit 20"
    # Wine needs these variables, but Windows has none of them.
    start = f"""import os, subprocess, sys
bare = {{k: v for k, v in os.environ.items() if not k.startswith(("LANG", "LC_"))}}
subprocess.run([r"{python}", "-m", "trickshot", *sys.argv[1:]], env=bare)"""
    printed = run("-c", start, *grade.split())[1]
    assert re.search(r"李四 +答案错误 +1 +李四/气球.py", printed), printed
    assert "王五" in (PROJECT / "成绩/students.csv").read_text("utf-8-sig")


def test_the_page_shows_its_answer_and_start_up_only_the_address():
    port = browser.free_port()
    words = ("run.py", "app", "billiards", "examples/billiards/sample.in", "--no-browser")
    server = subprocess.Popen(windows(*words, "--port", str(port)), cwd=PROJECT, **PIPED)
    greeting = server.stdout.readline().decode("gbk")
    address = re.match(rf"Trickshot 已启动：(http://127\.0\.0\.1:{port}\S*)", greeting)
    assert address, greeting
    with sync_playwright() as playwright:
        page = browser.launch(playwright).new_page()
        page.goto(address[1])
        expect(page.get_by_test_id("answer")).to_have_text("Fewest balls left: 1", timeout=120_000)
    server.kill()  # the rest ends with Wine's server
    assert not printed_so_far(server)
