"""A billiards case and its hits as a timeline.

Places are sorted by the hit that empties them, so the board after k hits is a slice and seeking
needs no replay. The movement of each ball is never sent: one row of 2,000 can make two million.
"""

from typing import NamedTuple

import numpy as np

from solvers import BILLIARDS, BilliardsCase, Budget
from solvers.arrays import Ints
from solvers.billiards import rules, solve
from solvers.billiards.lanes import Lanes
from solvers.errors import counted
from solvers.problem import Solution
from viz.scenes.scenery import PALETTE, Json, Story, packed

MOST_EXPLAINED = 5_000
_STAGE = np.array([640, 420])  # pixels, on a small laptop
_READABLE_GAP = 22


class Board(NamedTuple):
    places: Ints
    balls: Ints  # the ball that starts in each place
    groups: Ints
    hits: Ints  # the legal ones


def arrange(case: BilliardsCase, story: Story) -> Board:
    hits = story.moves[: story.fault] if story.illegal else story.moves
    lanes, ranks = Lanes([case]), case.ranks(case.points)
    emptied = rules.replay(case, hits, lanes)[ranks]
    balls = np.empty(len(ranks), np.int64)
    balls[emptied[emptied < len(hits)]] = np.flatnonzero(emptied < len(hits))
    balls[len(hits) :] = np.flatnonzero(emptied == len(hits))
    return Board(case.points[balls], balls, lanes.groups[ranks[balls]], hits)


def needs_even_spacing(places: Ints) -> bool:
    """Whether true scale would crowd rows or columns that even spacing would keep apart."""
    if len(places) < 3:
        return False
    steps = [gaps[gaps > 0] for gaps in np.diff(np.sort(places.T), axis=1)]
    closest = min(int(gaps.min()) for gaps in steps if len(gaps))
    true_gap = closest * (_STAGE / (np.ptp(places, axis=0) + closest)).min()
    even_gap = (_STAGE / [len(gaps) + 1 for gaps in steps]).min()
    return bool(true_gap < min(_READABLE_GAP, 0.7 * even_gap))


def timeline(case: BilliardsCase, story: Story) -> Json:
    board = arrange(case, story)
    fault = None
    if story.fault is not None:
        x, y, direction = story.moves[story.fault].tolist()
        fault = {"step": story.fault, "x": x, "y": y, "direction": direction}
        fault["illegal"] = story.illegal
    return {
        "kind": "board",
        "palette": PALETTE,
        "x": packed(board.places[:, 0]),
        "y": packed(board.places[:, 1]),
        "ball": packed(board.balls),
        "colour": packed(board.groups % len(PALETTE)),
        "direction": packed(board.hits[:, 2]),
        "even": needs_even_spacing(board.places),
        "fault": fault,
    }


def explanation(case: BilliardsCase, story: Story) -> Json:
    """The search behind the story's hits: who is taken from the queue, and who joins it."""
    lanes = Lanes([case])
    roots = solve.survivors([case], lanes)
    found, parent = solve.grow_trees(lanes, roots)
    parent[roots] = roots
    order = solve.by_group(lanes, np.concatenate([roots, found]))
    place_of = np.argsort(case.ranks(arrange(case, story).places))
    return {"order": packed(place_of[order]), "parent": packed(place_of[parent[order]])}


def summary(solution: Solution) -> str:
    return f"{counted(solution.bound, 'ball')} left"


def story(case: BilliardsCase, budget: Budget) -> Story:
    solution = BILLIARDS.solve(case, budget)
    balls, hits = counted(len(case.points), "ball"), counted(len(solution.moves), "hit")
    detail = f"{balls} in {counted(solution.bound, 'group')}, {hits}"
    return Story(solution.moves, summary(solution), detail, solution=solution)
