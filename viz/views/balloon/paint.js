// Paints a timeline on a canvas. painter.py does the same with Pillow, for exports.
import { clamp } from "../../player/dom.js";
import { DARK_INK } from "./brushes.js";
import { between } from "./camera.js";
import { covers, crowdsOf } from "./pane.js";

/** @import { Ints } from "../../player/dom.js" */
/** @import { Brushes } from "./brushes.js" */
/** @import { Labels } from "./labels.js" */
/** @import { Pane, Spot } from "./pane.js" */
/**
 * @typedef {object} Attention
 * @property {number[]} aim the two ends of a shot that is being considered, or nothing
 * @property {number[]} ringed balloons
 * @property {Map<number, string>} named balloons, with what to write beside them
 */

/** What stands still. Plotly draws the same once it is up.
 * @param {Brushes} brushes @param {Pane} pane */
export function paintStills(brushes, pane) {
  const { half, ticks, strokes } = pane.room;
  const { look } = pane.timeline;
  const far = pane.farCorner;
  for (const wall of [0, 1, 2]) {
    const [first, second] = [(wall + 1) % 3, (wall + 2) % 3];
    /** @type {(a: number, b: number) => number[]} */
    const on = (a, b) => pane.pixel(far.with(first, a).with(second, b));
    const [a, b] = [half[first], half[second]];
    brushes.polygon([on(-a, -b), on(a, -b), on(a, b), on(-a, b)], look.walls[wall]);
    const grid = [
      ...ticks[first].flatMap(({ at }) => [on(at, -b), on(at, b)]),
      ...ticks[second].flatMap(({ at }) => [on(-a, at), on(a, at)]),
    ];
    brushes.lines(grid, look.grid, 1);
  }
  for (const { colour, width, places } of strokes) {
    brushes.lines(
      places.map((place) => pane.pixel(place)),
      colour,
      width,
    );
  }
  for (const { x, y, mark } of pane.spots) brushes.disc(x, y, look.markPixels, mark);
}

/** One picture of everything that moves. */
export class Frame {
  /** @param {Brushes} brushes @param {Pane[]} panes @param {Ints} poppedBy @param {number} position */
  constructor(brushes, panes, poppedBy, position) {
    this.brushes = brushes;
    this.panes = panes;
    this.poppedBy = poppedBy;
    this.position = position;
    this.timeline = panes[0].timeline;
    this.look = this.timeline.look;
  }

  /** @param {Labels[]} labels for each pane @param {Attention} attention */
  paint(labels, attention) {
    const { brushes, look } = this;
    this.panes.forEach((pane, index) => {
      brushes.context.save();
      if (index) this.openLens(pane);
      for (const { x, y, text } of labels[index].axes) {
        const isName = "xyz".includes(text);
        brushes.text(
          x,
          y,
          text,
          isName ? 14 : 11,
          isName ? look.waiting : look.ink,
          isName ? 700 : 400,
        );
      }
      this.shadows(pane);
      this.crowds(pane);
      this.shots(pane);
      this.aim(pane, attention.aim);
      for (const spot of pane.spots) this.balloon(spot);
      for (const spot of pane.spots) this.burst(spot);
      this.tags(labels[index]);
      this.attend(pane, labels[index], attention);
      if (index) this.title(pane);
      brushes.context.restore();
    });
    this.gains();
  }

  /** @param {Pane} pane */
  openLens(pane) {
    const { brushes, look } = this;
    const { x, y, width, height } = pane.frame;
    brushes.context.beginPath();
    brushes.context.roundRect(x, y, width, height, 10);
    brushes.stroke(look.grid, 3, []);
    brushes.context.fillStyle = look.card;
    brushes.context.fill();
    brushes.context.clip();
    paintStills(brushes, pane);
  }

  /** @param {Pane} pane */
  title({ frame, room }) {
    const { card, ink } = this.look;
    this.brushes.text(frame.x + frame.width / 2, frame.y + 13, room.name, 11, ink, 600, card);
  }

