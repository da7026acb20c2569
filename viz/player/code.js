// A few lines of pseudocode with the current one lit.
import { el } from "./dom.js";

export class Pseudocode {
  /** @param {string[]} lines */
  constructor(lines) {
    this.lines = lines.map((line) => el("li", {}, line));
    this.element = el("ol.ts-code", { "aria-label": "Pseudocode" }, ...this.lines);
  }

  /** @param {...number} lit */
  light(...lit) {
    this.lines.forEach((line, index) => (line.ariaCurrent = lit.includes(index) ? "step" : null));
  }
}
