"""Explain: the published depth-first search as a timeline, from any branch the user chooses."""

from collections.abc import Callable
from functools import lru_cache

from solvers import BalloonCase
from solvers.arrays import Ints, evenly_sampled
from solvers.i18n import Message, _, comma_list
from viz.views.balloon.explain import narration
from viz.views.balloon.explain.events import Event, events_of, two_orders
from viz.views.balloon.explain.narration import count_states
from viz.views.balloon.explain.search import (
    DEAD_END,
    Path,
    SearchTable,
    balloons_of,
    path_of,
    shots_of,
)
from viz.views.balloon.selection import MOST_NAMED
from viz.views.balloon.timeline.schema import (
    Branch,
    Choices,
    Count,
    ExplainStep,
    Explanation,
    Option,
    StateTable,
)
from viz.views.view import Story

MOST_EXPLAINED = 12  # the table has up to t · 2^n states
SECONDS_PER_STEP = 1.8
_MOST_ROWS = 6
_MOST_SAMPLED = 5  # shots of a fold; more would flicker

_search = lru_cache(maxsize=4)(SearchTable)


def can_explain(case: BalloonCase) -> bool:
    return len(case.points) <= MOST_EXPLAINED


def explain_story(case: BalloonCase, moves: Ints, solved: Story) -> Story:
    """The story of the search that follows these moves, with a heading for each step."""
    if not can_explain(case):
        detail = _("The search is explained for up to {most} balloons.", most=MOST_EXPLAINED)
        return solved._replace(detail=detail)
    whole, search = _search(case, ()), _search(case, path_of(case, moves))
    words = [
        narration.heading(whole if event.kind == "chosen" else search, event)
        for event in events_of(search)
    ]
    return Story(moves, **words[-1], solution=solved.solution, step_words=tuple(enumerate(words)))


def explanation_of(
    case: BalloonCase, moves: Ints, branch_of: Callable[[Ints], Branch]
) -> tuple[Explanation, list[str]]:
    """The search that follows these moves, and a caption for each step."""
    whole, search = _search(case, ()), _search(case, path_of(case, moves))
    events = events_of(search)
    paths = list(dict.fromkeys(event.path for event in events))
    longest = [path for path in paths if sum(_follows(other, path) for other in paths) == 1]
    steps, captions = list[ExplainStep](), []
    for before, event in zip([events[0], *events], events, strict=False):
        travelled = max(before.path, event.path, key=len)
        sampled = evenly_sampled(len(event.tried), _MOST_SAMPLED if event.kind == "fold" else 0)
        caption, lines = narration.narrate(search, event)
        table = _calls(whole, event) if event.remembered is None else _table(search, event)
        captions.append(caption)
        steps.append(
            {
                "branch": next(i for i, path in enumerate(longest) if _follows(path, travelled)),
                "start": len(before.path),
                "end": len(event.path),
                "samples": [list(balloons_of(event.tried[i])) for i in sampled],
                "lines": lines,
                "left": _bits(case, search.state(event.path)[1]),
                "table": table,
                "counts": _counts(event, search.result(search.root).states),
                "choices": paths.index(event.path),
            }
        )
    explained: Explanation = {
        "code": narration.CODE,
        "tableLines": narration.TABLE_LINES,
        "steps": steps,
        "branches": [branch_of(shots_of(path)) for path in longest],
        "choices": [_choices(whole, path) for path in paths],
        "maskLabel": _("Balloons left"),
    }
    return explained, captions


def _follows(path: Path, start: Path) -> bool:
    return path[: len(start)] == start


def _bits(case: BalloonCase, left: int) -> str:
    return "".join(str(left >> balloon & 1) for balloon in reversed(range(len(case.points))))


def _counts(event: Event, most: int) -> list[Count]:
    text = _("{states} without memory", states=count_states(event.states))
    counts: list[Count] = [{"text": text, "part": event.states / most}]
    if event.remembered is not None:
        text = _("{states} with memory", states=count_states(event.remembered))
        counts.append({"text": text, "part": event.remembered / most})
    return counts


def _row(search: SearchTable, state: tuple[int, int], best: str) -> list[str]:
    return [str(state[0] + 1), _bits(search.case, state[1]), best]


def _outcome(best: int) -> str:
    return _("dead end") if best == DEAD_END else f"{best:,}"


def _calls(search: SearchTable, event: Event) -> StateTable:
    """The call stack, each call with its highest so far. At rest, the results along the path."""
    paths = [event.path[:depth] for depth in range(len(event.path) + 1)]
    bests = [_outcome(search.result(path).best) for path in paths]
    title = _("The way here")
    if event.kind not in ("chosen", "done"):
        paths, title = paths[-len(event.bests) :], _("Calls under way")
        bests = [
            _("none yet") if best == DEAD_END else _("{best:,} so far", best=best)
            for best in event.bests
        ]
        if not search.choices(event.path):
            bests[-1] = _outcome(event.bests[-1])
    rows = [_row(search, search.state(path), best) for path, best in zip(paths, bests, strict=True)]
    return _state_table(title, rows[-_MOST_ROWS:])


def _table(search: SearchTable, event: Event) -> StateTable:
    """The newest states of the table, and the one that is going to be met again."""
    count, met_again = event.remembered or 0, search.result(two_orders(search)[0]).rank
    ranks = list(range(count)[-_MOST_ROWS:])
    if ranks and met_again < ranks[0]:
        ranks[0] = met_again
    entries = list(search.table.items())
    rows = [_row(search, entries[rank][0], _outcome(entries[rank][1].best)) for rank in ranks]
    title = _("The table: {states}", states=count_states(count))
    if len(rows) < count:
        title = _("The table: {shown} of its {count:,} states", shown=len(rows), count=count)
    return _state_table(title, rows, ranks.index(met_again) if event.repeated else None)


def _state_table(title: str, rows: list[list[str]], repeated: int | None = None) -> StateTable:
    head: list[str] = [_("Shot"), _("Left"), _("Best from here")]
    return {"title": title, "head": head, "rows": rows, "note": "", "repeated": repeated}


def _choices(search: SearchTable, path: Path) -> Choices:
    """The next shots, the best first. An impossible case shows no points."""
    worths = {popped: search.worth((*path, popped)) for popped in search.choices(path)}
    is_possible = search.result(()).best != DEAD_END
    found: Choices = {"shots": shots_of(path).tolist(), "options": [], "deadEnds": []}
    for popped in sorted(worths, key=lambda popped: (-worths[popped], -popped.bit_count())):
        balloons, worth = balloons_of(popped), worths[popped]
        option: Option = {
            "aim": [balloons[0], balloons[-1]],
            "popped": list(balloons),
            "text": _option_text(balloons),
            "note": f"+{search.points((*path, popped)):,}" if is_possible else "",
            "outcome": "" if worth == DEAD_END else _("best {worth:,}", worth=worth),
            "best": worth != DEAD_END and worth == search.result(path).best,
        }
        found["deadEnds" if worth == DEAD_END else "options"].append(option)
    return found


def _option_text(balloons: tuple[int, ...]) -> Message:
    if len(balloons) > MOST_NAMED:
        return _("Pop {count:,} balloons", count=len(balloons))
    if len(balloons) > 1:
        return _("Pop {numbers}", numbers=comma_list(balloon + 1 for balloon in balloons))
    return _("Pop {number} alone", number=balloons[0] + 1)
