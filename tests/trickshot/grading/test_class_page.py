import re
from pathlib import Path

from debugger.evidence import LineFault, SourceLine
from debugger.finding import Finding, RunWarning
from solvers import BALLOON
from solvers.verdicts import Verdict
from trickshot.grading.class_page import class_page
from trickshot.grading.grader import Grade, Settings
from trickshot.grading.marks import Mark
from trickshot.grading.submissions import Submission


def page_of(findings):
    submission = Submission("ann/a.c", Path(), "ann")
    marks = [Mark(submission, Grade(submission.name, finding)) for finding in findings]
    return class_page(Settings(BALLOON, 1), marks, {submission: "page"}, []).decode()


def crash(kind, file="a.c"):
    return Finding(verdict=Verdict.RUNTIME_ERROR, line=SourceLine(file, 3, "", "a note", kind))


def test_failures_come_first_and_the_commonest_leads():
    passes = [Finding(), Finding(), Finding(), Finding(warnings=[RunWarning("slow")])]
    failures = [crash(LineFault.OUT_OF_BOUNDS), crash("Passed"), *[crash(LineFault.OVERFLOW)] * 2]
    page = page_of([Finding(verdict=Verdict.NOT_JUDGED), *passes, *failures])
    assert re.findall(r'"count">(\d+)</span> (.*)</h2>', page) == [
        ("2", "Integer overflow"),
        ("1", "An index out of bounds"),
        ("1", "Passed"),  # an exception of that name
        ("1", "Passed, with a warning"),
        ("3", "Passed"),
        ("1", "Not judged"),
    ]


def test_a_line_names_its_file_only_if_that_is_a_header():
    assert ">line 3: a note<" in page_of([crash(None)])
    assert ">b.h, line 3: a note<" in page_of([crash(None, "b.h")])
