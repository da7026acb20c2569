"""One mark for each student, from the best of their attempts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from solvers.verdicts import Verdict
from trickshot.grading.grader import Grade, Graded
from trickshot.grading.submissions import Kind, Submission

_BEST_FIRST = (
    Verdict.OK,
    Verdict.NOT_JUDGED,  # it may be right, so no failure can be held against the student yet
    Verdict.WRONG_ANSWER,
    Verdict.WRONG_FORMAT,
    Verdict.TIME_LIMIT,
    Verdict.MEMORY_LIMIT,
    Verdict.OUTPUT_LIMIT,
    Verdict.RUNTIME_ERROR,
    Verdict.COMPILE_ERROR,
)


class Mark(NamedTuple):
    submission: Submission  # the one that counts
    grade: Grade
    others: Sequence[Graded] = ()

    @property
    def student(self) -> str:
        return self.submission.student

    @property
    def attempts(self) -> int:
        grades = [self.grade, *(grade for _submission, grade in self.others)]
        return sum(grade.kind is Kind.ATTEMPT for grade in grades)

    @property
    def file(self) -> str:
        return self.submission.name if self.submission.root else ""


def marks_of(graded: Iterable[Graded]) -> list[Mark]:
    """Of equal attempts the last counts, as v2 follows v1. A helper file alone is no student."""
    students = defaultdict[str, list[Graded]](list)
    for submission, grade in graded:
        students[submission.student].insert(0, (submission, grade))
    marks = []
    for student in sorted(students, key=str.casefold):
        (submission, grade), *others = sorted(students[student], key=_rank)
        marks.append(Mark(submission, grade, others))
    return [mark for mark in marks if mark.grade.kind is not Kind.HELPER]


def _rank(graded: Graded) -> tuple[int, ...]:
    kind, finding = graded[1].kind, graded[1].finding
    is_warned = finding.passed and bool(finding.warnings)
    return kind, _BEST_FIRST.index(finding.verdict), bool(finding.changes_due), is_warned
