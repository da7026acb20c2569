"""Check: a verdict on a program's output for each case."""

from dataclasses import replace
from functools import partial
from typing import Any

from solvers import InputError
from solvers.errors import counted
from solvers.hunt.pasted import require_output
from solvers.judging import WRONG, Report, judge_all
from solvers.problem import Case, Outcome
from viz.pages import controls as c
from viz.pages import findings
from viz.pages.desk import Desk, Handlers, content_of
from viz.pages.protocol import Control
from viz.state import edits
from viz.state.edits import Message
from viz.state.work import Output
from viz.views.verdicts import verdict_story
from viz.views.view import Story

MARKS = {
    Outcome.OK: "✓ right",
    Outcome.WRONG_ANSWER: "✗ wrong answer",
    Outcome.WRONG_FORMAT: "✗ unreadable",
    Outcome.FAIL: "? not proved",
}
_WAYS = {"output": "Check an output", "bug": "Find my bug"}
_MOST_LISTED = 8


def _take_output(desk: Desk[Any], message: Message) -> None:
    name = str(message["name"])
    try:
        output = Output(name, content_of(message))
        require_output(output.data)
    except InputError as fault:
        raise InputError(f"Cannot check {name}: {fault}") from None
    desk.history = edits.apply(desk.history, message, lambda work: replace(work, output=output))
    desk.touring = True


def _remove_output(desk: Desk[Any], _message: Message) -> None:
    if desk.work.output:
        desk.record(replace(desk.work, output=None))


HANDLERS: Handlers = {"output": _take_output, "remove output": _remove_output}


def report(desk: Desk[Case]) -> Report | None:
    """Also turns to the first failure of an output that has just arrived."""
    work, attempt = desk.work, findings.attempt(desk)
    given = None if desk.bench else work.output  # one from a link is not the watched program's
    output = given.data if given else attempt.output if attempt else None
    if output is None:
        return None
    task = partial(judge_all, desk.problem, work.cases, output)
    judged = desk.jobs.result(("check", work.cases, output), task)
    if desk.touring and (judged.proved or _failures(judged)):
        desk.touring = False
        desk.pick(next(iter(_failures(judged)), work.current))
    return judged


def _failures(judged: Report) -> list[int]:
    return [index for index, verdict in enumerate(judged.verdicts) if verdict.outcome in WRONG]


def story(desk: Desk[Case], judged: Report | None) -> Story:
    nothing, attempt = desk.problem.no_moves, findings.attempt(desk)
    if not judged:
        if desk.bench:
            return Story(nothing, "Waiting for your program")
        detail = "Paste or upload what your program printed for this input, in the sidebar."
        return Story(nothing, "Check an output", detail)
    if attempt and attempt.failed and attempt.verdict not in (o.label for o in Outcome):
        return Story(nothing, attempt.verdict.capitalize(), c.sentence(attempt.reason), "bad")
    verdict = judged.verdicts[desk.work.current]
    needs_plan = verdict.moves is None and verdict.outcome is not Outcome.FAIL
    return verdict_story(
        desk.view, desk.work.case, verdict, desk.solved_story() if needs_plan else None
    )


def panel(desk: Desk[Case], judged: Report | None) -> Control | None:
    if desk.bench:
        return None
    way = desk.choices.get("check", "output")
    tabs = c.tabs("Way to check", c.message("choose", name="check"), _WAYS, way)
    parts = findings.round_controls(desk) if way == "bug" else _output_controls(desk, judged)
    return c.group("check", "ts-down", [tabs, *parts])


def _output_controls(desk: Desk[Case], judged: Report | None) -> list[Control | None]:
    key, sends = f"{desk.problem.name}-output", c.message("output", name="Pasted output")
    return [
        c.area(key, "Your program's output", "Check output", sends),
        c.row(
            "files",
            c.upload("Upload the output", c.message("output")),
            c.button("Download the test pack", c.message("download", "pack")),
        ),
        _tally(desk, judged) if judged else None,
    ]


def _tally(desk: Desk[Case], judged: Report) -> Control:
    assert desk.work.output
    right = sum(verdict.outcome is Outcome.OK for verdict in judged.verdicts)
    words = f"{desk.work.output.name}: {right:,} of {counted(len(judged.verdicts), 'case')} right"
    words += ", for the input as edited." if desk.work.edited else "."
    failing = [
        c.button(
            f"✗ {index + 1}",
            c.message("pick", index + 1),
            "ts-small",
            title=f"Case {index + 1} fails",
        )
        for index in _failures(judged)[:_MOST_LISTED]
    ]
    remove = c.button("Remove output", c.message("remove output"), "ts-small")
    return c.group("tally", "ts-notice ts-down", [c.text(words), c.row("cases", *failing, remove)])
