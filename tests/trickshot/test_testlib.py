import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

FILES = {
    "in": "2\n0 0\n5 0\n" * 3,
    "jury": "1\n(5, 0) LEFT\n" * 3,
    "good": "1\n(0, 0) RIGHT\n" * 3,
    "bad": "1\n(0, 0) RIGHT\n" + "1\n(0, 0) UP\n" * 2,
    "garbled": "1\n<é & ю>\n",
    "counts": "1\n" * 3,
    "empty": "",
    "blank": " \r\n\n",
}


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "feedback").mkdir()
    for name, text in FILES.items():
        (tmp_path / name).write_bytes(text.encode())


@pytest.mark.parametrize(
    ("arguments", "code", "message"),
    [
        ("in good", 0, "ok 3 cases"),
        ("in good jury", 0, "ok 3 cases"),
        ("in jury good", 0, "ok 3 cases"),
        ("in jury empty", 3, "FAIL ANSWER empty is wrong in case 1: output missing"),
        ("in jury blank", 3, "--ignore-answer"),
        ("--ignore-answer in good empty", 0, "ok 3 cases"),
        ("in bad jury", 1, "wrong answer case 2: hit 1 on line 4"),
        ("in - jury", 1, "(2 of 3 cases fail)"),
        ("in garbled jury", 2, "wrong output format case 1: line 2"),
        ("in jury bad", 3, "FAIL ANSWER bad is wrong in case 2"),  # HUSTOJ's order
        ("in jury counts", 3, "--ignore-answer"),
        ("in jury feedback/", 3, "FAIL ANSWER feedback/ is a folder"),  # Kattis's order
        ("in bad bad", 3, "FAIL ANSWER"),
        ("in good missing", 3, "FAIL missing: No such file"),
        ("--ignore-answer in good counts", 0, "ok"),
        ("--ignore-answer in counts counts", 1, "wrong answer"),
        ("--testset tests --group 1 in bad jury", 1, "wrong answer"),
        ("in - -", 3, "FAIL only one"),
        ("in", 3, "FAIL Missing argument"),
        ("in good --time-limit nan", 3, "not a number"),
    ],
)
def test_check_follows_testlib(trickshot, arguments, code, message):
    done = trickshot("check", "billiards", *arguments.split(), given=FILES["bad"].encode())
    assert (done.returncode, done.stdout, done.stderr.count(b"\n")) == (code, b"", 1)
    assert message in done.stderr.decode()


def test_the_report_file_gets_the_reason(trickshot, tmp_path):
    assert trickshot("check", "billiards", "in", "good", "jury", "report").returncode == 0
    assert (tmp_path / "report").read_bytes() == b"3 cases"
    done = trickshot("check", "billiards", "in", "good", "jury", "good")
    assert (done.returncode, (tmp_path / "good").read_bytes()) == (3, FILES["good"].encode())


@pytest.mark.parametrize(
    ("output", "outcome", "text"),
    [
        ("good", "accepted", "3 cases"),
        ("bad", "wrong-answer", "case 2"),
        ("garbled", "presentation-error", "<é & ю>"),
        ("missing", "fail", "No such file"),
    ],
)
def test_appes_makes_the_report_xml(trickshot, tmp_path, output, outcome, text):
    trickshot("check", "billiards", "in", output, "jury", "report", "-appes")
    result = ElementTree.parse(tmp_path / "report").getroot()
    assert (result.tag, result.attrib) == ("result", {"outcome": outcome})
    assert text in result.text


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("unbuffered", ["", "1"])
@pytest.mark.parametrize("arguments", ["in good", "in missing", "--bad"])
def test_a_full_standard_error_is_not_a_wrong_answer(trickshot, arguments, unbuffered):
    with Path("/dev/full").open("wb") as full:
        words, variables = arguments.split(), {"PYTHONUNBUFFERED": unbuffered}
        done = trickshot("check", "billiards", *words, stderr=full, variables=variables)
    assert done.returncode == 3


def test_a_broken_installation_is_not_a_wrong_answer(trickshot, tmp_path):
    (tmp_path / "numpy.py").write_text("raise ImportError('half installed')")
    done = trickshot("check", "billiards", "in", "good")
    assert (done.returncode, done.stderr[:31]) == (3, b"FAIL the installation is broken")


def test_a_plain_check_starts_without_click(tmp_path):
    command = [sys.executable, "-X", "importtime", "-m", "trickshot", "check", "billiards"]
    done = subprocess.run([*command, "in", "good", "jury"], cwd=tmp_path, capture_output=True)
    imported = {line.rpartition(b"|")[2].strip() for line in done.stderr.splitlines()}
    assert b"numpy" in imported
    assert not imported & {b"click", b"debugger", b"scipy", b"shutil"}
