// The breadth-first search at each step of an explanation.
import { clamp, unpack } from "../../../player/dom.js";

/** @import { Explanation } from "./types.js" */

export class BfsTrace {
  /** @param {Explanation} explanation */
  constructor(explanation) {
    this.kinds = explanation.kinds;
    this.stepsBeforeHits = explanation.stepsBeforeHits;
    this.kindOfStep = unpack(explanation.kindOfStep);
    this.order = unpack(explanation.order);
    this.parent = unpack(explanation.parent);
    this.found = unpack(explanation.found);
    this.side = unpack(explanation.side);
  }

  /**
   * Balls are known by turn, their index in `order`. `turn` is -1 outside the search; `children`
   * are those that this turn finds, and `found` counts all so far.
   * @param {number} step
   */
  at(step) {
    const { length } = this.order;
    const turns = step - this.stepsBeforeHits + length;
    const turn = turns > 0 && turns <= length ? turns - 1 : -1;
    const found = this.found[clamp(turns, 0, length) - 1] ?? 0;
    const first = turn < 0 ? found : Math.max(this.found[turn - 1] ?? 0, turn + 1);
    const children = Array.from({ length: found - first }, (_, index) => first + index);
    return { kind: this.kinds[this.kindOfStep[step]], turn, found, children };
  }
}
