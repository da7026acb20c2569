"""Paints Explain with Pillow: the sky, and the panels that explain.js puts under and beside it."""

from math import ceil
from typing import cast

from viz.views.balloon.look import LOOK
from viz.views.balloon.painter import SkyPainter
from viz.views.balloon.timeline import Beat, Branch, Count, Explanation, SkyTimeline, StateTable
from viz.views.picture import DARK_INK, HEIGHT, WIDTH, Picture
from viz.views.timeline import PALETTE

SKY_WIDTH, SKY_HEIGHT = WIDTH - 262, HEIGHT - 54
_LEFT, _RIGHT = SKY_WIDTH + 14, WIDTH - 12
_LINE_HEIGHT, _TABLE_TOP = 19, 202
_BAR_WIDTH = 215


class ExplainPainter:
    background, frames_per_step = SkyPainter.background, SkyPainter.frames_per_step

    def __init__(self, timeline: SkyTimeline, explanation: Explanation) -> None:
        self._timeline, self._explanation = timeline, explanation
        self._skies = [
            SkyPainter(_following(timeline, branch), SKY_WIDTH, SKY_HEIGHT)
            for branch in explanation["branches"]
        ]

    def backdrop(self, picture: Picture) -> None:
        self._skies[0].backdrop(picture)
        picture.box((0, SKY_HEIGHT), (WIDTH, HEIGHT), LOOK["skyTop"])
        picture.box((SKY_WIDTH, 0), (WIDTH, HEIGHT), LOOK["skyTop"])

    def frame(self, picture: Picture, position: float) -> str:
        beats, part = self._explanation["beats"], position % 1 or 1
        beat = beats[ceil(position)]
        sky, shots = self._skies[beat["branch"]], beat["start"] * (1 - part) + beat["end"] * part
        sky.paint(picture, round(shots, 9), round(shots, 9))
        if beat["glimpses"] and part < 1:
            sky.ring(picture, beat["glimpses"][int(part * len(beat["glimpses"]))])
        self._code(picture, beat)
        landed = beats[int(position + 1 - self._timeline["motion"]["leave"])]
        self._mask(picture, landed["left"])
        _counts(picture, landed["counts"])
        _table(picture, landed["table"])
        return self._timeline["captions"][ceil(position)]

    def overview(self, picture: Picture) -> str:
        return self.frame(picture, self._timeline["steps"])

    def _code(self, picture: Picture, beat: Beat) -> None:
        hidden = self._explanation["tableLines"] if len(beat["counts"]) < 2 else []
        shown = [line for line in enumerate(self._explanation["code"]) if line[0] not in hidden]
        for row, (index, text) in enumerate(shown):
            y, indent = 18 + _LINE_HEIGHT * row, len(text) - len(text.lstrip())
            if index in beat["lines"]:
                _light(picture, y, LOOK["grid"])
            picture.text((_LEFT + 5 * indent, y), text.lstrip(), 13, LOOK["lit"], "lm")

    def _mask(self, picture: Picture, bits: str) -> None:
        for row, word in enumerate(self._explanation["maskLabel"].split()):
            picture.text((14, HEIGHT - 29 + 14 * row), word, 12, LOOK["ink"], "lm")
        pitch = min(26, 220 / max(1, len(bits)))
        for index, bit in enumerate(bits):
            x = 70 + pitch * (index + 0.5)
            ground, ink = (
                (LOOK["waiting"], DARK_INK) if bit == "1" else (LOOK["walls"][2], LOOK["ink"])
            )
            picture.text((x, HEIGHT - 43), str(len(bits) - index), 11, LOOK["ink"])
            picture.box(
                (x - pitch / 2 + 1, HEIGHT - 34), (x + pitch / 2 - 1, HEIGHT - 8), ground, 4
            )
            picture.text((x, HEIGHT - 21), bit, 17, ink, bold=True)


def _following(timeline: SkyTimeline, branch: Branch) -> SkyTimeline:
    pairs = zip(timeline["rooms"], branch["rooms"], strict=True)
    rooms = [{**room, **flights} for room, flights in pairs]
    return cast(SkyTimeline, {**timeline, **branch, "rooms": rooms})


def _counts(picture: Picture, counts: list[Count]) -> None:
    left = SKY_WIDTH - _BAR_WIDTH - 12
    for row, count in enumerate(counts):
        y, length = HEIGHT - 42 + 23 * row, max(2, _BAR_WIDTH * count["part"])
        picture.text((left, y), count["text"], 12, LOOK["lit"], "lm")
        picture.box((left, y + 8), (left + length, y + 11), PALETTE[(2, 4)[row]])


def _table(picture: Picture, table: StateTable) -> None:
    picture.text((_LEFT, _TABLE_TOP), table["title"], 13, LOOK["lit"], "lm", bold=True)
    for row, (shot, left, best) in enumerate([table["head"], *table["rows"]], -1):
        y, ink = _TABLE_TOP + _LINE_HEIGHT * (row + 2), LOOK["lit" if row >= 0 else "ink"]
        if row == table["repeated"]:
            _light(picture, y, PALETTE[0])
            ink = DARK_INK
        picture.text((_LEFT, y), shot, 13, ink, "lm")
        picture.text((_LEFT + 38, y), left, 13, ink, "lm")
        picture.text((_RIGHT, y), best, 13, ink, "rm")


def _light(picture: Picture, y: float, colour: str) -> None:
    picture.box((_LEFT - 6, y - 9), (_RIGHT + 6, y + 9), colour, 4)
