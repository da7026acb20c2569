from contextlib import closing

from solvers import BALLOON
from trickshot.grading import grader
from trickshot.grading.grader import Settings, grade_all
from trickshot.grading.submissions import Submission

from waiting import until

SETTINGS = Settings(BALLOON, 1)


def test_a_reason_names_a_file_only_if_the_row_does_not(tmp_path):
    (tmp_path / "a.c").write_text('#include "large.h"')
    for name in ("large.c", "large.h"):
        (tmp_path / name).write_text(" " * 2**21)
    submissions = [Submission(name, tmp_path / name) for name in ("a.c", "large.c", "gone.c")]
    grades = grade_all(SETTINGS, submissions, None)
    assert {grade.name: grade.finding.reason for _, grade in grades} == {
        "a.c": f"{tmp_path / 'large.h'} is past the limit of 1 MB for a source",
        "large.c": "it is past the limit of 1 MB for a source",
        "gone.c": "no such file",
    }


def test_closing_stops_what_runs_and_starts_nothing_more(monkeypatch):
    started, stopped = [], []

    def grade(settings, number, stop):
        started.append(number)
        if number:
            stopped.append(stop.wait(10))

    monkeypatch.setattr(grader, "_grade", grade)
    with closing(grade_all(SETTINGS, range(9), jobs=1)) as grades:
        next(grades)
        until(lambda: len(started) == 2)
    assert (started, stopped) == ([0, 1], [True])
