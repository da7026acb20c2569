"""The grades as text: for the terminal, and for a spreadsheet."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from solvers.i18n import _, comma_list, joined, ngettext
from trickshot.grading.grader import Grade
from trickshot.grading.marks import Mark
from trickshot.grading.submissions import Kind
from trickshot.terminal import display_width, localized, padded

_RESULTS = ("file", "verdict", "cause", "seconds", "megabytes", "warnings", "line")
_MARKS = ("student", "verdict", "attempts", "file", "cause")
_FORMULA_STARTS = ("=", "+", "-", "@")
_WIDEST_NAME = 40  # one long name may spoil its own row, but not the others
_MOST_NAMED = 5  # of the files that are left out


def terminal_summary(
    marks: Sequence[Mark], left_out: Sequence[str], seed: int, index: Path
) -> Iterator[str]:
    """The paragraphs that end a whole run."""
    yield terminal_table(marks)
    names, more = comma_list(left_out[:_MOST_NAMED]), len(left_out) - _MOST_NAMED
    if more > 0:
        yield _("Not source files, so left out: {names} and {more} more", names=names, more=more)
    elif left_out:
        yield _("Not source files, so left out: {names}", names=names)
    if unjudged := sum(m.grade.kind is Kind.ATTEMPT and not m.grade.finding.judged for m in marks):
        yield ngettext(
            "{count:,} student could not be judged; the table says why.",
            "{count:,} students could not be judged; the table says why.",
            unjudged,
        )
    yield _("{passes}, with seed {seed}. Open {path}", passes=passes(marks), seed=seed, path=index)


def passes(marks: Sequence[Mark]) -> str:
    return ngettext(
        "{passed} of {count:,} student passed",
        "{passed} of {count:,} students passed",
        len(marks),
        passed=sum(mark.grade.finding.passed for mark in marks),
    )


def terminal_table(marks: Sequence[Mark]) -> str:
    rows: list[Sequence[str]] = [(_("Student"), _("Verdict"), _("Attempts"), _("File"), _("Cause"))]
    rows += [
        (m.student, m.grade.finding.verdict.words, str(m.attempts), m.file, _cause(m.grade))
        for m in marks
    ]
    rows = [list(map(localized, row)) for row in rows]
    widths = [
        min(max(map(display_width, cells)), _WIDEST_NAME) for cells in zip(*rows, strict=True)
    ]
    return "\n".join("  ".join(map(padded, row, widths)).rstrip() for row in rows)


def results_sheet(grades: Sequence[Grade]) -> bytes:
    def row(grade: Grade) -> Sequence[str | float]:
        finding, line = grade.finding, grade.finding.marked_line
        numbers = [float(figure) if figure else "" for figure in figures(grade)]
        warnings = joined(" | ", (warning.message for warning in finding.warnings))
        words = grade.name, finding.verdict.value, finding.cause
        return (*words, *numbers, warnings, line.number if line else "")

    return _spreadsheet(_RESULTS, map(row, grades))


def students_sheet(marks: Sequence[Mark]) -> bytes:
    rows = (
        (m.student, m.grade.finding.verdict.value, m.attempts, m.file, m.grade.finding.cause)
        for m in marks
    )
    return _spreadsheet(_MARKS, rows)


def figures(grade: Grade) -> tuple[str, str]:
    """Seconds and megabytes: of the failing run, or a pass's highest. Empty if it never ran."""
    seconds, megabytes = grade.finding.seconds, grade.finding.megabytes
    return (
        "" if seconds is None else f"{seconds:.2f}",
        "" if megabytes is None else f"{megabytes:.0f}",
    )


def _spreadsheet(columns: Sequence[str], rows: Iterable[Sequence[str | float]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(columns)
    # Quotes keep a name whole where a spreadsheet splits cells at semicolons.
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_escape_formula(localized(cell)) if isinstance(cell, str) else cell for cell in row]
        for row in rows
    )
    # Excel needs the mark to read UTF-8, and scripts are better off without it.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig", "replace")


def _cause(grade: Grade) -> str:
    if grade.finding.cause or not grade.finding.warnings:
        return grade.finding.cause
    if grade.finding.changes_due:
        return grade.finding.changes_due
    return ngettext("({count:,} warning)", "({count:,} warnings)", len(grade.finding.warnings))


def _escape_formula(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
