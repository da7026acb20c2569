import json
import os
import re
import signal
import subprocess
import sys
from pkgutil import iter_modules
from urllib.request import ProxyHandler, build_opener

import psutil
import pytest

from solvers import BALLOON, PROBLEMS
from trickshot import commands

from strategies import SAMPLES
from waiting import until

COMMAND = [sys.executable, "-m", "trickshot"]
HARD = BALLOON.format(BALLOON.generate("lattice", n=216, t=40))


def is_serving(address):
    try:
        return build_opener(ProxyHandler({})).open(f"{address}/_stcore/health").read() == b"ok"
    except OSError:
        return False


def test_solve_prints_the_judges_output(trickshot):
    done = trickshot("solve", "balloon", given=SAMPLES["balloon"])
    assert (done.returncode, done.stdout, done.stderr) == (0, b"6\n", b"")
    done = trickshot("solve", "billiards", "-", given=b"2\n0 0\n5 0\n0\n")
    assert done.stdout == b"1\n(5, 0) LEFT\n0\n"


def test_json_has_the_moves(trickshot):
    done = trickshot("solve", "balloon", "--json", given=SAMPLES["balloon"])
    shots = [{"pops": [1, 3, 4, 6], "points": 3}, {"pops": [2, 5], "points": 3}]
    assert json.loads(done.stdout)["cases"] == [{"answer": 6, "proved": True, "moves": shots}]


def test_an_unproved_case_is_marked_and_fails(trickshot):
    done = trickshot("solve", "balloon", "--time-limit", "0.2", given=HARD)
    assert (done.returncode, done.stdout[:2], len(done.stdout.split())) == (1, b"? ", 3)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("solve billiards", "standard input: line 4, case 2"),
        ("solve billiards missing.in", "missing.in: No such file"),
        ("solve snooker", "snooker"),
        ("generate balloon cube", "choose from planted"),
        ("generate billiards row -t 3", "no size called t"),
        ("generate billiards row -n 2000001", "limit of 0 to 2,000,000"),
        ("generate billiards row -n 2000 --cases 100000", "64 MB"),
        ("export billiards -o a.jpg", ".html, .gif or .png"),
        ("app billiards missing.in", "No such file"),
        ("stress balloon -- ./missing", "cannot start ./missing"),
    ],
)
def test_errors_are_one_line_on_standard_error(trickshot, arguments, message):
    done = trickshot(*arguments.split(), given=b"1\n0 0\n1\nx 0\n")
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (3, b"", 1)
    assert message in done.stderr.decode()


def test_the_server_never_looks_up_its_own_address(monkeypatch):
    from streamlit.web.server.server_util import is_url_from_allowed_origins

    from viz.pages.streamlit.privacy import forbid_address_lookups

    attempts = []
    monkeypatch.setattr("socket.socket.connect", lambda *address: attempts.append(address))
    monkeypatch.setattr("requests.get", lambda *url, **_: attempts.append(url))
    forbid_address_lookups()
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert not attempts


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the browser gets the address")
def test_the_app_opens_the_browser_through_a_private_file_and_ends_quietly(tmp_path):
    environment = {**os.environ, "BROWSER": "echo opened %s", "HOME": str(tmp_path)}
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "app"], env=environment, **pipes) as process:
        try:
            printed, opened = sorted(process.stdout.readline().decode() for _ in range(2))
            address = re.search(r"(http://127.0.0.1:85\d\d)/billiards#key=[\w-]{32}", printed)
            (file,) = tmp_path.glob("trickshot-*/*")
            assert opened == f"opened {file.as_uri()}\n"
            assert f'url={address[0]}"' in file.read_text()
            assert file.parent.stat().st_mode & 0o077 == 0
            until(lambda: is_serving(address[1]))
        finally:
            process.send_signal(signal.SIGINT)
        assert b"Traceback" not in process.communicate(timeout=30)[1]
    assert not file.parent.exists()


