// The list of moves. Only the rows in sight exist, however long it is.
import { el } from "./dom.js";
import { _ } from "./i18n.js";

/** @import { Row } from "./scene.js" */

const ROW_HEIGHT = 26;

export class MoveList {
  #count = 0;
  #current = -1;
  /** @type {number[]} */
  #lit = [];
  /** @type {Map<number, HTMLElement>} */
  #rows = new Map();
  /** @type {(index: number) => Row} */
  #rowAt = () => ({ text: "" });
  #sizes = new ResizeObserver(() => this.#render());

  /** @param {(index: number) => void} onPick @param {(point: number | null) => void} onPoint */
  constructor(onPick, onPoint) {
    this.onPick = onPick;
    this.onPoint = onPoint;
    this.inner = el("div.ts-rows");
    this.element = el(
      "div.ts-box.ts-list",
      {
        role: "group",
        "aria-label": _("Moves"),
        "data-empty": _("No moves"),
        onscroll: () => this.#render(),
        onpointerleave: () => onPoint(null),
      },
      this.inner,
    );
    this.#sizes.observe(this.element);
  }

  destroy() {
    this.#sizes.disconnect();
  }

  /** @param {number} count @param {(index: number) => Row} rowAt @param {boolean} toTop */
  reset(count, rowAt, toTop) {
    this.#count = count;
    this.#rowAt = rowAt;
    this.#current = -1;
    this.#rows.clear();
    this.inner.replaceChildren();
    this.inner.style.height = `${count * ROW_HEIGHT}px`;
    this.element.classList.toggle("ts-empty", !count);
    if (toTop) this.element.scrollTop = 0;
    this.#render();
  }

  /** @param {number} current the move under way or just made, which is followed
   * @param {number[]} lit */
  mark(current, lit) {
    const moved = current !== this.#current;
    if (!moved && `${lit}` === `${this.#lit}`) return;
    this.#current = current;
    this.#lit = lit;
    if (moved) this.reveal(Math.max(current, 0));
    else this.#render();
  }

  /** Scroll a row into sight. @param {number} index or -1 */
  reveal(index) {
    const { scrollTop, clientHeight } = this.element;
    const top = index * ROW_HEIGHT;
    if (index >= 0 && (top < scrollTop || top + ROW_HEIGHT > scrollTop + clientHeight)) {
      this.element.scrollTop = clientHeight < 3 * ROW_HEIGHT ? top : top - ROW_HEIGHT;
    }
    this.#render();
  }

  #render() {
    const { scrollTop, clientHeight } = this.element;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - 1);
    const end = Math.min(this.#count, Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + 1);
    for (const [index, row] of this.#rows) {
      if (index >= first && index < end) continue;
      row.remove();
      this.#rows.delete(index);
    }
    for (let index = end - 1; index >= first; index--) {
      const row = this.#rows.get(index) ?? this.#insert(index);
      row.ariaCurrent = index === this.#current ? "step" : null;
      row.classList.toggle("ts-ahead", index > this.#current);
      row.classList.toggle("ts-lit", this.#lit.includes(index));
    }
  }

  /** @param {number} index @returns {HTMLElement} */
  #insert(index) {
    const { text, note = "", label = `${index + 1}`, colour, bad, point } = this.#rowAt(index);
    const row = el(
      bad ? "button.ts-row.ts-bad" : "button.ts-row",
      {
        type: "button",
        title: text,
        style: `top:${index * ROW_HEIGHT}px`,
        onclick: () => this.onPick(index),
        onpointermove: () => this.onPoint(point ?? null),
      },
      el("span.ts-number", {}, bad ? `✗ ${label}` : label),
      el("span.ts-dot", { style: colour ? `background:${colour}` : "visibility:hidden" }),
      el("span.ts-text", {}, text),
      el("span.ts-note", {}, note),
    );
    this.inner.insertBefore(row, this.#rows.get(index + 1) ?? null);
    this.#rows.set(index, row);
    return row;
  }
}
