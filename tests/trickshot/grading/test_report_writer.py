from contextlib import closing
from pathlib import Path

from debugger.finding import Finding
from solvers import BALLOON
from trickshot.grading.grader import Grade, Settings
from trickshot.grading.report_writer import ReportWriter
from trickshot.grading.submissions import Submission


def test_pages_get_short_names_that_differ_in_more_than_case(tmp_path):
    names = ["A.c", "a.c", f"{'deep/' * 99}{'x' * 58}.c"]
    submissions = [Submission(name, Path(name)) for name in names]
    with closing(ReportWriter(tmp_path, Settings(BALLOON, 1), submissions)) as report:
        for submission in submissions:
            report.add(submission, Grade(submission.name, Finding()))
        report.publish([], force=False)
    pages = sorted(path.name for path in (tmp_path / "students").iterdir())
    assert pages == ["A-c.html", "a-c-2.html", f"{'x' * 58}-c.html"]
