"""A 16:9 picture with a headline and a caption, drawn in an 800 × 450 space at any size."""

import textwrap
from collections.abc import Sequence
from functools import lru_cache
from typing import Protocol

import numpy as np
from PIL import Image, ImageColor, ImageDraw, ImageFont

from solvers.arrays import Floats, Ints
from viz.scenes.scenery import Story

WIDTH, HEIGHT = 800, 450
_SMOOTHING = 2  # Pillow draws hard edges, so everything is drawn larger and reduced
Point = Sequence[float] | Floats


class Slides(Protocol):
    frames_per_move: int

    def overview(self) -> Image.Image:
        """The whole solution in one picture."""

    def frame(self, position: float) -> Image.Image:
        """The scene after this many moves, with a fraction for one under way."""


def blend(colour: str, other: str, part: float) -> str:
    mixed = np.average([ImageColor.getrgb(colour), ImageColor.getrgb(other)], 0, [1 - part, part])
    return "#" + bytes(mixed.astype(np.uint8)).hex()


class Slide:
    def __init__(self, image: Image.Image) -> None:
        self.image, self.scale = image, image.width / WIDTH
        self._draw = ImageDraw.Draw(image)

    @classmethod
    def titled(cls, width: int, background: str, story: Story) -> "Slide":
        size = width * _SMOOTHING, width * _SMOOTHING * HEIGHT // WIDTH
        slide = cls(Image.new("RGB", size, background))
        slide.text((20, 26), story.headline, 23, "#ffffff", "lm")
        detail = textwrap.wrap(story.detail, 80)
        for row, line in enumerate(detail):
            at = WIDTH - 20, 34 - 7 * len(detail) + 14 * row
            slide.text(at, line, 13, blend(background, "#ffffff", 0.8), "rm")
        return slide

    def copy(self) -> "Slide":
        return Slide(self.image.copy())

    def finish(self, caption: str) -> Image.Image:
        self.text((20, HEIGHT - 17), caption, 14, "#ffffff", "lm")
        return self.image.reduce(_SMOOTHING)

    def text(self, at: Point, text: str, size: float, colour: str, anchor: str = "mm") -> None:
        mask, left, top = _lettering(text, max(1, round(size * self.scale)), anchor)
        corner = round(at[0] * self.scale) + left, round(at[1] * self.scale) + top
        self.image.paste(colour, (*corner, corner[0] + mask.width, corner[1] + mask.height), mask)

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        ends = [float(value) * self.scale for value in (*start, *end)]
        self._draw.line(ends, colour, max(1, round(width * self.scale)))

    def arrow(self, start: Floats, end: Floats, colour: str, width: float) -> None:
        along = (end - start) / max(float(np.hypot(*(end - start))), 1e-9) * width * 4
        aside = along[::-1] * [0.55, -0.55]
        self.line(start, end - along, colour, width)
        corners = np.array([end, end - along + aside, end - along - aside]) * self.scale
        self._draw.polygon(corners.ravel().tolist(), colour)

    def ring(self, at: Point, radius: float, colour: str, width: float) -> None:
        centre = at[0] * self.scale, at[1] * self.scale
        self._draw.circle(centre, radius * self.scale, None, colour, round(width * self.scale))

    def ball(self, at: Point, radius: float, colour: str, label: str = "") -> None:
        sprite = _sphere(colour, max(2, round(2 * radius * self.scale)))
        x, y = (round(value * self.scale - sprite.width / 2) for value in at)
        self.image.paste(sprite, (x, y), sprite)
        if label:
            self.text(at, label, radius * min(1.05, 2.6 / len(label)), "#15201d")

    def dots(self, places: Floats, colours: Ints, palette: Sequence[str], side: int) -> None:
        """Very many balls, as squares `side` pixels of the finished picture wide."""
        inks = np.array([ImageColor.getcolor(colour, "RGBA") for colour in palette], np.uint8)
        layer = np.zeros((self.image.height // _SMOOTHING, self.image.width // _SMOOTHING), "u4")
        x, y = (places * self.scale / _SMOOTHING - side / 2).astype(int).T
        for dx, dy in np.ndindex(side, side):
            layer[y + dy, x + dx] = inks.view("u4")[colours, 0]
        small = Image.fromarray(layer[..., None].view(np.uint8))
        enlarged = small.resize(self.image.size, Image.Resampling.NEAREST)
        self.image.paste(enlarged, mask=enlarged)


@lru_cache(maxsize=32)
def _font(size: int) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(size)


@lru_cache(maxsize=512)
def _lettering(text: str, size: int, anchor: str) -> tuple[Image.Image, int, int]:
    left, top, right, bottom = map(int, _font(size).getbbox(text, anchor=anchor))
    mask = Image.new("L", (right - left + 1, bottom - top + 1))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, _font(size), anchor)
    return mask, left, top


@lru_cache(maxsize=256)
def _sphere(colour: str, size: int) -> Image.Image:
    y, x = (np.mgrid[:size, :size] + 0.5) / size * 2 - 1
    from_light = np.hypot(x + 0.35, y + 0.42)[..., None]
    shaded = np.array(ImageColor.getrgb(colour)) * (1 - 0.3 * (from_light / 1.4) ** 2)
    shaded += (255 - shaded) * 0.75 * np.exp(-((from_light / 0.3) ** 2))
    return Image.fromarray(np.dstack([shaded, (np.hypot(x, y) <= 1) * 255]).astype(np.uint8))
