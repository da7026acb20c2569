"""What is said about the selected balloons."""

from collections.abc import Sequence

import numpy as np

from solvers import BalloonCase
from solvers.arrays import Ints
from solvers.balloon import rules
from viz.views.balloon.timeline import Aiming, Option
from viz.views.timeline import Aside, Mode
from viz.views.view import Story

_MOST_SELECTED: dict[Mode, int] = {"edit": 2, "play": 2, "explain": 3}
_MOST_NAMED, _MOST_LISTED = 6, 600


def most_selected(mode: Mode) -> int:
    return _MOST_SELECTED.get(mode, 1)


def aside(case: BalloonCase, story: Story, mode: Mode, selected: Sequence[int]) -> Aside | None:
    chosen = list(selected[-most_selected(mode) :])
    if not chosen or mode not in _MOST_SELECTED:
        return None
    names = [str(balloon + 1) for balloon in chosen]
    if len(chosen) == 3:
        title = ", ".join(f"{letter} = {name}" for letter, name in zip("ABC", names, strict=True))
        return cross_product(case.points[chosen], f"Balloons {title}")
    places = case.points[chosen].tolist()
    rows = [[name, *map(str, place)] for name, place in zip(names, places, strict=True)]
    note = f"Select {3 - len(chosen)} more, to test for a line." if mode == "explain" else ""
    table: Aside = {"title": "", "head": ["Balloon", *"xyz"], "rows": rows, "note": note}
    if mode != "play":
        return table
    shots = _shots_at(case, story.moves, [chosen[0], chosen[-1]])
    aiming: Aiming = {**table, "selected": chosen, "shots": shots}
    return aiming


def cross_product(points: Ints, title: str) -> Aside:
    """AB × AC, worked out for three points."""
    first, second = points[1:] - points[0]
    components = [int(value) for value in rules.cross(first, second)]
    u, v = ([f"({n})" if n < 0 else str(n) for n in vector] for vector in (first, second))
    rows = [
        [axis, f"{u[i]} × {v[j]} − {u[j]} × {v[i]}", str(value)]
        for axis, (i, j), value in zip("xyz", ((1, 2), (2, 0), (0, 1)), components, strict=True)
    ]
    vectors = f"AB = {tuple(first.tolist())} and AC = {tuple(second.tolist())}."
    verdict = "Not all zero: not in line." if any(components) else "All zero: in line."
    return {
        "title": title,
        "head": ["", "AB × AC", ""],
        "rows": rows,
        "note": f"{vectors} {verdict}",
    }


def _shots_at(case: BalloonCase, moves: Ints, aim: list[int]) -> list[Option | None]:
    """The shot at `aim` after each number of these moves, or None where it would be illegal."""
    line = np.array(aim[:1])
    if aim[0] != aim[1]:
        line = np.flatnonzero(rules.on_line(case.points, *case.points[aim]))
    # Only the line's own balloons matter, and a click should not wait for 200,000 others.
    kept = np.union1d(line, moves)
    popped_by = rules.replay(case.only(kept), np.searchsorted(kept, moves))[
        np.searchsorted(kept, line)
    ]
    shots: list[Option | None] = []
    for shot in range(len(moves) + 1):
        popped = line[(popped_by == rules.UNPOPPED) | (popped_by >= shot)]
        legal = shot < case.shots and np.isin(aim, popped).all()
        shots.append(option(case, aim, popped, shot) if legal else None)
    return shots


def option(case: BalloonCase, aim: list[int], popped: Ints, shot: int) -> Option:
    """What it would do to pop these balloons with this shot."""
    if len(popped) > _MOST_NAMED:
        text = f"Pop {len(popped):,} balloons"
    elif len(popped) > 1:
        text = f"Pop {', '.join(map(str, popped + 1))}"
    else:
        text = f"Pop {popped[0] + 1} alone"
    note = f"+{case.scores[popped, shot].sum():,}"
    return {"aim": aim, "popped": popped[:_MOST_LISTED].tolist(), "text": text, "note": note}
