import csv
import io
from pathlib import Path

import pytest

from debugger.finding import Finding, RunWarning
from trickshot import terminal
from trickshot.grading.grader import Grade
from trickshot.grading.marks import Mark
from trickshot.grading.submissions import Submission
from trickshot.grading.tables import results_sheet, students_sheet, terminal_summary, terminal_table


def mark(student, file, finding):
    return Mark(Submission(file, Path(file), student, Path()), Grade(file, finding))


def file_cell(data):
    return next(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))["file"]


@pytest.mark.parametrize("name", ["=A1.c", "+1.c", "-1.c", "@x.c", " =1.c"])
def test_a_spreadsheet_sees_no_formula(name):
    assert file_cell(results_sheet([Grade(name, Finding())])) == f"'{name}"
    assert students_sheet([mark(name, name, Finding())]).decode().count(f'"\'{name}"') == 2


def test_a_spreadsheet_keeps_odd_names_whole():
    data = results_sheet([Grade('李, "Lee";=1.c', Finding())])
    assert data.startswith(b"\xef\xbb\xbf")
    assert file_cell(data) == '李, "Lee";=1.c'


def test_columns_line_up_after_wide_characters(monkeypatch):
    warned = Finding(warnings=[RunWarning("one")])
    marks = [mark("李明", "李明.c", Finding()), mark("ann", "ann.c", warned)]
    assert terminal_table(marks).splitlines() == [
        "Student  Verdict     Attempts  File    Cause",
        "李明     no failure  1         李明.c",
        "ann      no failure  1         ann.c   (1 warning)",
    ]
    monkeypatch.setattr(terminal, "locale", "zh")
    lines = terminal_table(marks).splitlines()[1:]
    assert "no failure" not in lines[0]
    assert len({terminal.display_width(line.partition(" 1 ")[0]) for line in lines}) == 1


@pytest.mark.parametrize(("names", "ending"), [("abcde", "d, e"), ("abcdef", "d, e and 1 more")])
def test_five_files_that_are_left_out_are_named(names, ending):
    _table, left_out, _total = terminal_summary([], list(names), 1, Path("index.html"))
    assert left_out == f"Not source files, so left out: a, b, c, {ending}"
