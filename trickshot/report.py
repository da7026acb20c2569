"""What `stress` prints: one screen for a person, or one object for a script."""

import json
import textwrap
from collections.abc import Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from debugger.finding import Finding
from debugger.running import JUDGE_MEGABYTES, Limits
from solvers import Budget
from solvers.errors import counted
from solvers.problem import Case, Problem
from solvers.verdicts import Verdict
from trickshot.terminal import printable, shell_line

_WIDTH = 100
_MOST_ROWS = 12  # one Balloon case
_ROWS_OF_A_LONG_INPUT = 5
_COLUMN = 30
_INPUT, _OUTPUT, _TWIN = "failing.in", "failing.out", "twin.in"
FILE_NAMES = {_INPUT, _OUTPUT, _TWIN}


def files_of(problem: Problem[Case], finding: Finding[Case]) -> dict[str, bytes]:
    twins = [problem.format(clue.twin) for clue in finding.clues if clue.twin]
    files = {_INPUT: problem.format(finding.cases), _OUTPUT: finding.output}
    return files | {_TWIN: twins[0]} if twins else files


def pass_report(problem: Problem[Case], finding: Finding[Case], seed: int, limits: Limits) -> str:
    tried = f"{counted(finding.inputs_tried, 'input')} ({counted(finding.cases_tried, 'case')})"
    judge = f"The judge allows {problem.judge_seconds:g} s and {JUDGE_MEGABYTES} MB."
    lines = [
        f"No failure in {tried}, seed {seed}.",
        f"Slowest run {finding.seconds:.2f} s, peak memory {finding.megabytes:.0f} MB. {judge}",
        limits.allowance,
        *_warnings(finding),
    ]
    return "\n".join(filter(None, lines))


def report_without_input(finding: Finding[Case]) -> str:
    """The report on a compile error, or on a program that was not judged."""
    said = finding.compiler_message.encode()
    message = ["", *_excerpt(said, 20, _WIDTH)] if said else []
    return "\n".join([f"{finding.verdict.value.capitalize()}: {finding.reason}", *message])


def failure_report(
    problem: Problem[Case], finding: Finding[Case], seed: int, folder: Path | None
) -> str:
    """`folder` holds the files. Without one, the report is the only copy of the input."""
    parts = [
        f"{finding.verdict.value.capitalize()} (seed {seed}): {finding.reason}",
        "\n".join([*_cause(finding), *_warnings(finding)]),
        _side_by_side(problem, finding),
    ]
    if finding.verdict is Verdict.RUNTIME_ERROR and finding.errors.strip() and not finding.line:
        last = _excerpt(b"\n".join(finding.errors.strip().splitlines()[-3:]), 3, _WIDTH - 2)
        parts.append("\n  ".join(["Its standard error ended:", *last]))
    if folder:
        files = folder / _INPUT, "--output", folder / _OUTPUT
        twin = f"A like input that passes is in {folder / _TWIN}. "
        parts.append(
            f"{twin if any(clue.twin for clue in finding.clues) else ''}Watch it go wrong:\n"
            f"  {shell_line('trickshot', 'app', problem.name, *files)}"
        )
    else:
        parts.append(f"The whole input:\n{problem.format(finding.cases).decode()}")
    return "\n\n".join(filter(None, parts))


def json_report(problem: Problem[Case], finding: Finding[Case], seed: int) -> str:
    def text_of(cases: Sequence[Case] | None) -> str | None:
        return problem.format(cases).decode() if cases else None

    line = finding.line
    return json.dumps(
        {
            "verdict": finding.verdict.value,
            "reason": finding.reason,
            "seed": seed,
            "seconds": finding.seconds and round(finding.seconds, 3),
            "megabytes": finding.megabytes and round(finding.megabytes, 1),
            "input": text_of(finding.cases),
            "mistake": finding.mistake,
            "line": line and {k: v for k, v in line._asdict().items() if k != "kind"},
            "clues": [
                {"kind": clue.kind, "text": clue.text, "twin": text_of(clue.twin)}
                for clue in finding.clues
            ],
            "warnings": list(finding.warnings),
            "message": finding.compiler_message or None,
        }
    )


def _cause(finding: Finding[Case]) -> Iterator[str]:
    line_at = bool(finding.mistake)
    for at, sentence in enumerate(finding.explanation):
        yield sentence if finding.mistake and at == 0 else _wrapped(sentence)
        if finding.line and at == line_at:
            yield f"  {finding.line.number} | {finding.line.text}"


def _warnings(finding: Finding[Case]) -> list[str]:
    return [_wrapped(f"Warning: {warning}") for warning in finding.warnings]


def _side_by_side(problem: Problem[Case], finding: Finding[Case]) -> str:
    cases = finding.cases
    points = sum(len(case.points) for case in cases)
    given, title = (
        problem.format(cases),
        f"{counted(len(cases), 'case')}, {counted(points, 'point')}",
    )
    lines = given.splitlines(keepends=True)
    columns = {f"Input ({title}):": given}
    if _MOST_ROWS < len(lines) <= 2 * _MOST_ROWS:
        halves = b"".join(lines[:_MOST_ROWS]), b"".join(lines[_MOST_ROWS:])
        columns = dict(zip([*columns, "continued:"], halves, strict=True))
    columns["One right output:"] = problem.format_answers(list(problem.solve_each(cases, Budget())))
    columns["Your program printed:"] = finding.output
    rows = _MOST_ROWS if points <= 2 * _MOST_ROWS else _ROWS_OF_A_LONG_INPUT
    cells = [
        [title, *(f"  {line}" for line in _excerpt(data, rows, _COLUMN))]
        for title, data in columns.items()
    ]
    widths = [max(map(len, column)) + 3 for column in cells]
    return "\n".join(
        "".join(map(str.ljust, row, widths)).rstrip() for row in zip_longest(*cells, fillvalue="")
    )


def _excerpt(data: bytes, most: int, width: int) -> list[str]:
    lines = data.splitlines() or [b"(nothing)"]
    shown = lines if len(lines) <= most else lines[: most - 1]
    texts = [printable(line[: 4 * width].decode(errors="replace").expandtabs(4)) for line in shown]
    texts = [text if len(text) <= width else text[: width - 3] + "..." for text in texts]
    rest = len(lines) - len(shown)
    return [*texts, f"... and {counted(rest, 'more line')}"] if rest else texts


def _wrapped(text: str) -> str:
    first, *rest = text.split("\n")
    return "\n".join([textwrap.fill(first, _WIDTH, break_on_hyphens=False), *rest])
