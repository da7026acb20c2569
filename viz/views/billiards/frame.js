// The table at one position of the playhead. painter.py paints the same with Pillow.
import { clamp, filled, grouped } from "../../player/dom.js";
import { countBelow } from "./axis.js";
import { SHADOWED } from "./brushes.js";

/** @import { Brushes } from "./brushes.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Beat } from "./types.js" */

const DASH = [4, 5];
// What stands at a place, unless it is a ball that shows its number.
const [UNNUMBERED, EMPTIED, NOTHING] = [-1, -2, -3];

export class Frame {
  /** @param {Camera} camera @param {number} position */
  constructor(camera, position) {
    const { places, radius, visible } = camera;
    const { timeline } = places;
    const { explanation, sizes, windUp } = timeline;
    this.camera = camera;
    this.places = places;
    this.timeline = timeline;
    this.position = position;
    /** The hits made, with a fraction for one under way. */
    this.made = clamp(position - (explanation?.prelude ?? 0), 0, places.hits);
    this.hits = Math.floor(this.made);
    this.rolled = Math.max(0, ((this.made % 1) - windUp) / (1 - windUp));
    this.told = places.search?.at(Math.ceil(position));
    this.beat = this.told?.beat;
    /** The places in sight that hold a ball. */
    this.standing = visible.subarray(countBelow(visible, this.hits));
    this.shaded = visible.length <= timeline.mostShaded && radius >= sizes.shadedFrom;
    const known = visible.length <= timeline.mostShaded && (timeline.followed || !this.made);
    /** Whether numbers are on the balls, or else beside them. */
    this.numbered = known && radius >= sizes.numberedFrom;
    this.labelled = known && !this.numbered && this.standing.length <= timeline.mostLabelled;
    /** The first place that is linked to its neighbours, if any is. */
    this.linkedFrom = this.shaded && timeline.linked ? this.hits + Number(this.rolled > 0) : undefined;
    this.moving = this.shaded && this.rolled ? this.#collide() : new Map();
  }

  get caption() {
    const { places, told } = this;
    const { captions, fault, directions, steps } = this.timeline;
    const hit = Math.ceil(this.made) - 1;
    if (told && told.turn >= 0) {
      const [ball, ...children] = this.numbersOf([told.turn, ...told.children]);
      return filled(told.beat.caption, { ball, children: children.join(", ") });
    }
    if (this.position === steps && captions.end) return captions.end;
    if (hit < 0) return told?.beat.caption ?? `${captions.start} ${captions.advice}`.trim();
    const [x, y] = places.at(hit);
    const direction = directions[places.direction[hit]];
    const counts = { hit: grouped(hit + 1), left: grouped(places.count - hit - 1) };
    const pattern = told?.beat.caption ?? (fault?.hit === hit ? captions.faulty : captions.hit);
    return filled(pattern, { ...counts, x, y, direction });
  }

  /** The turns of the balls that wait in the search's queue. */
  get queue() {
    const { turn = -1, found = 0 } = this.told ?? {};
    return Array.from({ length: turn < 0 ? 0 : found - turn - 1 }, (_, index) => turn + 1 + index);
  }

  /** @param {number[]} turns of the search @returns {number[]} their balls' numbers */
  numbersOf(turns) {
    const { ball, search } = this.places;
    return search ? turns.map((turn) => ball[search.order[turn]] + 1) : [];
  }

  /** @param {number} point @returns {number} the place of that ball, or -1 if it has rolled off */
  placeOf(point) {
    return point < 0 ? -1 : this.places.balls(this.hits).indexOf(point, this.hits);
  }

  /** @param {number} place @returns {number} the ball there */
  ballAt(place) {
    return this.places.balls(this.hits)[place];
  }

  /** @param {number} place @returns {number[]} where its ball is, which may be on its way */
  pixelOf(place) {
    return this.moving.get(place) ?? this.camera.pixelOf(place);
  }

  /** What stands still at each place in sight: a ball, if it shows its number, or a code. */
  get contents() {
    const { hits, moving } = this;
    const balls = this.numbered ? this.places.balls(hits) : undefined;
    return this.camera.visible.map((place) => {
      if (place < hits) return balls ? EMPTIED : NOTHING;
      return moving.has(place) ? NOTHING : (balls?.[place] ?? UNNUMBERED);
    });
  }

