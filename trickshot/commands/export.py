"""The command that saves a picture or a player."""

import math
from pathlib import Path
from typing import Any

import click

from solvers import Budget, InputError
from solvers.i18n import _, ngettext
from solvers.problem import Case, Problem
from solvers.verdicts import WRONG_OUTPUT, Judgement
from trickshot import terminal
from trickshot.options import examples, positive_option, problem_argument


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
@positive_option("--time-limit", "Seconds to search. An unproved plan is labelled so.")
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
    from trickshot.atomic_write import refuse_if_input, write_whole
    from viz.export import FORMATS, render
    from viz.views import VIEWS
    from viz.views.show import show
    from viz.views.verdicts import verdict_story

    form = out.suffix.lower().removeprefix(".")
    if form not in FORMATS:
        raise click.UsageError(_("OUT must end in .html, .gif or .png"))
    if output and mode:
        raise click.UsageError(_("--output replays the program's moves, so it takes no --mode"))
    if file == output == "-":
        raise click.UsageError(_("FILE and OUTPUT cannot both be standard input"))
    refuse_if_input(out, [file, output or file])
    view, cases = VIEWS[problem.name], terminal.load(problem, file)
    if number is not None and not 1 <= number <= len(cases):
        reason = ngettext(
            "there is no case {number}: the input has {count:,} case",
            "there is no case {number}: the input has {count:,} cases",
            len(cases),
            number=number,
        )
        raise InputError(reason)
    with terminal.progress_line() as report:
        budget = Budget(time_limit or math.inf, report)
        case, judgement = cases[(number or 1) - 1], None
        if output:
            case, judgement = _judged(problem, cases, terminal.read_bytes(output), number, budget)
        view.require_drawable(case)
        if judgement:
            solved = view.story(case, budget.renewed()) if judgement.moves is None else None
            shown = show(view, case, verdict_story(view, case, judgement, solved), "check")
        elif mode == "explain":
            story = view.explain(case, problem.no_moves, view.story(case, budget))
            shown = show(view, case, story, "explain")
        else:
            shown = show(view, case, view.story(case, budget))
        data = render(
            form,
            view,
            shown,
            progress=lambda done: report(_("drawing: {done:.0%}", done=done)),
            locale=terminal.locale,
        )
    write_whole(out, data)


def _judged(
    problem: Problem[Case], cases: list[Case], output: bytes, number: int | None, budget: Budget
) -> tuple[Case, Judgement]:
    """The case asked for; otherwise the first that is wrong, or else the first."""
    rulings = problem.judge(cases, output, problem.solve_each(cases, budget))
    for index, (verdict, explain) in enumerate(rulings):
        if index + 1 == number or (number is None and verdict in WRONG_OUTPUT):
            return cases[index], explain()
        if not index:
            first = explain
    return cases[0], first()
