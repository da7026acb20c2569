"""Billiards pictures."""

import numpy as np
from PIL import Image

from solvers import BilliardsCase
from solvers.arrays import Floats, Ints, evenly_sampled
from solvers.billiards import rules
from solvers.billiards.model import STEPS
from solvers.errors import counted
from viz.export.slide import WIDTH, Slide, blend
from viz.scenes import board
from viz.scenes.scenery import PALETTE, Story

_FELT = "#12583f"
_CENTRE, _ROOM = np.array([425, 222]), np.array([690, 340])
_MOST_SHADED = 2_500


class BoardSlides:
    frames_per_move = 9

    def __init__(self, case: BilliardsCase, story: Story, width: int) -> None:
        self._board = board.arrange(case, story)
        places = self._board.places
        self._colours = self._board.groups % len(PALETTE)
        self._even = board.needs_even_spacing(places)
        self._backdrop = Slide.titled(width, _FELT, story)
        self._pixels, self._radius = np.zeros((0, 2)), 1.0
        if len(places):
            self._lay_out(places)

    def _lay_out(self, places: Ints) -> None:
        axes = [np.unique(axis, return_inverse=True) for axis in places.T]
        ticks = [np.arange(len(values)) if self._even else values for values, _ in axes]
        gap = min((np.diff(units).min() for units in ticks if len(units) > 1), default=1)
        low, high = np.array([(units[0], units[-1]) for units in ticks]).T
        scale = _ROOM / np.maximum(high - low + gap, 3 * gap)
        scale = np.minimum(scale, scale.min() * (1.8 if self._even else 1))
        spots = [
            _CENTRE[axis] + (ticks[axis] - (low + high)[axis] / 2) * scale[axis] * sign
            for axis, sign in enumerate((1, -1))
        ]
        self._pixels = np.column_stack([spots[axis][axes[axis][1]] for axis in (0, 1)])
        elbow_room = 0.2 * np.sqrt(np.prod((high - low + gap) * scale) / len(places))
        self._radius = float(np.clip(max(0.36 * gap * scale.min(), min(elbow_room, 6)), 0.5, 19))
        self._label_axes([values for values, _ in axes], spots)

    def _label_axes(self, values: list[Ints], spots: list[Floats]) -> None:
        slide, grid, ink = self._backdrop, blend(_FELT, "#ffffff", 0.07), "#b5d9cb"
        for axis, spacing in enumerate((14 + 7 * len(str(values[0][-1])), 17)):
            last = np.inf
            for index in evenly_sampled(len(values[axis]), 200):
                spot, label = spots[axis][index], str(values[axis][index])
                if abs(spot - last) >= spacing:
                    last = spot
                    if axis:
                        slide.line((78, spot), (WIDTH - 28, spot), grid, 1)
                        slide.text((72, spot), label, 10, ink, "rm")
                    else:
                        slide.line((spot, 52), (spot, 394), grid, 1)
                        slide.text((spot, 404), label, 10, ink)

    def overview(self) -> Image.Image:
        slide, (places, _, _, hits) = self._backdrop.copy(), self._board
        readable = self._radius >= 6 and len(places) <= _MOST_SHADED
        for hit in range(len(hits) if readable else 0):
            start, end = self._pixels[hit + rules.chain(places[hit:], hits[hit])[:2]]
            inset = np.sign(end - start) * (self._radius + 1)
            colour = blend(PALETTE[self._colours[hit]], _FELT, 0.2)
            slide.arrow(start + inset, end - inset, colour, self._radius / 8 + 0.3)
        labels = np.arange(1, len(places) + 1) * (np.arange(len(places)) < len(hits))
        self._draw_balls(slide, self._pixels, 0, labels)
        self._ring_survivors(slide)
        caption = "Numbers give the order of the hits, arrows their direction. Ringed places stay."
        caption = caption if readable else "Balls are coloured by group."
        return slide.finish(caption + " Rows and columns are evenly spaced." * self._even)

    def frame(self, position: float) -> Image.Image:
        slide, (places, _, _, hits) = self._backdrop.copy(), self._board
        done, phase = int(position), position % 1
        pixels = self._pixels[done:].copy()
        if phase:
            way = np.array(STEPS[hits[done, 2]]) * [1, -1]
            start = pixels[0].copy()
            path = rules.chain(places[done:], hits[done])
            pixels[path] = self._collide(pixels[path], way, max(0, phase - 0.15) / 0.85)
            slide.arrow(
                start - way * (self._radius + 26), start - way * self._radius, "#ffffff", 2.5
            )
        self._draw_balls(slide, pixels, done, self._numbers(done))
        if done == len(hits):
            self._ring_survivors(slide)
        move = int(np.ceil(position))
        caption = f"Hit {move:,} of {len(hits):,}: {rules.name_hit(hits[move - 1])}" if move else ""
        return slide.finish(caption or f"{counted(len(places), 'ball')} on the table")

    def _collide(self, pixels: Floats, way: Ints, progress: float) -> Floats:
        """Each ball sets off when the one behind touches it, and the last leaves the picture."""
        stops = (pixels - pixels[0]) @ way
        edge = (_CENTRE - pixels[0] + way * (_ROOM / 2 + 50)) @ way
        contact = min(2 * self._radius, 0.8 * stops[-1] / (len(stops) - 1)) * np.arange(len(stops))
        along = np.clip(progress * (edge - contact[-1]) + contact, stops, [*stops[1:], edge])
        moved: Floats = pixels[0] + along[:, None] * way
        return moved

    def _numbers(self, done: int) -> Ints:
        places, balls, _, hits = self._board
        numbers = balls + 1
        for hit in range(done if self._radius >= 7 and len(places) <= 200 else 0):
            path = hit + rules.chain(places[hit:], hits[hit])
            numbers[path[1:]] = numbers[path[:-1]]
        return numbers * (len(places) <= 200)

    def _draw_balls(self, slide: Slide, pixels: Floats, first: int, labels: Ints) -> None:
        colours = self._colours[first:]
        if len(self._colours) > _MOST_SHADED:
            slide.dots(pixels, colours, PALETTE, max(1, round(self._radius * slide.scale * 0.8)))
            return
        for at, colour, label in zip(pixels.tolist(), colours, labels[first:], strict=True):
            text = str(label) if label and self._radius >= 7 else ""
            slide.ball(at, self._radius, PALETTE[colour], text)

    def _ring_survivors(self, slide: Slide) -> None:
        survivors = self._pixels[len(self._board.hits) :]
        for at in survivors if len(survivors) <= 200 else []:
            slide.ring(at, self._radius + 4, "#ffffff", 1.6)
