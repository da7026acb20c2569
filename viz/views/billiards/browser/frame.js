// The table at one position of the playhead. pillow/painter.py paints the same with Pillow.
import { clamp, grouped } from "../../../player/dom.js";
import { _, filled } from "../../../player/i18n.js";
import { countBelow } from "./axis.js";
import { SPRITE_REACH } from "./canvas.js";

/** @import { BoardCanvas } from "./canvas.js" */
/** @import { Camera } from "./camera.js" */
/** @import { StepKind } from "./types.js" */

const DASH = [4, 5];
// What stands at a place, unless it is a ball that shows its number.
const [UNNUMBERED, EMPTIED, NOTHING] = [-1, -2, -3];

export class Frame {
  /** @param {Camera} camera @param {number} position */
  constructor(camera, position) {
    const { places, radius, visible } = camera;
    const { timeline } = places;
    const { explanation, sizes, style } = timeline;
    this.camera = camera;
    this.places = places;
    this.timeline = timeline;
    this.position = position;
    /** The hits made, with a fraction for one under way. */
    this.made = clamp(position - (explanation?.stepsBeforeHits ?? 0), 0, places.hits);
    this.hits = Math.floor(this.made);
    this.rolled = Math.max(0, ((this.made % 1) - style.windUp) / (1 - style.windUp));
    this.state = places.trace?.at(Math.ceil(position));
    this.kind = this.state?.kind;
    /** The places in sight that hold a ball. */
    this.standing = visible.subarray(countBelow(visible, this.hits));
    this.shaded = visible.length <= style.mostShaded && radius >= style.shadedFrom;
    const known = visible.length <= style.mostShaded && (timeline.tracksBalls || !this.made);
    /** Whether numbers are on the balls, or else beside them. */
    this.numbered = known && radius >= sizes.numberedFrom;
    this.labelled = known && !this.numbered && this.standing.length <= style.mostLabelled;
    const linked = this.shaded && timeline.showsLinks;
    /** The first place that is linked to its neighbours, if any is. */
    this.linkedFrom = linked ? this.hits + Number(this.rolled > 0) : undefined;
    this.moving = this.shaded && this.rolled ? this.#collide() : new Map();
  }

  get caption() {
    const { places, state } = this;
    const { captions, fault, directions, steps } = this.timeline;
    const hit = Math.ceil(this.made) - 1;
    if (state && state.turn >= 0) {
      const [ball, ...children] = this.numbersOf([state.turn, ...state.children]);
      return filled(state.kind.caption, { ball, children: children.join(", ") });
    }
    if (this.position === steps && captions.end) return captions.end;
    if (hit < 0) {
      const { start: text, advice: more } = captions;
      return state?.kind.caption ?? (more ? _("{text} {more}", { text, more }) : text);
    }
    const [x, y] = places.at(hit);
    const direction = directions[places.direction[hit]];
    const counts = { hit: grouped(hit + 1), left: grouped(places.count - hit - 1) };
    const template = state?.kind.caption ?? (fault?.hit === hit ? captions.faulty : captions.hit);
    return filled(template, { ...counts, x, y, direction });
  }

  /** The turns of the balls that wait in the search's queue. */
  get queue() {
    const { turn = -1, found = 0 } = this.state ?? {};
    return Array.from({ length: turn < 0 ? 0 : found - turn - 1 }, (_item, i) => turn + 1 + i);
  }

