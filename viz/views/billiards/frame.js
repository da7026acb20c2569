// The table at one position of the playhead. painter.py paints the same with Pillow.
import { clamp, filled, grouped } from "../../player/dom.js";
import { countBelow } from "./axis.js";

/** @import { Brushes } from "./brushes.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Beat } from "./types.js" */

const DASH = [4, 5];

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
    this.numbered = this.shaded && radius >= sizes.numberedFrom && (timeline.followed || !this.made);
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

  /** @param {Brushes} brushes @param {number} lit the group that stands out, or -1 */
  paint(brushes, lit) {
    const { camera, places, hits, beat } = this;
    const { inks, linked, staying, steps, mostRinged, fault, sizes } = this.timeline;
    if (!this.shaded) brushes.dots(this.standing, lit);
    else if (linked) brushes.links(places.links(hits + Number(this.rolled > 0)), inks.link, 1.5);
    if (beat) this.#paintLinks(brushes, beat);
    if (this.shaded) this.#paintBalls(brushes, lit);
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

  /** @param {Brushes} brushes @param {number} lit */
  #paintBalls(brushes, lit) {
    const { camera, places, standing, moving } = this;
    const { visible, radius } = camera;
    const balls = this.numbered ? places.balls(this.hits) : undefined;
    const emptied = balls ? visible.subarray(0, visible.length - standing.length) : [];
    for (const place of emptied) {
      brushes.ring(camera.pixelOf(place), this.timeline.inks.emptied, 1, radius * 0.4);
    }
    const resting = standing.filter((place) => !moving.has(place));
    for (const place of [...resting, ...moving.keys()]) {
      const at = this.pixelOf(place);
      if (!camera.holds(at[0], at[1], radius)) continue;
      brushes.context.globalAlpha = lit < 0 || places.group[place] === lit ? 1 : 0.5;
      brushes.ball(at, this.#colour(place), balls?.[place]);
    }
    brushes.context.globalAlpha = 1;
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
  #paintLinks(brushes, { links, pair }) {
    const { inks } = this.timeline;
    const { order = [], parent = [] } = this.places.search ?? {};
    if (links) brushes.links(this.places.links(0), links, 1.5, DASH);
    const tree = Array.from(order.slice(0, this.told?.found), (place, turn) => [place, parent[turn]]);
    const branches = tree.filter(([place]) => place >= this.hits);
    brushes.links(branches, inks.tree, Math.min(4, this.camera.radius / 2));
    if (pair) brushes.links([pair], inks.notice, 4);
  }

  /** @param {Brushes} brushes @param {Beat} beat */
  #paintMarks(brushes, { current, tags = [] }) {
    const { camera } = this;
    const { inks, sizes } = this.timeline;
    const { order = [], side = [] } = this.places.search ?? {};
    const { turn = -1, children = [] } = this.told ?? {};
    for (const waiting of this.queue) brushes.ring(camera.pixelOf(order[waiting]), inks.notice, 1.5);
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
