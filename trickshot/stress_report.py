"""What `stress` leaves: the failure's files, and a screen for a person or JSON for a script."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from debugger.errors import describe_error
from debugger.evidence import numbered_lines
from debugger.finding import Finding
from debugger.running import JUDGE_MEGABYTES, Limits, shell_line
from solvers import Budget
from solvers.i18n import Message, _, capitalized, count_cases, ngettext
from solvers.problem import Case, Problem
from solvers.reading.text import decoded
from solvers.verdicts import Verdict
from solvers.wrapping import wrapped
from trickshot.atomic_write import write_all
from trickshot.terminal import clipped, display_width, localized, notify, padded, printable

_WIDTH = 100
_MOST_ROWS = 12  # one Balloon case
_ROWS_OF_A_LONG_INPUT = 5
_COLUMN = 30
_INPUT, _OUTPUT, _TWIN = "failing.in", "failing.out", "twin.in"


def save_failure(problem: Problem[Case], finding: Finding[Case], out: Path) -> Path | None:
    """Write the failure's files. Gives their folder: `out`, a temporary one, or None."""
    files = {_INPUT: problem.format(finding.cases), _OUTPUT: finding.output}
    if twins := [clue.twin for clue in finding.clues if clue.twin]:
        files[_TWIN] = problem.format(twins[0])
    try:
        write_all(out, files, force=True)
        if not twins:
            (out / _TWIN).unlink(missing_ok=True)  # an earlier failure's
        return out
    except OSError as fault:
        notify(describe_error(fault))
    try:
        spare = Path(tempfile.mkdtemp(prefix="trickshot-failure-"))
        write_all(spare, files, force=True)
    except OSError:
        return None
    notify(_("the failure is in {folder} instead", folder=spare))
    return spare


def inputs_tried(finding: Finding[Case]) -> Message:
    """As in "12 inputs (240 cases)"."""
    return ngettext(
        "{count:,} input ({cases})",
        "{count:,} inputs ({cases})",
        finding.inputs_tried,
        cases=count_cases(finding.cases_tried),
    )


def pass_report(problem: Problem[Case], finding: Finding[Case], seed: int, limits: Limits) -> str:
    usage = _(
        "Slowest run {seconds:.2f} s, peak memory {megabytes:.0f} MB. "
        "The judge allows {judge_seconds:g} s and {judge_megabytes} MB.",
        seconds=finding.seconds,
        megabytes=finding.megabytes,
        judge_seconds=problem.judge_seconds,
        judge_megabytes=JUDGE_MEGABYTES,
    )
    headline = _("No failure in {inputs}, seed {seed}.", inputs=inputs_tried(finding), seed=seed)
    lines = [finding.changes_due, headline, usage, limits.allowance, *_warnings(finding)]
    return _lines(*lines)


def report_without_input(finding: Finding[Case]) -> str:
    """The report on a compile error, or on a program that was not judged."""
    verdict, message = capitalized(finding.verdict.words), finding.compiler_message.encode()
    reason = finding.line.message if finding.line else finding.reason
    headline = localized(_("{verdict}: {reason}", verdict=verdict, reason=reason))
    return "\n".join([headline, "", *_excerpt(message, 20, _WIDTH)]) if message else headline


def failure_report(
    problem: Problem[Case], finding: Finding[Case], seed: int, folder: Path | None
) -> str:
    """What runs showed of a failing input. Without the files' `folder`, it holds all of it."""
    verdict = capitalized(finding.verdict.words)
    parts: list[str] = [
        _("{verdict} (seed {seed}): {reason}", verdict=verdict, seed=seed, reason=finding.reason),
        _lines(*_cause(finding), *_warnings(finding)),
        _side_by_side(problem, finding),
    ]
    if finding.verdict is Verdict.RUNTIME_ERROR and finding.errors.strip() and not finding.line:
        last = _excerpt(b"\n".join(finding.errors.strip().splitlines()[-3:]), 3, _WIDTH - 2)
        parts.append("\n  ".join([localized(_("Its standard error ended:")), *last]))
    if folder:
        heading = _("Watch it go wrong:")
        if any(clue.twin for clue in finding.clues):
            path = folder / _TWIN
            heading = _("A like input that passes is in {path}. Watch it go wrong:", path=path)
        files = folder / _INPUT, "--output", folder / _OUTPUT
        parts.append(_lines(heading, f"  {shell_line('trickshot', 'app', problem.name, *files)}"))
    else:
        parts.append(_lines(_("The whole input:"), problem.format(finding.cases).decode()))
    return "\n\n".join(map(localized, filter(None, parts)))


