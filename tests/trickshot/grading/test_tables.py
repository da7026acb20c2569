import csv
import io
from pathlib import Path

import pytest

from debugger.finding import Finding, RunWarning
from trickshot.grading.grader import Grade
from trickshot.grading.tables import spreadsheet, terminal_summary, terminal_table


def file_cell(data):
    return next(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))["file"]


@pytest.mark.parametrize("name", ["=A1.c", "+1.c", "-1.c", "@x.c", " =1.c"])
def test_a_spreadsheet_sees_no_formula(name):
    assert file_cell(spreadsheet([Grade(name, Finding())])) == f"'{name}"


def test_a_spreadsheet_keeps_odd_names_whole():
    data = spreadsheet([Grade('李, "Lee";=1.c', Finding())])
    assert data.startswith(b"\xef\xbb\xbf")
    assert file_cell(data) == '李, "Lee";=1.c'


def test_columns_line_up_after_wide_characters():
    grades = [Grade("李明.c", Finding()), Grade("ann.c", Finding(warnings=[RunWarning("one")]))]
    assert terminal_table(grades).splitlines() == [
        "File    Verdict     Seconds  MB  Cause",
        "李明.c  no failure",
        "ann.c   no failure               (1 warning)",
    ]


@pytest.mark.parametrize(("names", "ending"), [("abcde", "d, e"), ("abcdef", "d, e and 1 more")])
def test_five_files_that_are_left_out_are_named(names, ending):
    _table, left_out, _total = terminal_summary([], list(names), 1, Path("index.html"))
    assert left_out == f"Not source files, so left out: a, b, c, {ending}"
