"""What `stress` prints about a failure."""

from pathlib import Path
from textwrap import indent

from solvers import Budget
from solvers.errors import counted
from solvers.problem import Case, Problem
from trickshot.stress import Failure
from trickshot.terminal import shell_line

_MOST_LINES = 30


def failure_report(
    problem: Problem[Case], failure: Failure[Case], diagnosis: str | None, seed: int, folder: Path
) -> str:
    expected = problem.format_answers(list(problem.solve_each(failure.cases, Budget())))
    size = f"{counted(len(failure.cases), 'case')}, {counted(failure.points, 'point')}"
    files = folder / "failing.in", "--output", folder / "failing.out"
    parts = [
        f"{failure.verdict.capitalize()} (seed {seed}): {failure.reason}",
        _section(f"Input ({size})", problem.format(failure.cases)),
        _section("Expected (one right output)", expected),
        _section("Your program printed", failure.run.output),
        _section("Its standard error ended", failure.run.errors) if failure.run.errors else "",
        f"Your answers match a solver that {diagnosis}." if diagnosis else "",
        f"Watch it go wrong:\n  {shell_line('trickshot', 'app', problem.name, *files)}",
    ]
    return "\n\n".join(filter(None, parts))


def _section(title: str, data: bytes) -> str:
    lines = data.decode(errors="replace").splitlines() or ["(nothing)"]
    shown = [line if len(line) <= 200 else line[:200] + "..." for line in lines[:_MOST_LINES]]
    if len(lines) > _MOST_LINES:
        shown.append(f"... and {counted(len(lines) - _MOST_LINES, 'more line')}")
    return f"{title}:\n" + indent("\n".join(shown), "  ")
