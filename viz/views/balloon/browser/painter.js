// Paints a timeline on a canvas. pillow/painter.py does the same with Pillow, for exports.
import { clamp } from "../../../player/dom.js";
import { DARK_TEXT } from "./canvas.js";
import { between } from "./camera.js";
import { covers, clustersOf } from "./pane.js";

/** @import { Ints } from "../../../player/dom.js" */
/** @import { BalloonCanvas } from "./canvas.js" */
/** @import { Labels } from "./labels.js" */
/** @import { Pane, Marker } from "./pane.js" */
/**
 * @typedef {object} Highlights
 * @property {number[]} aim the two ends of a shot that is being considered, or nothing
 * @property {number[]} ringed balloons
 * @property {Map<number, string>} named balloons, with what to write beside them
 */

/** Paints what never moves. Plotly draws the same once it has loaded.
 * @param {BalloonCanvas} canvas @param {Pane} pane */
export function paintBackdrop(canvas, pane) {
  const { half, ticks, strokes } = pane.region;
  const { style } = pane.timeline;
  const far = pane.farCorner;
  for (const wall of [0, 1, 2]) {
    const [first, second] = [(wall + 1) % 3, (wall + 2) % 3];
    /** @type {(a: number, b: number) => number[]} */
    const on = (a, b) => pane.pixel(far.with(first, a).with(second, b));
    const [a, b] = [half[first], half[second]];
    canvas.polygon([on(-a, -b), on(a, -b), on(a, b), on(-a, b)], style.walls[wall]);
    const grid = [
      ...ticks[first].flatMap(({ at }) => [on(at, -b), on(at, b)]),
      ...ticks[second].flatMap(({ at }) => [on(-a, at), on(a, at)]),
    ];
    canvas.lines(grid, style.grid, 1);
  }
  for (const { colour, width, places } of strokes) {
    const ends = places.map((place) => pane.pixel(place));
    canvas.lines(ends, colour, width);
  }
  for (const { x, y, dot } of pane.markers) canvas.disc([x, y], style.dotRadius, dot);
}

/** Paints everything that moves, at one position. */
export class Painter {
  /** @param {BalloonCanvas} canvas @param {Pane[]} panes
   * @param {Ints} poppedBy @param {number} position */
  constructor(canvas, panes, poppedBy, position) {
    this.canvas = canvas;
    this.panes = panes;
    this.poppedBy = poppedBy;
    this.position = position;
    this.timeline = panes[0].timeline;
    this.style = this.timeline.style;
  }

  /** @param {Labels[]} labels for each pane @param {Highlights} highlights */
  paint(labels, highlights) {
    const { canvas, style } = this;
    this.panes.forEach((pane, index) => {
      canvas.context.save();
      if (index) this.beginInset(pane);
      for (const { x, y, text } of labels[index].axes) {
        if ("xyz".includes(text)) canvas.write([x, y], text, 14, style.neutral, 700);
        else canvas.write([x, y], text, 11, style.text, 400);
      }
      this.shadows(pane);
      this.clusters(pane);
      this.shots(pane);
      this.aim(pane, highlights.aim);
      for (const marker of pane.markers) this.balloon(marker);
      for (const marker of pane.markers) this.burst(marker);
      this.tags(labels[index]);
      this.highlight(pane, labels[index], highlights);
      if (index) this.title(pane);
      canvas.context.restore();
    });
    this.gains();
  }

  /** Paints an inset's card and backdrop, and clips to it. @param {Pane} pane */
  beginInset(pane) {
    const { canvas, style } = this;
    const { x, y, width, height } = pane.frame;
    canvas.context.beginPath();
    canvas.context.roundRect(x, y, width, height, 10);
    canvas.stroke(style.grid, 3);
    canvas.fill(style.card);
    canvas.context.clip();
    paintBackdrop(canvas, pane);
  }

  /** @param {Pane} pane */
  title({ frame, region }) {
    const { card, text } = this.style;
    this.canvas.write([frame.x + frame.width / 2, frame.y + 13], region.name, 11, text, 600, card);
  }