  /** @param {number[]} turns of the search @returns {number[]} their balls' numbers */
  numbersOf(turns) {
    const { ball, trace } = this.places;
    return trace ? turns.map((turn) => ball[trace.order[turn]] + 1) : [];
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

  /** Paints what lies under the balls. @param {BoardCanvas} canvas @param {boolean} editing */
  paintFelt(canvas, editing) {
    const { camera, places, kind, linkedFrom } = this;
    const { colours, style } = this.timeline;
    canvas.axes();
    canvas.clipToTable();
    if (linkedFrom !== undefined) canvas.links(places.links(linkedFrom), colours.link, 1.5);
    if (kind) this.#paintSearch(canvas, kind);
    if (!editing || !this.shaded || places.count - places.hits > style.mostRinged) return;
    for (let place = places.hits; place < places.count; place++) {
      canvas.ring(camera.pixelOf(place), `${colours.highlight}8c`, 1.5);
    }
  }

  /**
   * @param {BoardCanvas} canvas @param {number} place @param {number} content as in `contents`
   * @param {number} lit the group that stands out, or -1
   */
  paintPlace(canvas, place, content, lit) {
    const { camera, places, timeline } = this;
    const at = this.pixelOf(place);
    if (content === NOTHING || !camera.contains(at[0], at[1], camera.radius)) return;
    if (content === EMPTIED)
      return canvas.circle(at, camera.radius * 0.4, timeline.colours.emptied, 1);
    const alpha = lit < 0 || places.group[place] === lit ? 1 : 0.5;
    const ball = content === UNNUMBERED ? undefined : content;
    canvas.withAlpha(alpha, () => canvas.ball(at, this.#colour(place), ball));
  }

  /** The box that holds the rolling balls. */
  get lane() {
    const { left, width, bottom, radius } = this.camera;
    const [[x, y], half] = [this.camera.pixelOf(this.hits), radius * SPRITE_REACH];
    const [dx] = this.timeline.headings[this.places.direction[this.hits]];
    const box = dx ? [left, y - half, width, y + half] : [x - half, 0, x + half, bottom];
    return box.map((edge, at) => (at % 2 ? clamp(edge, 0, bottom) : clamp(edge, left, width)));
  }

  /** @param {BoardCanvas} canvas @param {number} lit */
  paintRolling(canvas, lit) {
    for (const place of this.moving.keys()) {
      this.paintPlace(canvas, place, this.numbered ? this.ballAt(place) : UNNUMBERED, lit);
    }
  }

  /** Paints what lies over the balls. @param {BoardCanvas} canvas */
  paintTop(canvas) {
    const { camera, places, hits, kind } = this;
    const { colours, marksSurvivors, steps, fault, style } = this.timeline;
    if (this.labelled) this.#paintLabels(canvas);
    if (kind) this.#paintMarks(canvas, kind);
    if (this.made > hits) {
      const at = camera.pixelOf(hits);
      const [dx, dy] = this.timeline.headings[places.direction[hits]];
      // Where balls are too small to follow, a streak stands for the hit.
      if (!this.shaded) canvas.lines([at, [at[0] + dx * 1e4, at[1] + dy * 1e4]], colours.tree, 1);
      canvas.arrow(at, places.direction[hits], colours.highlight);
    }
    if (marksSurvivors && this.position === steps && this.standing.length <= style.mostRinged) {
      for (const place of this.standing) canvas.ring(camera.pixelOf(place), colours.highlight, 2);
    }
    if (fault && this.made >= fault.hit && this.made <= fault.hit + 1) {
      const at = camera.pixel(fault.place);
      canvas.ring(at, colours.warning, 3);
      canvas.arrow(at, fault.direction, colours.warning);
    }
  }

  /** @param {number} place */
  #colour(place) {
    const { palette, colours } = this.timeline;
    const label = this.kind?.labels?.[place];
    if (this.kind?.plain || label === -1) return colours.plain;
    return label === undefined ? this.places.colour(place) : palette[label];
  }

  /** From left to right, each number goes on the first side of its ball that has room.
   * @param {BoardCanvas} canvas */
  #paintLabels(canvas) {
    const { camera, standing } = this;
    const { sizes, style } = this.timeline;
    const [{ radius }, half] = [camera, sizes.labelHalf];
    const taken = Array.from(standing, (place) => [...camera.pixelOf(place), radius, radius]);
    const isFree = (/** @type {number} */ x, /** @type {number} */ y) =>
      [-1, 1].every((way) => camera.contains(x + way * half[0], y + way * half[1])) &&
      taken.every(
        ([atX, atY, wide, tall]) =>
          Math.abs(atX - x) >= wide + half[0] || Math.abs(atY - y) >= tall + half[1],
      );
    const offsets = style.labelSides.map((side) =>
      side.map((way, axis) => way * (radius + half[axis] + 1)),
    );
    for (const place of [...standing].sort((a, b) => camera.px[a] - camera.px[b])) {
      const [[x, y], [nowX, nowY]] = [camera.pixelOf(place), this.pixelOf(place)];
      const [dx, dy] = offsets.find(([dx, dy]) => isFree(x + dx, y + dy)) ?? [];
      if (dx === undefined || !camera.contains(x, y)) continue;
      taken.push([x + dx, y + dy, ...half]);
      canvas.label([nowX + dx, nowY + dy], `${this.ballAt(place) + 1}`);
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
    const { mostContact } = this.timeline.style;
    const contact = Math.min(2 * radius, (mostContact * stops[knocks]) / knocks);
    const front = this.rolled * (stops[knocks + 1] - contact * knocks);
    return new Map(
      path.map((place, i) => {
        const along = clamp(front + contact * i, stops[i], stops[i + 1]);
        return [place, [x + dx * along, y + dy * along]];
      }),
    );
  }

  /** @param {BoardCanvas} canvas @param {StepKind} kind */
  #paintSearch(canvas, { links, pair }) {
    const { colours, style } = this.timeline;
    const { order = [], parent = [] } = this.places.trace ?? {};
    const pairs = this.places.links(0);
    if (links) canvas.links(pairs, links, 1.5, pairs.length <= style.mostDashed ? DASH : []);
    const found = order.slice(0, this.state?.found);
    const tree = Array.from(found, (place, turn) => [place, parent[turn]]);
    const branches = tree.filter(([place]) => place >= this.hits);
    canvas.links(branches, colours.tree, Math.min(4, this.camera.radius / 2));
    if (pair) canvas.links([pair], colours.accent, 4);
    for (const turn of this.queue)
      canvas.ring(this.camera.pixelOf(order[turn]), colours.accent, 1.5);
  }

  /** @param {BoardCanvas} canvas @param {StepKind} kind */
  #paintMarks(canvas, { current, tags = [] }) {
    const { camera } = this;
    const { colours, sizes, style } = this.timeline;
    const { order = [], side = [] } = this.places.trace ?? {};
    const { turn = -1, children = [] } = this.state ?? {};
    // A ball that the caption names shows its number, however small or crowded it is.
    const radius = this.numbered ? camera.radius : sizes.callout;
    for (const named of turn < 0 ? [] : [...children, turn]) {
      const [place, at] = [order[named], camera.pixelOf(order[named])];
      const [dx, dy] = this.numbered || named === turn ? [0, 0] : style.calloutOffsets[side[named]];
      const callout = [at[0] + dx * radius, at[1] + dy * radius];
      canvas.lines([at, callout], colours.accent, 1.5);
      canvas.ball(callout, this.#colour(place), this.places.ball[place], radius);
    }
    const ringed = turn < 0 ? current : order[turn];
    if (ringed !== undefined) {
      canvas.circle(camera.pixelOf(ringed), radius + style.ringGap, colours.highlight, 3);
    }
    tags.forEach((tag, place) => {
      const [x, y] = camera.pixelOf(place);
      const at = [x + radius * style.tagOffset[0], y + radius * style.tagOffset[1]];
      canvas.text(at, tag, `700 ${radius}px`, this.#colour(place));
    });
  }
}
