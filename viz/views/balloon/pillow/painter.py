"""Paints a Balloon timeline with Pillow, as browser/painter.js does, with its list beside it."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from math import ceil

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from solvers.arrays import Floats
from solvers.balloon.rules import count_balloons
from solvers.i18n import _
from viz.views.balloon.pillow.labels import Labels
from viz.views.balloon.pillow.pane import Label, Pane, clusters_of, lay_out
from viz.views.balloon.selection import MOST_NAMED
from viz.views.balloon.timeline.schema import BalloonTimeline
from viz.views.balloon.timeline.style import MOTION, STYLE
from viz.views.picture import DARK_TEXT, HEIGHT, WIDTH, Picture, text_width
from viz.views.timeline import blend, unpacked

LIST_WIDTH = 190
MOST_LISTED = 14
_ROW_HEIGHT = 23
_SPRITE_REACH = 1.4  # in radii, to take in the knot


class BalloonPainter:
    background = blend(STYLE.skyTop, STYLE.skyBottom, 0.25)  # a GIF would band the gradient
    frames_per_step = 36

    def __init__(
        self, timeline: BalloonTimeline, width: int, height: int = HEIGHT, listed: bool = False
    ) -> None:
        """A scene of this size, with the list of shots beside it if they are `listed`."""
        self._timeline, self._width, self._listed = timeline, width, listed
        self._popped_by = unpacked(timeline["poppedBy"])
        self.panes = lay_out(timeline, width, height)
        self.labels = [Labels(pane) for pane in self.panes]

    def backdrop(self, picture: Picture) -> None:
        for pane in self.panes:
            if pane.index:
                corner, opposite = pane.frame.corners
                picture.box(corner - 1.5, opposite + 1.5, STYLE.grid, 11)
                picture.box(corner, opposite, STYLE.card, 10)
            with _clipped(picture, pane) as layer:
                _paint_backdrop(layer, pane)
        picture.text((14, HEIGHT - 14), self._timeline["footnote"], 12, STYLE.text, "lm")

    def frame(self, picture: Picture, position: float) -> str:
        self.paint(picture, position, position)
        return self._timeline["captions"][ceil(position)]

    def overview(self, picture: Picture) -> str:
        self.paint(picture, self._timeline["steps"], -1)
        return self._timeline["summary"]

    def ring(self, picture: Picture, balloons: list[int]) -> None:
        for pane in self.panes:
            for x, y, radius in pane.markers[np.isin(pane.region["balloons"], balloons)]:
                picture.ring((x, y + 0.1 * radius), 1.35 * radius + 2, STYLE.highlight, 2.2)

    def paint(self, picture: Picture, position: float, balloons_at: float) -> None:
        """Paints the shots as at `position`, and the balloons as at `balloons_at`."""
        timeline = self._timeline
        for axis in self.labels[0].axes:
            size, colour = (14, STYLE.neutral) if axis.text in "xyz" else (11, STYLE.text)
            picture.text((axis.x, axis.y), axis.text, size, colour)
        for pane, labels in zip(self.panes, self.labels, strict=True):
            with _clipped(picture, pane) as layer:
                self._shadows(layer, pane, balloons_at)
                self._clusters(layer, pane)
                self._shots(layer, pane, position)
                for index in pane.order:
                    self._balloon(layer, pane, index, position, balloons_at)
                for index in pane.order:
                    self._burst(layer, pane, index, balloons_at)
                for shot, label in enumerate(labels.shots):
                    if label and (timeline["showsPlan"] or position > shot):
                        _tag(layer, label, timeline["shots"][shot]["colour"], DARK_TEXT)
                for label in labels.annotations:
                    _tag(layer, label, STYLE.card, STYLE.highlight)
                if pane.index:
                    top = pane.frame.y - pane.frame.height / 2
                    layer.text((pane.frame.x, top + 13), pane.region["name"], 11, STYLE.text)
        scored = int(position + 1 - MOTION.scored)
        picture.text((14, 22), timeline["tallies"][scored], 18, STYLE.highlight, "lm", bold=True)
        self._gains(picture, position)
        if self._listed:
            self._list(picture, ceil(balloons_at) - 1)

    def _shadows(self, picture: Picture, pane: Pane, balloons_at: float) -> None:
        if not pane.region["shadows"]:
            return
        feet = pane.pixels(pane.places * [1, 1, 0] - [0, 0, pane.region["half"][2]])[:, :2]
        oval = _circle(np.linspace(0, 2 * np.pi, 24)) * [1, np.sin(self._timeline["eye"]["tilt"])]
        for foot, marker, burst in zip(feet, pane.markers, pane.bursts, strict=True):
            picture.polygon(
                foot + oval * (0.8 * marker[2] if balloons_at < burst else 2.5), STYLE.shadow
            )

    def _clusters(self, picture: Picture, pane: Pane) -> None:
        for cluster in clusters_of(self._timeline, pane.index):
            middle, radius = pane.circle_of(cluster)
            picture.ring(middle, radius, STYLE.text, 1.2)
            for card in (inset.frame for inset in self.panes if inset.index == cluster):
                way = np.array([card.x - card.width / 2, card.y]) - middle
                length = float(np.hypot(*way))
                for far in np.arange(radius, length - 2, 6):
                    dash = middle + np.outer([far, far + 2.5], way / length)
                    picture.line(dash[0], dash[1], _translucent(STYLE.text, 0.6), 1)

    def _shots(self, picture: Picture, pane: Pane, position: float) -> None:
        for shot, ends in enumerate(pane.ends[: ceil(position)]):
            part = min(1, (position - shot - MOTION.launch) / MOTION.flight)
            if not ends or part <= 0:
                continue
            colour = self._timeline["shots"][shot]["colour"]
            start, tip = pane.pixel(ends[0]), pane.pixel(np.array([1 - part, part]) @ ends)
            glow = float(np.clip((shot + 1 - position) / 0.3, 0, 1))
            picture.line(start, tip, _translucent(colour, 0.22 * glow), 10)
            picture.line(start, tip, colour, 2 + 1.5 * glow)
            cos, sin = (tip - start) / max(1e-9, np.hypot(*(tip - start))) * (8 + 6 * glow)
            head = tip + np.array(STYLE.dart) @ [[cos, sin], [-sin, cos]]
            picture.polygon(head, STYLE.highlight if part < 1 else colour)

    def _colour(self, balloon: int, position: float) -> str:
        shot = int(self._popped_by[balloon])
        known = shot >= 0 and (self._timeline["showsPlan"] or position > shot)
        return self._timeline["shots"][shot]["colour"] if known else STYLE.neutral

    def _balloon(
        self, picture: Picture, pane: Pane, index: int, position: float, balloons_at: float
    ) -> None:
        timeline, (x, y, radius) = self._timeline, pane.markers[index].tolist()
        balloon, burst = pane.region["balloons"][index], pane.bursts[index]
        colour = self._colour(balloon, position)
        name = timeline["names"][balloon] if timeline["names"] else str(balloon + 1)
        size = radius * min(1, 2.5 / len(name))
        numbered = size >= STYLE.numberedFrom
        if balloons_at >= burst:
            if numbered:
                _disc(picture, (x, y), max(8, 0.66 * radius), STYLE.card)
                picture.ring((x, y), max(8, 0.66 * radius), colour, 1.3)
                picture.text((x, y), name, max(9, 0.7 * size), colour)
            return
        swollen = 1 + 0.25 * max(0, 1 - (burst - balloons_at) / MOTION.swell)
        sprite = _sprite(colour, 2 * ceil(radius * swollen * _SPRITE_REACH * picture.scale))
        left, top = (round(at * picture.scale - sprite.width / 2) for at in (x, y))
        picture.image.paste(sprite, (left, top), sprite)
        if numbered:
            picture.text((x, y), name, max(10, 1.08 * size), DARK_TEXT, bold=True)
        if timeline["marksUnpopped"] and self._popped_by[balloon] < 0:
            picture.ring((x, y + 0.1 * radius), 1.35 * radius + 1, STYLE.unpopped, 1 + numbered)

    def _burst(self, picture: Picture, pane: Pane, index: int, balloons_at: float) -> None:
        age = (balloons_at - pane.bursts[index]) / MOTION.burst
        if not 0 <= age < 1:
            return
        balloon = pane.region["balloons"][index]
        at, radius = pane.markers[index, :2], pane.markers[index, 2]
        spread, strength = 1 - (1 - age) ** 3, 1 - age**2
        large = bool(radius >= STYLE.numberedFrom)
        if large:
            flash = _translucent(STYLE.highlight, strength)
            picture.ring(at, radius * (1 + 0.9 * spread), flash, 0.3 + 2 * (1 - spread))
        colour, shards = (
            _translucent(self._colour(balloon, balloons_at), strength),
            STYLE.shards[large],
        )
        for shard in range(shards):
            angle = 2 * np.pi * shard / shards + balloon
            far = max(6, radius) * (0.7 + (1.5 + 0.5 * (shard % 3)) * spread)
            size = max(2.5, radius * 0.42) * (1 - 0.6 * age)
            middle = at + _circle(np.array([angle])) * far + [0, radius * age**2]
            corners = _circle(np.array([0, 2.3, 4]) + angle + 4 * age)
            picture.polygon(middle + corners * size, colour)

    def _gains(self, picture: Picture, position: float) -> None:
        shot, part = divmod(position, 1)
        if not 0 < part < MOTION.scored:
            return
        flying = self._timeline["shots"][int(shot)]
        flown = max(0, (part - MOTION.leave) / (MOTION.scored - MOTION.leave)) ** 2
        for gain in flying["gains"]:
            pane = [pane for pane in self.panes if gain["balloon"] in pane.region["balloons"]][-1]
            index = pane.region["balloons"].index(gain["balloon"])
            age, (x, y, radius) = position - pane.bursts[index], pane.markers[index]
            if age >= 0:
                rise = 1 - (1 - min(1, age / MOTION.burst)) ** 2
                at = np.array([1 - flown, flown]) @ [(x, y - rise * (radius + 16)), STYLE.tallyAt]
                for rim in 1.5 * _circle(np.arange(6) * np.pi / 3):
                    picture.text(at + rim, gain["text"], 18, STYLE.card, bold=True)
                picture.text(at, gain["text"], 18, flying["colour"], bold=True)

    def _list(self, picture: Picture, current: int) -> None:
        shots, left, right = self._timeline["shots"], self._width + 6, WIDTH - 10
        first = int(np.clip(current - MOST_LISTED // 2, 0, max(0, len(shots) - MOST_LISTED)))
        listed = range(len(shots))[first : first + MOST_LISTED]
        for row, index in enumerate(listed):
            shot, y = shots[index], 18 + _ROW_HEIGHT * row
            if index == current:
                picture.box((left, y - 11), (right + 5, y + 11), STYLE.grid, 6)
            _tag(picture, Label(left + 14, y, 20, 17, str(index + 1)), shot["colour"], DARK_TEXT)
            text = self._row_text(index, right - left - 34 - text_width(shot["note"], 12))
            picture.text((left + 30, y), text, 12, STYLE.neutral, "lm")
            picture.text((right, y), shot["note"], 12, STYLE.highlight, "rm")
        if len(listed) < len(shots):
            note = _(
                "Shots {first} to {last} of {count} are listed",
                first=first + 1,
                last=listed.stop,
                count=len(shots),
            )
            picture.text((left + 4, HEIGHT - 16), note, 12, STYLE.highlight, "lm")

    def _row_text(self, shot: int, width: float) -> str:
        """The fullest wording of a shot's balloons that fits this width."""
        popped = np.flatnonzero(self._popped_by == shot)
        wordings = [self._timeline["shots"][shot]["text"]]
        if 1 < len(popped) <= MOST_NAMED:
            wordings.append(", ".join(map(str, popped + 1)))
        fitting = (text for text in wordings if text_width(text, 12) <= width)
        return next(fitting, count_balloons(len(popped)))


