"""GIF and PNG, drawn with Pillow so that they need no browser."""

import io
from collections.abc import Callable
from typing import Any

import numpy as np
from PIL import Image

from solvers import BALLOON, BILLIARDS
from solvers.problem import Case
from viz.export.board_slides import BoardSlides
from viz.export.sky_slides import SkySlides
from viz.export.slide import Slides
from viz.scenes.scenery import Scenery, Story

MOST_FRAMES = 180
_FRAME_MILLISECONDS = 60
_SLIDES: dict[str, Callable[[Any, Story, int], Slides]] = {
    BILLIARDS.name: BoardSlides,
    BALLOON.name: SkySlides,
}


def render_png(
    scenery: Scenery[Case], case: Case, story: Story, _progress: Callable[[float], Any]
) -> bytes:
    buffer = io.BytesIO()
    picture = _SLIDES[scenery.problem.name](case, story, 1600).overview()
    picture.save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()


def render_gif(
    scenery: Scenery[Case], case: Case, story: Story, progress: Callable[[float], Any]
) -> bytes:
    slides = _SLIDES[scenery.problem.name](case, story, 800)
    positions = _positions(len(story.moves), slides.frames_per_move)
    # One palette for every frame stops flicker, and lets each frame store only what changed.
    sample = np.vstack([np.asarray(image) for image in (slides.overview(), slides.frame(0))])
    palette = Image.fromarray(sample).quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=0)
    frames = []
    for position in positions:
        frames.append(slides.frame(position).quantize(palette=palette, dither=Image.Dither.NONE))
        if len(frames) % 6 == 0:
            progress(len(frames) / len(positions))
    durations = [_FRAME_MILLISECONDS] * len(frames)
    durations[0], durations[-1] = 900, 2000
    buffer = io.BytesIO()
    frames[0].save(
        buffer,
        "GIF",
        save_all=True,
        append_images=frames[1:],
        duration=durations,
        loop=0,
        optimize=False,
    )
    return buffer.getvalue()


def _positions(moves: int, frames_per_move: int) -> list[float]:
    """Every move in motion if the length allows, or else an even sample of whole moves."""
    each = min(frames_per_move, (MOST_FRAMES - 1) // max(moves, 1))
    if each >= 4:
        return [frame / each for frame in range(moves * each + 1)]
    sampled: list[float] = np.linspace(0, moves, min(moves + 1, MOST_FRAMES // 2)).round().tolist()
    return sampled
