"""The coins' view."""

from pathlib import Path

import numpy as np

from viz.views.picture import HEIGHT, WIDTH
from viz.views.show import show
from viz.views.timeline import PALETTE
from viz.views.view import Story, View

from toy.problem import COINS, SAMPLE


def describe(shelf, solution, budget):
    return Story(solution.moves, f"Best total {solution.best}", solution=solution)


def timeline(shelf, story, mode, hide_answer=False):
    taken = story.moves[:, 0].tolist()
    return {
        "steps": len(taken),
        "secondsPerStep": 0.5,
        "taken": taken,
        "across": ((shelf.points[:, 0].argsort().argsort() + 1) / (len(shelf.points) + 1)).tolist(),
        "colour": PALETTE[0],
        "captions": ["Coins on a shelf.", *(f"Take coin {coin + 1}." for coin in taken)],
    }


class Painter:
    background, frames_per_step = "#3a2c20", 4

    def __init__(self, shown):
        self.timeline = shown["timeline"]

    def backdrop(self, picture):
        picture.line((0, HEIGHT / 2 + 20), (WIDTH, HEIGHT / 2 + 20), "#ffffff", 2)

    def frame(self, picture, position):
        for coin, across in enumerate(self.timeline["across"]):
            if coin not in self.timeline["taken"][: int(position)]:
                picture.ball((across * WIDTH, HEIGHT / 2), 20, self.timeline["colour"])
        return self.timeline["captions"][int(position)]

    def overview(self, picture):
        return self.frame(picture, 0)


def lesson(view):
    def side(source, moves):
        told = Story(np.array(moves)[:, None], f"Total {SAMPLE.values[moves].sum()}")
        return {"source": [source], "marked": [0], "show": show(view, SAMPLE, told, compact=True)}

    return {
        "slug": "greed",
        "title": "Coins: leave some",
        "steps": [{"lead": "Look.", "text": "Coin 2 is worth less than nothing."}],
        "facts": {"title": "", "head": ["Coin", "Value"], "rows": [["2", "-2"]], "note": ""},
        "faulty": side("take every coin", [0, 1, 2, 3]),
        "mended": side("take every coin above 0", [0, 2, 3]),
    }


VIEW = View(
    problem=COINS,
    folder=Path(__file__).parent,
    goal="Take the highest total.",
    most_drawn=100,
    describe=describe,
    summary=lambda solution: f"total {solution.best}",
    timeline=timeline,
    painter=Painter,
    make_lesson=lesson,
    marks=lambda shelf, story, hide_answer: (0 * shelf.values, 0 * shelf.values - 1),
    added=lambda shelf, selected, at: [int(shelf.points.max(initial=-1)) + 1, 1],
)
