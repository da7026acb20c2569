// The published billiards algorithm, drawn step by step ahead of the hits.
import { Pseudocode } from "./code.js";
import { counted, el, setText, unpack } from "./dom.js";

const CODE = [
  "link each ball to its nearest neighbours",
  "colour the groups that the links make",
  "for each group: queue ← its root",
  "  take a ball from the queue",
  "  queue its unseen neighbours as children",
  "for each child, latest first:",
  "  hit it toward its parent",
  "one ball of each group is left",
];
const BEFORE_SEARCH = 2;
const MOST_QUEUED = 14;

export class Explanation {
  /** @param {{order: any, parent: any}} search @param {import("./board.js").Board} board */
  constructor(search, board) {
    Object.assign(this, { board, order: unpack(search.order), parent: unpack(search.parent) });
    this.steps = BEFORE_SEARCH + this.order.length;
    // found[i]: how much of `order` has been queued once ball i has had its turn
    let end = 0;
    this.found = Array.from(this.order, (place, turn) => {
      end = Math.max(end, turn + 1);
      while (this.parent[end] === place) end++;
      return end;
    });
    this.code = new Pseudocode(CODE);
    this.queue = el("p.ts-queue", { "data-testid": "queue" });
    this.elements = [this.code.element, this.queue];
  }

  /** @param {number} turn @returns {number} the number of the ball whose turn it is */
  number(turn) {
    return this.board.places.ball[this.order[turn]] + 1;
  }

  /** @param {number} from @param {number} to turns @returns {string} */
  numbers(from, to) {
    const shown = Array.from({ length: Math.min(to - from, MOST_QUEUED) }, (_, i) =>
      this.number(from + i),
    );
    return shown.join(", ") + (to - from > MOST_QUEUED ? ", …" : "");
  }

  /** @param {number} turn @returns {boolean} */
  isRoot(turn) {
    return this.parent[turn] === this.order[turn];
  }

  /** @param {number} index @returns {import("./list.js").Item} */
  item(index) {
    const turn = index - BEFORE_SEARCH;
    if (turn < 0) return { text: ["Links", "Groups"][index] };
    const text = `${this.isRoot(turn) ? "Start at" : "Take"} ball ${this.number(turn)}`;
    return { text, colour: this.board.colour(this.order[turn]) };
  }

  /** @param {number} move @param {boolean} finished @returns {string} */
  caption(move, finished) {
    const { places } = this.board;
    const turn = move - BEFORE_SEARCH;
    if (finished)
      return "One ball of each group must stay: a hit needs a second ball in line, and never links two groups.";
    if (move < 0) return "Step forward to follow the algorithm.";
    if (move === 0) return "Two balls are linked when they are neighbours in a row or a column.";
    if (move === 1)
      return `The links make ${counted(places.count - places.hits, "group")}. No hit reaches from one into another.`;
    if (move >= this.steps) {
      return `${places.name(move - this.steps)} has no children left, so hit it toward its parent. The tree stays whole.`;
    }
    const first = this.isRoot(turn) ? turn + 1 : this.found[turn - 1];
    const children = this.numbers(first, this.found[turn]);
    const start = this.isRoot(turn)
      ? `Ball ${this.number(turn)} is the root of a new tree`
      : `Take ball ${this.number(turn)} from the queue`;
    return `${start}: ${children ? `it finds ${children}` : "it has no unseen neighbour"}.`;
  }

  /** The links, and the tree over them. @param {number} position */
  drawUnder(position) {
    const { board } = this;
    const move = Math.ceil(position) - 1;
    if (move < 0) return;
    if (move < this.steps) {
      const links = board.places.links(0).map((pair) => board.segment(pair));
      board.painter.lines(
        links,
        `rgba(255, 255, 255, ${move < BEFORE_SEARCH ? 0.7 : 0.18})`,
        1.5,
        [4, 5],
      );
    }
    const found = this.found[Math.min(move, this.steps - 1) - BEFORE_SEARCH] ?? 0;
    const branches = [];
    for (let turn = 0; turn < found; turn++) {
      if (this.order[turn] >= board.hits)
        branches.push(board.segment([this.order[turn], this.parent[turn]]));
    }
    board.painter.lines(branches, "rgba(255, 255, 255, 0.85)", Math.min(4, board.view.radius / 2));
  }

  /** The queue and the lit lines. @param {number} position */
  drawOver(position) {
    const { painter, view, steps } = this.board;
    const move = Math.ceil(position) - 1;
    const turn = move - BEFORE_SEARCH;
    const searching = turn >= 0 && move < this.steps;
    if (position === steps) this.code.light(7);
    else if (searching) this.code.light(this.isRoot(turn) ? 2 : 3, 4);
    else this.code.light(turn < 0 ? move : 6);
    setText(
      this.queue,
      `Queue: ${(searching && this.numbers(turn + 1, this.found[turn])) || "empty"}`,
    );
    for (let queued = turn; searching && queued < this.found[turn]; queued++) {
      const place = this.order[queued];
      painter.ring(
        view.px[place],
        view.py[place],
        queued === turn ? "#fff" : "#9fe8ff",
        queued === turn ? 3.5 : 1.5,
      );
    }
  }
}
