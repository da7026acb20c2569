"""Balloon cases that are hard to draw, and shows of them."""

import numpy as np

import solvers
from examples import EXAMPLES
from solvers import BALLOON, BalloonCase, Budget
from viz.views import VIEWS
from viz.views.show import show

VIEW = VIEWS["balloon"]


def example(name):
    [found] = [entry for entry in EXAMPLES["balloon"] if entry.name == name]
    return solvers.read(BALLOON, found.read())[0]


def on_lines(lines, length):
    """`length` balloons on each line, which is a start and a step."""
    points = np.vstack([start + np.outer(range(length), step) for start, step in lines])
    scores = np.random.default_rng(1).integers(0, 10, (len(points), len(lines)))
    return BalloonCase(points, scores)


def fan(lines, length):
    starts = [(0, 3 * length * i, length * (i * i % 5) + i) for i in range(lines)]
    return on_lines([(start, (4, i % 3 - 1, i % 2)) for i, start in enumerate(starts)], length)


FAR = 10**8
ORDER, SAMPLE, WEAVE = example("order"), example("sample"), example("weave")
OFFSET = BalloonCase(ORDER.points + 20_000_000, ORDER.scores)
CLUSTERS = on_lines(
    [((0, 0, 0), (1, 2, 1)), ((9 * FAR, FAR, 0), (2, -1, 0)), ((0, -8 * FAR, 7 * FAR), (1, 1, -2))],
    4,
)


def solved(case):
    return VIEW.story(case, Budget())


def watched(case, mode="watch", **settings):
    return show(VIEW, case, solved(case), mode, **settings)


def played(case, moves, **settings):
    story = solved(case)._replace(moves=shots(moves), solution=None)
    return show(VIEW, case, story, "play", hide_answer=True, **{"by_hand": True} | settings)


def explained(case, moves=(), **settings):
    return show(VIEW, case, VIEW.explain(case, shots(moves), solved(case)), "explain", **settings)


def shots(moves):
    return np.array(moves, np.int64).reshape(-1, 2)
