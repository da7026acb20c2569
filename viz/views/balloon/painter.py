"""Paints a Balloon timeline with Pillow, as paint.js does on a canvas, with its list beside it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from solvers.arrays import Floats
from solvers.errors import counted
from viz.views.balloon.look import LOOK, faded
from viz.views.balloon.pane import Label, Labels, Pane, crowds_of, lay_out
from viz.views.balloon.timeline import SkyTimeline
from viz.views.picture import DARK_INK, HEIGHT, WIDTH, Picture, text_width
from viz.views.timeline import unpacked

LIST_WIDTH = 190
MOST_LISTED = 14
_ROW_HEIGHT = 23
_SPRITE_REACH = 1.4  # in radii, to take in the knot


class SkyPainter:
    background = faded(LOOK["skyBottom"], LOOK["skyTop"], 0.25)  # a GIF would band the gradient
    frames_per_step = 36

    def __init__(
        self, timeline: SkyTimeline, width: int, height: int = HEIGHT, listed: bool = False
    ) -> None:
        """The sky has this size, and the list of shots is beside it if they are `listed`."""
        self._timeline, self._width, self._listed = timeline, width, listed
        self._popped_by = unpacked(timeline["poppedBy"])
        self.panes = lay_out(timeline, width, height)
        self.labels = [Labels(pane) for pane in self.panes]

    def backdrop(self, picture: Picture) -> None:
        for pane in self.panes:
            if pane.index:
                corner, opposite = pane.frame.corners
                picture.box(corner - 1.5, opposite + 1.5, LOOK["grid"], 11)
                picture.box(corner, opposite, LOOK["card"], 10)
            with _clipped(picture, pane) as layer:
                _paint_stills(layer, pane)
        picture.text((14, HEIGHT - 14), self._timeline["footnote"], 12, LOOK["ink"], "lm")

    def frame(self, picture: Picture, position: float) -> str:
        self.paint(picture, position, position)
        return self._timeline["captions"][ceil(position)]

    def overview(self, picture: Picture) -> str:
        self.paint(picture, self._timeline["steps"], -1)
        return self._timeline["summary"]

    def ring(self, picture: Picture, balloons: list[int]) -> None:
        for pane in self.panes:
            for x, y, radius in pane.spots[np.isin(pane.room["balloons"], balloons)]:
                picture.ring((x, y + 0.1 * radius), 1.35 * radius + 2, LOOK["lit"], 2.2)

    def paint(self, picture: Picture, position: float, aged: float) -> None:
        """The shots are as at `position`, and the balloons as at `aged`."""
        timeline = self._timeline
        for x, y, _, _, text in self.labels[0].axes:
            named = text in "xyz"
            picture.text((x, y), text, 14 if named else 11, LOOK["waiting" if named else "ink"])
        for pane, labels in zip(self.panes, self.labels, strict=True):
            with _clipped(picture, pane) as layer:
                self._shadows(layer, pane, aged)
                self._crowds(layer, pane)
                self._shots(layer, pane, position)
                for index in pane.order:
                    self._balloon(layer, pane, index, position, aged)
                for index in pane.order:
                    self._burst(layer, pane, index, aged)
                for shot, label in enumerate(labels.shots):
                    if label and (timeline["foretold"] or position > shot):
                        _tag(layer, label, timeline["shots"][shot]["colour"], DARK_INK)
                for label in labels.remarks:
                    _tag(layer, label, LOOK["card"], LOOK["lit"])
                if pane.index:
                    top = pane.frame.y - pane.frame.height / 2
                    layer.text((pane.frame.x, top + 13), pane.room["name"], 11, LOOK["ink"])
        scored = int(position + 1 - timeline["motion"]["scored"])
        picture.text((14, 22), timeline["tallies"][scored], 18, LOOK["lit"], "lm", bold=True)
        self._gains(picture, position)
        if self._listed:
            self._list(picture, ceil(aged) - 1)

    def _shadows(self, picture: Picture, pane: Pane, aged: float) -> None:
        if not pane.room["shadows"]:
            return
        feet = pane.pixels(pane.places * [1, 1, 0] - [0, 0, pane.room["half"][2]])[:, :2]
        oval = _circle(np.linspace(0, 2 * np.pi, 24)) * [1, np.sin(self._timeline["eye"]["tilt"])]
        for foot, spot, burst in zip(feet, pane.spots, pane.room["bursts"], strict=True):
            picture.polygon(foot + oval * (0.8 * spot[2] if aged < burst else 2.5), LOOK["shadow"])

    def _crowds(self, picture: Picture, pane: Pane) -> None:
        for crowd in crowds_of(self._timeline, pane.index):
            middle, radius = pane.circle_of(crowd)
            picture.ring(middle, radius, LOOK["ink"], 1.2)
            for card in (lens.frame for lens in self.panes if lens.index == crowd):
                way = np.array([card.x - card.width / 2, card.y]) - middle
                length = float(np.hypot(*way))
                for far in np.arange(radius, length - 2, 6):
                    dash = middle + np.outer([far, far + 2.5], way / length)
                    picture.line(dash[0], dash[1], _faint(LOOK["ink"], 0.6), 1)

    def _shots(self, picture: Picture, pane: Pane, position: float) -> None:
        motion = self._timeline["motion"]
        for shot, ends in enumerate(pane.room["ends"][: ceil(position)]):
            part = min(1, (position - shot - motion["launch"]) / motion["flight"])
            if not ends or part <= 0:
                continue
            colour = self._timeline["shots"][shot]["colour"]
            start, tip = pane.pixel(ends[0]), pane.pixel(np.array([1 - part, part]) @ ends)
            heat = float(np.clip((shot + 1 - position) / 0.3, 0, 1))
            picture.line(start, tip, _faint(colour, 0.22 * heat), 10)
            picture.line(start, tip, colour, 2 + 1.5 * heat)
            cos, sin = (tip - start) / max(1e-9, np.hypot(*(tip - start))) * (8 + 6 * heat)
            head = tip + np.array(LOOK["dart"]) @ [[cos, sin], [-sin, cos]]
            picture.polygon(head, LOOK["lit"] if part < 1 else colour)

    def _colour(self, balloon: int, position: float) -> str:
        shot = int(self._popped_by[balloon])
        known = shot >= 0 and (self._timeline["foretold"] or position > shot)
        return self._timeline["shots"][shot]["colour"] if known else LOOK["waiting"]

    def _balloon(
        self, picture: Picture, pane: Pane, index: int, position: float, aged: float
    ) -> None:
        timeline, (x, y, radius) = self._timeline, pane.spots[index].tolist()
        balloon, burst = pane.room["balloons"][index], pane.room["bursts"][index]
        colour = self._colour(balloon, position)
        name = timeline["names"][balloon] if timeline["names"] else str(balloon + 1)
        size = radius * min(1, 2.5 / len(name))
        numbered = size >= LOOK["numberPixels"]
        if aged >= burst:
            if numbered:
                _disc(picture, (x, y), max(8, 0.66 * radius), LOOK["card"])
                picture.ring((x, y), max(8, 0.66 * radius), colour, 1.3)
                picture.text((x, y), name, max(9, 0.7 * size), colour)
            return
        swollen = 1 + 0.25 * max(0, 1 - (burst - aged) / timeline["motion"]["swell"])
        sprite = _sprite(colour, 2 * ceil(radius * swollen * _SPRITE_REACH * picture.scale))
        left, top = (round(at * picture.scale - sprite.width / 2) for at in (x, y))
        picture.image.paste(sprite, (left, top), sprite)
        if numbered:
            picture.text((x, y), name, max(10, 1.08 * size), DARK_INK, bold=True)
        if timeline["doomed"] and self._popped_by[balloon] < 0:
            picture.ring((x, y + 0.1 * radius), 1.35 * radius + 1, LOOK["missed"], 1 + numbered)

    def _burst(self, picture: Picture, pane: Pane, index: int, aged: float) -> None:
        age = (aged - pane.room["bursts"][index]) / self._timeline["motion"]["burst"]
        if not 0 <= age < 1:
            return
        balloon, at, radius = (
            pane.room["balloons"][index],
            pane.spots[index, :2],
            pane.spots[index, 2],
        )
        spread, strength = 1 - (1 - age) ** 3, 1 - age**2
        large = bool(radius >= LOOK["numberPixels"])
        if large:
            flash = _faint(LOOK["lit"], strength)
            picture.ring(at, radius * (1 + 0.9 * spread), flash, 0.3 + 2 * (1 - spread))
        colour, shards = _faint(self._colour(balloon, aged), strength), LOOK["shards"][large]
        for shard in range(shards):
            angle = 2 * np.pi * shard / shards + balloon
            far = max(6, radius) * (0.7 + (1.5 + 0.5 * (shard % 3)) * spread)
            size = max(2.5, radius * 0.42) * (1 - 0.6 * age)
            middle = at + _circle(np.array([angle])) * far + [0, radius * age**2]
            corners = _circle(np.array([0, 2.3, 4]) + angle + 4 * age)
            picture.polygon(middle + corners * size, colour)

    def _gains(self, picture: Picture, position: float) -> None:
        motion, (shot, part) = self._timeline["motion"], divmod(position, 1)
        if not 0 < part < motion["scored"]:
            return
        flying = self._timeline["shots"][int(shot)]
        flown = max(0, (part - motion["leave"]) / (motion["scored"] - motion["leave"])) ** 2
        for gain in flying["gains"]:
            pane = [pane for pane in self.panes if gain["balloon"] in pane.room["balloons"]][-1]
            index = pane.room["balloons"].index(gain["balloon"])
            age, (x, y, radius) = position - pane.room["bursts"][index], pane.spots[index]
            if age >= 0:
                rise = 1 - (1 - min(1, age / motion["burst"])) ** 2
                at = np.array([1 - flown, flown]) @ [(x, y - rise * (radius + 16)), LOOK["tally"]]
                for rim in 1.5 * _circle(np.arange(6) * np.pi / 3):
                    picture.text(at + rim, gain["text"], 18, LOOK["card"], bold=True)
                picture.text(at, gain["text"], 18, flying["colour"], bold=True)

    def _list(self, picture: Picture, current: int) -> None:
        shots, left, right = self._timeline["shots"], self._width + 6, WIDTH - 10
        first = int(np.clip(current - MOST_LISTED // 2, 0, max(0, len(shots) - MOST_LISTED)))
        listed = range(len(shots))[first : first + MOST_LISTED]
        for row, index in enumerate(listed):
            shot, y = shots[index], 18 + _ROW_HEIGHT * row
            if index == current:
                picture.box((left, y - 11), (right + 5, y + 11), LOOK["grid"], 6)
            _tag(picture, Label(left + 14, y, 20, 17, str(index + 1)), shot["colour"], DARK_INK)
            text, room = shot["text"], right - left - 34 - text_width(shot["note"], 12)
            count = counted(int((self._popped_by == index).sum()), "balloon")
            wordings = text, text.removeprefix("balloons ")
            text = next((words for words in wordings if text_width(words, 12) <= room), count)
            picture.text((left + 30, y), text, 12, LOOK["waiting"], "lm")
            picture.text((right, y), shot["note"], 12, LOOK["lit"], "rm")
        if len(listed) < len(shots):
            note = f"Shots {first + 1} to {listed.stop} of {len(shots)} are listed"
            picture.text((left + 4, HEIGHT - 16), note, 12, LOOK["lit"], "lm")


def _paint_stills(picture: Picture, pane: Pane) -> None:
    half, ticks = pane.room["half"], pane.room["ticks"]
    for wall, colour in enumerate(LOOK["walls"]):
        first, second = (wall + 1) % 3, (wall + 2) % 3
        a, b = half[first], half[second]
        flat = [(-a, -b), (a, -b), (a, b), (-a, b)]
        flat += [(tick["at"], end) for tick in ticks[first] for end in (-b, b)]
        flat += [(end, tick["at"]) for tick in ticks[second] for end in (-a, a)]
        places = np.tile(pane.far_corner, (len(flat), 1))
        places[:, [first, second]] = flat
        pixels = pane.pixels(places)[:, :2]
        picture.polygon(pixels[:4], colour)
        for start, end in pixels[4:].reshape(-1, 2, 2):
            picture.line(start, end, LOOK["grid"], 1)
    for strokes in pane.room["strokes"]:
        for start, end in pane.pixels(strokes["places"])[:, :2].reshape(-1, 2, 2):
            picture.line(start, end, strokes["colour"], strokes["width"])
    for (x, y, _), mark in zip(pane.spots, pane.room["marks"], strict=True):
        _disc(picture, (x, y), LOOK["markPixels"], mark)


@contextmanager
def _clipped(picture: Picture, pane: Pane) -> Iterator[Picture]:
    """A lens is painted on a copy, of which only its card is kept."""
    layer = picture.copy() if pane.index else picture
    yield layer
    if pane.index:
        left, top, right, bottom = (
            round(at * picture.scale) for at in np.ravel(pane.frame.corners)
        )
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 10 * picture.scale, 255)
        picture.image.paste(layer.image.crop((left, top, right, bottom)), (left, top), mask)


def _tag(picture: Picture, label: Label, ground: str, ink: str) -> None:
    picture.box(*label.corners, ground, 4)
    picture.text((label.x, label.y), label.text, 11.5, ink, bold=True)


def _disc(picture: Picture, at: tuple[float, float], radius: float, colour: str) -> None:
    picture.box(np.subtract(at, radius), np.add(at, radius), colour, radius)


def _circle(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _faint(colour: str, strength: float) -> str:
    return f"{colour}{round(255 * strength):02x}"


@lru_cache(maxsize=512)
def _sprite(colour: str, side: int) -> Image.Image:
    y, x = ((np.mgrid[:side, :side] + 0.5) / side * 2 - 1) * _SPRITE_REACH
    gloss = np.interp(np.hypot(x + 0.34, y + 0.43), [0.04, 0.37, 0.73], [0.92, 0.16, 0])[..., None]
    shade = np.interp(np.hypot(x + 0.17, y + 0.2), [0.73, 1.35], [0, 0.5])[..., None]
    shaded = np.array(ImageColor.getrgb(colour)) * (1 - gloss - shade) + 255 * gloss
    sprite = Image.fromarray((shaded + shade * [10, 16, 50]).astype(np.uint8))
    mask = Image.new("L", sprite.size)
    outline = (np.array(LOOK["outline"]) / _SPRITE_REACH + 1) * side / 2
    ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), 255)
    sprite.putalpha(mask)
    return sprite