  /** All that lies under the balls. @param {Brushes} brushes @param {boolean} editing */
  paintFelt(brushes, editing) {
    const { camera, places, beat, linkedFrom } = this;
    const { inks, mostRinged } = this.timeline;
    brushes.axes();
    brushes.spareGutters();
    if (linkedFrom !== undefined) brushes.links(places.links(linkedFrom), inks.link, 1.5);
    if (beat) this.#paintSearch(brushes, beat);
    if (!editing || !this.shaded || places.count - places.hits > mostRinged) return;
    for (let place = places.hits; place < places.count; place++) {
      brushes.ring(camera.pixelOf(place), `${inks.mark}8c`, 1.5);
    }
  }

  /**
   * @param {Brushes} brushes @param {number} place @param {number} content as in `contents`
   * @param {number} lit the group that stands out, or -1
   */
  paintPlace(brushes, place, content, lit) {
    const { camera, places, timeline } = this;
    const at = this.pixelOf(place);
    if (content === NOTHING || !camera.holds(at[0], at[1], camera.radius)) return;
    if (content === EMPTIED) return brushes.ring(at, timeline.inks.emptied, 1, camera.radius * 0.4);
    brushes.context.globalAlpha = lit < 0 || places.group[place] === lit ? 1 : 0.5;
    brushes.ball(at, this.#colour(place), content === UNNUMBERED ? undefined : content);
    brushes.context.globalAlpha = 1;
  }

  /** The box that holds the rolling balls. */
  get lane() {
    const { left, width, bottom, radius } = this.camera;
    const [[x, y], half] = [this.camera.pixelOf(this.hits), radius * SHADOWED];
    const [dx] = this.timeline.headings[this.places.direction[this.hits]];
    const box = dx ? [left, y - half, width, y + half] : [x - half, 0, x + half, bottom];
    return box.map((edge, at) => (at % 2 ? clamp(edge, 0, bottom) : clamp(edge, left, width)));
  }

  /** @param {Brushes} brushes @param {number} lit */
  paintRolling(brushes, lit) {
    for (const place of this.moving.keys()) {
      this.paintPlace(brushes, place, this.numbered ? this.ballAt(place) : UNNUMBERED, lit);
    }
  }

  /** All that lies over the balls. @param {Brushes} brushes */
  paintTop(brushes) {
    const { camera, places, hits, beat } = this;
    const { inks, staying, steps, mostRinged, fault, sizes } = this.timeline;
    if (this.labelled) this.#paintLabels(brushes);
    if (beat) this.#paintMarks(brushes, beat);
    if (this.made > hits) {
      const at = camera.pixelOf(hits);
      const [dx, dy] = this.timeline.headings[places.direction[hits]];
      // Where balls are too small to follow, a streak stands for the hit.
      if (!this.shaded) brushes.lines([[...at, at[0] + dx * 1e4, at[1] + dy * 1e4]], inks.tree, 1);
      brushes.arrow(at, places.direction[hits], inks.mark);
    }
    if (staying && this.position === steps && this.standing.length <= mostRinged) {
      for (const place of this.standing) brushes.ring(camera.pixelOf(place), inks.mark, 2);
    }
    if (fault && this.made >= fault.hit && this.made <= fault.hit + 1) {
      const at = camera.pixel(fault.place);
      brushes.ring(at, inks.warning, 3, camera.radius + sizes.ringGap);
      brushes.arrow(at, fault.direction, inks.warning);
    }
  }

  /** @param {number} place */
  #colour(place) {
    const { palette, inks } = this.timeline;
    const label = this.beat?.labels?.[place];
    if (this.beat?.plain || label === -1) return inks.plain;
    return label === undefined ? this.places.colour(place) : palette[label];
  }

