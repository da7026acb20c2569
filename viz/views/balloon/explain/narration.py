"""What is said at each step of the search, and the lines of pseudocode that it runs."""

import numpy as np

from solvers.balloon import rules
from solvers.balloon.rules import count_balloons, count_shots
from solvers.i18n import Message, _, ngettext, paragraph
from viz.views.balloon.explain.events import Event
from viz.views.balloon.explain.search import DEAD_END, Path, SearchTable, balloons_of
from viz.views.timeline import Words, indented

CODE: list[str] = [
    _("best(shot, left):"),
    indented(1, _("if it is in the table: return that")),
    indented(1, _("if left = 0: return 0")),
    indented(1, _("if shot > t: return dead end")),
    indented(1, _("for each balloon, then each line:")),
    indented(2, _("pop: points + best(shot + 1, rest)")),
    indented(2, _("put back, and keep the highest")),
    indented(1, _("return the highest")),
    indented(1, _("on any return: write it in the table")),
]
_CALL, _LOOK_UP, _CLEARED, _NO_SHOT, _EACH, _POP, _PUT_BACK, _RETURN, _WRITE = range(len(CODE))
TABLE_LINES = [_LOOK_UP, _WRITE]


def count_states(count: int) -> Message:
    return ngettext("{count:,} state", "{count:,} states", count)


def heading(search: SearchTable, event: Event) -> Words:
    if event.kind == "chosen":
        return _state_heading(search, event.path)
    best, detail = event.best_total, _("Try a shot, search on, take it back.")
    if event.remembered is not None:
        detail = _("The same search, with memory.")
    if event.kind != "done":
        headline = _("No plan yet") if best == DEAD_END else _("Best so far: {best:,}", best=best)
    elif best == DEAD_END:
        return {**_state_heading(search, search.root), "detail": detail}
    elif search.root:
        headline = _("Best on this branch: {best:,}", best=best)
    else:
        headline = _("Best score {best:,}", best=best)
    return {"headline": headline, "detail": detail, "tone": "plain"}


def _state_heading(search: SearchTable, path: Path) -> Words:
    (shot, left), best = search.state(path), search.result(path).best
    balloons, shots = count_balloons(left.bit_count()), count_shots(search.case.shots - shot)
    detail = _("{balloons} and {shots} left.", balloons=balloons, shots=shots)
    if best == DEAD_END:
        headline = _("Dead end") if path else _("Impossible: -1")
    elif left:
        headline = _("Best from here: {best:,}", best=best)
    else:
        headline = _("Total: {earned:,}", earned=search.earned(path))
    return {"headline": headline, "detail": detail, "tone": "bad" if best == DEAD_END else "plain"}


def narrate(search: SearchTable, event: Event) -> tuple[str, list[int]]:
    """An event's caption, and the lines of CODE that it runs."""
    if event.kind == "again":
        return _("Now search again, and write every result in a table."), TABLE_LINES
    if event.kind == "done":
        return _conclusion(event), [_RETURN, _WRITE]
    if event.kind == "back":
        return _back(search, event), [_PUT_BACK]
    if event.kind == "fold":
        return _fold(search, event), [_EACH, _POP, _PUT_BACK]
    if event.path:
        balloons = rules.name_balloons(np.array(balloons_of(event.path[-1])))
        fired = _("Shot {shot} pops {balloons}.", shot=len(event.path), balloons=balloons)
        outcome, lines = _outcome(search, event)
        return paragraph(fired, outcome), lines
    if not len(search.case.points):
        return _("There is no balloon to pop."), [_CLEARED]
    return _("The search tries every order of shots, one after another."), [_CALL]


def _outcome(search: SearchTable, event: Event) -> tuple[Message, list[int]]:
    """What the search does after a shot, and the lines that do it."""
    path, (shot, left) = event.path, search.state(event.path)
    if event.repeated:
        saved = count_states(search.result(path).states)
        return _("Seen before! The table answers, and saves {states}.", states=saved), [_LOOK_UP]
    if not left:
        total = search.earned(path)
        return _("None is left, so this plan scores {total:,}.", total=total), [_CLEARED, _WRITE]
    if not search.choices(path):
        return _("That was the last shot, so this is a dead end."), [_NO_SHOT, _WRITE]
    line = _CALL if event.kind == "chosen" else _POP
    return _("Search on with shot {shot}.", shot=shot + 1), [line]


def _back(search: SearchTable, event: Event) -> Message:
    child = (*event.path, *event.tried)
    shot, worth, best = len(child), search.worth(child), event.bests[-1]
    if worth == DEAD_END:
        return _("Take shot {shot} back: it led to a dead end.", shot=shot)
    facts = {
        "shot": shot,
        "sum": f"{search.points(child):,} + {search.result(child).best:,} = {worth:,}",
    }
    if worth < best:
        return _(
            "Take shot {shot} back. It gives {sum}, which is less than {best:,}.",
            best=best,
            **facts,
        )
    return _("Take shot {shot} back. It gives {sum}, the highest from here so far.", **facts)


def _fold(search: SearchTable, event: Event) -> Message:
    choices = ngettext("{count:,} choice", "{count:,} choices", len(event.tried))
    facts = {"choices": choices, "shot": len(event.path) + 1}
    worth = max(search.worth((*event.path, popped)) for popped in event.tried)
    if worth == DEAD_END:
        return _("Fast forward through {choices} for shot {shot}: only dead ends.", **facts)
    return _(
        "Fast forward through {choices} for shot {shot}: the highest gives {worth:,}.",
        worth=worth,
        **facts,
    )


def _conclusion(event: Event) -> Message:
    states, remembered, best = count_states(event.states), event.remembered, event.best_total
    if remembered == event.states:
        return _("No state came twice, so it takes {states} with memory or without.", states=states)
    if remembered is not None:
        return _(
            "The same answer, from {states} without memory and {remembered:,} with it.",
            states=states,
            remembered=remembered,
        )
    if best == DEAD_END:
        return _("After {states}, every branch has come to a dead end.", states=states)
    return _(
        "After {states}, every branch is tried. This plan is the best: {best:,}.",
        states=states,
        best=best,
    )