def fix_report(finding: Finding[Case], show_fix: bool) -> str:
    """What follows `failure_report`: the fix, or else a guess at the cause."""
    if not (fix := finding.fix):
        guesses = [clue.usually for clue in finding.clues]
        return "\n".join(map(_wrapped, filter(None, [*guesses, finding.fix_note])))
    if show_fix:
        shown = [f"{sign} {number} | {text}" for sign, number, text in fix.diff]
    else:
        texts = dict(numbered_lines(fix.original))
        shown = [f"  {number} | {texts[number].strip()}" for number in fix.lines]
        shown.append(_("--show-fix shows the change."))
    return _lines(fix.headline, *shown)


def json_report(problem: Problem[Case], finding: Finding[Case], seed: int) -> str:
    def text_of(cases: Sequence[Case] | None) -> str | None:
        return problem.format(cases).decode() if cases else None

    line, fix = finding.marked_line, None
    if finding.fix:
        before, after = finding.fix.before_and_after
        number, source = finding.fix.lines[0], finding.fix.source
        fix = {"line": number, "before": before, "after": after, "source": source}
    return json.dumps(
        {
            "verdict": finding.verdict.value,
            "reason": finding.reason,
            "seed": seed,
            "seconds": finding.seconds and round(finding.seconds, 3),
            "megabytes": finding.megabytes and round(finding.megabytes, 1),
            "input": text_of(finding.cases),
            "mistake": finding.mistake,
            "line": line
            and {key: getattr(line, key) for key in ("file", "number", "text", "note")},
            "fix": fix,
            "fix_note": finding.fix_note or None,
            "clues": [
                {"kind": clue.kind, "text": clue.text, "twin": text_of(clue.twin)}
                for clue in finding.clues
            ],
            "warnings": list(map(str, finding.warnings)),
            "message": finding.compiler_message or None,
        }
    )


def _cause(finding: Finding[Case]) -> Iterator[str]:
    if finding.mistake:
        yield finding.explanation[0]
    if line := finding.line:
        yield _wrapped(line.message)
        yield f"  {line.number} | {line.text}"
    yield from (_wrapped(clue._replace(usually=None).text) for clue in finding.clues)


def _warnings(finding: Finding[Case]) -> Iterator[str]:
    for warning in finding.warnings:
        yield _wrapped(_("Warning: {warning}", warning=warning.message))
        if warning.code:
            yield f"    {warning.code}"


def _side_by_side(problem: Problem[Case], finding: Finding[Case]) -> str:
    cases = finding.cases
    points = sum(len(case.points) for case in cases)
    title = ngettext(
        "Input ({cases}, {count:,} point):",
        "Input ({cases}, {count:,} points):",
        points,
        cases=count_cases(len(cases)),
    )
    columns: dict[str, bytes] = {title: problem.format(cases)}
    if _MOST_ROWS < len(lines := columns[title].splitlines(keepends=True)) <= 2 * _MOST_ROWS:
        columns[title] = b"".join(lines[:_MOST_ROWS])
        columns[_("continued:")] = b"".join(lines[_MOST_ROWS:])
    columns[_("One right output:")] = problem.format_answers(
        list(problem.solve_each(cases, Budget()))
    )
    columns[_("Your program printed:")] = finding.output
    rows = _MOST_ROWS if points <= 2 * _MOST_ROWS else _ROWS_OF_A_LONG_INPUT
    cells = [
        [localized(title), *(f"  {line}" for line in _excerpt(data, rows, _COLUMN))]
        for title, data in columns.items()
    ]
    widths = [max(map(display_width, column)) + 3 for column in cells]
    return "\n".join(
        "".join(map(padded, row, widths)).rstrip() for row in zip_longest(*cells, fillvalue="")
    )


def _excerpt(data: bytes, most: int, width: int) -> list[str]:
    lines = decoded(data).splitlines() or [localized(_("(nothing)"))]
    shown = lines if len(lines) <= most else lines[: most - 1]
    texts = [printable(line[: width + 1].expandtabs(4)) for line in shown]
    texts = [
        text if display_width(text) <= width else clipped(text, width - 3) + "..." for text in texts
    ]
    if rest := len(lines) - len(shown):
        more = ngettext("... and {count:,} more line", "... and {count:,} more lines", rest)
        texts.append(localized(more))
    return texts


def _wrapped(text: str) -> str:
    return "\n".join(wrapped(localized(text), _WIDTH, display_width))


def _lines(*texts: str | None) -> str:
    """Those of the texts that are not empty, a line each, in the command's language."""
    return "\n".join(map(localized, filter(None, texts)))
