// A billiards timeline, unpacked. Place k is emptied by hit k, so places k and up remain after k hits.
import { unpack } from "./dom.js";

export const DIRECTIONS = ["LEFT", "RIGHT", "DOWN", "UP"];
const MOST_NUMBERED = 5000; // following each ball costs a step for every collision

export class Places {
  /** @param {any} timeline */
  constructor(timeline) {
    for (const name of ["x", "y", "ball", "colour", "direction"])
      this[name] = unpack(timeline[name]);
    this.count = this.x.length;
    this.hits = this.direction.length;
    this.sorted = [];
  }

  /** @param {number} place @returns {string} */
  name(place) {
    return `(${this.x[place]}, ${this.y[place]})`;
  }

  /** @param {number[] | undefined} at @param {number} hits @returns {number} the place, or -1 */
  find(at, hits) {
    for (let place = hits; at && place < this.count; place++) {
      if (this.x[place] === at[0] && this.y[place] === at[1]) return place;
    }
    return -1;
  }

  /**
   * The places in reading order along the rows or the columns, sorted on first use.
   * @param {0 | 1} vertical
   * @returns {{order: Int32Array, rank: Int32Array, lane: ArrayLike<number>}}
   */
  lanes(vertical) {
    if (!this.sorted[vertical]) {
      const [lane, along] = vertical ? [this.x, this.y] : [this.y, this.x];
      const order = Int32Array.from(lane, (_, place) => place);
      order.sort((a, b) => lane[a] - lane[b] || along[a] - along[b]);
      const rank = new Int32Array(this.count);
      order.forEach((place, at) => (rank[place] = at));
      this.sorted[vertical] = { order, rank, lane };
    }
    return this.sorted[vertical];
  }

  /** @param {number} hit @returns {number[]} the occupied places along its path, its own first */
  path(hit) {
    const { order, rank, lane } = this.lanes(this.direction[hit] >> 1);
    const stride = this.direction[hit] & 1 ? 1 : -1;
    const path = [];
    for (let at = rank[hit]; lane[order[at]] === lane[hit]; at += stride) {
      if (order[at] >= hit) path.push(order[at]);
    }
    return path;
  }

  /** @param {number} hits @returns {number[][]} neighbouring pairs among the places that remain */
  links(hits) {
    const pairs = [];
    for (const { order, lane } of [this.lanes(0), this.lanes(1)]) {
      let previous = -1;
      for (const place of order) {
        if (place < hits) continue;
        if (lane[previous] === lane[place]) pairs.push([previous, place]);
        previous = place;
      }
    }
    return pairs;
  }

  /** @param {number} hits @returns {Int32Array | null} the number of the ball now in each place */
  numbers(hits) {
    if (this.count > MOST_NUMBERED) return null;
    if (!(this.followed?.hits <= hits)) {
      this.followed = { hits: 0, numbers: Int32Array.from(this.ball, (ball) => ball + 1) };
    }
    const { followed } = this;
    for (; followed.hits < hits; followed.hits++) {
      const path = this.path(followed.hits);
      for (let i = path.length - 1; i > 0; i--)
        followed.numbers[path[i]] = followed.numbers[path[i - 1]];
    }
    return followed.numbers;
  }
}