def _paint_backdrop(picture: Picture, pane: Pane) -> None:
    half, ticks = pane.region["half"], pane.region["ticks"]
    for wall, colour in enumerate(STYLE.walls):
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
            picture.line(start, end, STYLE.grid, 1)
    for strokes in pane.region["strokes"]:
        for start, end in pane.pixels(strokes["places"])[:, :2].reshape(-1, 2, 2):
            picture.line(start, end, strokes["colour"], strokes["width"])
    for (x, y), mark in zip(pane.markers[:, :2], pane.region["dots"], strict=True):
        _disc(picture, (x, y), STYLE.dotRadius, mark)


@contextmanager
def _clipped(picture: Picture, pane: Pane) -> Iterator[Picture]:
    """Clips painting to an inset's card, by painting on a copy and keeping that part."""
    layer = picture.copy() if pane.index else picture
    yield layer
    if pane.index:
        left, top, right, bottom = (
            round(at * picture.scale) for at in np.ravel(pane.frame.corners)
        )
        mask = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(mask).rounded_rectangle((0, 0, *mask.size), 10 * picture.scale, 255)
        picture.image.paste(layer.image.crop((left, top, right, bottom)), (left, top), mask)


def _tag(picture: Picture, label: Label, ground: str, colour: str) -> None:
    picture.box(*label.corners, ground, 4)
    picture.text((label.x, label.y), label.text, 11.5, colour, bold=True)


