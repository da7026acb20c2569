"""Check: the small traps, and what gets pasted with an output."""

import subprocess
import sys

import pytest

from solvers import BILLIARDS

from strategies import ROOT

IDE_LINES = {
    "Dev-C++": "\n--------------------------------\nProcess exited after 0.03 seconds with return "
    "value 0\n请按任意键继续. . .",
    "Code::Blocks": "\nProcess returned 0 (0x0)   execution time : 0.016 s\n"
    "Press any key to continue.\n",
    "PyCharm": "\n进程已结束，退出代码为 0\n",
    "Visual Studio": "\nC:\\a\\a.exe (process 4120) exited with code 0.\n"
    "Press any key to close this window . . .",
    "VS Code": "\n[Done] exited with code=0 in 0.09 seconds\n\n",
    "PowerShell": "PS C:\\Users\\li> ",
}


@pytest.fixture
def traps(tab):
    """A tab that has downloaded the traps, with their text and a right output."""
    page = tab("billiards")
    page.send("mode", value="check")
    given = page.download("traps")
    return page, given, BILLIARDS.format_answers([*map(BILLIARDS.solve, BILLIARDS.parse(given))])


def test_the_first_failing_trap_opens_with_its_known_bug(tab):
    page = tab("balloon")
    page.send("mode", value="check")
    given = page.download("traps")
    assert "< in.txt > out.txt" in page.words("sidebar")
    program = [sys.executable, ROOT / "examples/programs/wrong_balloon.py"]
    page.send("output", subprocess.check_output(program, input=given))
    page.reload_while_the_server_is_down()
    page.settle()
    assert page.screen["show"]["headline"] == "Wrong answer"
    assert "only two components" in page.words("sidebar")


@pytest.mark.parametrize("encoding", ["utf-8", "gbk", "utf-16"])
def test_an_ides_lines_are_pointed_out_and_not_judged(traps, encoding):
    page, _, right = traps
    for closing in IDE_LINES.values():
        text = f"D:\\py\\python.exe D:\\main.py\n{right.decode()}{closing}".replace("\n", "\r\n")
        page.send("output", text.encode(encoding))
        assert "60 of 60 cases right" in page.words("sidebar")
        assert "Left out, as an IDE's" in page.words("sidebar")


@pytest.mark.parametrize(
    ("ending", "is_right"),
    [("请按任意键继续. . .", True), ("\ndone\n", False), ("\n------------\n", False)],
)
def test_what_the_program_itself_printed_is_still_judged(traps, ending, is_right):
    page, _, right = traps
    page.send("output", right.rstrip() + ending.encode())
    assert ("60 of 60" in page.words("sidebar")) == is_right


def test_an_output_may_rightly_equal_its_input(traps):
    page = traps[0]
    page.send("open", b"0\n" * 20)
    page.send("output", b"0\n" * 20)
    assert "20 of 20 cases right" in page.words("sidebar")


def test_a_crash_and_an_echo_are_pointed_out_and_not_judged(traps):
    page, given, right = traps
    for pasted, words in [
        (given.replace(b"\n", b"\r\n"), "this is the input"),
        (given + right, "holds the input as well"),
        (
            b'1\nTraceback (most recent call last):\n  File "a.py"\n    n = int(input())\n',
            "crashed",
        ),
        (right + b"Process exited after 1.2 seconds with return value 3221225477", "3221225477"),
    ]:
        page.send("output", pasted)
        assert words in page.words("notices")
        assert page.screen["show"]["headline"] == "Check an output"


def test_an_output_is_never_judged_against_a_later_edit(traps):
    page, _, right = traps
    page.send("output", right)
    page.send("type", row=0, column=0, text="4141")
    assert page.screen["show"]["headline"] == "The input was edited after this output"
    assert page.shared.output is None
    page.send("undo")
    assert page.screen["show"]["headline"] == "Right"
    page.send("redo")
    page.reload_while_the_server_is_down()
    page.settle()
    assert page.screen["show"]["headline"] == "Check an output"
