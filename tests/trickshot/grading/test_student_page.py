import re

from debugger.finding import Finding
from debugger.running import Limits
from solvers import BILLIARDS
from solvers.verdicts import Verdict
from trickshot.grading.grader import Grade, Settings
from trickshot.grading.student_page import student_page
from trickshot.grading.submissions import Kind


def page_of(name, finding):
    return student_page(Settings(BILLIARDS, 7), Grade(name, finding, Limits(2, 64))).decode()


def test_a_pass_gives_its_figures_and_no_command():
    page = page_of("ann/-a.c", Finding(seconds=0.5, megabytes=3, inputs_tried=1, cases_tried=2))
    assert "Every answer was right, on 1 input (2 cases)." in page
    assert "<p>At most, a run took 0.50 s of 2 s, and 3 MB of 64 MB. </p>" in page
    assert "trickshot stress" not in page


def test_a_page_ends_with_a_step_that_fits_its_verdict():
    def step(verdict, kind=Kind.ATTEMPT):
        grade = Grade("a.c", Finding(verdict=verdict), kind=kind)
        page = student_page(Settings(BILLIARDS, 7), grade).decode()
        return re.search(r"<p>(.*)</p>\s*</section>\s*</div>\s*</html>", page)[1]

    assert "as it is" in step(Verdict.OK)
    assert "first error" in step(Verdict.COMPILE_ERROR)
    assert "failing input" in step(Verdict.WRONG_ANSWER)
    assert "arrays" in step(Verdict.MEMORY_LIMIT)
    assert "your teacher" in step(Verdict.NOT_JUDGED)
    assert "for Easy billiards" in step(Verdict.NOT_JUDGED, Kind.OTHER_PROBLEM)
    assert "source file itself" in step(Verdict.NOT_JUDGED, Kind.NO_SOURCE)


def test_the_replay_is_of_the_case_at_fault():
    cases, output = BILLIARDS.parse(b"2\n0 0\n5 0\n" * 2), b"1\n(5, 0) LEFT\n1\n(5, 0) UP\n"
    finding = Finding(verdict=Verdict.WRONG_ANSWER, cases=cases, output=output, failing_case=1)
    page = page_of("a.c", finding)
    assert "Case 2 of 2" in page
    assert "nothing ahead" in page
