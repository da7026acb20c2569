"""Above the scene: the modes, the case picker, the rules and Share."""

from collections.abc import Sequence
from functools import cache
from itertools import zip_longest
from typing import get_args

from markdown_it import MarkdownIt

from examples.solutions import solutions
from examples.statements import statement
from solvers.i18n import LOCALE_NAMES, Locale, _
from solvers.problem import Case
from viz.pages.exchange import messages as m
from viz.pages.exchange.protocol import Control
from viz.pages.model.results import Results, listed_cases
from viz.pages.model.state import MODES, PageState
from viz.pages.screen import controls as c
from viz.pages.screen.check_mode import MARKS

_INVITATION: Control = {
    **c.upload(_("Wrong Answer? Drop your program here."), m.OpenCode()),
    "classes": "ts-invitation",
}


def modes_and_picker(state: PageState[Case], results: Results[Case] | None) -> list[Control]:
    modes = c.tabs(_("Mode"), m.SetMode(), {str(mode): MODES[mode] for mode in MODES}, state.mode)
    if len(state.work.cases) > 1:
        return [modes, _picker(state, results)]
    is_first_screen = state.mode == "watch" and not state.code.source.text
    return [modes, _INVITATION] if is_first_screen else [modes]


def _picker(state: PageState[Case], results: Results[Case] | None) -> Control:
    count, current, listed = len(state.work.cases), state.work.current + 1, listed_cases(state)
    marks: list[str] = []
    if results and results.verdicts:
        marks = [MARKS[results.verdicts[index].outcome] for index in listed]
    elif results:
        marks = [
            state.view.summary(found) if found and found.proved else _("not proved yet")
            for found in results.listed
        ]
    labels = {}
    for index, mark in zip_longest(listed, marks):
        label = _("Case {case:,} of {count:,}", case=index + 1, count=count)
        labels[str(index + 1)] = _("{case}: {result}", case=label, result=mark) if mark else label
    choice = c.select(_("Case"), m.PickCase(), c.options(labels), str(current))
    if count > len(listed):
        field = c.field(_("Case number"), m.PickCase(), current, range(1, count + 1))
        return c.row("picker", choice, field, classes="ts-picker")
    back = c.button("‹", m.TurnCase(-1), title=_("Previous case"))
    on = c.button("›", m.TurnCase(1), title=_("Next case"))
    return c.row("picker", back, choice, on, classes="ts-picker")


def menus(state: PageState[Case], linked: bool, link_notes: Sequence[str]) -> list[Control]:
    name = state.problem.name
    sources = _solutions(name) if state.mode == "explain" and not state.is_homework else None
    rules = _rules(name, state.locale)
    share = share_menu(link_notes, linked)
    return c.present([c.PROJECTOR_BUTTON, sources, rules, share, language_switch(state.locale)])


def language_switch(locale: Locale) -> Control:
    other = next(name for name in LOCALE_NAMES if name != locale)
    return c.button(LOCALE_NAMES[other], m.ChooseLocale(other), "ts-language") | {"key": "language"}


def share_menu(notes: Sequence[str], linked: bool = True) -> Control:
    forms = [
        c.button(form.upper(), m.Download(form), title=_("Save as {format}", format=form.upper()))
        for form in get_args(m.Picture)
    ]
    return c.menu(
        _("Share"),
        *map(c.muted, notes),
        c.copy(_("Link"), _("Copy link")) if linked else None,
        c.row("pictures", c.muted(_("Save this view as")), *forms),
    )


@cache
def _rules(problem: str, locale: Locale) -> Control:
    html = MarkdownIt("js-default").render(statement(problem, locale=locale))
    return c.menu(_("Rules"), {"kind": "prose", "label": html})


@cache
def _solutions(problem: str) -> Control:
    parts: list[Control] = [c.muted(_("Short contest solutions, which follow these steps."))]
    for name, source in solutions(problem).items():
        copy = c.copy(name, _("Copy {name}", name=name), source)
        parts += [c.listing(name, source.splitlines(), 1), copy]
    return c.menu(_("Solutions"), c.column("sources", *parts, classes="ts-solutions"))
