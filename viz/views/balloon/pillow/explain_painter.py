"""Paints Explain with Pillow: the scene, and the panels that browser/explain.js puts round it."""

from math import ceil

from viz.views.balloon.pillow.painter import BalloonPainter
from viz.views.balloon.timeline.schema import (
    BalloonTimeline,
    Count,
    ExplainStep,
    Explanation,
    StateTable,
)
from viz.views.balloon.timeline.style import MOTION, STYLE
from viz.views.picture import DARK_TEXT, HEIGHT, WIDTH, Picture, text_lines
from viz.views.timeline import PALETTE

_SCENE_WIDTH, _SCENE_HEIGHT = WIDTH - 262, HEIGHT - 54
_LEFT, _RIGHT = _SCENE_WIDTH + 14, WIDTH - 12
_LINE_HEIGHT, _TABLE_TOP = 19, 202
_BAR_WIDTH = 215


class ExplainPainter:
    background, frames_per_step = BalloonPainter.background, BalloonPainter.frames_per_step

    def __init__(self, timeline: BalloonTimeline, explanation: Explanation) -> None:
        self._timeline, self._explanation = timeline, explanation
        self._scenes = [
            BalloonPainter({**timeline, **branch}, _SCENE_WIDTH, _SCENE_HEIGHT)
            for branch in explanation["branches"]
        ]

    def backdrop(self, picture: Picture) -> None:
        self._scenes[0].backdrop(picture)
        picture.box((0, _SCENE_HEIGHT), (WIDTH, HEIGHT), STYLE.skyTop)
        picture.box((_SCENE_WIDTH, 0), (WIDTH, HEIGHT), STYLE.skyTop)

    def frame(self, picture: Picture, position: float) -> str:
        steps, part = self._explanation["steps"], position % 1 or 1
        step = steps[ceil(position)]
        scene, shots = self._scenes[step["branch"]], step["start"] * (1 - part) + step["end"] * part
        scene.paint(picture, round(shots, 9), round(shots, 9))
        if step["samples"] and part < 1:
            scene.ring(picture, step["samples"][int(part * len(step["samples"]))])
        self._code(picture, step)
        landed = steps[int(position + 1 - MOTION.leave)]
        self._mask(picture, landed["left"])
        _counts(picture, landed["counts"])
        _table(picture, landed["table"])
        return self._timeline["captions"][ceil(position)]

    def overview(self, picture: Picture) -> str:
        return self.frame(picture, self._timeline["steps"])

    def _code(self, picture: Picture, step: ExplainStep) -> None:
        hidden = self._explanation["tableLines"] if len(step["counts"]) < 2 else []
        shown = [line for line in enumerate(self._explanation["code"]) if line[0] not in hidden]
        for row, (index, text) in enumerate(shown):
            y, indent = 18 + _LINE_HEIGHT * row, len(text) - len(text.lstrip())
            if index in step["lines"]:
                _highlight_row(picture, y, STYLE.grid)
            picture.text((_LEFT + 5 * indent, y), text.lstrip(), 13, STYLE.highlight, "lm")

    def _mask(self, picture: Picture, bits: str) -> None:
        lines = text_lines(self._explanation["maskLabel"], 12, 52)
        top = HEIGHT - 15 - 7 * len(lines)
        for row, line in enumerate(lines):
            picture.text((14, top + 14 * row), line, 12, STYLE.text, "lm")
        pitch = min(26, 220 / max(1, len(bits)))
        for index, bit in enumerate(bits):
            x = 70 + pitch * (index + 0.5)
            ground = STYLE.neutral if bit == "1" else STYLE.walls[2]
            colour = DARK_TEXT if bit == "1" else STYLE.text
            picture.text((x, HEIGHT - 43), str(len(bits) - index), 11, STYLE.text)
            left, right = x - pitch / 2 + 1, x + pitch / 2 - 1
            picture.box((left, HEIGHT - 34), (right, HEIGHT - 8), ground, 4)
            picture.text((x, HEIGHT - 21), bit, 17, colour, bold=True)


def _counts(picture: Picture, counts: list[Count]) -> None:
    left = _SCENE_WIDTH - _BAR_WIDTH - 12
    for row, count in enumerate(counts):
        y, length = HEIGHT - 42 + 23 * row, max(2, _BAR_WIDTH * count["part"])
        picture.text((left, y), count["text"], 12, STYLE.highlight, "lm")
        picture.box((left, y + 8), (left + length, y + 11), PALETTE[(2, 4)[row]])


def _table(picture: Picture, table: StateTable) -> None:
    picture.text((_LEFT, _TABLE_TOP), table["title"], 13, STYLE.highlight, "lm", bold=True)
    for row, (shot, left, best) in enumerate([table["head"], *table["rows"]], -1):
        y, colour = (
            _TABLE_TOP + _LINE_HEIGHT * (row + 2),
            STYLE.highlight if row >= 0 else STYLE.text,
        )
        if row == table["repeated"]:
            _highlight_row(picture, y, PALETTE[0])
            colour = DARK_TEXT
        picture.text((_LEFT, y), shot, 13, colour, "lm")
        picture.text((_LEFT + 48, y), left, 13, colour, "lm")
        picture.text((_RIGHT, y), best, 13, colour, "rm")


def _highlight_row(picture: Picture, y: float, colour: str) -> None:
    picture.box((_LEFT - 6, y - 9), (_RIGHT + 6, y + 9), colour, 4)
