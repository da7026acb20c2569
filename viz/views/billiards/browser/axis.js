// One axis of the table: a coordinate, its position in the framing's units, and back.
import { clamp } from "../../../player/dom.js";

export class Axis {
  /**
   * @param {import("../../../player/dom.js").Ints} values the columns or rows, in order
   * @param {boolean} even
   * @param {number} outside the spacing that an even axis assumes past its ends
   */
  constructor(values, even, outside) {
    this.values = values;
    this.even = even;
    this.outside = outside;
  }

  /** @param {number} index
   * @returns {number} the distance on to the next value, also past the ends */
  #stride(index) {
    const inside = index >= 0 && index < this.values.length - 1;
    return inside ? this.values[index + 1] - this.values[index] : this.outside;
  }

  /** @param {number} value @returns {number} the index of the last value not above it, or -1 */
  #floorIndex(value) {
    return countBelow(this.values, Math.floor(value) + 1) - 1;
  }

  /** @param {number} value */
  unit(value) {
    if (!this.even) return value;
    const index = this.#floorIndex(value);
    const base = Math.max(index, 0);
    return base + (value - this.values[base]) / this.#stride(index);
  }

  /** @param {number} unit */
  value(unit) {
    if (!this.even) return unit;
    const base = clamp(Math.floor(unit), 0, this.values.length - 1);
    return this.values[base] + (unit - base) * this.#stride(Math.floor(unit));
  }

  /**
   * How far an edit has shifted the units, at the surviving value that is nearest to one.
   * @param {Axis} before @param {number} unit of that axis
   */
  shiftFrom(before, unit) {
    const shared = before.values.filter((value) => this.values[this.#floorIndex(value)] === value);
    const value = shared[Math.min(countBelow(shared, before.value(unit)), shared.length - 1)];
    return value === undefined ? 0 : this.unit(value) - before.unit(value);
  }

  /**
   * A row or column within reach, or else the nearest whole coordinate.
   * @param {number} unit @param {number} reach in the framing's units
   * @returns {{value: number, shared: boolean}}
   */
  snap(unit, reach) {
    const exact = this.value(unit);
    const index = this.#floorIndex(exact);
    const away = (/** @type {number} */ value) => Math.abs(this.unit(value) - unit);
    const near = [this.values[index], this.values[index + 1]].filter((v) => v !== undefined);
    const joined = near.sort((a, b) => away(a) - away(b)).find((v) => away(v) <= reach);
    const value = joined ?? Math.round(exact) + 0; // adding 0 turns -0 into 0
    return { value, shared: near.includes(value) };
  }

  /** @param {number} from @param {number} to @param {number} stride units @returns {number[]} */
  ticks(from, to, stride) {
    const units = [];
    for (let unit = Math.ceil(from / stride) * stride; unit <= to; unit += stride) units.push(unit);
    if (!this.even) return units;
    return units.map((unit) => this.values[unit + 0]).filter((value) => value !== undefined);
  }
}

/** @param {ArrayLike<number>} sorted @param {number} limit @returns {number} */
export function countBelow(sorted, limit) {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (sorted[middle] < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}