@pytest.mark.skipif(sys.platform != "linux", reason="needs an address-space limit")
@pytest.mark.parametrize(
    ("name", "unit"),
    [
        *((name, unit) for name in PROBLEMS for unit in (b"0\n", b"1,2\n", b"1,")),
        ("billiards", b"9"),  # these two fail before the problem matters
        ("balloon", b"\r1 "),
    ],
)
def test_the_largest_files_are_refused_under_a_cap_on_memory(name, unit):
    def cap():
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (2**30, 2**30))

    data = unit * (60 * 2**20 // len(unit))
    done = subprocess.run(
        [*COMMAND, "solve", name], input=data, capture_output=True, preexec_fn=cap, timeout=60
    )
    assert done.returncode == 3
    assert done.stderr.startswith(b"trickshot: standard input: line ")


def test_help_and_version(trickshot):
    assert trickshot("--version").stdout.startswith(b"trickshot, version")
    listing = trickshot("--help").stdout.decode().split("Find out why your program is wrong:")[1]
    names = re.findall(r"^  (\w+)  ", listing, re.MULTILINE)
    assert names[:2] == ["stress", "debug"]
    assert sorted(names) == [module.name for module in iter_modules(commands.__path__)]
    assert "..." not in listing
    for name in names:
        assert f"Examples: trickshot {name}" in " ".join(
            trickshot(name, "-h").stdout.decode().split()
        )


def test_a_closed_pipe_ends_quietly():
    command = [*COMMAND, "generate", "billiards", "grid", "-n", "200000"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert process.stdout.readline() == b"200000\n"
        process.stdout.close()
        assert process.stderr.read() == b""


@pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
def test_ctrl_c_ends_a_search_quietly():
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*COMMAND, "solve", "balloon"], **pipes) as process:
        process.stdin.write(HARD + b" " * 200_000)  # more than a pipe holds, so it has started
        process.stdin.close()
        cpu_seconds = psutil.Process(process.pid).cpu_times
        searching = cpu_seconds().user + 0.5
        until(lambda: cpu_seconds().user > searching)
        process.send_signal(signal.SIGINT)
        assert (process.stdout.read(), process.stderr.read()) == (b"", b"")
    assert process.returncode == -signal.SIGINT


def test_validate_lists_what_the_judge_would_not_send(trickshot):
    assert trickshot("validate", "balloon", given=SAMPLES["balloon"]).returncode == 0
    done = trickshot("validate", "balloon", given=b"1\r\n1 5\n\n0 0 +9000\n0 0 0 0 11")
    assert done.returncode == 1
    for fault in (
        "line 1: a carriage return",
        "line 3: a blank line",
        "line 4: '0 0 +9000'",
        "no newline at the end",
        "n is 1",
        "t is 5",
        "a coordinate is 9,000",
        "a score is 11",
    ):
        assert fault in done.stdout.decode()


@pytest.mark.parametrize("encoding", ["cp936", "cp1252"])
@pytest.mark.parametrize(
    ("arguments", "code"),
    [("validate billiards stray", 1), ("check billiards in stray", 2), ("solve balloon stray", 3)],
)
def test_stray_text_can_be_quoted_in_any_encoding(trickshot, tmp_path, encoding, arguments, code):
    (tmp_path / "in").write_bytes(b"2\n0 0\n0 1\n")
    (tmp_path / "stray").write_bytes("1\n0 🎈\n".encode())
    done = trickshot(*arguments.split(), variables={"PYTHONIOENCODING": encoding})
    assert done.returncode == code
    assert rb"\U0001f388" in done.stdout + done.stderr


def test_wildcards_reach_a_command_unexpanded_on_windows(tmp_path):
    (tmp_path / "billiards").touch()
    as_on_windows = (
        "import click.core, os, types, trickshot.cli;"
        "click.core.os = types.SimpleNamespace(**vars(os) | {'name': 'nt'});"
        "trickshot.cli.main()"
    )
    command = [sys.executable, "-c", as_on_windows, "generate", "bill*", "row"]
    assert (
        b"'bill*' is not one of"
        in subprocess.run(command, cwd=tmp_path, capture_output=True).stderr
    )


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_only_a_terminal_is_told_how_a_table_was_read(trickshot):
    table = b"x,y\n0,0\n"
    assert trickshot("solve", "billiards", given=table).stderr == b""
    screen, device = os.openpty()
    assert trickshot("solve", "billiards", given=table, stderr=device).stdout == b"1\n"
    os.write(device, b"end")
    assert os.read(screen, 999).startswith(b"trickshot: read standard input as a table of 1 ball")
    os.close(screen)
    os.close(device)
