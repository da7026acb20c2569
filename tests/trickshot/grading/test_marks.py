from pathlib import Path

from debugger.finding import Finding, RunWarning
from solvers.verdicts import Verdict
from trickshot.grading.grader import Grade
from trickshot.grading.marks import marks_of
from trickshot.grading.submissions import Kind, Submission

UNJUDGED = Finding(verdict=Verdict.NOT_JUDGED)


def marks(*grades):
    return marks_of((Submission(each.name, Path(), "ann", Path()), each) for each in grades)


def test_the_best_attempt_counts_and_an_unjudged_one_beats_any_failure():
    best_first = [
        Grade("clean", Finding()),
        Grade("warned", Finding(warnings=[RunWarning("slow")])),
        Grade("must change", Finding(warnings=[RunWarning("gets", must_change=True)])),
        Grade("no compiler", UNJUDGED),
        Grade("wrong", Finding(verdict=Verdict.WRONG_ANSWER)),
        Grade("crash", Finding(verdict=Verdict.RUNTIME_ERROR)),
        Grade("typo", Finding(verdict=Verdict.COMPILE_ERROR)),
        Grade("rar", UNJUDGED, kind=Kind.NO_SOURCE),
        Grade("balloon", UNJUDGED, kind=Kind.OTHER_PROBLEM),
    ]
    helper = Grade("helper", UNJUDGED, kind=Kind.HELPER)
    for index, best in enumerate(best_first):
        [mark] = marks(*best_first[index:], helper)
        assert (mark.file, mark.attempts) == (best.name, max(7 - index, 0))
    assert marks(helper) == []


def test_every_verdict_has_a_rank_and_the_last_of_equals_counts():
    for verdict in Verdict:
        finding = Finding(verdict=verdict)
        assert marks(Grade("v1", finding), Grade("v2", finding))[0].file == "v2"
