// The list of moves. Only the rows in sight exist, however long it is.
import { clamp, el } from "./dom.js";

const ROW_HEIGHT = 26;

/** @typedef {{text: string, note?: string, colour?: string, bad?: boolean}} Item */

export class MoveList {
  /** @param {(index: number) => void} onPick */
  constructor(onPick) {
    this.onPick = onPick;
    this.inner = el("div.ts-rows");
    this.element = el("div.ts-list", { role: "group", "aria-label": "Moves" }, this.inner);
    this.element.addEventListener("scroll", () => this.render());
    new ResizeObserver(() => this.render()).observe(this.element);
    this.reset(0, () => ({ text: "" }));
  }

  /** @param {number} count @param {(index: number) => Item} itemAt */
  reset(count, itemAt) {
    Object.assign(this, { count, itemAt, current: -1, rows: new Map() });
    this.inner.replaceChildren();
    this.inner.style.height = `${count * ROW_HEIGHT}px`;
    this.render();
  }

  /** Mark a move and bring it into sight. @param {number} index */
  follow(index) {
    if (index === this.current) return;
    this.current = index;
    const { scrollTop, clientHeight } = this.element;
    const top = clamp(index, 0, this.count) * ROW_HEIGHT;
    if (top < scrollTop || top + ROW_HEIGHT > scrollTop + clientHeight) {
      this.element.scrollTop = top - ROW_HEIGHT;
    }
    this.render();
  }

  render() {
    const { scrollTop, clientHeight } = this.element;
    const first = Math.max(0, Math.floor(scrollTop / ROW_HEIGHT) - 1);
    const end = Math.min(this.count, Math.ceil((scrollTop + clientHeight) / ROW_HEIGHT) + 1);
    for (const [index, row] of this.rows) {
      if (index >= first && index < end) continue;
      row.remove();
      this.rows.delete(index);
    }
    for (let index = end - 1; index >= first; index--) {
      if (!this.rows.has(index)) {
        this.rows.set(index, this.row(index));
        this.inner.insertBefore(this.rows.get(index), this.rows.get(index + 1) ?? null);
      }
      const row = this.rows.get(index);
      row.ariaCurrent = index === this.current ? "step" : null;
      row.classList.toggle("ts-ahead", index > this.current);
    }
  }

  /** @param {number} index @returns {HTMLElement} */
  row(index) {
    const { text, note = "", colour = "transparent", bad } = this.itemAt(index);
    return el(
      bad ? "button.ts-row.ts-bad" : "button.ts-row",
      {
        type: "button",
        title: text,
        style: `top:${index * ROW_HEIGHT}px`,
        onclick: () => this.onPick(index),
      },
      el("span.ts-number", {}, bad ? `✗ ${index + 1}` : `${index + 1}`),
      el("span.ts-dot", { style: `background:${colour}` }),
      el("span.ts-text", {}, text),
      el("span.ts-note", {}, note),
    );
  }
}
