// A few lines of pseudocode with the current ones lit.
import { el } from "./dom.js";
import { _ } from "./i18n.js";

export class Pseudocode {
  /** @param {string[]} lines */
  constructor(lines) {
    this.lines = lines.map((line) => {
      const indent = line.length - line.trimStart().length;
      return el("li", { style: `--indent:${indent}` }, line.trimStart());
    });
    this.element = el("ol.ts-box.ts-code", { "aria-label": _("Pseudocode") }, ...this.lines);
  }

  /** @param {...number} lit */
  light(...lit) {
    this.lines.forEach((line, index) => (line.ariaCurrent = lit.includes(index) ? "step" : null));
  }
}
