// Paints the table. Only the rows in sight exist, however many there are.
import { clamp, el, setText } from "../../../player/dom.js";
import { _ } from "../../../player/i18n.js";

const ROW = 26; // pixels, as in table.css
const MAX_HEIGHT = 8e6; // browsers cut an element off not far past this

/**
 * @typedef {{row: number, column: number}} Position column -1 is the row's number
 * @typedef {{top: number, bottom: number, left: number, right: number}} Block
 */

export class Grid {
  /** @type {import("./cells.js").Cells | undefined} */
  cells;
  #head = el("div.ts-grid-row.ts-grid-head", { role: "row" });
  #rows = el("div", { role: "rowgroup" });
  #body = el("div.ts-grid-body", {}, this.#rows);
  element = el("div.ts-grid", { role: "grid" }, this.#head, this.#body);

  /** @param {HTMLElement} editor floats over one cell */
  constructor(editor) {
    this.editor = editor;
    this.#body.append(editor);
  }

  get #viewHeight() {
    return Math.max(ROW, this.element.clientHeight - ROW);
  }

  get #height() {
    return ((this.cells?.count ?? 0) + 1) * ROW;
  }

  /** How many pixels of rows pass for one pixel of scrolling. */
  get #scrollScale() {
    if (this.#height <= MAX_HEIGHT) return 1;
    return (this.#height - this.#viewHeight) / (MAX_HEIGHT - this.#viewHeight);
  }

  get pageRows() {
    return Math.floor(this.#viewHeight / ROW);
  }

  /** @returns {number[]} the first row in sight, and the one after the last */
  get visibleRows() {
    const first = Math.floor((this.element.scrollTop * this.#scrollScale) / ROW);
    const end = Math.min(this.#height / ROW, first + this.pageRows + 2);
    return [Math.min(first, end - 1), end];
  }

  /** @param {number} row @param {number} [column] */
  reveal(row, column) {
    const { element } = this;
    this.#body.style.height = `${Math.min(this.#height, MAX_HEIGHT)}px`;
    const [lowest, highest] = [(row + 1) * ROW - this.#viewHeight, row * ROW].map(
      (y) => y / this.#scrollScale,
    );
    element.scrollTop = clamp(element.scrollTop, Math.ceil(lowest), Math.floor(highest));
    if (column === undefined) return;
    const [number, { offsetLeft, offsetWidth }] = [this.#column(-1), this.#column(column)];
    const least = offsetLeft + offsetWidth - element.clientWidth;
    element.scrollLeft = clamp(element.scrollLeft, least, offsetLeft - number.offsetWidth);
  }

  /** @param {EventTarget | null} target @returns {Position | undefined} */
  positionOf(target) {
    const cell = target instanceof Element ? target.closest("[data-row] > *") : null;
    if (!cell?.parentElement) return undefined;
    const column = [...cell.parentElement.children].indexOf(cell) - 1;
    return { row: Number(cell.parentElement.dataset.row), column };
  }

  /** @param {Position | undefined} cursor @param {Block | undefined} block @param {number[]} lit rows */
  paint(cursor, block, lit) {
    const { cells } = this;
    if (!cells) return;
    this.#body.style.height = `${Math.min(this.#height, MAX_HEIGHT)}px`;
    const [first, end] = this.visibleRows;
    const shift = this.element.scrollTop * (1 - this.#scrollScale);
    const { columns, noun } = cells.table;
    const widths = columns.map((name) => name.length);
    resize(this.#head, cells.width + 1, () => el("span", { role: "columnheader" }));
    ["#", ...columns].forEach((name, at) => setText(this.#head.children[at], name));
    resize(this.#rows, end - first, () => el("div.ts-grid-row", { role: "row" }));
    for (let row = first; row < end; row++) {
      const line = /** @type {HTMLElement} */ (this.#rows.children[row - first]);
      resize(line, cells.width + 1, (at) => el("span", { role: at ? "gridcell" : "rowheader" }));
      Object.assign(line.dataset, { row, lit: lit.includes(row) });
      line.ariaRowIndex = `${row + 2}`;
      line.style.cssText = `top:${row * ROW + shift}px;--colour:${cells.colour(row) || "transparent"}`;
      setText(line.children[0], row < cells.count ? `${row + 1}` : "+");
      const inside = block && row >= block.top && row <= block.bottom;
      cells.of(row).forEach(({ text, fault, waiting, chosen }, column) => {
        const cell = /** @type {HTMLElement} */ (line.children[column + 1]);
        setText(cell, text);
        widths[column] = Math.max(widths[column], Math.min(text.length, 11));
        cell.className = waiting ? "ts-waiting" : chosen ? "ts-chosen" : "";
        cell.title = fault;
        cell.ariaInvalid = fault ? "true" : null;
        cell.ariaSelected = `${Boolean(inside && column >= block.left && column <= block.right)}`;
      });
    }
    const tracks = widths.map((width) => `minmax(calc(${width}ch + 9px), ${width + 2}fr)`);
    const number = `calc(${`${cells.count}`.length}ch + 26px)`;
    this.element.style.setProperty("--tracks", [number, ...tracks].join(" "));
    this.element.ariaRowCount = `${cells.count + 2}`;
    const { row, column } = cursor ?? { row: first, column: 0 };
    const { offsetLeft, offsetWidth } = this.#column(column);
    this.editor.style.cssText = `top:${row * ROW + shift}px;left:${offsetLeft}px;width:${offsetWidth}px`;
    const facts = { column: columns[column], point: noun, number: row + 1 };
    this.element.ariaLabel = _("Points");
    this.editor.ariaLabel =
      row < cells.count ? _("{column} of {point} {number:,}", facts) : _("{column} of new {point}", facts);
  }

  /** @param {number} column */
  #column(column) {
    const { children } = this.#head;
    return /** @type {HTMLElement} */ (children[Math.min(column + 1, children.length - 1)]);
  }
}

/** @param {HTMLElement} parent @param {number} count @param {(index: number) => HTMLElement} make */
function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastElementChild?.remove();
  while (parent.children.length < count) parent.append(make(parent.children.length));
}
