"""Above the scene: the modes, the case picker, the rules and Share."""

from collections.abc import Sequence
from functools import cache

from markdown_it import MarkdownIt

from examples.solutions import solutions
from examples.statements import statement
from solvers import Budget
from solvers.problem import Case
from viz.pages import controls as c
from viz.pages.checking import MARKS
from viz.pages.desk import MODES, Desk
from viz.pages.downloads import picture_buttons
from viz.pages.protocol import Control
from viz.pages.searches import GLANCE
from viz.pages.stage import Setting

_LISTED = 50
_PATIENCE = 0.5  # seconds for the picker's answers


def bar(desk: Desk[Case], setting: Setting | None) -> list[Control]:
    modes = c.tabs(
        "Mode", c.message("mode"), {str(m): label for m, label in MODES.items()}, desk.mode
    )
    return c.present([modes, _picker(desk, setting)])


def _picker(desk: Desk[Case], setting: Setting | None) -> Control | None:
    cases, current = desk.work.cases, desk.work.current
    first = current - current % _LISTED
    listed = range(first, min(first + _LISTED, len(cases)))
    desk.answers = {
        case: desk.answers[case] for case in cases[first:][:_LISTED] if case in desk.answers
    }
    if len(cases) == 1:
        return None
    if setting and setting.judged:
        marks = [f": {MARKS[setting.judged.verdicts[index].outcome]}" for index in listed]
    elif desk.mode == "play":
        marks = [""] * len(listed)
    else:
        marks = _answers(desk, cases[listed.start : listed.stop])
    labels = {
        str(index + 1): f"Case {index + 1:,} of {len(cases):,}{mark}"
        for index, mark in zip(listed, marks, strict=True)
    }
    choice = c.select("Case", c.message("pick"), c.options(labels), str(current + 1))
    if len(cases) > _LISTED:
        number = c.field("Case number", c.message("pick"), current + 1, range(1, len(cases) + 1))
        return c.group("picker", "ts-across ts-picker", [choice, number])
    back = c.button("‹", c.message("turn", -1), title="Previous case")
    on = c.button("›", c.message("turn", 1), title="Next case")
    return c.group("picker", "ts-across ts-picker", [back, choice, on])


def _answers(desk: Desk[Case], cases: Sequence[Case]) -> list[str]:
    unknown, patience = [case for case in cases if case not in desk.answers], Budget(_PATIENCE)
    for case, found in zip(unknown, desk.problem.solve_each(unknown, Budget(GLANCE)), strict=True):
        desk.answers[case] = found
        if patience.left <= 0:
            break
    known = (desk.answers.get(case) for case in cases)
    return [f": {desk.view.summary(s) if s and s.proved else 'not proved yet'}" for s in known]


def menus(desk: Desk[Case], linked: bool, link_note: str) -> list[Control]:
    share = c.menu(
        "Share",
        c.quiet(link_note),
        c.copy("Link", "Copy link") if linked else None,
        picture_buttons(),
    )
    name = desk.problem.name
    return c.present([_solutions(name) if desk.mode == "explain" else None, _rules(name), share])


@cache
def _rules(problem: str) -> Control:
    html = MarkdownIt("js-default").render(statement(problem))
    return c.menu("Rules", {"kind": "prose", "label": html})


@cache
def _solutions(problem: str) -> Control:
    parts: list[Control] = [c.quiet("Short contest solutions, which follow these steps.")]
    for name, source in solutions(problem).items():
        parts += [c.listing(name, source.splitlines(), 1), c.copy(name, f"Copy {name}", source)]
    return c.menu("Solutions", c.group("sources", "ts-down ts-solutions", parts))
