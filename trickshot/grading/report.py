"""The report's folder: which files it holds, and when they may be written."""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from solvers import InputError
from trickshot.files import write_all
from trickshot.grading.class_page import class_page
from trickshot.grading.marking import Result, Terms
from trickshot.grading.student_page import student_page
from trickshot.grading.tables import spreadsheet

INDEX, RESULTS, STUDENTS = "index.html", "results.csv", "students"
_LONGEST_PAGE_NAME = 60


def require_room(out: Path, force: bool) -> None:
    """Refuse now what would be refused after the whole class has been judged."""
    taken = [out / name for name in (INDEX, RESULTS) if os.path.lexists(out / name)]
    taken += sorted((out / STUDENTS).glob("*.html"))
    if taken and not force:
        raise InputError(f"{taken[0]} exists; nothing was graded (--force overwrites)")
    for path in (out / STUDENTS, out):
        nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
        if not nearest.is_dir():
            raise InputError(f"{nearest} is not a folder")
        try:
            tempfile.TemporaryFile(dir=nearest).close()
        except OSError as fault:
            raise InputError(f"{nearest}: {fault.strerror}") from None


def write_report(
    out: Path, terms: Terms, results: Sequence[Result], left_out: Sequence[str], force: bool
) -> None:
    pages = list(_page_names(results))
    files = {
        INDEX: class_page(terms, results, pages, left_out),
        RESULTS: spreadsheet(results),
        **{page: student_page(terms, result) for page, result in zip(pages, results, strict=True)},
    }
    outdated = _pages_of_earlier_report(out) - {page.casefold() for page in pages}
    write_all(out, files, force)
    for path in (out / STUDENTS).iterdir():
        if f"{STUDENTS}/{path.name}".casefold() in outdated:
            path.unlink()


def _page_names(results: Sequence[Result]) -> Iterator[str]:
    """Names that every file system takes, and keeps apart even if it ignores case."""
    taken = set()
    for result in results:
        stem = re.sub(r"\W+", "-", result.name)[-_LONGEST_PAGE_NAME:].strip("-")
        names = (f"{stem}-{number}" if number > 1 else stem for number in count(1))
        name = next(name for name in names if name.casefold() not in taken)
        taken.add(name.casefold())
        yield f"{STUDENTS}/{name}.html"


def _pages_of_earlier_report(out: Path) -> set[str]:
    index = (out / INDEX).read_text("utf-8", "replace") if (out / INDEX).is_file() else ""
    return set(re.findall(rf'href="({STUDENTS}/[^"/]+\.html)"', index.casefold()))