def _disc(picture: Picture, at: tuple[float, float], radius: float, colour: str) -> None:
    picture.box(np.subtract(at, radius), np.add(at, radius), colour, radius)


def _circle(angles: Floats) -> Floats:
    return np.column_stack([np.cos(angles), np.sin(angles)])


def _translucent(colour: str, strength: float) -> str:
    return f"{colour}{round(255 * strength):02x}"


@lru_cache(maxsize=512)
def _sprite(colour: str, side: int) -> Image.Image:
    y, x = ((np.mgrid[:side, :side] + 0.5) / side * 2 - 1) * _SPRITE_REACH
    gloss = np.interp(np.hypot(x + 0.34, y + 0.43), [0.04, 0.37, 0.73], [0.92, 0.16, 0])[..., None]
    shade = np.interp(np.hypot(x + 0.17, y + 0.2), [0.73, 1.35], [0, 0.5])[..., None]
    shaded = np.array(ImageColor.getrgb(colour)) * (1 - gloss - shade) + 255 * gloss
    sprite = Image.fromarray((shaded + shade * [10, 16, 50]).astype(np.uint8))
    mask = Image.new("L", sprite.size)
    outline = (np.array(STYLE.outline) / _SPRITE_REACH + 1) * side / 2
    ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), 255)
    sprite.putalpha(mask)
    return sprite
