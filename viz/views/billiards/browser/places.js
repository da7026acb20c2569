// A billiards timeline, unpacked. Hit k empties place k, so places k and up remain after k hits.
import { unpack } from "../../../player/dom.js";
import { BfsTrace } from "./bfs.js";

/** @import { BilliardsTimeline } from "./types.js" */
/** @typedef {{order: Int32Array, rank: Int32Array, lane: ArrayLike<number>}} Lanes */

export class Places {
  /** @type {Lanes[]} */
  #lanes = [];
  /** @type {{hits: number, balls: Int32Array} | undefined} */
  #tracked;
  /** @type {{hits: number, pairs: number[][]} | undefined} */
  #links;

  /** @param {BilliardsTimeline} timeline */
  constructor(timeline) {
    this.timeline = timeline;
    this.columns = unpack(timeline.columns);
    this.rows = unpack(timeline.rows);
    this.column = unpack(timeline.column);
    this.row = unpack(timeline.row);
    this.ball = unpack(timeline.ball);
    this.group = unpack(timeline.group);
    this.direction = unpack(timeline.direction);
    this.trace = timeline.explanation && new BfsTrace(timeline.explanation);
    this.count = this.ball.length;
    this.hits = this.direction.length;
  }

  /** @param {number} place @returns {number[]} its coordinates */
  at(place) {
    return [this.columns[this.column[place]], this.rows[this.row[place]]];
  }

  /** @param {number} place */
  name(place) {
    return `(${this.at(place).join(", ")})`;
  }

  /** @param {number} place */
  colour(place) {
    const { palette } = this.timeline;
    return palette[this.group[place] % palette.length];
  }

  /** The places in reading order along the rows or the columns, sorted on first use.
   * @param {number} vertical 0 or 1 @returns {Lanes} */
  lanes(vertical) {
    if (!this.#lanes[vertical]) {
      const [lane, along] = vertical ? [this.column, this.row] : [this.row, this.column];
      const everyPlace = new Int32Array(this.count).map((_, place) => place);
      const order = sortedBy(lane, sortedBy(along, everyPlace));
      const rank = new Int32Array(this.count);
      order.forEach((place, at) => (rank[place] = at));
      this.#lanes[vertical] = { order, rank, lane };
    }
    return this.#lanes[vertical];
  }

  /** @param {number} hit @returns {number[]} the occupied places along its path, its own first */
  path(hit) {
    const [dx, dy] = this.timeline.headings[this.direction[hit]];
    const { order, rank, lane } = this.lanes(Math.abs(dy));
    const path = [];
    for (let at = rank[hit]; lane[order[at]] === lane[hit]; at += dx - dy) {
      if (order[at] >= hit) path.push(order[at]);
    }
    return path;
  }

  /** @param {number} hits @returns {number[][]} neighbouring pairs among the places that remain */
  links(hits) {
    if (this.#links?.hits === hits) return this.#links.pairs;
    const pairs = [];
    for (const { order, lane } of [this.lanes(0), this.lanes(1)]) {
      let previous = -1;
      for (const place of order) {
        if (place < hits) continue;
        if (lane[previous] === lane[place]) pairs.push([previous, place]);
        previous = place;
      }
    }
    this.#links = { hits, pairs };
    return pairs;
  }

  /** The ball now in each place or, if they are too many to follow, the one that started there.
   * @param {number} hits @returns {import("../../../player/dom.js").Ints} */
  balls(hits) {
    if (!hits || !this.timeline.tracksBalls) return this.ball;
    const tracked = (this.#tracked ??= { hits: 0, balls: Int32Array.from(this.ball) });
    // The ball that rolls off is put in the emptied place, so that a hit can be taken back.
    while (tracked.hits < hits) rotate(tracked.balls, this.path(tracked.hits++));
    while (tracked.hits > hits) rotate(tracked.balls, this.path(--tracked.hits).reverse());
    return tracked.balls;
  }
}

/** Moves each ball to the next place of a path, and the last to the first.
 * @param {Int32Array} balls @param {number[]} path */
function rotate(balls, path) {
  const last = balls[path[path.length - 1]];
  for (let i = path.length - 1; i > 0; i--) balls[path[i]] = balls[path[i - 1]];
  balls[path[0]] = last;
}

/** A stable counting sort.
 * @param {ArrayLike<number>} keys below their count @param {Int32Array} places */
function sortedBy(keys, places) {
  const starts = new Int32Array(keys.length + 1);
  for (const place of places) starts[keys[place] + 1]++;
  for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
  const sorted = new Int32Array(places.length);
  for (const place of places) sorted[starts[keys[place]]++] = place;
  return sorted;
}
