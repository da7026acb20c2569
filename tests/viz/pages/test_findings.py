import pytest

from debugger.evidence import SourceLine
from viz.pages.screen.findings import _source


@pytest.mark.parametrize("first", ["// plain", "\f// a page break", "// pasted\u2028text"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_the_marked_line_is_the_one_that_the_compiler_counted(first, end):
    source = end.join([first, "int a;", "int b;", "a = b * b;", "return 0;", ""])
    shown = _source(SourceLine("main.cpp", 4, "a = b * b;", "overflow"), "main.cpp", source)
    assert [(row["value"], row["label"], row["group"]) for row in shown["options"]] == [
        ("2", "int a;", ""),
        ("3", "int b;", ""),
        ("4", "a = b * b;", "!"),
        ("5", "return 0;", ""),
    ]
