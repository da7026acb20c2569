// Finds each label a place where it covers no balloon and no other label.
import { covers } from "./pane.js";

/** @import { Pane, Marker } from "./pane.js" */
/** @typedef {{x: number, y: number, width: number, height: number, text: string}} Label */

const STRIDE = 12;
const TALLY = { x: 70, y: 22, width: 140, height: 32, text: "" };

export class Labels {
  /** @param {Pane} pane @param {boolean} main whether the tally and the axes are in this pane */
  constructor(pane, main) {
    this.pane = pane;
    const { x, y, width } = pane.frame;
    const title = { x: x + width / 2, y: y + 12, width, height: 18, text: "" };
    /** @type {Label[]} */
    this.taken = [main ? TALLY : title];
    this.shots = pane.ends.map((ends, shot) =>
      ends.length ? this.onLine(ends, shot, main) : null,
    );
    this.annotations = pane.timeline.annotations.flatMap(({ balloon, text }) => {
      const marker = pane.find(balloon);
      return (marker && this.claim(this.beside(marker, text))) ?? [];
    });
    this.axes = main ? [0, 1, 2].flatMap((axis) => this.alongAxis(axis)) : [];
  }

  /** @param {string} text @param {number[][]} choices
   * @param {number} [height] @returns {Label | null} */
  firstFree(text, choices, height = 18) {
    const { frame, markers } = this.pane;
    const width = labelWidth(text, height);
    for (const [x, y] of choices) {
      /** @type {(otherX: number, otherY: number, across: number, down: number) => boolean} */
      const meets = (otherX, otherY, across, down) =>
        Math.abs(otherX - x) < across + width / 2 && Math.abs(otherY - y) < down + height / 2;
      if (
        covers(frame, x - width / 2, y - height / 2, 2) &&
        covers(frame, x + width / 2, y + height / 2, 2) &&
        !this.taken.some((other) => meets(other.x, other.y, other.width / 2, other.height / 2)) &&
        !markers.some((m) => meets(m.x, m.y, m.radius + 2, 1.35 * m.radius + 1))
      ) {
        return { x, y, width, height, text };
      }
    }
    return null;
  }

  /** @param {Label | null} label @returns {Label | null} */
  claim(label) {
    if (label) this.taken.push(label);
    return label;
  }

  /** Labels a shot: before its line's start if that is free, or past its end, on it, or beside it.
   * @param {number[][]} ends @param {number} shot @param {boolean} main @returns {Label | null} */
  onLine(ends, shot, main) {
    const [[x, y], [endX, endY]] = ends.map((end) => this.pane.pixel(end));
    const length = Math.max(1, Math.hypot(endX - x, endY - y));
    const strides = Math.min(300, Math.floor(length / STRIDE));
    const distances = [
      ...[1, 2, 3, 4].map((n) => -STRIDE * n),
      ...[2, 3, 4].map((n) => length + STRIDE * n),
      ...Array.from({ length: strides }, (_, n) => (length * n) / strides),
    ];
    const { shots } = this.pane.timeline;
    const text = main && shots.length <= 6 ? shots[shot].name : `#${shot + 1}`;
    const [cos, sin] = [(endX - x) / length, (endY - y) / length];
    const choices = [0, 24, -24, 40, -40].flatMap((side) =>
      distances.map((along) => [x + cos * along - sin * side, y + sin * along + cos * side]),
    );
    return this.claim(this.firstFree(text, choices));
  }

  /** @param {Marker} marker @param {string} text
   * @returns {Label | null} not claimed, since it may pass */
  beside({ x, y, radius }, text) {
    const across = labelWidth(text, 20) / 2;
    const choices = [0, 1, 2, 3, 5, 8].flatMap((n) => {
      const [side, up] = [radius + 8 + across + STRIDE * n, 1.35 * radius + 16 + STRIDE * n];
      return [
        [x, y - up],
        [x + side, y],
        [x - side, y],
        [x, y + up],
        [x + across, y - up],
        [x - across, y - up],
      ];
    });
    return this.firstFree(text, choices, 20);
  }

  /** The axis's name and coordinates, outside a near edge of the floor or the leftmost upright.
   * @param {number} axis @returns {Label[]} */
  alongAxis(axis) {
    const { pane } = this;
    const far = pane.farCorner;
    const edge = [-far[0], -far[1], far[2]];
    if (axis === 2) {
      const kept =
        pane.pixel([far[0], edge[1], 0])[0] < pane.pixel([edge[0], far[1], 0])[0] ? 0 : 1;
      edge[kept] = far[kept];
    }
    const [x, y] = pane.pixel(edge.with(axis, 0));
    const [inX, inY] = axis === 2 ? [x + 1, y] : pane.pixel([0, 0, far[2]]);
    const away = Math.max(1e-6, Math.hypot(x - inX, y - inY));
    /** @type {(ats: number[], text: string, gaps: number[]) => Label | null} */
    const outside = (ats, text, gaps) => {
      const choices = ats.flatMap((at) => {
        const [fromX, fromY] = pane.pixel(edge.with(axis, at));
        return gaps.map((gap) => [
          fromX + ((x - inX) / away) * (gap + labelWidth(text, 12) / 2),
          fromY + ((y - inY) / away) * (gap + 8),
        ]);
      });
      return this.claim(this.firstFree(text, choices, 12));
    };
    const ticks = pane.region.ticks[axis].map(({ at, text }) => outside([at], text, [4]));
    const ats = [0, 0.5, 1, -0.5, -1].map((part) => part * far[axis]);
    const name = outside(ats, "xyz"[axis], [24, 36, 48, 72, 4]);
    return [...ticks, name].filter((label) => label !== null);
  }
}

/** A label's width. It is estimated, so that no font can move a label.
 * A Chinese character is as wide as it is high.
 * @param {string} text @param {number} height @returns {number} */
function labelWidth(text, height) {
  const wide = [...text].filter((character) => character >= "\u2e80").length;
  return Math.max(height, 6.6 * text.length + 5 * wide + height / 2 + 1);
}
