"""A billiards timeline, painted with Pillow. frame.js paints the same on a canvas."""

from typing import cast

import numpy as np

from solvers.arrays import Floats, Ints
from solvers.billiards import rules
from viz.views.billiards.camera import Camera
from viz.views.billiards.search import Moment, Search
from viz.views.billiards.timeline import Beat, BoardTimeline
from viz.views.picture import HEIGHT, WIDTH, Picture, Point, blend
from viz.views.timeline import Show, unpacked

_DASH, _DASH_PERIOD = 4, 9


class BoardPainter:
    def __init__(self, show: Show) -> None:
        self._timeline = timeline = cast(BoardTimeline, show["timeline"])
        self._inks, self._sizes = timeline["inks"], timeline["sizes"]
        self._camera = Camera(timeline)
        self.background = blend(self._inks["felt"][0], self._inks["felt"][1], 0.4)
        self._places, self._directions = self._camera.places, unpacked(timeline["direction"])
        self.frames_per_step = 9 if len(self._directions) else 1
        self._pixels, self._radius = self._camera.pixels(self._places), self._camera.radius
        self._colours = unpacked(timeline["group"]) % len(timeline["palette"])
        self._few = len(self._places) <= timeline["mostShaded"]
        self._shaded = self._few and self._radius >= self._sizes["shadedFrom"]
        self._numbered = self._shaded and self._radius >= self._sizes["numberedFrom"]
        self._first_balls = unpacked(timeline["ball"])
        self._followed = 0, self._first_balls
        self._search = timeline["explanation"] and Search(timeline["explanation"])

    def backdrop(self, picture: Picture) -> None:
        camera, inks = self._camera, self._inks
        picture.box((0, 0), (camera.left, camera.bottom - 0.5), inks["gutter"])
        picture.box((0, camera.bottom), (WIDTH, HEIGHT), inks["gutter"])
        for value, x in camera.ticks(0):
            picture.line((x, 0), (x, camera.bottom), inks["grid"], 1)
            if x < WIDTH - camera.tick_room[0] / 3:
                picture.text((x, (camera.bottom + HEIGHT) / 2), str(value), 11, inks["tick"])
        for value, y in camera.ticks(1):
            picture.line((camera.left, y), (WIDTH, y), inks["grid"], 1)
            if y > 7:
                picture.text((camera.left - 7, y), str(value), 11, inks["tick"], "rm")

    def frame(self, picture: Picture, position: float) -> str:
        timeline, inks, told = self._timeline, self._inks, self._timeline["explanation"]
        made = min(max(position - (told["prelude"] if told else 0), 0), len(self._directions))
        hits, rolled = int(made), max(0, (made % 1 - timeline["windUp"]) / (1 - timeline["windUp"]))
        moment = self._search.at(int(np.ceil(position))) if self._search else None
        beat = moment.beat if moment else None
        with picture.sparing(self._camera.left, self._camera.bottom):
            if self._shaded and timeline["linked"]:
                self._join(picture, self._links(hits + (rolled > 0)), inks["link"], 1.5)
            if moment:
                self._paint_links(picture, moment, hits)
            pixels = self._pixels.copy()
            if self._shaded and rolled:
                path = self._path(hits)
                pixels[path] = self._collide(pixels[path], self._directions[hits], rolled)
            if self._shaded:
                self._paint_balls(picture, beat, hits, pixels)
            else:
                self._paint_dots(picture, hits)
            if self._is_labelled(hits):
                self._paint_labels(picture, hits, pixels, self._balls(hits))
            if moment:
                self._paint_marks(picture, moment)
            if made > hits:
                self._paint_hit(picture, hits)
            if position == timeline["steps"]:
                self._ring_survivors(picture)
            if timeline["fault"] and 0 <= made - timeline["fault"]["hit"] <= 1:
                self._paint_fault(picture)
        return self._caption(position, int(np.ceil(made)) - 1, moment)

    def overview(self, picture: Picture) -> str:
        timeline, hits, told = self._timeline, len(self._directions), self._timeline["explanation"]
        if told and not hits:
            return self.frame(picture, timeline["steps"])
        if not self._shaded:
            self._paint_dots(picture, 0)
        ordered = self._numbered or self._is_labelled(0)
        for hit in range(hits if ordered else 0):
            start, end = self._pixels[self._path(hit)[:2]]
            inset = np.sign(end - start) * (self._radius + 1)
            colour = blend(self._colour(None, hit), self.background, 0.2)
            picture.arrow(start + inset, end - inset, colour, self._radius / 8 + 0.3)
        for place, at in enumerate(self._pixels if self._shaded else []):
            order = place if self._numbered and place < hits else None
            self._ball(picture, at, self._colour(None, place), order, self._radius)
        if self._is_labelled(0):
            self._paint_labels(picture, 0, self._pixels, np.arange(hits))
        ringed = self._ring_survivors(picture)
        self._paint_fault(picture)
        sentences = {
            "Numbers give the order of the hits, arrows their direction.": ordered and hits,
            "Balls are coloured by group.": len(timeline["palette"]) > 1 and len(self._places),
            "Ringed places stay.": ringed,
            "Rows and columns are evenly spaced.": timeline["even"],
            "The faulty hit is red.": timeline["fault"],
        }
        return " ".join(sentence for sentence, holds in sentences.items() if holds)

    def _caption(self, position: float, hit: int, moment: Moment | None) -> str:
        timeline, told = self._timeline, moment.beat["caption"] if moment else ""
        captions, fault = timeline["captions"], timeline["fault"]
        if moment and moment.named:
            *children, ball = (str(self._first_balls[place] + 1) for place, _ in moment.named)
            return told.format(ball=ball, children=", ".join(children))
        if position == timeline["steps"] and captions["end"]:
            return captions["end"]
        if hit < 0:
            return told or captions["start"]
        pattern = told or (captions["faulty"] if fault and fault["hit"] == hit else captions["hit"])
        (x, y), left = self._places[hit], len(self._places) - hit - 1
        direction = timeline["directions"][self._directions[hit]]
        return pattern.format(hit=f"{hit + 1:,}", left=f"{left:,}", x=x, y=y, direction=direction)

    def _path(self, hit: int) -> Ints:
        move = np.append(self._places[hit], self._directions[hit])
        return hit + rules.chain(self._places[hit:], move)

    def _links(self, hits: int) -> Ints:
        pairs = []
        for along, lane in (self._places[hits:].T, self._places[hits:, ::-1].T):
            order = np.lexsort((along, lane))
            pairs.append(np.column_stack([order[:-1], order[1:]])[np.diff(lane[order]) == 0])
        links: Ints = hits + np.vstack(pairs)
        return links

    def _balls(self, hits: int) -> Ints:
        """The ball in each place. Frames come in order, so each goes on from the last."""
        done, balls = self._followed if self._followed[0] <= hits else (0, self._first_balls)
        balls = balls.copy()
        for path in map(self._path, range(done, hits)):
            balls[path[1:]] = balls[path[:-1]]
        self._followed = hits, balls
        return balls

    def _colour(self, beat: Beat | None, place: int) -> str:
        index = beat["labels"][place] if beat and "labels" in beat else self._colours[place]
        plain = index < 0 or (beat and beat.get("plain"))
        return self._inks["plain"] if plain else self._timeline["palette"][index]

    def _ball(
        self, picture: Picture, at: Point, colour: str, ball: int | None, radius: float
    ) -> None:
        picture.ball(at, radius, colour)
        if ball is not None:
            size = radius * self._sizes["numberToRadius"]
            picture.text(at, str(ball + 1), size, self._inks["number"], bold=True)

    def _ring(self, picture: Picture, at: Floats, colour: str, width: float) -> None:
        picture.ring(at, self._radius + self._sizes["ringGap"], colour, width)

    def _join(self, picture: Picture, pairs: Ints, colour: str, width: float) -> None:
        for start, end in self._pixels[pairs].tolist():
            picture.line(start, end, colour, width)

    def _arrow(self, picture: Picture, at: Floats, direction: int, colour: str) -> None:
        way = np.array(self._timeline["headings"][direction])
        start, tip = (at + way * (self._radius + reach) for reach in self._sizes["arrow"])
        ends = [start, *(tip - 7 * way + side * way[::-1] for side in (6, -6))]
        for ink, width in ((self._inks["outline"], 6), (colour, 3)):
            for end in ends:
                picture.line(end, tip, ink, width)
            picture.ring(tip, width / 4, ink, width / 2)

    def _paint_dots(self, picture: Picture, hits: int) -> None:
        side = max(self._radius * 1.7, self._sizes["leastDot"])
        picture.dots(self._pixels[hits:], self._colours[hits:], self._timeline["palette"], side)

    def _paint_balls(self, picture: Picture, beat: Beat | None, hits: int, pixels: Floats) -> None:
        balls = self._balls(hits) if self._numbered else None
        for at in pixels[: hits * self._numbered]:
            picture.ring(at, self._radius * 0.4, self._inks["emptied"], 1)
        for place, at in enumerate(pixels[hits:].tolist(), hits):
            ball = None if balls is None else balls[place]
            self._ball(picture, at, self._colour(beat, place), ball, self._radius)

    def _is_labelled(self, hits: int) -> bool:
        few = self._few and len(self._places) - hits <= self._timeline["mostLabelled"]
        return few and not self._numbered

    def _paint_labels(self, picture: Picture, hits: int, pixels: Floats, balls: Ints) -> None:
        """From left to right, each number goes on the first side of its ball that has room."""
        sizes, camera, taken = self._sizes, self._camera, self._pixels[hits:]
        half = np.array(sizes["labelReach"])
        offsets = sizes["labelSides"] * (self._radius + half + 1)
        reaches = np.broadcast_to(self._radius + half, taken.shape)
        low, high = np.array([camera.left, 0]) + half, np.array([WIDTH, camera.bottom]) - half
        for place in hits + np.argsort(self._pixels[hits : len(balls), 0], kind="stable"):
            spots = self._pixels[place] + offsets
            free = (np.abs(spots[:, None] - taken) >= reaches).any(axis=2).all(axis=1)
            for side in np.flatnonzero(free & ((low <= spots) & (spots <= high)).all(axis=1))[:1]:
                taken, reaches = np.vstack([taken, spots[side]]), np.vstack([reaches, 2 * half])
                at = pixels[place] + offsets[side]
                picture.box(at - half, at + half, self._inks["felt"][1])
                picture.text(at, str(balls[place] + 1), sizes["label"], self._inks["mark"])

    def _collide(self, pixels: Floats, direction: int, rolled: float) -> Floats:
        """Each ball sets off when the one behind touches it, and the last leaves the table."""
        way, camera = np.array(self._timeline["headings"][direction]), self._camera
        stops, knocks = (pixels - pixels[0]) @ way, len(pixels) - 1
        corners = np.array([[camera.left, 0], [WIDTH, camera.bottom]])
        end = ((corners - pixels[0]) @ way).max() + 2 * self._radius
        contact = min(2 * self._radius, self._timeline["slack"] * stops[-1] / knocks)
        fronts = rolled * (end - contact * knocks) + contact * np.arange(len(stops))
        moved: Floats = pixels[0] + fronts.clip(stops, [*stops[1:], end])[:, None] * way
        return moved

    def _paint_hit(self, picture: Picture, hit: int) -> None:
        at, direction = self._pixels[hit], self._directions[hit]
        if not self._shaded:
            far = at + np.array(self._timeline["headings"][direction]) * WIDTH
            picture.line(at, far, self._inks["tree"], 1)
        self._arrow(picture, at, direction, self._inks["mark"])

    def _ring_survivors(self, picture: Picture) -> bool:
        survivors = self._pixels[len(self._directions) :]
        ringed = self._timeline["staying"] and 0 < len(survivors) <= self._timeline["mostRinged"]
        for at in survivors if ringed else []:
            self._ring(picture, at, self._inks["mark"], 2)
        return ringed

    def _paint_fault(self, picture: Picture) -> None:
        if fault := self._timeline["fault"]:
            # A program may name any place at all, and Pillow takes only modest numbers.
            at = self._camera.pixels(np.array([fault["place"]]))[0].clip(-WIDTH, 2 * WIDTH)
            self._ring(picture, at, self._inks["warning"], 3)
            self._arrow(picture, at, fault["direction"], self._inks["warning"])

    def _paint_links(self, picture: Picture, moment: Moment, hits: int) -> None:
        beat, branches = moment.beat, moment.tree
        links = self._links(0) if "links" in beat else branches[:0]
        dashed = len(links) <= self._timeline["mostDashed"]
        for start, end in self._pixels[links]:
            length = np.hypot(*(end - start))
            dashes = np.arange(0, length, _DASH_PERIOD)[:, None] + [0, _DASH + 1]
            for parts in dashes.clip(max=length) / length if dashed else [[0, 1]]:
                first, last = (start + (end - start) * part for part in parts)
                picture.line(first, last, beat["links"], 1.5)
        width = min(4, self._radius / 2)
        self._join(picture, branches[branches[:, 0] >= hits], self._inks["tree"], width)
        if "pair" in beat:
            self._join(picture, np.array([beat["pair"]]), self._inks["notice"], 4)
        for at in self._pixels[moment.queue]:
            self._ring(picture, at, self._inks["notice"], 1.5)

    def _paint_marks(self, picture: Picture, moment: Moment) -> None:
        inks, sizes, pixels, beat = self._inks, self._sizes, self._pixels, moment.beat
        radius = self._radius if self._numbered else sizes["callout"]
        for place, side in moment.named:
            offset = [0.0, 0.0] if self._numbered or side is None else sizes["calloutOffsets"][side]
            at = pixels[place] + np.array(offset) * radius
            picture.line(pixels[place], at, inks["notice"], 1.5)
            self._ball(picture, at, self._colour(beat, place), self._first_balls[place], radius)
        current = moment.named[-1][0] if moment.named else beat.get("current")
        if current is not None:
            picture.ring(pixels[current], radius + sizes["ringGap"], inks["mark"], 3)
        for place, tag in enumerate(beat.get("tags", [])):
            at = pixels[place] + np.array(sizes["tagOffset"]) * radius
            picture.text(at, tag, radius, self._colour(beat, place), bold=True)
