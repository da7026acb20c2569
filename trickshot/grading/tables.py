"""The grades as text: for the terminal, and for a spreadsheet."""

import csv
import io
from collections.abc import Iterator, Sequence
from pathlib import Path

from solvers.i18n import _, ngettext
from trickshot.grading.grader import Grade
from trickshot.terminal import display_width

_COLUMNS = ("file", "verdict", "cause", "seconds", "megabytes", "warnings", "line")
_FORMULA_STARTS = ("=", "+", "-", "@")
_WIDEST_NAME = 40  # one long name may spoil its own row, but not the others
_MOST_NAMED = 5  # of the files that are left out


def terminal_summary(
    grades: Sequence[Grade], left_out: Sequence[str], seed: int, index: Path
) -> Iterator[str]:
    """The paragraphs that end a whole run."""
    yield terminal_table(grades)
    names, more = ", ".join(left_out[:_MOST_NAMED]), len(left_out) - _MOST_NAMED
    if more > 0:
        yield _("Not source files, so left out: {names} and {more} more", names=names, more=more)
    elif left_out:
        yield _("Not source files, so left out: {names}", names=names)
    if unjudged := sum(not grade.finding.judged for grade in grades):
        yield ngettext(
            "{count:,} program could not be judged; the table says why.",
            "{count:,} programs could not be judged; the table says why.",
            unjudged,
        )
    facts = {"passed": sum(grade.finding.passed for grade in grades), "total": len(grades)}
    yield _(
        "{passed} of {total} passed, with seed {seed}. Open {path}", seed=seed, path=index, **facts
    )


def terminal_table(grades: Sequence[Grade]) -> str:
    rows = [("File", "Verdict", "Seconds", "MB", "Cause")]
    rows += [(g.name, g.finding.verdict.value, *figures(g), _cause_or_warnings(g)) for g in grades]
    widths = [
        min(max(display_width(row[column]) for row in rows), _WIDEST_NAME) for column in range(4)
    ]
    return "\n".join(
        f"{name}{' ' * (widths[0] - display_width(name))}  {verdict:{widths[1]}}  "
        f"{seconds:>{widths[2]}}  {megabytes:>{widths[3]}}  {cause}".rstrip()
        for name, verdict, seconds, megabytes, cause in rows
    )


def spreadsheet(grades: Sequence[Grade]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(_COLUMNS)
    # Quotes keep a name whole where a spreadsheet splits cells at semicolons.
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for grade in grades:
        words = map(_escape_formula, (grade.name, grade.finding.verdict.value, grade.finding.cause))
        numbers = (float(figure) if figure else "" for figure in figures(grade))
        warnings = " | ".join(warning.message for warning in grade.finding.warnings)
        line = grade.finding.marked_line
        rows.writerow([*words, *numbers, _escape_formula(warnings), line.number if line else ""])
    # Excel needs the mark to read UTF-8, and scripts are better off without it.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig", "replace")


def figures(grade: Grade) -> tuple[str, str]:
    """Seconds and megabytes: of the failing run, or a pass's highest. Empty if it never ran."""
    seconds, megabytes = grade.finding.seconds, grade.finding.megabytes
    return (
        "" if seconds is None else f"{seconds:.2f}",
        "" if megabytes is None else f"{megabytes:.0f}",
    )


def _cause_or_warnings(grade: Grade) -> str:
    if grade.finding.cause or not grade.finding.warnings:
        return grade.finding.cause
    if grade.finding.changes_due:
        return grade.finding.changes_due
    return ngettext("({count:,} warning)", "({count:,} warnings)", len(grade.finding.warnings))


def _escape_formula(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell
