// Where things are on the billiards stage: spacing, zoom and pan.
import { clamp } from "./dom.js";

/** One axis: a coordinate, its position in layout units, and back. */
class Axis {
  /** @param {ArrayLike<number>} coordinates @param {boolean} even */
  constructor(coordinates, even) {
    const sorted = Int32Array.from(coordinates).sort();
    this.values = sorted.length ? sorted.filter((v, i) => !i || v !== sorted[i - 1]) : [0];
    this.even = even;
    this.gap = Infinity;
    this.outside = 1; // the spacing that even spacing assumes past the ends
    for (let i = 1; i < this.values.length; i++) {
      this.gap = Math.min(this.gap, this.values[i] - this.values[i - 1]);
    }
    this.low = this.unit(this.values[0]);
    this.high = this.unit(this.values.at(-1));
  }

  /** @param {number} index @returns {number} the distance on to the next value, also past the ends */
  stride(index) {
    const inside = index >= 0 && index < this.values.length - 1;
    return inside ? this.values[index + 1] - this.values[index] : this.outside;
  }

  /** @param {number} value @returns {number} the index of the last value not above it, or -1 */
  floorIndex(value) {
    let [low, high] = [-1, this.values.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.values[middle] <= value) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  /** @param {number} value @returns {number} */
  unit(value) {
    if (!this.even) return value;
    const index = this.floorIndex(value);
    const base = Math.max(index, 0);
    return base + (value - this.values[base]) / this.stride(index);
  }

  /** @param {number} unit @returns {number} */
  value(unit) {
    if (!this.even) return unit;
    const base = clamp(Math.floor(unit), 0, this.values.length - 1);
    return this.values[base] + (unit - base) * this.stride(Math.floor(unit));
  }

  /**
   * A row or column within reach, or else the nearest whole coordinate.
   * @param {number} unit @param {number} reach in layout units
   * @returns {{value: number, shared: boolean}}
   */
  snap(unit, reach) {
    const exact = this.value(unit);
    const index = this.floorIndex(exact);
    const away = (/** @type {number} */ value) => Math.abs(this.unit(value) - unit);
    const near = [this.values[index], this.values[index + 1]].filter((v) => v !== undefined);
    const value =
      near.sort((a, b) => away(a) - away(b)).find((v) => away(v) <= reach) ?? Math.round(exact);
    return { value, shared: near.includes(value) };
  }

  /** @param {number} from @param {number} to units @param {number} most @returns {number[]} */
  ticks(from, to, most) {
    const rough = Math.max(1, (to - from) / Math.max(1, most));
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = [1, 2, 5, 10].find((multiple) => multiple * power >= rough) * power;
    const units = [];
    for (let unit = Math.ceil(from / step) * step; unit <= to; unit += step) units.push(unit + 0);
    return this.even
      ? units.map((unit) => this.values[unit]).filter((v) => v !== undefined)
      : units;
  }
}

export class View {
  constructor() {
    Object.assign(this, { width: 1, height: 1, adjusted: false });
  }

  /** @param {ArrayLike<number>} xs @param {ArrayLike<number>} ys @param {boolean} even */
  arrange(xs, ys, even) {
    this.x = new Axis(xs, even);
    this.y = new Axis(ys, even);
    this.unitsX = Float64Array.from(xs, (value) => this.x.unit(value));
    this.unitsY = Float64Array.from(ys, (value) => this.y.unit(value));
    const closest = Math.min(this.x.gap, this.y.gap);
    this.x.outside = this.y.outside = closest < Infinity ? closest : 1;
    this.gap = even ? 1 : this.x.outside;
    const longest = Math.max(...[this.y.values[0], this.y.values.at(-1)].map((v) => `${v}`.length));
    this.left = 16 + 6.5 * Math.max(2, longest);
    this.px = new Float32Array(xs.length);
    this.py = new Float32Array(xs.length);
    if (this.adjusted) this.project();
    else this.fit();
  }

  /** @param {number} width @param {number} height */
  resize(width, height) {
    Object.assign(this, { width, height, bottom: height - 24 });
    if (this.adjusted) this.project();
    else if (this.x) this.fit();
  }

  fit() {
    const across = (/** @type {Axis} */ axis, /** @type {number} */ room) =>
      Math.max(room - 56, 20) / Math.max(axis.high - axis.low + this.gap * 0.8, 3 * this.gap);
    const [x, y] = [across(this.x, this.width - this.left), across(this.y, this.bottom)];
    const stretch = this.x.even ? 1.8 : 1;
    this.scaleX = Math.min(x, y * stretch);
    this.scaleY = Math.min(y, x * stretch);
    this.centreX = (this.x.low + this.x.high) / 2;
    this.centreY = (this.y.low + this.y.high) / 2;
    this.fitted = this.scaleX;
    this.adjusted = false;
    this.project();
  }

  /** @param {number} dx @param {number} dy pixels */
  pan(dx, dy) {
    this.centreX -= dx / this.scaleX;
    this.centreY += dy / this.scaleY;
    this.adjusted = true;
    this.project();
  }

  /** @param {number} factor @param {number} [x] @param {number} [y] the pixel that stays put */
  zoom(factor, x = this.middleX, y = this.bottom / 2) {
    const closest = Math.max(this.fitted * 2, 300 / this.gap);
    factor = clamp(this.scaleX * factor, this.fitted / 8, closest) / this.scaleX;
    this.scaleX *= factor;
    this.scaleY *= factor;
    this.pan((x - this.middleX) * (1 - factor), (y - this.bottom / 2) * (1 - factor));
  }

  /** @returns {number} */
  get middleX() {
    return (this.left + this.width) / 2;
  }

  /** @param {number} x @param {number} y coordinates @returns {[number, number]} */
  pixel(x, y) {
    return [
      this.middleX + (this.x.unit(x) - this.centreX) * this.scaleX,
      this.bottom / 2 - (this.y.unit(y) - this.centreY) * this.scaleY,
    ];
  }

  /** @param {number} x @param {number} y pixels @returns {[number, number]} layout units */
  units(x, y) {
    return [
      this.centreX + (x - this.middleX) / this.scaleX,
      this.centreY - (y - this.bottom / 2) / this.scaleY,
    ];
  }

  /** @param {number} x @param {number} y pixels @returns {{value: number, shared: boolean}[]} */
  snap(x, y) {
    const [ux, uy] = this.units(x, y);
    const reach = (/** @type {number} */ scale) =>
      Math.min(12 / scale, this.x.even ? 0.35 : Infinity);
    return [this.x.snap(ux, reach(this.scaleX)), this.y.snap(uy, reach(this.scaleY))];
  }

  /** @param {number} x @param {number} y pixels @param {number} [slack] @returns {boolean} */
  holds(x, y, slack = 0) {
    return (
      x >= this.left - slack && x <= this.width + slack && y >= -slack && y <= this.bottom + slack
    );
  }

  /** Recompute every place's pixel, which places are in sight, and how large a ball can be. */
  project() {
    const { px, py, unitsX, unitsY, middleX, centreX, centreY, scaleX, scaleY } = this;
    const visible = new Int32Array(px.length);
    let count = 0;
    for (let i = 0; i < px.length; i++) {
      px[i] = middleX + (unitsX[i] - centreX) * scaleX;
      py[i] = this.bottom / 2 - (unitsY[i] - centreY) * scaleY;
      if (this.holds(px[i], py[i], 24)) visible[count++] = i;
    }
    this.visible = visible.subarray(0, count);
    const spanX = Math.min(this.width, (this.x.high - this.x.low + this.gap) * scaleX);
    const spanY = Math.min(this.height, (this.y.high - this.y.low + this.gap) * scaleY);
    const elbowRoom = 0.2 * Math.sqrt((spanX * spanY) / Math.max(count, 1));
    this.radius = clamp(
      Math.max(0.38 * this.gap * Math.min(scaleX, scaleY), Math.min(elbowRoom, 7)),
      0.5,
      22,
    );
    this.dot = Math.max(this.radius * 1.7, Math.min(spanX, spanY) < 20 ? 4 : count > 20000 ? 1 : 2);
  }
}
