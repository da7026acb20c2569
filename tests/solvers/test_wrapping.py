import textwrap

import pytest

from solvers.wrapping import wrapped
from trickshot.terminal import display_width


@pytest.mark.parametrize("width", range(12, 30))
def test_chinese_fills_its_lines_and_keeps_punctuation_with_its_word(width):
    text = "每组数据单独都能通过，合在一起（共 2 组）就错。通常是 'visited' 没有清空；见“对拍”。"
    lines = wrapped(text, width, display_width)
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert all(width - 11 < display_width(line) <= width for line in lines[:-1])
    assert not [line for line in lines if line[0] in "，。；）” " or line[-1] in "（“"]


@pytest.mark.parametrize("width", range(14, 30))
def test_english_breaks_only_at_spaces(width):
    text = "It prints full-width '，' (as “typed”), and a[i] is out of bounds at line 12."
    assert " ".join(wrapped(text, width, display_width)).split() == text.split()
    plain = text.replace("，", ",")
    assert wrapped(plain, width, len) == textwrap.wrap(plain, width, break_on_hyphens=False)