  /** A ring around each crowd, tied to its lens if it has one. @param {Pane} pane */
  crowds(pane) {
    const { brushes, look } = this;
    for (const crowd of crowdsOf(this.timeline, pane.index)) {
      const [x, y, radius] = pane.circleOf(crowd);
      brushes.ring(x, y, radius, look.ink, 1.2);
      const card = this.panes.find((lens) => lens.index === crowd)?.frame;
      if (!card || x + radius > card.x) continue;
      const to = [card.x, card.y + card.height / 2];
      const from = between([x, y], to, radius / Math.hypot(to[0] - x, to[1] - y));
      brushes.faintly(0.6, () => brushes.lines([from, to], look.ink, 1, [2, 4]));
    }
  }

  /** @param {Pane} pane */
  shadows(pane) {
    if (!pane.room.shadows) return;
    const squash = Math.max(0.2, Math.sin(pane.pose.tilt));
    for (const { place, radius, burst } of pane.spots) {
      const [x, y] = pane.pixel(place.with(2, -pane.room.half[2]));
      const size = this.position < burst ? 0.8 * radius : 2.5;
      this.brushes.disc(x, y, size, this.look.shadow, squash);
    }
  }

  /** @param {Pane} pane */
  shots(pane) {
    const { brushes, position } = this;
    const { shots, motion } = this.timeline;
    pane.room.ends.slice(0, Math.ceil(position)).forEach((ends, shot) => {
      const part = Math.min(1, (position - shot - motion.launch) / motion.flight);
      if (!ends.length || part <= 0) return;
      const { colour } = shots[shot];
      const [start, tip] = [ends[0], between(ends[0], ends[1], part)].map((end) => pane.pixel(end));
      const heat = clamp((shot + 1 - position) / 0.3, 0, 1);
      if (heat) brushes.faintly(0.22 * heat, () => brushes.lines([start, tip], colour, 10));
      brushes.lines([start, tip], colour, 2 + 1.5 * heat);
      const angle = Math.atan2(tip[1] - start[1], tip[0] - start[0]);
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)].map((side) => side * (8 + 6 * heat));
      const head = this.look.dart.map(([a, b]) => [
        tip[0] + a * cos - b * sin,
        tip[1] + a * sin + b * cos,
      ]);
      brushes.polygon(head, part < 1 ? this.look.lit : colour);
    });
  }

  /** @param {Pane} pane @param {number[]} aim */
  aim(pane, aim) {
    if (aim[0] === aim[1]) return;
    const ends = pane.sightLine(aim);
    this.brushes.faintly(0.85, () => this.brushes.lines(ends, this.look.lit, 1.5, [7, 6]));
  }

  /** @param {number} balloon @returns {string} */
  colour(balloon) {
    const shot = this.poppedBy[balloon];
    const known = shot >= 0 && (this.timeline.foretold || this.position > shot);
    return known ? this.timeline.shots[shot].colour : this.look.waiting;
  }

  /** @param {Spot} spot */
  balloon({ balloon, x, y, radius, burst }) {
    const { brushes, look, position, timeline } = this;
    const colour = this.colour(balloon);
    const name = timeline.names[balloon] ?? `${balloon + 1}`;
    const size = radius * Math.min(1, 2.5 / name.length);
    const numbered = size >= look.numberPixels;
    if (position >= burst) {
      if (!numbered) return;
      brushes.disc(x, y, Math.max(8, 0.66 * radius), look.card);
      brushes.ring(x, y, Math.max(8, 0.66 * radius), colour, 1.3);
      return brushes.text(x, y, name, Math.max(9, 0.7 * size), colour);
    }
    const swollen = 1 + 0.25 * Math.max(0, 1 - (burst - position) / timeline.motion.swell);
    brushes.balloon(x, y, radius * swollen, colour, look);
    if (numbered) brushes.text(x, y, name, Math.max(10, size), DARK_INK);
    if (timeline.doomed && this.poppedBy[balloon] < 0) {
      brushes.ring(x, y + 0.1 * radius, 1.35 * radius + 1, look.missed, numbered ? 2 : 1);
    }
  }

  /** @param {Spot} spot */
  burst({ balloon, x, y, radius, burst }) {
    const { brushes } = this;
    const age = (this.position - burst) / this.timeline.motion.burst;
    if (age < 0 || age >= 1) return;
    const colour = this.colour(balloon);
    const spread = 1 - (1 - age) ** 3;
    const large = radius >= this.look.numberPixels;
    const shards = this.look.shards[Number(large)];
    brushes.faintly(1 - age ** 2, () => {
      if (large)
        brushes.ring(x, y, radius * (1 + 0.9 * spread), this.look.lit, 0.3 + 2 * (1 - spread));
      for (let shard = 0; shard < shards; shard++) {
        const angle = (2 * Math.PI * shard) / shards + balloon;
        const far = Math.max(6, radius) * (0.7 + (1.5 + 0.5 * (shard % 3)) * spread);
        const size = Math.max(2.5, radius * 0.42) * (1 - 0.6 * age);
        const middle = [x + far * Math.cos(angle), y + far * Math.sin(angle) + radius * age ** 2];
        const corners = [0, 2.3, 4].map((turn) => turn + angle + 4 * age);
        brushes.polygon(
          corners.map((turn) => [
            middle[0] + size * Math.cos(turn),
            middle[1] + size * Math.sin(turn),
          ]),
          colour,
        );
      }
    });
  }

  /** @param {Labels} labels */
  tags(labels) {
    const { shots, foretold } = this.timeline;
    labels.shots.forEach((label, shot) => {
      if (label && (foretold || this.position > shot))
        this.brushes.tag(label, shots[shot].colour, DARK_INK);
    });
    for (const label of labels.remarks) this.brushes.tag(label, this.look.card, this.look.lit);
  }

  /** @param {Pane} pane @param {Labels} labels @param {Attention} attention */
  attend(pane, labels, { ringed, named }) {
    const { brushes, look } = this;
    for (const balloon of new Set([...ringed, ...named.keys()])) {
      const spot = pane.find(balloon);
      if (!spot) continue;
      const { x, y, radius } = spot;
      this.balloon(spot); // again, in front of the others
      brushes.ring(x, y + 0.1 * radius, 1.35 * radius + 2, look.card, 5);
      brushes.ring(x, y + 0.1 * radius, 1.35 * radius + 2, look.lit, 2.2);
    }
    for (const [balloon, text] of named) {
      const [best, spot] = bestView(this.panes, balloon) ?? [];
      const label = best === pane && spot && labels.beside(spot, text);
      if (label) brushes.tag(label, look.lit, DARK_INK);
    }
  }

  /** Points rise from each burst, hang a moment, and fly to the tally. */
  gains() {
    const { shots, motion } = this.timeline;
    const shot = Math.floor(this.position);
    for (const { balloon, text } of shots[shot]?.gains ?? []) {
      const spot = bestView(this.panes, balloon)?.[1];
      if (!spot || this.position < spot.burst || this.position >= shot + motion.scored) continue;
      const rise = 1 - (1 - Math.min(1, (this.position - spot.burst) / motion.burst)) ** 2;
      const flown = Math.max(
        0,
        (this.position - shot - motion.leave) / (motion.scored - motion.leave),
      );
      const [x, y] = between(
        [spot.x, spot.y - rise * (spot.radius + 16)],
        this.look.tally,
        flown ** 2,
      );
      this.brushes.text(x, y, text, 17, shots[shot].colour, 700, this.look.card);
    }
  }
}

/** Where a balloon is seen best: in a lens if it has one.
 * @param {Pane[]} panes @param {number} balloon @returns {[Pane, Spot] | undefined} */
export function bestView(panes, balloon) {
  for (const pane of panes.toReversed()) {
    const spot = pane.find(balloon);
    if (spot && (pane === panes[0] || covers(pane.frame, spot.x, spot.y))) return [pane, spot];
  }
  return undefined;
}