  /** From left to right, each number goes on the first side of its ball that has room.
   * @param {Brushes} brushes */
  #paintLabels(brushes) {
    const { camera, standing } = this;
    const { sizes } = this.timeline;
    const [{ radius }, half] = [camera, sizes.labelReach];
    const taken = Array.from(standing, (place) => [...camera.pixelOf(place), radius, radius]);
    const isFree = (/** @type {number} */ x, /** @type {number} */ y) =>
      [-1, 1].every((way) => camera.holds(x + way * half[0], y + way * half[1])) &&
      taken.every(
        ([atX, atY, wide, tall]) =>
          Math.abs(atX - x) >= wide + half[0] || Math.abs(atY - y) >= tall + half[1],
      );
    const offsets = sizes.labelSides.map((side) =>
      side.map((way, axis) => way * (radius + half[axis] + 1)),
    );
    for (const place of [...standing].sort((a, b) => camera.px[a] - camera.px[b])) {
      const [[x, y], [nowX, nowY]] = [camera.pixelOf(place), this.pixelOf(place)];
      const [dx, dy] = offsets.find(([dx, dy]) => isFree(x + dx, y + dy)) ?? [];
      if (dx === undefined || !camera.holds(x, y)) continue;
      taken.push([x + dx, y + dy, ...half]);
      brushes.label([nowX + dx, nowY + dy], `${this.ballAt(place) + 1}`);
    }
  }

  /** A Newton's cradle: each ball sets off when the one behind touches it.
   * @returns {Map<number, number[]>} the pixel of each place's ball along the hit's path */
  #collide() {
    const { px, py, radius, width, left, bottom } = this.camera;
    const path = this.places.path(this.hits);
    const [dx, dy] = this.timeline.headings[this.places.direction[this.hits]];
    const [x, y] = this.camera.pixelOf(this.hits);
    const stops = path.map((place) => (px[place] - x) * dx + (py[place] - y) * dy);
    const knocks = path.length - 1;
    const edge = dx ? (dx > 0 ? width - x : x - left) : dy > 0 ? bottom - y : y;
    stops.push(Math.max(edge, stops[knocks]) + 2 * radius);
    const contact = Math.min(2 * radius, (this.timeline.slack * stops[knocks]) / knocks);
    const front = this.rolled * (stops[knocks + 1] - contact * knocks);
    return new Map(
      path.map((place, i) => {
        const along = clamp(front + contact * i, stops[i], stops[i + 1]);
        return [place, [x + dx * along, y + dy * along]];
      }),
    );
  }

  /** @param {Brushes} brushes @param {Beat} beat */
  #paintSearch(brushes, { links, pair }) {
    const { inks, mostDashed } = this.timeline;
    const { order = [], parent = [] } = this.places.search ?? {};
    const pairs = this.places.links(0);
    if (links) brushes.links(pairs, links, 1.5, pairs.length <= mostDashed ? DASH : []);
    const tree = Array.from(order.slice(0, this.told?.found), (place, turn) => [place, parent[turn]]);
    const branches = tree.filter(([place]) => place >= this.hits);
    brushes.links(branches, inks.tree, Math.min(4, this.camera.radius / 2));
    if (pair) brushes.links([pair], inks.notice, 4);
    for (const turn of this.queue) brushes.ring(this.camera.pixelOf(order[turn]), inks.notice, 1.5);
  }

  /** @param {Brushes} brushes @param {Beat} beat */
  #paintMarks(brushes, { current, tags = [] }) {
    const { camera } = this;
    const { inks, sizes } = this.timeline;
    const { order = [], side = [] } = this.places.search ?? {};
    const { turn = -1, children = [] } = this.told ?? {};
    // A ball that the caption names shows its number, however small or crowded it is.
    const radius = this.numbered ? camera.radius : sizes.callout;
    for (const named of turn < 0 ? [] : [...children, turn]) {
      const [place, at] = [order[named], camera.pixelOf(order[named])];
      const [dx, dy] = this.numbered || named === turn ? [0, 0] : sizes.calloutOffsets[side[named]];
      const callout = [at[0] + dx * radius, at[1] + dy * radius];
      brushes.lines([[...at, ...callout]], inks.notice, 1.5);
      brushes.ball(callout, this.#colour(place), this.places.ball[place], radius);
    }
    const ringed = turn < 0 ? current : order[turn];
    if (ringed !== undefined) {
      brushes.ring(camera.pixelOf(ringed), inks.mark, 3, radius + sizes.ringGap);
    }
    tags.forEach((tag, place) => {
      const [x, y] = camera.pixelOf(place);
      const at = [x + radius * sizes.tagOffset[0], y + radius * sizes.tagOffset[1]];
      brushes.text(at, tag, `700 ${radius}px`, this.#colour(place));
    });
  }
}