  /** A ring around each cluster, tied to its inset if it has one. @param {Pane} pane */
  clusters(pane) {
    const { canvas, style } = this;
    for (const cluster of clustersOf(this.timeline, pane.index)) {
      const [x, y, radius] = pane.circleOf(cluster);
      canvas.circle([x, y], radius, style.text, 1.2);
      const card = this.panes.find((inset) => inset.index === cluster)?.frame;
      if (!card || x + radius > card.x) continue;
      const to = [card.x, card.y + card.height / 2];
      const from = between([x, y], to, radius / Math.hypot(to[0] - x, to[1] - y));
      canvas.withAlpha(0.6, () => canvas.lines([from, to], style.text, 1, [2, 4]));
    }
  }

  /** @param {Pane} pane */
  shadows(pane) {
    if (!pane.region.shadows) return;
    const squash = Math.max(0.2, Math.sin(pane.pose.tilt));
    for (const { place, radius, burst } of pane.markers) {
      const [x, y] = pane.pixel(place.with(2, -pane.region.half[2]));
      const size = this.position < burst ? 0.8 * radius : 2.5;
      this.canvas.disc([x, y], size, this.style.shadow, squash);
    }
  }

  /** @param {Pane} pane */
  shots(pane) {
    const { canvas, position } = this;
    const { shots, motion } = this.timeline;
    pane.ends.slice(0, Math.ceil(position)).forEach((ends, shot) => {
      const part = Math.min(1, (position - shot - motion.launch) / motion.flight);
      if (!ends.length || part <= 0) return;
      const { colour } = shots[shot];
      const [start, tip] = [ends[0], between(ends[0], ends[1], part)].map((end) => pane.pixel(end));
      const glow = clamp((shot + 1 - position) / 0.3, 0, 1);
      if (glow) canvas.withAlpha(0.22 * glow, () => canvas.lines([start, tip], colour, 10));
      canvas.lines([start, tip], colour, 2 + 1.5 * glow);
      const angle = Math.atan2(tip[1] - start[1], tip[0] - start[0]);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((side) => side * (8 + 6 * glow));
      const head = this.style.dart.map(([a, b]) => [
        tip[0] + a * cos - b * sin,
        tip[1] + a * sin + b * cos,
      ]);
      canvas.polygon(head, part < 1 ? this.style.highlight : colour);
    });
  }

  /** @param {Pane} pane @param {number[]} aim */
  aim(pane, aim) {
    if (aim[0] === aim[1]) return;
    const ends = pane.sightLine(aim);
    this.canvas.withAlpha(0.85, () => this.canvas.lines(ends, this.style.highlight, 1.5, [7, 6]));
  }

  /** @param {number} balloon @returns {string} */
  colour(balloon) {
    const shot = this.poppedBy[balloon];
    const known = shot >= 0 && (this.timeline.showsPlan || this.position > shot);
    return known ? this.timeline.shots[shot].colour : this.style.neutral;
  }

  /** @param {Marker} marker */
  balloon({ balloon, x, y, radius, burst }) {
    const { canvas, style, position, timeline } = this;
    const colour = this.colour(balloon);
    const name = timeline.names[balloon] ?? `${balloon + 1}`;
    const size = radius * Math.min(1, 2.5 / name.length);
    const numbered = size >= style.numberedFrom;
    if (position >= burst) {
      if (!numbered) return;
      canvas.disc([x, y], Math.max(8, 0.66 * radius), style.card);
      canvas.circle([x, y], Math.max(8, 0.66 * radius), colour, 1.3);
      return canvas.write([x, y], name, Math.max(9, 0.7 * size), colour);
    }
    const swollen = 1 + 0.25 * Math.max(0, 1 - (burst - position) / timeline.motion.swell);
    canvas.balloon([x, y], radius * swollen, colour, style.outline);
    if (numbered) canvas.write([x, y], name, Math.max(10, size), DARK_TEXT);
    if (timeline.marksUnpopped && this.poppedBy[balloon] < 0) {
      canvas.circle([x, y + 0.1 * radius], 1.35 * radius + 1, style.unpopped, numbered ? 2 : 1);
    }
  }

