"""Facts about the selected balloons: their places, a test for a line, and the shot at them."""

from collections.abc import Sequence

import numpy as np

from solvers import BalloonCase
from solvers.arrays import Ints
from solvers.balloon import rules
from solvers.i18n import Message, _, comma_list, paragraph
from viz.views.balloon.timeline.schema import AimedShot, Aiming
from viz.views.timeline import FactTable, Mode
from viz.views.view import Story

_MOST_SELECTED: dict[Mode, int] = {"edit": 2, "play": 2, "explain": 3}
MOST_NAMED = 6  # more balloons are counted instead
_MOST_RINGED = 600


def most_selected(mode: Mode) -> int:
    return _MOST_SELECTED.get(mode, 1)


def selection_facts(
    case: BalloonCase, story: Story, mode: Mode, selected: Sequence[int]
) -> FactTable | None:
    chosen = list(selected[-most_selected(mode) :])
    if not chosen or mode not in _MOST_SELECTED:
        return None
    names = [str(balloon + 1) for balloon in chosen]
    if len(chosen) == 3:
        title = _("Balloons A = {a}, B = {b}, C = {c}", a=names[0], b=names[1], c=names[2])
        return cross_product(case.points[chosen], title)
    places = case.points[chosen].tolist()
    rows = [[name, *map(str, place)] for name, place in zip(names, places, strict=True)]
    note = ""
    if mode == "explain":
        note = _("Select {count} more, to test for a line.", count=3 - len(chosen))
    table: FactTable = {"title": "", "head": [_("Balloon"), *"xyz"], "rows": rows, "note": note}
    if mode != "play":
        return table
    shots = _shots_at(case, story.moves, [chosen[0], chosen[-1]])
    aiming: Aiming = {**table, "selected": chosen, "shots": shots}
    return aiming


def cross_product(points: Ints, title: str) -> FactTable:
    """AB × AC, worked out for three points."""
    first, second = points[1:] - points[0]
    components = [int(value) for value in rules.cross(first, second)]
    u, v = ([f"({n})" if n < 0 else str(n) for n in vector] for vector in (first, second))
    rows = [
        [axis, f"{u[i]} × {v[j]} − {u[j]} × {v[i]}", str(value)]
        for axis, (i, j), value in zip("xyz", ((1, 2), (2, 0), (0, 1)), components, strict=True)
    ]
    vectors = _("AB = {ab} and AC = {ac}.", ab=tuple(first.tolist()), ac=tuple(second.tolist()))
    verdict = _("Not all zero: not in line.") if any(components) else _("All zero: in line.")
    return {
        "title": title,
        "head": ["", "AB × AC", ""],
        "rows": rows,
        "note": paragraph(vectors, verdict),
    }


def _shots_at(case: BalloonCase, moves: Ints, aim: list[int]) -> list[AimedShot | None]:
    """The shot at `aim` after each number of these moves, or None where it would be illegal."""
    line = np.array(aim[:1])
    if aim[0] != aim[1]:
        line = np.flatnonzero(rules.on_line(case.points, *case.points[aim]))
    # Only the line's own balloons matter, and a click should not wait for 200,000 others.
    kept = np.union1d(line, moves)
    popped_by = rules.replay(case.only(kept), np.searchsorted(kept, moves))
    popped_by = popped_by[np.searchsorted(kept, line)]
    shots: list[AimedShot | None] = []
    for shot in range(len(moves) + 1):
        popped = line[(popped_by == rules.UNPOPPED) | (popped_by >= shot)]
        if shot < case.shots and np.isin(aim, popped).all():
            text = _offer(popped, int(case.scores[popped, shot].sum()))
            shots.append({"popped": popped[:_MOST_RINGED].tolist(), "text": text})
        else:
            shots.append(None)
    return shots


def _offer(popped: Ints, points: int) -> Message:
    if len(popped) > MOST_NAMED:
        return _("Pop {count:,} balloons for +{points:,}", count=len(popped), points=points)
    numbers = comma_list((popped + 1).tolist())
    if len(popped) > 1:
        return _("Pop {numbers} for +{points:,}", numbers=numbers, points=points)
    return _("Pop {number} alone for +{points:,}", number=numbers, points=points)
