import io
import os
import sys

import pytest

from trickshot import terminal


@pytest.fixture
def gbk_screen():
    screen = io.TextIOWrapper(io.BytesIO(), encoding="gbk")
    screen.isatty = lambda: True
    return screen


def test_a_code_page_shows_chinese_and_escapes_what_it_lacks(gbk_screen, monkeypatch):
    monkeypatch.setattr(sys, "stdout", gbk_screen)
    terminal.say("张三 ü 🎈")
    assert gbk_screen.buffer.getvalue().decode("gbk").rstrip() == "张三 ü \\U0001f388"


def test_a_chinese_progress_line_fits_and_is_wiped(gbk_screen, monkeypatch):
    monkeypatch.setattr(sys, "stderr", gbk_screen)
    monkeypatch.setitem(os.environ, "COLUMNS", "8")
    with terminal.progress_line() as show:
        show("1 张三李四")
    assert gbk_screen.buffer.getvalue().decode("gbk") == "\r1 张三\r1 张三\r      \r"
