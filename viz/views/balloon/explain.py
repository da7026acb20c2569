"""Explain: the published depth-first search as a timeline, from any branch the user chooses."""

from collections.abc import Callable
from functools import lru_cache

import numpy as np

from solvers import BalloonCase
from solvers.arrays import Ints, evenly_sampled
from solvers.errors import counted
from viz.views.balloon import narration
from viz.views.balloon.asides import option
from viz.views.balloon.search import DEAD_END, Path, Search, balloons_of, path_of, shots_of
from viz.views.balloon.steps import Step, steps_of, two_orders
from viz.views.balloon.timeline import Beat, Branch, Choices, Count, Explanation, StateTable
from viz.views.view import Story

MOST_EXPLAINED = 12  # the table has up to t · 2^n states
SECONDS_PER_STEP = 1.8
_MOST_ROWS = 6
_MOST_GLIMPSED = 5  # shots of a fold; more would flicker

_search = lru_cache(maxsize=4)(Search)


def fits(case: BalloonCase) -> bool:
    return len(case.points) <= MOST_EXPLAINED


def explain(case: BalloonCase, moves: Ints, solved: Story) -> Story:
    if not fits(case):
        return solved._replace(
            detail=f"The search is explained for up to {MOST_EXPLAINED} balloons."
        )
    whole, search = _search(case, ()), _search(case, path_of(case, moves))
    words = [
        narration.heading(whole if step.kind == "chosen" else search, step)
        for step in steps_of(search)
    ]
    return Story(moves, **words[-1], solution=solved.solution, step_words=tuple(enumerate(words)))


def explanation(
    case: BalloonCase, moves: Ints, branch_of: Callable[[Ints], Branch]
) -> tuple[Explanation, list[str]]:
    """The search that follows these moves, and a caption for each step."""
    whole, search = _search(case, ()), _search(case, path_of(case, moves))
    steps = steps_of(search)
    paths = list(dict.fromkeys(step.path for step in steps))
    longest = [path for path in paths if sum(_follows(other, path) for other in paths) == 1]
    beats, captions = list[Beat](), []
    for before, step in zip([steps[0], *steps], steps, strict=False):
        travelled = max(before.path, step.path, key=len)
        glimpsed = evenly_sampled(len(step.tried), _MOST_GLIMPSED if step.kind == "fold" else 0)
        caption, lines = narration.narrate(search, step)
        captions.append(caption)
        beats.append(
            {
                "branch": next(i for i, path in enumerate(longest) if _follows(path, travelled)),
                "start": len(before.path),
                "end": len(step.path),
                "glimpses": [list(balloons_of(step.tried[i])) for i in glimpsed],
                "lines": lines,
                "left": _bits(case, search.state(step.path)[1]),
                "table": _calls(whole, step) if step.remembered is None else _table(search, step),
                "counts": _counts(step, search.result(search.root).states),
                "choices": paths.index(step.path),
            }
        )
    explained: Explanation = {
        "code": narration.CODE,
        "tableLines": narration.TABLE_LINES,
        "beats": beats,
        "branches": [branch_of(shots_of(path)) for path in longest],
        "choices": [_choices(whole, path) for path in paths],
        "maskLabel": "Balloons left",
    }
    return explained, captions


def _follows(path: Path, start: Path) -> bool:
    return path[: len(start)] == start


def _bits(case: BalloonCase, left: int) -> str:
    return "".join(str(left >> balloon & 1) for balloon in reversed(range(len(case.points))))


def _counts(step: Step, most: int) -> list[Count]:
    states = counted(step.states, "state")
    counts: list[Count] = [{"text": f"{states} without memory", "part": step.states / most}]
    if step.remembered is not None:
        states = counted(step.remembered, "state")
        counts.append({"text": f"{states} with memory", "part": step.remembered / most})
    return counts


def _row(search: Search, state: tuple[int, int], best: str) -> list[str]:
    return [str(state[0] + 1), _bits(search.case, state[1]), best]


def _outcome(best: int) -> str:
    return "dead end" if best == DEAD_END else f"{best:,}"


def _calls(search: Search, step: Step) -> StateTable:
    """The calls under way, each with its highest so far. At rest, the results along the path."""
    paths = [step.path[:depth] for depth in range(len(step.path) + 1)]
    bests = [_outcome(search.result(path).best) for path in paths]
    title = "The way here"
    if step.kind not in ("chosen", "done"):
        paths, title = paths[-len(step.bests) :], "Calls under way"
        bests = ["none yet" if best == DEAD_END else f"{best:,} so far" for best in step.bests]
        if not search.choices(step.path):
            bests[-1] = _outcome(step.bests[-1])
    rows = [_row(search, search.state(path), best) for path, best in zip(paths, bests, strict=True)]
    return _state_table(title, rows[-_MOST_ROWS:])


def _table(search: Search, step: Step) -> StateTable:
    """The newest states of the table, and the one that is going to be met again."""
    count, met_again = step.remembered or 0, search.result(two_orders(search)[0]).rank
    ranks = list(range(count)[-_MOST_ROWS:])
    if ranks and met_again < ranks[0]:
        ranks[0] = met_again
    entries = list(search.table.items())
    rows = [_row(search, entries[rank][0], _outcome(entries[rank][1].best)) for rank in ranks]
    title = f"The table: {counted(count, 'state')}"
    if len(rows) < count:
        title = f"The table: {len(rows)} of its {count:,} states"
    return _state_table(title, rows, ranks.index(met_again) if step.repeated else None)


def _state_table(title: str, rows: list[list[str]], repeated: int | None = None) -> StateTable:
    head = ["Shot", "Left", "Best from here"]
    return {"title": title, "head": head, "rows": rows, "note": "", "repeated": repeated}


def _choices(search: Search, path: Path) -> Choices:
    """The next shots, the best first. An impossible case shows no points."""
    worths = {popped: search.worth((*path, popped)) for popped in search.choices(path)}
    found: Choices = {"shots": shots_of(path).tolist(), "options": [], "deadEnds": []}
    for popped in sorted(worths, key=lambda popped: (-worths[popped], -popped.bit_count())):
        balloons, worth = balloons_of(popped), worths[popped]
        shot = option(search.case, [balloons[0], balloons[-1]], np.array(balloons), len(path))
        if search.result(()).best == DEAD_END:
            shot["note"] = ""
        if worth == DEAD_END:
            found["deadEnds"].append(shot)
        else:
            best = worth == search.result(path).best
            found["options"].append({**shot, "outcome": f"best {worth:,}", "best": best})
    return found
