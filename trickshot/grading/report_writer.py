"""The report's folder: which files it holds, and when they may be written."""

import os
import re
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

from debugger.errors import system_reason
from debugger.stress import cut_short
from solvers import InputError
from solvers.i18n import _
from trickshot.atomic_write import write_all
from trickshot.grading.class_page import class_page
from trickshot.grading.grader import Grade, Graded, Settings
from trickshot.grading.marks import Mark, marks_of
from trickshot.grading.student_page import student_page
from trickshot.grading.submissions import Kind, Submission
from trickshot.grading.tables import results_sheet, students_sheet

INDEX, RESULTS, MARKS, STUDENTS = "index.html", "results.csv", "students.csv", "students"
_LONGEST_PAGE_NAME = 60


def require_writable(out: Path, force: bool) -> None:
    """Refuse now what would be refused after the whole class has been judged."""
    taken = [out / name for name in (INDEX, RESULTS, MARKS) if os.path.lexists(out / name)]
    taken += sorted((out / STUDENTS).glob("*.html"))
    if taken and not force:
        raise InputError(_("{path} exists; nothing was graded (--force overwrites)", path=taken[0]))
    for path in (out / STUDENTS, out):
        nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
        if not nearest.is_dir():
            raise InputError(_("{path} is not a folder", path=nearest))
        try:
            tempfile.TemporaryFile(dir=nearest).close()
        except OSError as fault:
            reason = system_reason(fault)
            raise InputError(_("{path}: {reason}", path=nearest, reason=reason)) from None


class ReportWriter:
    """Takes grades in any order. Their pages wait in a staging folder until all are in."""

    def __init__(self, out: Path, settings: Settings, submissions: Sequence[Submission]) -> None:
        self._out, self._settings = out, settings
        self._pages = dict(zip(submissions, _page_names(submissions), strict=True))
        self._summaries: dict[Submission, Grade] = {}
        self._new = [path for path in (out / STUDENTS, out, *out.parents) if not path.exists()]
        self._staging = out / STUDENTS / f".trickshot-{os.urandom(6).hex()}"
        self._staging.mkdir(parents=True)  # now, since a sandbox hides only folders that exist

    @property
    def grades(self) -> list[Graded]:
        """The summaries so far, in the submissions' order."""
        return [(each, self._summaries[each]) for each in self._pages if each in self._summaries]

    @property
    def marks(self) -> list[Mark]:
        return marks_of(self.grades)

    def add(self, submission: Submission, grade: Grade) -> None:
        summary = self._summaries[submission] = grade.summary()
        try:
            page = student_page(self._settings, grade)
        except Exception as fault:  # one replay must not cost the class its report
            brief = summary._replace(finding=cut_short(summary.finding, fault))
            page = student_page(self._settings, brief)
        write_all(self._staging, {self._pages[submission]: page}, force=True)

    def publish(self, left_out: Sequence[str], force: bool) -> None:
        """Put the whole report in the place of any earlier one, our own too."""
        marks, pages = self.marks, self._pages
        outdated = _pages_of_earlier_report(self._out) - set(map(str.casefold, pages.values()))
        sources = [grade for _submission, grade in self.grades if grade.kind is not Kind.NO_SOURCE]
        files = {
            INDEX: class_page(self._settings, marks, pages, left_out),
            RESULTS: results_sheet(sources),
            MARKS: students_sheet(marks),
        }
        write_all(self._out, files, force)
        for page in (self._staging / STUDENTS).iterdir():
            page.replace(self._out / STUDENTS / page.name)
        for path in (self._out / STUDENTS).iterdir():
            if f"{STUDENTS}/{path.name}".casefold() in outdated:
                path.unlink()

    def close(self) -> None:
        """Remove the staging folder, and any folder that was made only for it."""
        shutil.rmtree(self._staging, ignore_errors=True)
        with suppress(OSError):
            for folder in self._new:
                folder.rmdir()


def _page_names(submissions: Sequence[Submission]) -> Iterator[str]:
    """Names that every file system takes, and keeps apart even if it ignores case."""
    taken = set()
    for submission in submissions:
        stem = re.sub(r"\W+", "-", submission.name)[-_LONGEST_PAGE_NAME:].strip("-") or "student"
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        yield f"{STUDENTS}/{name}.html"


def _pages_of_earlier_report(out: Path) -> set[str]:
    index = (out / INDEX).read_text("utf-8", "replace") if (out / INDEX).is_file() else ""
    return set(re.findall(rf'href="({STUDENTS}/[^"/]+\.html)"', index.casefold()))
