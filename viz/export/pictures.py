"""GIF and PNG, drawn with Pillow so that they need no browser."""

import io
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from PIL import Image

from solvers.i18n import Locale
from viz.export.frames import FrameRenderer, stacked
from viz.views.timeline import Show
from viz.views.view import View

MOST_FRAMES = 180
_FRAME_MILLISECONDS = 60
_LEAST_FRAMES_PER_STEP = 4


def render_png(
    view: View[Any], shows: Sequence[Show], steps: Sequence[int], locale: Locale
) -> bytes:
    """Each show at its step or, with no steps, as a diagram of the whole."""
    renderers, buffer = [FrameRenderer(view, show, locale, zoom=2) for show in shows], io.BytesIO()
    frames = [each.frame(step) for each, step in zip(renderers, steps, strict=False)]
    stacked(frames or [each.overview() for each in renderers]).save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def render_gif(
    view: View[Any], shows: Sequence[Show], progress: Callable[[float], object], locale: Locale
) -> bytes:
    renderers = [FrameRenderer(view, show, locale) for show in shows]
    timeline = max((show["timeline"] for show in shows), key=lambda timeline: timeline["steps"])
    positions = _positions(timeline["steps"], renderers[0].painter.frames_per_step)

    def frame(position: float) -> Image.Image:
        return stacked([each.frame(position) for each in renderers])

    # One palette for every frame stops flicker, and lets each frame store only what changed.
    samples = [frame(positions[index]) for index in (0, len(positions) // 3, -1)]
    sample = stacked([*samples, *(each.overview() for each in renderers)])
    palette = sample.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=0)
    frames = []
    for position in positions:
        frames.append(frame(position).quantize(palette=palette, dither=Image.Dither.NONE))
        if len(frames) % 6 == 0:
            progress(len(frames) / len(positions))
    # Steps last as long as in the player, unless that is too brief or only a sample is shown.
    pace = round(timeline["secondsPerStep"] * 100 * timeline["steps"] / len(frames)) * 10
    sampled = len(frames) <= timeline["steps"]
    duration = 2 * _FRAME_MILLISECONDS if sampled else max(pace, _FRAME_MILLISECONDS)
    durations = [duration] * len(frames)
    durations[0], durations[-1] = 900, 2000
    buffer = io.BytesIO()
    options = {"append_images": frames[1:], "duration": durations, "loop": 0, "optimize": False}
    frames[0].save(buffer, "GIF", save_all=True, **options)
    return buffer.getvalue()


def _positions(steps: int, frames_per_step: int) -> list[float]:
    """Every step in motion if the length allows, or else an even sample of whole steps."""
    each = min(frames_per_step, (MOST_FRAMES - 1) // max(steps, 1))
    if each >= _LEAST_FRAMES_PER_STEP:
        return [frame / each for frame in range(steps * each + 1)]
    sampled: list[float] = np.linspace(0, steps, min(steps + 1, MOST_FRAMES // 2)).round().tolist()
    return sampled
