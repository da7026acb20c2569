"""Balloon pictures: the page's scene, projected from the page's first viewpoint."""

from itertools import product

import numpy as np
from numpy.typing import ArrayLike
from PIL import Image

from solvers import BalloonCase
from solvers.arrays import Floats
from solvers.errors import counted
from viz.export.slide import Slide, blend
from viz.scenes import sky, sky_figure
from viz.scenes.scenery import PALETTE, Story

_NIGHT, _WAITING, _MISSED, _INK = "#121d36", "#d5deee", "#ff6b6b", "#93a4c3"
_FLIGHT = 0.55
_LISTED = 14


class SkySlides:
    frames_per_move = 20

    def __init__(self, case: BalloonCase, story: Story, width: int) -> None:
        self._timeline = timeline = sky.timeline(case, story)
        self._shots, self._points = timeline["shots"], case.points[timeline["balloons"]]
        self._boxes = sky_figure.boxes(self._points)
        self._axes = sky_figure.view_axes(sky_figure.clearest_eye(self._points))
        self._backdrop = Slide.titled(width, _NIGHT, story)
        for view in range(len(self._boxes)):
            self._draw_box(view)

    def _project(self, view: int, points: ArrayLike) -> Floats:
        """x and y on the slide, and nearness."""
        box, alone = self._boxes[view], len(self._boxes) == 1
        seen = (np.asarray(points) - box.centre) / box.reach @ self._axes
        size = (116 if alone else 92) / (1 - seen[:, 2:] / 12)
        centre = [300 if alone else 170 + 284 * view, 218]
        return np.hstack([centre + seen[:, :2] * size, seen[:, 2:]])

    def _draw_box(self, view: int) -> None:
        slide, box = self._backdrop, self._boxes[view]
        far = -np.sign(self._axes[:, 2])
        for wall, across, step in product(range(3), (1, 2), np.linspace(-1, 1, 5)):
            ends = np.array([[-1.0] * 3, [1.0] * 3])
            ends[:, wall], ends[:, (wall + across) % 3] = far[wall], step
            start, end = self._project(view, box.centre + ends * box.reach)[:, :2]
            slide.line(start, end, blend(_NIGHT, _INK, 0.22), 0.8)
        leftmost = -np.sign(self._axes[:, 0])
        spots = [0, -1.3 * far[1], -1.15], [-1.3 * far[0], 0, -1.15], [*leftmost[:2] * 0.85, 1.2]
        for axis, spot in enumerate(spots):
            low, high = box.centre[axis] - box.reach, box.centre[axis] + box.reach
            at = self._project(view, [box.centre + np.array(spot) * box.reach])[0, :2]
            slide.text(at, f"{'xyz'[axis]}: {low:.0f} to {high:.0f}", 9, _INK)
        if len(self._boxes) > 1:
            slide.text((170 + 284 * view, 392), ("Whole scene", "Close-up")[view], 11, _INK)

    def overview(self) -> Image.Image:
        return self._draw(len(self._shots), popped_size=1)

    def frame(self, position: float) -> Image.Image:
        return self._draw(position, popped_size=0.45)

    def _draw(self, position: float, popped_size: float) -> Image.Image:
        slide, timeline = self._backdrop.copy(), self._timeline
        for view in range(len(self._boxes)):
            for index, shot in enumerate(self._shots[: int(np.ceil(position))]):
                if shot["ends"][view]:
                    start, end = self._project(view, shot["ends"][view])[:, :2]
                    tip = start + (end - start) * min(1, (position - index) / _FLIGHT)
                    slide.arrow(start, tip, PALETTE[index % len(PALETTE)], 2)
            self._draw_balloons(slide, view, position, popped_size)
        landed = self._shots[: int(position + 1 - _FLIGHT)]
        word, field = ("Popped", "count") if timeline["hopeless"] else ("Score", "points")
        slide.text((615, 84), f"{word} {sum(shot[field] for shot in landed):,}", 19, "#fff", "lm")
        for index, shot in list(enumerate(landed))[-_LISTED:]:
            y = 116 + 21 * (index - max(0, len(landed) - _LISTED))
            slide.ball((623, y), 8, PALETTE[index % len(PALETTE)], str(index + 1))
            pops = shot["pops"] if len(shot["pops"]) < 21 else counted(shot["count"], "balloon")
            slide.text((637, y), pops, 11, _WAITING, "lm")
            slide.text((785, y), f"+{shot['points']:,}", 11, "#fff", "rm")
        shown, total = len(self._points), timeline["total"]
        caption = f"A sample of {shown:,} of the {total:,} balloons. " * (shown < total)
        if position == len(self._shots) and -1 in timeline["poppedBy"]:
            caption += f"Left: {timeline['left']}."
        return slide.finish(caption or "Each line is a shot, and pops the balloons of its colour.")

    def _draw_balloons(self, slide: Slide, view: int, position: float, popped_size: float) -> None:
        timeline = self._timeline
        members = timeline["members"][view]
        trace = timeline["figure"]["data"][view * (len(self._shots) + 2)]
        spots = self._project(view, self._points[members])
        for index in np.argsort(spots[:, 2]).tolist():
            shot = timeline["poppedBy"][members[index]]
            progress = position - shot if shot >= 0 else 0
            colour = PALETTE[shot % len(PALETTE)] if progress > 0 else _WAITING
            if shot < 0 < position == len(self._shots):
                colour = _MISSED
            factor = popped_size if progress >= 1 else 1 + max(0, progress - _FLIGHT) * 1.2
            radius = trace["marker"]["size"][index] * 0.42 * factor
            slide.ball(spots[index, :2], radius, colour, trace["text"][index] * (radius >= 5))
