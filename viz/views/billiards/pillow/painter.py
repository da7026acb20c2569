"""A billiards timeline, painted with Pillow. browser/frame.js paints the same on a canvas."""

from typing import cast

import numpy as np

from solvers.arrays import Floats, Ints
from solvers.billiards import rules
from solvers.i18n import _, paragraph
from viz.views.billiards.pillow.bfs import BfsState, BfsTrace
from viz.views.billiards.pillow.camera import Camera
from viz.views.billiards.timeline.schema import BilliardsTimeline, StepKind
from viz.views.billiards.timeline.style import COLOURS, STYLE
from viz.views.picture import HEIGHT, WIDTH, Picture, Point
from viz.views.timeline import Show, blend, unpacked

_DASH, _DASH_PERIOD = 4, 9


class BilliardsPainter:
    def __init__(self, show: Show) -> None:
        timeline = cast(BilliardsTimeline, show["timeline"])
        self._timeline, self._sizes = timeline, timeline["sizes"]
        self._camera = Camera(timeline)
        self.background = blend(COLOURS.felt[0], COLOURS.felt[1], 0.4)
        self._places, self._directions = self._camera.places, unpacked(timeline["direction"])
        self.frames_per_step = 9 if len(self._directions) else 1
        self._pixels, self._radius = self._camera.pixels(self._places), self._camera.radius
        self._colours = unpacked(timeline["group"]) % len(timeline["palette"])
        self._few = len(self._places) <= STYLE.mostShaded
        self._shaded = self._few and self._radius >= STYLE.shadedFrom
        self._numbered = self._shaded and self._radius >= self._sizes["numberedFrom"]
        self._first_balls = unpacked(timeline["ball"])
        self._tracked = 0, self._first_balls
        self._trace = timeline["explanation"] and BfsTrace(timeline["explanation"])

    def backdrop(self, picture: Picture) -> None:
        camera = self._camera
        picture.box((0, 0), (camera.left, camera.bottom - 0.5), COLOURS.gutter)
        picture.box((0, camera.bottom), (WIDTH, HEIGHT), COLOURS.gutter)
        for value, x in camera.ticks(0):
            picture.line((x, 0), (x, camera.bottom), COLOURS.grid, 1)
            if x < WIDTH - camera.tick_spacing[0] / 3:
                picture.text((x, (camera.bottom + HEIGHT) / 2), str(value), 11, COLOURS.tick)
        for value, y in camera.ticks(1):
            picture.line((camera.left, y), (WIDTH, y), COLOURS.grid, 1)
            if y > 7:
                picture.text((camera.left - 7, y), str(value), 11, COLOURS.tick, "rm")

    def frame(self, picture: Picture, position: float) -> str:
        timeline, explanation = self._timeline, self._timeline["explanation"]
        made = min(
            max(position - (explanation["stepsBeforeHits"] if explanation else 0), 0),
            len(self._directions),
        )
        hits, rolled = int(made), max(0, (made % 1 - STYLE.windUp) / (1 - STYLE.windUp))
        state = self._trace.at(int(np.ceil(position))) if self._trace else None
        kind = state.kind if state else None
        with picture.clipped(self._camera.left, self._camera.bottom):
            if self._shaded and timeline["showsLinks"]:
                self._join(picture, self._links(hits + (rolled > 0)), COLOURS.link, 1.5)
            if state:
                self._paint_links(picture, state, hits)
            pixels = self._pixels.copy()
            if self._shaded and rolled:
                path = self._path(hits)
                pixels[path] = self._collide(pixels[path], self._directions[hits], rolled)
            if self._shaded:
                self._paint_balls(picture, kind, hits, pixels)
            else:
                self._paint_dots(picture, hits)
            if self._is_labelled(hits):
                self._paint_labels(picture, hits, pixels, self._balls(hits))
            if state:
                self._paint_marks(picture, state)
            if made > hits:
                self._paint_hit(picture, hits)
            if position == timeline["steps"]:
                self._ring_survivors(picture)
            if timeline["fault"] and 0 <= made - timeline["fault"]["hit"] <= 1:
                self._paint_fault(picture)
        return self._caption(position, int(np.ceil(made)) - 1, state)

    def overview(self, picture: Picture) -> str:
        timeline, hits, explanation = (
            self._timeline,
            len(self._directions),
            self._timeline["explanation"],
        )
        if explanation and not hits:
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
            _("Numbers give the order of the hits, arrows their direction."): ordered and hits,
            _("Balls are coloured by group."): len(timeline["palette"]) > 1 and len(self._places),
            _("Ringed places stay."): ringed,
            _("Rows and columns are evenly spaced."): timeline["even"],
            _("The faulty hit is red."): timeline["fault"],
        }
        return paragraph(*(sentence for sentence, holds in sentences.items() if holds))

    def _caption(self, position: float, hit: int, state: BfsState | None) -> str:
        timeline, template = self._timeline, state.kind["caption"] if state else ""
        captions, fault = timeline["captions"], timeline["fault"]
        if state and state.named:
            *children, ball = (str(self._first_balls[place] + 1) for place, _side in state.named)
            return template.format(ball=ball, children=", ".join(children))
        if position == timeline["steps"] and captions["end"]:
            return captions["end"]
        if hit < 0:
            return template or captions["start"]
        template = template or (
            captions["faulty"] if fault and fault["hit"] == hit else captions["hit"]
        )
        (x, y), left = self._places[hit], len(self._places) - hit - 1
        direction = timeline["directions"][self._directions[hit]]
        return template.format(hit=f"{hit + 1:,}", left=f"{left:,}", x=x, y=y, direction=direction)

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
        done, balls = self._tracked if self._tracked[0] <= hits else (0, self._first_balls)
        balls = balls.copy()
        for path in map(self._path, range(done, hits)):
            balls[path[1:]] = balls[path[:-1]]
        self._tracked = hits, balls
        return balls

    def _colour(self, kind: StepKind | None, place: int) -> str:
        index = kind["labels"][place] if kind and "labels" in kind else self._colours[place]
        plain = index < 0 or (kind and kind.get("plain"))
        return COLOURS.plain if plain else self._timeline["palette"][index]

    def _ball(
        self, picture: Picture, at: Point, colour: str, ball: int | None, radius: float
    ) -> None:
        picture.ball(at, radius, colour)
        if ball is not None:
            size = radius * self._sizes["numberToRadius"]
            picture.text(at, str(ball + 1), size, COLOURS.number, bold=True)

    def _ring(self, picture: Picture, at: Floats, colour: str, width: float) -> None:
        picture.ring(at, self._radius + STYLE.ringGap, colour, width)

    def _join(self, picture: Picture, pairs: Ints, colour: str, width: float) -> None:
        for start, end in self._pixels[pairs].tolist():
            picture.line(start, end, colour, width)

    def _arrow(self, picture: Picture, at: Floats, direction: int, colour: str) -> None:
        way = np.array(self._timeline["headings"][direction])
        start, tip = (at + way * (self._radius + reach) for reach in STYLE.arrow)
        ends = [start, *(tip - 7 * way + side * way[::-1] for side in (6, -6))]
        for stroke, width in ((COLOURS.outline, 6), (colour, 3)):
            for end in ends:
                picture.line(end, tip, stroke, width)
            picture.ring(tip, width / 4, stroke, width / 2)

    def _paint_dots(self, picture: Picture, hits: int) -> None:
        side = max(self._radius * 1.7, self._sizes["leastDot"])
        picture.dots(self._pixels[hits:], self._colours[hits:], self._timeline["palette"], side)

    def _paint_balls(
        self, picture: Picture, kind: StepKind | None, hits: int, pixels: Floats
    ) -> None:
        balls = self._balls(hits) if self._numbered else None
        for at in pixels[:hits] if self._numbered else []:
            picture.ring(at, self._radius * 0.4, COLOURS.emptied, 1)
        for place, at in enumerate(pixels[hits:].tolist(), hits):
            ball = None if balls is None else balls[place]
            self._ball(picture, at, self._colour(kind, place), ball, self._radius)

    def _is_labelled(self, hits: int) -> bool:
        few = self._few and len(self._places) - hits <= STYLE.mostLabelled
        return few and not self._numbered

    def _paint_labels(self, picture: Picture, hits: int, pixels: Floats, balls: Ints) -> None:
        """From left to right, each number goes on the first side of its ball that has room."""
        camera, taken = self._camera, self._pixels[hits:]
        half = np.array(self._sizes["labelHalf"])
        offsets = np.array(STYLE.labelSides) * (self._radius + half + 1)
        reaches = np.broadcast_to(self._radius + half, taken.shape)
        low, high = np.array([camera.left, 0]) + half, np.array([WIDTH, camera.bottom]) - half
        for place in hits + np.argsort(self._pixels[hits : len(balls), 0], kind="stable"):
            spots = self._pixels[place] + offsets
            free = (np.abs(spots[:, None] - taken) >= reaches).any(axis=2).all(axis=1)
            for side in np.flatnonzero(free & ((low <= spots) & (spots <= high)).all(axis=1))[:1]:
                taken, reaches = np.vstack([taken, spots[side]]), np.vstack([reaches, 2 * half])
                at = pixels[place] + offsets[side]
                picture.box(at - half, at + half, COLOURS.felt[1])
                picture.text(at, str(balls[place] + 1), STYLE.labelHeight, COLOURS.highlight)

    def _collide(self, pixels: Floats, direction: int, rolled: float) -> Floats:
        """Each ball sets off when the one behind touches it, and the last leaves the table."""
        way, camera = np.array(self._timeline["headings"][direction]), self._camera
        stops, knocks = (pixels - pixels[0]) @ way, len(pixels) - 1
        corners = np.array([[camera.left, 0], [WIDTH, camera.bottom]])
        end = ((corners - pixels[0]) @ way).max() + 2 * self._radius
        contact = min(2 * self._radius, STYLE.mostContact * stops[-1] / knocks)
        fronts = rolled * (end - contact * knocks) + contact * np.arange(len(stops))
        moved: Floats = pixels[0] + fronts.clip(stops, [*stops[1:], end])[:, None] * way
        return moved

    def _paint_hit(self, picture: Picture, hit: int) -> None:
        at, direction = self._pixels[hit], self._directions[hit]
        if not self._shaded:
            far = at + np.array(self._timeline["headings"][direction]) * WIDTH
            picture.line(at, far, COLOURS.tree, 1)
        self._arrow(picture, at, direction, COLOURS.highlight)

    def _ring_survivors(self, picture: Picture) -> bool:
        survivors = self._pixels[len(self._directions) :]
        ringed = self._timeline["marksSurvivors"] and 0 < len(survivors) <= STYLE.mostRinged
        for at in survivors if ringed else []:
            self._ring(picture, at, COLOURS.highlight, 2)
        return ringed

    def _paint_fault(self, picture: Picture) -> None:
        if fault := self._timeline["fault"]:
            # A program may name any place at all, and Pillow takes only modest numbers.
            at = self._camera.pixels(np.array([fault["place"]]))[0].clip(-WIDTH, 2 * WIDTH)
            self._ring(picture, at, COLOURS.warning, 3)
            self._arrow(picture, at, fault["direction"], COLOURS.warning)

    def _paint_links(self, picture: Picture, state: BfsState, hits: int) -> None:
        kind, branches = state.kind, state.tree
        links = self._links(0) if "links" in kind else branches[:0]
        dashed = len(links) <= STYLE.mostDashed
        for start, end in self._pixels[links]:
            length = np.hypot(*(end - start))
            dashes = np.arange(0, length, _DASH_PERIOD)[:, None] + [0, _DASH + 1]
            for parts in dashes.clip(max=length) / length if dashed else [[0, 1]]:
                first, last = (start + (end - start) * part for part in parts)
                picture.line(first, last, kind["links"], 1.5)
        width = min(4, self._radius / 2)
        self._join(picture, branches[branches[:, 0] >= hits], COLOURS.tree, width)
        if "pair" in kind:
            self._join(picture, np.array([kind["pair"]]), COLOURS.accent, 4)
        for at in self._pixels[state.queue]:
            self._ring(picture, at, COLOURS.accent, 1.5)

    def _paint_marks(self, picture: Picture, state: BfsState) -> None:
        pixels, kind = self._pixels, state.kind
        radius = self._radius if self._numbered else self._sizes["callout"]
        for place, side in state.named:
            offset = [0.0, 0.0] if self._numbered or side is None else STYLE.calloutOffsets[side]
            at = pixels[place] + np.array(offset) * radius
            picture.line(pixels[place], at, COLOURS.accent, 1.5)
            self._ball(picture, at, self._colour(kind, place), self._first_balls[place], radius)
        current = state.named[-1][0] if state.named else kind.get("current")
        if current is not None:
            picture.ring(pixels[current], radius + STYLE.ringGap, COLOURS.highlight, 3)
        for place, tag in enumerate(kind.get("tags", [])):
            at = pixels[place] + np.array(STYLE.tagOffset) * radius
            picture.text(at, tag, radius, self._colour(kind, place), bold=True)
