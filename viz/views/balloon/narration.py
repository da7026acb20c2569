"""What is said at each step of the search, and the lines of pseudocode that it runs."""

from typing import NamedTuple

import numpy as np

from solvers.balloon import rules
from solvers.errors import counted
from viz.views.balloon.search import DEAD_END, Path, Search, balloons_of
from viz.views.balloon.steps import Step
from viz.views.timeline import Words

CODE = [
    "best(shot, left):",
    "  if it is in the table: return that",
    "  if left = 0: return 0",
    "  if shot > t: return dead end",
    "  for each balloon, then each line:",
    "    pop: points + best(shot + 1, rest)",
    "    put back, and keep the highest",
    "  return the highest",
    "  on any return: write it in the table",
]
_CALL, _LOOK_UP, _CLEARED, _NO_SHOT, _EACH, _POP, _PUT_BACK, _RETURN, _WRITE = range(len(CODE))
TABLE_LINES = [_LOOK_UP, _WRITE]


class Narration(NamedTuple):
    caption: str
    lines: list[int]


def heading(search: Search, step: Step) -> Words:
    if step.kind == "chosen":
        return _standing(search, step.path)
    detail = "Try a shot, search on, take it back."
    if step.remembered is not None:
        detail = "The same search, with memory."
    if step.kind == "done" and step.best_total == DEAD_END:
        return {**_standing(search, search.root), "detail": detail}
    headline = "No plan yet" if step.best_total == DEAD_END else f"Best so far: {step.best_total:,}"
    if step.kind == "done":
        best = step.best_total
        headline = f"Best on this branch: {best:,}" if search.root else f"Best score {best:,}"
    return {"headline": headline, "detail": detail, "tone": "plain"}


def _standing(search: Search, path: Path) -> Words:
    (shot, left), best, earned = search.state(path), search.result(path).best, search.earned(path)
    balloons, shots = (
        counted(left.bit_count(), "balloon"),
        counted(search.case.shots - shot, "shot"),
    )
    detail = f"{balloons} and {shots} left."
    if best == DEAD_END:
        headline = "Dead end" if path else "Impossible: -1"
        return {"headline": headline, "detail": detail, "tone": "bad"}
    if not left:
        return {"headline": f"Total: {earned:,}", "detail": detail, "tone": "plain"}
    return {"headline": f"Best from here: {best:,}", "detail": detail, "tone": "plain"}


def narrate(search: Search, step: Step) -> Narration:
    if step.kind == "again":
        return Narration("Now search again, and write every result in a table.", TABLE_LINES)
    if step.kind == "done":
        return Narration(_conclusion(search, step), [_RETURN, _WRITE])
    if step.kind == "back":
        return _back(search, step)
    if step.kind == "fold":
        return Narration(_fold(search, step), [_EACH, _POP, _PUT_BACK])
    return _fire(search, step)


def _fire(search: Search, step: Step) -> Narration:
    path, (shot, left) = step.path, search.state(step.path)
    if not path:
        if not left:
            return Narration("There is no balloon to pop.", [_CLEARED])
        return Narration("The search tries every order of shots, one after another.", [_CALL])
    balloons = rules.name_balloons(np.array(balloons_of(path[-1])))
    if step.repeated:
        saved = counted(search.result(path).states, "state")
        caption = f"Shot {shot} pops {balloons}. Seen before! The table answers, and saves {saved}."
        return Narration(caption, [_LOOK_UP])
    if not left:
        total = search.earned(path)
        caption = f"Shot {shot} pops {balloons}. None is left, so this plan scores {total:,}."
        return Narration(caption, [_CLEARED, _WRITE])
    if not search.choices(path):
        caption = f"Shot {shot} pops {balloons}. That was the last shot, so this is a dead end."
        return Narration(caption, [_NO_SHOT, _WRITE])
    caption = f"Shot {shot} pops {balloons}. Search on with shot {shot + 1}."
    return Narration(caption, [_CALL if step.kind == "chosen" else _POP])


def _back(search: Search, step: Step) -> Narration:
    child = (*step.path, *step.tried)
    shot, worth, best = len(child), search.worth(child), step.bests[-1]
    if worth == DEAD_END:
        return Narration(f"Take shot {shot} back: it led to a dead end.", [_PUT_BACK])
    working = f"{search.points(child):,} + {search.result(child).best:,} = {worth:,}"
    caption = f"Take shot {shot} back. It gives {working}, the highest from here so far."
    if worth < best:
        caption = f"Take shot {shot} back. It gives {working}, which is less than {best:,}."
    return Narration(caption, [_PUT_BACK])


def _fold(search: Search, step: Step) -> str:
    shot, choices = len(step.path) + 1, counted(len(step.tried), "choice")
    worth = max(search.worth((*step.path, popped)) for popped in step.tried)
    if worth == DEAD_END:
        return f"Fast forward through {choices} for shot {shot}: only dead ends."
    return f"Fast forward through {choices} for shot {shot}: the highest gives {worth:,}."


def _conclusion(search: Search, step: Step) -> str:
    states = counted(step.states, "state")
    if step.remembered == step.states:
        return f"No state came twice, so it takes {states} with memory or without."
    if step.remembered is not None:
        return f"The same answer, from {states} without memory and {step.remembered:,} with it."
    if step.best_total == DEAD_END:
        return f"After {states}, every branch has come to a dead end."
    return f"After {states}, every branch is tried. This plan is the best: {step.best_total:,}."
