"""A 16:9 picture of a show: its heading, the painter's stage, and the caption."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np
from PIL import Image

from solvers.i18n import Locale, translated
from viz.views.fonts import chinese_font
from viz.views.picture import HEIGHT, WIDTH, Picture, text_lines, text_width
from viz.views.timeline import Show, Tone, Words, blend
from viz.views.view import View

_HEADING, _MARGIN = 52, 16
_CAPTION = WIDTH * 9 // 16 - HEIGHT - _HEADING
_TONE_COLOURS: dict[Tone, str] = {
    "plain": "#fff",
    "good": "#7be8bb",
    "bad": "#ff9d9d",
    "unsure": "#ffd27a",
}


class FrameRenderer:
    def __init__(self, view: View[Any], show: Show, locale: Locale, zoom: int = 1) -> None:
        """Draws in English if the locale's language has no font here."""
        self._locale: Locale = locale if locale == "en" or chinese_font() else "en"
        show = translated(show, self._locale)
        self.painter, self._show, self._zoom = view.painter(show), show, zoom
        self._ground = blend(self.painter.background, "#000000", 0.55)
        self._backdrop = Picture.blank(self.painter.background, zoom, locale=self._locale)
        self.painter.backdrop(self._backdrop)

    def overview(self) -> Image.Image:
        stage = self._backdrop.copy()
        return self._framed(self._show, stage, self.painter.overview(stage))

    def frame(self, position: float) -> Image.Image:
        """The picture at this position. Past its end, a show stays on its last step."""
        stage, position = self._backdrop.copy(), min(position, self._show["timeline"]["steps"])
        begun = [words for words in self._show["stepWords"] if words["first"] <= position]
        words = begun[-1] if begun else self._show
        return self._framed(words, stage, self.painter.frame(stage, position))

    def _framed(self, words: Words, stage: Picture, caption: str) -> Image.Image:
        heading = words["headline"], words["detail"], words["tone"]
        caption, strip = translated(caption, self._locale), (self._ground, self._zoom)
        return stacked([_heading(*heading, *strip), stage.finished(), _footer(caption, *strip)])


def stacked(images: Sequence[Image.Image]) -> Image.Image:
    whole = Image.new("RGB", (images[0].width, sum(image.height for image in images)))
    for image, top in zip(images, np.cumsum([0, *(i.height for i in images)]), strict=False):
        whole.paste(image, (0, int(top)))
    return whole


@lru_cache(maxsize=4)
def _heading(headline: str, detail: str, tone: Tone, ground: str, zoom: int) -> Image.Image:
    picture = Picture.blank(ground, zoom, _HEADING)
    size = min(23, 23 * WIDTH / 2 / max(text_width(headline, 23), 1))
    picture.text((_MARGIN, _HEADING / 2), headline, size, _TONE_COLOURS[tone], "lm", bold=True)
    left = 2 * _MARGIN + text_width(headline, size)
    _write(picture, detail, left, _HEADING, blend(ground, "#ffffff", 0.82))
    return picture.finished()


@lru_cache(maxsize=4)
def _footer(caption: str, ground: str, zoom: int) -> Image.Image:
    picture = Picture.blank(ground, zoom, _CAPTION)
    _write(picture, caption, _MARGIN, _CAPTION, "#ffffff")
    return picture.finished()


def _write(picture: Picture, text: str, left: float, height: int, colour: str) -> None:
    """Writes in the largest size that fits the strip, and cuts short what still does not fit."""
    for size in (14, 13, 12, 11, 10):
        lines, most = text_lines(text, size, WIDTH - _MARGIN - left), (height - 4) // (size + 2)
        if len(lines) <= most:
            break
    else:
        lines = [*lines[: most - 1], lines[most - 1] + " …"]
    for index, line in enumerate(lines):
        y = height / 2 + (index - (len(lines) - 1) / 2) * (size + 2)
        picture.text((left, y), line, size, colour, "lm")