  /** @param {Marker} marker */
  burst({ balloon, x, y, radius, burst }) {
    const { canvas, style } = this;
    const age = (this.position - burst) / this.timeline.motion.burst;
    if (age < 0 || age >= 1) return;
    const colour = this.colour(balloon);
    const spread = 1 - (1 - age) ** 3;
    const large = radius >= style.numberedFrom;
    const shards = style.shards[Number(large)];
    canvas.withAlpha(1 - age ** 2, () => {
      if (large)
        canvas.circle([x, y], radius * (1 + 0.9 * spread), style.highlight, 0.3 + 2 * (1 - spread));
      for (let shard = 0; shard < shards; shard++) {
        const angle = (2 * Math.PI * shard) / shards + balloon;
        const far = Math.max(6, radius) * (0.7 + (1.5 + 0.5 * (shard % 3)) * spread);
        const size = Math.max(2.5, radius * 0.42) * (1 - 0.6 * age);
        const middle = polar([x, y + radius * age ** 2], far, angle);
        const corners = [0, 2.3, 4].map((turn) => polar(middle, size, turn + angle + 4 * age));
        canvas.polygon(corners, colour);
      }
    });
  }

  /** @param {Labels} labels */
  tags(labels) {
    const { shots, showsPlan } = this.timeline;
    labels.shots.forEach((label, shot) => {
      if (label && (showsPlan || this.position > shot))
        this.canvas.tag(label, shots[shot].colour, DARK_TEXT);
    });
    const { card, highlight } = this.style;
    for (const label of labels.annotations) this.canvas.tag(label, card, highlight);
  }

  /** @param {Pane} pane @param {Labels} labels @param {Highlights} highlights */
  highlight(pane, labels, { ringed, named }) {
    const { canvas, style } = this;
    for (const balloon of new Set([...ringed, ...named.keys()])) {
      const marker = pane.find(balloon);
      if (!marker) continue;
      const { x, y, radius } = marker;
      this.balloon(marker); // again, in front of the others
      canvas.circle([x, y + 0.1 * radius], 1.35 * radius + 2, style.card, 5);
      canvas.circle([x, y + 0.1 * radius], 1.35 * radius + 2, style.highlight, 2.2);
    }
    for (const [balloon, text] of named) {
      const [best, marker] = bestView(this.panes, balloon) ?? [];
      const label = best === pane && marker && labels.beside(marker, text);
      if (label) canvas.tag(label, style.highlight, DARK_TEXT);
    }
  }

  /** Points rise from each burst, hang a moment, and fly to the tally. */
  gains() {
    const { shots, motion } = this.timeline;
    const shot = Math.floor(this.position);
    for (const { balloon, text } of shots[shot]?.gains ?? []) {
      const marker = bestView(this.panes, balloon)?.[1];
      if (!marker || this.position < marker.burst || this.position >= shot + motion.scored) continue;
      const rise = 1 - (1 - Math.min(1, (this.position - marker.burst) / motion.burst)) ** 2;
      const flown = (this.position - shot - motion.leave) / (motion.scored - motion.leave);
      const risen = [marker.x, marker.y - rise * (marker.radius + 16)];
      const at = between(risen, this.style.tallyAt, Math.max(0, flown) ** 2);
      this.canvas.write(at, text, 17, shots[shot].colour, 700, this.style.card);
    }
  }
}

/** @param {number[]} from @param {number} distance @param {number} angle @returns {number[]} */
const polar = ([x, y], distance, angle) => [
  x + distance * Math.cos(angle),
  y + distance * Math.sin(angle),
];

/** Finds where a balloon is seen best: in an inset if it has one.
 * @param {Pane[]} panes @param {number} balloon @returns {[Pane, Marker] | undefined} */
export function bestView(panes, balloon) {
  for (const pane of panes.toReversed()) {
    const marker = pane.find(balloon);
    if (marker && (pane === panes[0] || covers(pane.frame, marker.x, marker.y)))
      return [pane, marker];
  }
  return undefined;
}
