"""The results as rows: for the terminal, and for a spreadsheet."""

import csv
import io
import unicodedata
from collections.abc import Sequence

from solvers.errors import counted
from trickshot.grading.marking import Result

_COLUMNS = ("file", "verdict", "cause", "seconds", "megabytes")
_FORMULA_STARTS = ("=", "+", "-", "@")
_WIDEST_NAME = 40  # one long name may spoil its own row, but not the others


def terminal_table(results: Sequence[Result]) -> str:
    rows = [("File", "Verdict", "Seconds", "MB", "Cause")]
    rows += [(r.name, r.finding.verdict.value, *figures(r), _cause_or_warnings(r)) for r in results]
    widths = [min(max(_width(row[column]) for row in rows), _WIDEST_NAME) for column in range(4)]
    return "\n".join(
        f"{name}{' ' * (widths[0] - _width(name))}  {verdict:{widths[1]}}  "
        f"{seconds:>{widths[2]}}  {megabytes:>{widths[3]}}  {cause}".rstrip()
        for name, verdict, seconds, megabytes, cause in rows
    )


def spreadsheet(results: Sequence[Result]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerow(_COLUMNS)
    # Quotes keep a name whole where a spreadsheet splits cells at semicolons.
    rows = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    for result in results:
        words = map(_as_text, (result.name, result.finding.verdict.value, result.finding.cause))
        rows.writerow([*words, *(float(figure) if figure else "" for figure in figures(result))])
    # Excel needs the mark to read UTF-8, and scripts are better off without it.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig", "replace")


def figures(result: Result) -> tuple[str, str]:
    """Seconds and megabytes: of the failing run, or a pass's highest. Empty if it never ran."""
    seconds, megabytes = result.finding.seconds, result.finding.megabytes
    return (
        "" if seconds is None else f"{seconds:.2f}",
        "" if megabytes is None else f"{megabytes:.0f}",
    )


def _cause_or_warnings(result: Result) -> str:
    warnings = len(result.finding.warnings)
    return result.finding.cause or (f"({counted(warnings, 'warning')})" if warnings else "")


def _as_text(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(_FORMULA_STARTS) else cell


def _width(text: str) -> int:
    return sum(
        0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF")
        for c in text
    )
