import ctypes
import io
import json
import re
import sys
from types import SimpleNamespace

import pytest

from trickshot import language, terminal

from strategies import ROOT, SAMPLES

CHINESE = {"LANGUAGE": "zh_CN", "PYTHONIOENCODING": "utf-8"}
MAIN = ROOT / "examples/programs/main.cpp"


def english_in(data):
    return set(re.findall(r"[A-Za-z]{2,}", data.decode()))


@pytest.fixture
def spoken(monkeypatch):
    """Chooses a language under these variables, for streams of this encoding."""

    def choose(variables, asked=None, encoding="utf-8"):
        for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
            monkeypatch.setenv(name, variables.get(name, ""))
        for name in ("stdout", "stderr"):
            monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding))
        monkeypatch.setattr(terminal, "locale", "en")
        language.choose(asked)
        return terminal.locale

    return choose


@pytest.mark.parametrize(
    ("typed", "asked", "left"),
    [
        ("--lang zh solve", "zh", "solve"),
        ("solve --lang=zh-CN a", "zh", "solve a"),
        ("solve a --lang zh_CN", "zh", "solve a"),
        ("--lang zh solve --lang EN", "en", "solve"),
        ("stress -- ./a --lang zh", None, "stress -- ./a --lang zh"),
        ("solve --lang zhuang", None, "solve --lang zhuang"),
        ("solve --lang= zh", None, "solve --lang= zh"),
        ("solve --lang", None, "solve --lang"),
    ],
)
def test_the_option_stands_anywhere_before_a_users_command(typed, asked, left):
    words = typed.split()
    assert (language.take_option(words), words) == (asked, left.split())


@pytest.mark.parametrize(
    ("variables", "locale"),
    [
        ({"LANG": "zh_CN.UTF-8"}, "zh"),
        ({"LANG": "zh_CN.UTF-8", "LC_MESSAGES": "C"}, "en"),
        ({"LC_MESSAGES": "en_GB", "LC_ALL": "zh_SG"}, "zh"),
        ({"LC_ALL": "zh_CN", "LANGUAGE": "en:zh"}, "en"),
        ({"LANGUAGE": "fr:zh_CN:en"}, "zh"),
        ({"LANG": ":.@/"}, "en"),
    ],
)
def test_the_locale_is_read_in_gettexts_order(spoken, variables, locale):
    assert spoken(variables) == locale


@pytest.mark.parametrize(("code", "locale"), [(0x804, "zh"), (0x409, "en"), (0, "en")])
def test_windows_gives_the_users_language(spoken, monkeypatch, code, locale):
    kernel32 = SimpleNamespace(GetUserDefaultUILanguage=lambda: code)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel32), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert spoken({}) == locale


def test_an_encoding_without_chinese_gets_english_or_when_asked_utf8(spoken):
    assert spoken(CHINESE, encoding="cp1252") == "en"
    assert (spoken(CHINESE, encoding="gbk"), sys.stdout.encoding) == ("zh", "gbk")
    assert (spoken({}, "zh", "cp1252"), sys.stdout.encoding) == ("zh", "utf-8")


@pytest.mark.parametrize(
    ("arguments", "given"),
    [
        ("solve billiards 1", b""),
        ("solve billiards", b"1\n0 5000000000\n"),
        ("solve billiards", b"2\n0 0\n1 1 1\n"),
        ("solve balloon", b"x,z\n1,2\n"),
        ("generate billiards row --cases 0", b""),
        ("validate balloon", b"1\n1 1\n0 0 99999\n7000"),
        ("export balloon -o 1.html --output -", b""),
    ],
)
def test_a_refusal_is_all_in_chinese(trickshot, arguments, given):
    done = trickshot(*arguments.split(), given=given, variables=CHINESE)
    assert done.returncode in (1, 3)
    assert english_in(done.stdout + done.stderr) <= {"trickshot", "help", "FILE", "OUTPUT"}


def test_the_option_beats_the_locale_and_another_language_is_refused(trickshot):
    done = trickshot("--lang", "en", "solve", "balloon", "missing", variables=CHINESE)
    assert b"missing: No such file" in done.stderr
    done = trickshot("solve", "balloon", "--lang", "fr")
    assert (done.returncode, b"'en', 'zh'" in done.stderr) == (3, True)


@pytest.mark.parametrize("files", ["in out out report --ignore-answer", "in missing", "in"])
def test_a_checkers_line_and_report_stay_english(trickshot, tmp_path, files):
    (tmp_path / "in").write_bytes(SAMPLES["balloon"])
    (tmp_path / "out").write_text("5\n")

    def check(*words):
        done = trickshot(*words, "check", "balloon", *files.split())
        return done.returncode, done.stderr, [p.read_bytes() for p in tmp_path.glob("report")]

    assert check("--lang", "zh") == check()


def test_stress_reports_in_chinese_with_columns_in_line_and_json_in_english(trickshot):
    command = "stress", "billiards", MAIN, "--seed", 1, "--no-fix", "--out", "1"
    report = trickshot(*command, variables=CHINESE).stdout
    *told, watch = re.split(rb"\n(?=  trickshot app)", report)
    assert english_in(b"".join([*told, watch.partition(b"\n")[2]])) <= {
        *("LEFT", "RIGHT", "DOWN", "UP", "twin", "in")
    }
    titles, first_row = report.decode().split("\n\n")[2].splitlines()[:2]

    def starts(line):
        gaps = re.finditer(r"(?<=\S) {3,}", line)
        return [terminal.display_width(line[: gap.end()]) for gap in gaps]

    assert [start + 2 for start in starts(titles)] == starts(first_row) != []
    found = json.loads(trickshot(*command, "--json", variables=CHINESE).stdout)
    assert json.dumps(found, ensure_ascii=False).isascii()
    assert (found["verdict"], found["clues"][0]["kind"]) == ("wrong answer", "carry-over")
