"""Above the scene: the modes, the case picker, the rules and Share."""

from collections.abc import Sequence
from functools import cache
from typing import get_args

from markdown_it import MarkdownIt

from examples.solutions import solutions
from examples.statements import statement
from solvers.problem import Case
from viz.pages import messages as m
from viz.pages.protocol import Control
from viz.pages.results import Results, listed_cases
from viz.pages.screen import controls as c
from viz.pages.screen.checking import MARKS
from viz.pages.state import MODES, PageState


def bar(state: PageState[Case], results: Results[Case] | None) -> list[Control]:
    modes = c.tabs("Mode", m.SetMode(), {str(mode): MODES[mode] for mode in MODES}, state.mode)
    return [modes, _picker(state, results)] if len(state.work.cases) > 1 else [modes]


def _picker(state: PageState[Case], results: Results[Case] | None) -> Control:
    count, current, listed = len(state.work.cases), state.work.current + 1, listed_cases(state)
    marks: list[str] = []
    if results and results.verdicts:
        marks = [MARKS[results.verdicts[index].outcome] for index in listed]
    elif results:
        marks = [
            state.view.summary(found) if found and found.proved else "not proved yet"
            for found in results.listed
        ]
    labels = {str(index + 1): f"Case {index + 1:,} of {count:,}" for index in listed}
    for number, mark in zip(list(labels), marks, strict=False):
        labels[number] += f": {mark}"
    choice = c.select("Case", m.PickCase(), c.options(labels), str(current))
    if count > len(listed):
        field = c.field("Case number", m.PickCase(), current, range(1, count + 1))
        return c.group("picker", "ts-across ts-picker", [choice, field])
    back = c.button("‹", m.TurnCase(-1), title="Previous case")
    on = c.button("›", m.TurnCase(1), title="Next case")
    return c.group("picker", "ts-across ts-picker", [back, choice, on])


def menus(state: PageState[Case], linked: bool, link_notes: Sequence[str]) -> list[Control]:
    name = state.problem.name
    sources = _solutions(name) if state.mode == "explain" else None
    return c.present([c.projector_button(), sources, _rules(name), share_menu(link_notes, linked)])


def share_menu(notes: Sequence[str], linked: bool = True) -> Control:
    forms = [
        c.button(form.upper(), m.Download(form), title=f"Save as {form.upper()}")
        for form in get_args(m.Picture)
    ]
    return c.menu(
        "Share",
        *map(c.quiet, notes),
        c.copy("Link", "Copy link") if linked else None,
        c.row("pictures", c.quiet("Save this view as"), *forms),
    )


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
