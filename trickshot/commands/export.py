"""The command that saves a picture or a player."""

from __future__ import annotations

import math
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from solvers import Budget, InputError
from solvers.errors import counted
from solvers.problem import Case, Problem
from solvers.verdicts import Judgement
from trickshot import terminal
from trickshot.terminal import examples, problem_argument, seconds_option

if TYPE_CHECKING:
    from viz.views.timeline import Show
    from viz.views.view import View


@click.command(
    epilog=examples(
        "export billiards table.in -o table.gif",
        "export balloon sky.in --mode explain -o why.html",
        "export billiards failing.in --output failing.out -o bug.html",
    )
)
@problem_argument()
@click.argument("file", default="-")
@click.option(
    "--case", "number", type=int, metavar="K", help="[default: the first that fails, or 1]"
)
@click.option("-o", "--out", required=True, type=Path, metavar="OUT.{html,gif,png}")
@click.option(
    "--mode",
    type=click.Choice(["watch", "explain"], case_sensitive=False),
    help="Show the solution, or how it is found.  [default: watch]",
)
@click.option("--output", metavar="OUTPUT", help="Replay a program's output, with its verdict.")
@seconds_option("--time-limit", "Seconds to search. An unproved plan is labelled so.")
def export(
    problem: Problem[Any],
    file: str,
    number: int | None,
    out: Path,
    mode: str | None,
    output: str | None,
    time_limit: float | None,
) -> None:
    """Save a solution as an offline player, an animation or a picture."""
    from trickshot.files import refuse_inputs, write_whole
    from viz.export import FORMATS
    from viz.views import VIEWS

    form = FORMATS.get(out.suffix.lower().removeprefix("."))
    if form is None:
        raise click.UsageError("OUT must end in .html, .gif or .png")
    if output and mode:
        raise click.UsageError("--output replays the program's moves, so it takes no --mode")
    if file == output == "-":
        raise click.UsageError("FILE and OUTPUT cannot both be standard input")
    refuse_inputs([out], [file, output or file])
    view, cases = VIEWS[problem.name], terminal.load(problem, file)
    if number is not None and not 1 <= number <= len(cases):
        raise InputError(f"there is no case {number}: the input has {counted(len(cases), 'case')}")
    with terminal.progress_line() as report:
        budget = Budget(time_limit or math.inf, report)
        if output:
            case, verdict = _judged(problem, cases, terminal.read_bytes(output), number, budget)
            shown = _replay(view, case, verdict, budget)
        else:
            shown = _solution(view, cases[(number or 1) - 1], mode == "explain", budget)
        data = form.render(view, shown, lambda done: report(f"drawing: {done:.0%}"))
    write_whole(out, data)


def _judged(
    problem: Problem[Case], cases: list[Case], output: bytes, number: int | None, budget: Budget
) -> tuple[Case, Judgement]:
    """The case asked for; otherwise the first that is wrong, or else the first."""
    from solvers.verdicts import WRONG_OUTPUT

    rulings = problem.judge(cases, output, problem.solve_each(cases, budget))
    for index, (outcome, explain) in enumerate(rulings):
        if index + 1 == number or (number is None and outcome in WRONG_OUTPUT):
            return cases[index], explain()
        if not index:
            first = explain
    return cases[0], first()


def _replay(view: View[Case], case: Case, verdict: Judgement, budget: Budget) -> Show:
    from viz.views.show import show
    from viz.views.verdicts import verdict_story

    view.require_drawable(case)
    solved = view.story(case, budget.renewed()) if verdict.moves is None else None
    return show(view, case, verdict_story(view, case, verdict, solved), "check")


def _solution(view: View[Case], case: Case, explained: bool, budget: Budget) -> Show:
    from viz.views.show import show

    view.require_drawable(case)
    solved = view.story(case, budget)
    if explained:
        return show(view, case, view.explain(case, view.problem.no_moves, solved), "explain")
    return show(view, case, solved)
