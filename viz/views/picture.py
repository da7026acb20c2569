"""Drawing primitives on Pillow, and the interface of a view's painter."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from typing import Protocol

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from solvers.arrays import Floats, Ints
from solvers.i18n import Locale, translated
from solvers.wrapping import wrapped
from viz.views.fonts import typeset

# The stage in the browser's pixels. An export adds the heading above it and the caption below.
WIDTH, HEIGHT = 800, 360
SUPERSAMPLING = 2  # Pillow draws hard edges, so everything is drawn larger and reduced
DARK_TEXT = "#15201d"
Point = Sequence[float] | Floats


class Painter(Protocol):
    """Paints one show. Whatever falls outside the picture is cut off."""

    background: str
    frames_per_step: int

    def backdrop(self, picture: "Picture") -> None:
        """What never moves. It is painted once, and the other two get a copy."""

    def frame(self, picture: "Picture", position: float) -> str:
        """The scene after this many steps, a fraction being one under way. Returns the caption."""

    def overview(self, picture: "Picture") -> str:
        """The whole show in one picture. Returns the caption."""


def text_width(text: str, size: float) -> float:
    text, font = typeset(text, 40)
    return font.getlength(text) * size / 40


def text_lines(text: str, size: float, width: float) -> list[str]:
    return wrapped(text, width, lambda line: text_width(line, size))


class Picture:
    """An image that is addressed as WIDTH across, whatever its size. Colours may have alpha.

    A message is written in the locale's language.
    """

    def __init__(self, image: Image.Image, locale: Locale = "en") -> None:
        self.image, self.scale, self.locale = image, image.width / WIDTH, locale
        self._draw = ImageDraw.Draw(image, "RGBA")

    @classmethod
    def blank(
        cls, background: str, zoom: int = 1, height: int = HEIGHT, locale: Locale = "en"
    ) -> "Picture":
        size = WIDTH * zoom * SUPERSAMPLING, height * zoom * SUPERSAMPLING
        return cls(Image.new("RGB", size, background), locale)

    def copy(self) -> "Picture":
        return Picture(self.image.copy(), self.locale)

    def finished(self) -> Image.Image:
        return self.image.reduce(SUPERSAMPLING)

    @contextmanager
    def clipped(self, left: float, bottom: float) -> Iterator[None]:
        """Keeps painting out of a gutter on the left and one along the bottom."""
        (width, height), (x, y) = self.image.size, map(round, self._scaled((left, bottom)))
        gutters = {box: self.image.crop(box) for box in ((0, 0, x, y), (0, y, width, height))}
        yield
        for box, gutter in gutters.items():
            self.image.paste(gutter, box)

    def text(
        self, at: Point, text: str, size: float, colour: str, anchor: str = "mm", bold: bool = False
    ) -> None:
        text = translated(text, self.locale)
        mask, left, top = _text_mask(text, max(1, round(size * self.scale)), anchor, bold)
        corner = round(at[0] * self.scale) + left, round(at[1] * self.scale) + top
        self.image.paste(colour, (*corner, corner[0] + mask.width, corner[1] + mask.height), mask)

    def line(self, start: Point, end: Point, colour: str, width: float) -> None:
        self._draw.line(self._scaled(start, end), colour, max(1, round(width * self.scale)))

    def box(self, corner: Point, opposite: Point, colour: str, radius: float = 0) -> None:
        self._draw.rounded_rectangle(self._scaled(corner, opposite), radius * self.scale, colour)

    def polygon(self, corners: Sequence[Point] | Floats, colour: str) -> None:
        self._draw.polygon(self._scaled(*corners), colour)

    def arrow(self, start: Floats, end: Floats, colour: str, width: float) -> None:
        along = (end - start) / max(float(np.hypot(*(end - start))), 1e-9) * width * 4
        across = along[::-1] * [0.55, -0.55]
        self.line(start, end - along, colour, width)
        self.polygon([end, end - along + across, end - along - across], colour)

    def ring(self, at: Point, radius: float, colour: str, width: float) -> None:
        outer, stroke = (radius + width / 2) * self.scale, max(1, round(width * self.scale))
        self._draw.circle(self._scaled(at), outer, None, colour, stroke)

    def ball(self, at: Point, radius: float, colour: str) -> None:
        sprite = _sphere(colour, max(2, round(2 * radius * self.scale)))
        half = sprite.width / 2
        x, y = round(at[0] * self.scale - half), round(at[1] * self.scale - half)
        self.image.paste(sprite, (x, y), sprite)

    def dots(self, places: Floats, colours: Ints, palette: Sequence[str], side: float) -> None:
        """Paints very many balls, as squares."""
        rgba = np.array([ImageColor.getcolor(colour, "RGBA") for colour in palette], np.uint8)
        height, width = self.image.height // SUPERSAMPLING, self.image.width // SUPERSAMPLING
        zoom = self.scale / SUPERSAMPLING
        side = max(1, round(side * zoom))
        x, y = np.floor(places * zoom - side / 2).astype(int).T
        inside = (x >= 0) & (y >= 0) & (x + side <= width) & (y + side <= height)
        layer, words = np.zeros(height * width, "u4"), rgba.view("u4")[colours[inside], 0]
        corners = (y * width + x)[inside]
        for dx, dy in np.ndindex(side, side):
            layer[corners + (dy * width + dx)] = words
        small = Image.fromarray(layer.view(np.uint8).reshape(height, width, 4))
        enlarged = small.resize(self.image.size, Image.Resampling.NEAREST)
        self.image.paste(enlarged, mask=enlarged)

    def _scaled(self, *points: Point) -> list[float]:
        return [float(value) * self.scale for point in points for value in point]


@lru_cache(maxsize=4096)
def _text_mask(text: str, size: int, anchor: str, bold: bool) -> tuple[Image.Image, int, int]:
    (text, font), stroke = typeset(text, size), size / 50 if bold else 0
    left, top, right, bottom = map(int, font.getbbox(text, anchor=anchor, stroke_width=stroke))
    mask = Image.new("L", (right - left + 2, bottom - top + 2))
    ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor, stroke_width=stroke)
    return mask, left, top


@lru_cache(maxsize=256)
def _sphere(colour: str, size: int) -> Image.Image:
    y, x = (np.mgrid[:size, :size] + 0.5) / size * 2 - 1
    from_light = np.hypot(x + 0.35, y + 0.42)[..., None]
    shaded = np.array(ImageColor.getrgb(colour)) * (1 - 0.3 * (from_light / 1.4) ** 2)
    shaded += (255 - shaded) * 0.75 * np.exp(-((from_light / 0.3) ** 2))
    return Image.fromarray(np.dstack([shaded, (np.hypot(x, y) <= 1) * 255]).astype(np.uint8))
