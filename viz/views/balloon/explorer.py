"""Explain: a walk by hand down the published depth-first search."""

import numpy as np

from solvers import BalloonCase, Budget
from solvers.arrays import Ints
from solvers.balloon import rules, solve
from solvers.errors import counted
from viz.views.balloon.timeline import Branching, Explorer, Option
from viz.views.timeline import Words
from viz.views.view import Story

CODE = [
    "best(shot, left):",
    "  if none is left: return 0",
    "  if no shot is left: dead end",
    "  try each balloon alone",
    "  try the line through each pair",
    "  return max(points + best(…))",
]
_CLEARED, _OUT_OF_SHOTS, _ALONE, _PAIR, _RETURN = range(1, 6)
MOST_EXPLORED = 12  # every option of every step is solved for each click
_MOST_LISTED = 600


def fits(case: BalloonCase) -> bool:
    return len(case.points) <= MOST_EXPLORED


def explain(case: BalloonCase, moves: Ints, solved: Story) -> Story:
    if not fits(case):
        note = f"The search can be explored with up to {MOST_EXPLORED} balloons."
        return solved._replace(detail=f"{solved.detail.removesuffix('.')}. {note}")
    games = [moves[:step] for step in range(len(moves) + 1)]
    endings = solve.finish_each(case, games, Budget())
    words = [_words(case, game, ending.bound) for game, ending in zip(games, endings, strict=True)]
    return Story(moves, **words[-1], solution=solved.solution, step_words=tuple(words))


def _words(case: BalloonCase, moves: Ints, best: int) -> Words:
    left = len(rules.remaining(case, moves))
    detail = f"{counted(left, 'balloon')} and {counted(case.shots - len(moves), 'shot')} left."
    if best == -1:
        headline = "Dead end" if len(moves) else "Impossible: -1"
        return {"headline": headline, "detail": detail, "tone": "bad"}
    headline = f"{'Best from here' if left else 'Total'}: {best:,}"
    return {"headline": headline, "detail": detail, "tone": "plain"}


def explore(case: BalloonCase, moves: Ints, scored: bool) -> Explorer:
    calls = [_branching(case, moves[:step], scored) for step in range(len(moves) + 1)]
    return {"code": CODE, "calls": calls}


def _branching(case: BalloonCase, moves: Ints, scored: bool) -> Branching:
    games = [np.vstack([moves, aim]) for aim in solve.next_shots(case, moves)]
    totals = [ending.bound for ending in solve.finish_each(case, games, Budget())]
    options, dead_ends = [], []
    ranked = []
    for game, total in zip(games, totals, strict=True):
        popped = np.flatnonzero(rules.replay(case, game) == len(moves))
        ranked.append((total, option(case, game[-1].tolist(), popped, len(moves))))
    for total, found in sorted(ranked, key=lambda pair: (-pair[0], -len(pair[1]["popped"]))):
        if total == -1:
            found["outcome"], found["note"] = "dead end", found["note"] * scored
            dead_ends.append(found)
        else:
            found["outcome"], found["best"] = f"best {total:,}", total == max(totals)
            options.append(found)
    ended = _OUT_OF_SHOTS if len(rules.remaining(case, moves)) else _CLEARED
    return {"options": options, "deadEnds": dead_ends, "line": _RETURN if games else ended}


def option(case: BalloonCase, aim: list[int], popped: Ints, shot: int) -> Option:
    """What it would do to pop these balloons with this shot."""
    numbers = rules.name_balloons(popped, most=6).removeprefix("balloons ")
    return {
        "aim": aim,
        "popped": popped[:_MOST_LISTED].tolist(),
        "text": f"Pop {numbers}" if len(popped) > 1 else f"Pop {popped[0] + 1} alone",
        "note": f"+{case.scores[popped, shot].sum():,}",
        "outcome": "",
        "best": False,
        "line": _ALONE if aim[0] == aim[1] else _PAIR,
    }
