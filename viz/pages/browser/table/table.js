// The sidebar's table, worked like a spreadsheet. Cells send their text; Python says what it means.
import { button, clamp, el, isComposing, setText } from "../../../player/dom.js";
import { _ } from "../../../player/i18n.js";
import { Cells } from "./cells.js";
import { Grid } from "./grid.js";

const MARGIN = 100; // rows asked for on each side of those in sight
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {import("./grid.js").Position} Position
 * @typedef {import("../messages.js").Action} Message
 * @typedef {object} Host
 * @property {(message: Message) => void} send
 * @property {(rows: number[]) => void} want
 * @property {(id: number | null) => void} point
 * @property {(id: number) => void} reveal brings a row's point into view
 * @property {() => void} togglePlay
 */

/** Whether Python would send so many rows at once. @param {number} rows @param {Cells} cells */
const fits = (rows, cells) => rows + 2 * MARGIN < cells.table.mostRows;

export class PointTable {
  #host;
  #editor = el("input.ts-editor", { type: "text", autocomplete: "off", enterkeyhint: "next" });
  #grid = new Grid(this.#editor);
  #finder = el("input", { type: "text", inputmode: "numeric" });
  #remove = button("", () => this.#sendBlock("delete"));
  #status = el("p.ts-table-status", { role: "status" });
  /** @type {Position | undefined} */
  #cursor;
  /** @type {Position | undefined} the far corner of the selected block */
  #corner;
  /** "typing" replaces the cell, and "amending" also keeps the arrows inside its text. */
  #state = /** @type {"ready" | "typing" | "amending"} */ ("ready");
  #wholeRows = false;
  #homeColumn = 0; // where Enter goes in the next row
  #hoveredId = -1;
  #selectedId = -1; // the newest, if there are several
  /** @type {(() => void) | undefined} an update that waits for the typing to end */
  #deferredUpdate;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const [editor, grid] = [this.#editor, this.#grid.element];
    this.tools = el("div.ts-table-tools", {}, this.#finder, this.#remove);
    this.element = el("div.ts-table", {}, grid, this.#status);
    grid.addEventListener("scroll", () => this.#paint());
    new ResizeObserver(() => this.#paint()).observe(grid);
    grid.addEventListener("mousedown", (event) => this.#press(event));
    grid.addEventListener("mouseover", (event) => this.#hover(event));
    grid.addEventListener("mouseleave", () => host.point(null));
    editor.addEventListener("focus", () => {
      if (!this.#cursor) this.#move(this.#grid.visibleRows[0], 0);
    });
    // Streamlit's error dialog is closed at once, and gives the focus back to a half-typed cell.
    editor.addEventListener("blur", ({ relatedTarget: to }) => {
      if (!(to instanceof Element && to.closest("[data-testid=stDialog]"))) this.commit();
    });
    // No number begins with a space, so it does here what it does on the rest of the page.
    editor.addEventListener("beforeinput", (event) => {
      if (this.#state !== "ready" || event.data !== " ") return;
      event.preventDefault();
      host.togglePlay();
    });
    editor.addEventListener("input", () => this.#state === "ready" && (this.#state = "typing"));
    editor.addEventListener("keydown", (event) => this.#key(event) && event.preventDefault());
    editor.addEventListener("copy", (event) => this.#copy(event));
    editor.addEventListener("cut", (event) => this.#copy(event) && this.#sendBlock("clear"));
    editor.addEventListener("paste", (event) => this.#paste(event));
    this.#finder.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && !isComposing(event)) this.#find();
    });
  }

  /** The id that the next new row takes. */
  get freshId() {
    return this.#grid.cells?.freshId ?? 0;
  }

  /** @param {import("../types.js").Table} table @param {Message[]} queue */
  update(table, queue) {
    const before = this.#grid.cells;
    const fresh = before?.table.subject !== table.subject;
    const cells = new Cells(table, queue);
    const follow = (/** @type {Position | undefined} */ cell) => {
      if (!cell || !before) return undefined;
      const row = cell.row < before.count ? cells.row(before.id(cell.row)) : cells.count;
      const column = Math.min(cell.column, cells.width - 1);
      return { row: row < 0 ? Math.min(cell.row, cells.count) : row, column };
    };
    const [was, cursor] = [this.#cursor, follow(this.#cursor)];
    const stays = was && before && (was.row === before.count || cells.row(before.id(was.row)) >= 0);
    // Text that is being typed belongs to the cell on show, so that cell stays until it is entered.
    const lost = fresh || !stays || cursor?.column !== was.column;
    const waits = lost && this.#state !== "ready";
    this.#deferredUpdate = waits ? () => this.update(table, queue) : undefined;
    if (waits) return;
    this.#grid.cells = cells;
    [this.#cursor, this.#corner] = fresh ? [] : [cursor, follow(this.#corner)];
    if (fresh) this.#grid.element.scrollTo(0, 0);
    if (fresh && this.#editor === document.activeElement) this.#cursor = { row: 0, column: 0 };
    this.#finder.placeholder = _("Find no.");
    this.#finder.ariaLabel = _("Find {point} by number", { point: table.noun });
    const newest = table.selected.at(-1) ?? -1;
    if (!queue.length && newest !== this.#selectedId) this.#showSelection(newest);
    this.#paint();
  }

  /** Light the row that the scene or the list points at. @param {number | null} id */
  point(id) {
    this.#hoveredId = id ?? -1;
    const row = this.#grid.cells?.row(this.#hoveredId) ?? -1;
    if (row >= 0 && this.#state === "ready") this.#grid.reveal(row);
    this.#paint();
  }

  /** Send what has been typed. */
  commit() {
    const [cells, cursor] = [this.#grid.cells, this.#cursor];
    if (this.#state === "ready" || !cells || !cursor) return;
    this.#state = "ready";
    const [{ row, column }, text] = [cursor, this.#editor.value];
    if (text !== cells.of(row)[column].text) {
      // The blank row becomes a real one, and the cursor stays on it.
      this.#send({ type: "type", row: cells.id(row), column, text });
      if (row === cells.count) this.#cursor = this.#corner = { row, column };
    } else this.#deferredUpdate?.();
    this.#paint();
  }

  /** @param {number} id */
  #showSelection(id) {
    this.#selectedId = id;
    const row = this.#grid.cells?.row(id) ?? -1;
    if (this.#editor === document.activeElement || this.#cursor?.row === row) return;
    this.#cursor = this.#corner = row < 0 ? undefined : { row, column: 0 };
    this.#wholeRows = false;
    if (row >= 0) this.#grid.reveal(row);
  }

  /** @param {Message} message */
  #send(message) {
    this.#host.send({ ...message, subject: this.#grid.cells?.table.subject });
  }

  get #block() {
    const [a, b = a, cells] = [this.#cursor, this.#corner, this.#grid.cells];
    if (!a || !b || !cells) return undefined;
    const [left, right] = this.#wholeRows
      ? [0, cells.width - 1]
      : [a.column, b.column].sort((p, q) => p - q);
    return { top: Math.min(a.row, b.row), bottom: Math.max(a.row, b.row), left, right };
  }

  #paint() {
    const { cells } = this.#grid;
    const [cursor, block, editor] = [this.#cursor, this.#block, this.#editor];
    if (!cells) return;
    const lit = [...cells.table.selected, this.#hoveredId].map((id) => cells.row(id));
    this.#grid.paint(cursor, block, lit);
    const { text = "", fault = "" } = cursor ? cells.of(cursor.row)[cursor.column] : {};
    editor.ariaInvalid = fault ? "true" : null;
    setText(this.#status, fault);
    if (this.#state === "ready") {
      editor.value = text;
      if (editor === document.activeElement) editor.select();
    }
    const rows = block ? Math.min(block.bottom + 1, cells.count) - block.top : 0;
    this.#remove.disabled = !rows;
    setText(this.#remove, rows > 1 ? _("Delete {rows:,} rows", { rows }) : _("Delete row"));
    this.#fetchRows(cells, rows > 1 ? block : undefined);
  }

  /**
   * Asks for the rows in sight, and for a selected block too, since a copy cannot wait for it.
   * @param {Cells} cells @param {import("./grid.js").Block} [block]
   */
  #fetchRows(cells, block) {
    let [first, end] = this.#grid.visibleRows;
    if (block && fits(Math.max(end, block.bottom) - Math.min(first, block.top), cells))
      [first, end] = [Math.min(first, block.top), Math.max(end, block.bottom + 1)];
    if (!cells.holds(first, end)) this.#host.want([Math.max(0, first - MARGIN), end + MARGIN]);
  }

  /** @param {number} row @param {number} column @param {{extend?: boolean, adding?: boolean}} how */
  #move(row, column, { extend = false, adding = false } = {}) {
    this.commit();
    const cells = this.#grid.cells;
    if (!cells) return;
    [row, column] = [clamp(row, 0, cells.count), clamp(column, 0, cells.width - 1)];
    const sameRow = this.#cursor?.row === row && cells.row(this.#selectedId) === row;
    this.#corner = { row, column };
    if (!extend || !this.#cursor) {
      [this.#cursor, this.#wholeRows, this.#homeColumn] = [this.#corner, false, column];
      this.#selectedId = row < cells.count ? cells.id(row) : -1;
      if (!sameRow) this.#send({ type: "select", row: this.#selectedId, only: !adding });
    }
    this.#grid.reveal(row, column);
    this.#paint();
  }

  /** @param {MouseEvent} event */
  #press(event) {
    if (event.target === this.#editor && event.detail > 1) this.#state = "amending";
    const cell = this.#grid.positionOf(event.target);
    if (event.target === this.#editor && this.#state === "ready") event.preventDefault();
    if (event.button || !cell) return void (event.target === this.#editor && this.#focus());
    event.preventDefault();
    this.#move(cell.row, cell.column, { extend: event.shiftKey, adding: true });
    this.#wholeRows = cell.column < 0;
    if (!event.shiftKey) this.#host.reveal(this.#selectedId);
    this.#focus();
  }

  #focus() {
    this.#editor.focus({ preventScroll: true });
    this.#paint();
  }

  /** @param {MouseEvent} event */
  #hover(event) {
    const [cell, cells] = [this.#grid.positionOf(event.target), this.#grid.cells];
    if (!cell || !cells) return;
    this.#host.point(cell.row < cells.count ? cells.id(cell.row) : null);
    const dragging = event.buttons === 1 && this.#editor === document.activeElement;
    if (dragging && this.#state === "ready") this.#move(cell.row, cell.column, { extend: true });
  }

  #find() {
    const [number, cells] = [Number(this.#finder.value.replaceAll(",", "")), this.#grid.cells];
    if (!cells) return;
    if (!Number.isInteger(number) || number < 1 || number > cells.count)
      return setText(this.#status, _("The rows run from 1 to {last:,}", { last: cells.count }));
    this.#finder.value = "";
    this.#move(number - 1, 0);
    this.#host.reveal(this.#selectedId);
    this.#focus();
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the table used the key */
  #key(event) {
    const { key, shiftKey } = event;
    const { cells } = this.#grid;
    const [ready, far] = [this.#state === "ready", event.ctrlKey || event.metaKey];
    if (!cells || isComposing(event) || event.altKey) return false;
    if (!this.#cursor && key === "Tab") return false; // the way out, after Escape
    const here = (this.#cursor ??= { row: this.#grid.visibleRows[0], column: 0 });
    const { row, column } = (shiftKey && this.#corner) || here;
    const [arrow, back] = [ARROWS[key], shiftKey ? -1 : 1];
    const move = (/** @type {number} */ down, /** @type {number} */ across) =>
      this.#move(down, across, { extend: shiftKey });
    const page = { PageUp: -this.#grid.pageRows, PageDown: this.#grid.pageRows }[key];
    if (key === "Escape" || (far && key === "z" && !ready)) this.#cancel();
    else if (key === "Enter") this.#move(here.row + back, this.#homeColumn);
    else if (key === "Tab") return this.#tab(here.row * cells.width + here.column + back, cells);
    else if (key === "F2") ((this.#state = "amending"), this.#editor.setSelectionRange(1e4, 1e4));
    else if (page) move(row + page, column);
    else if (arrow && !(this.#state === "amending" && arrow[1])) {
      const reach = far ? Math.max(cells.count, cells.width) : 1;
      const bottom = far ? Math.max(row, cells.count - 1) : Infinity;
      move(Math.min(bottom, row + arrow[0] * reach), column + arrow[1] * reach);
    } else if (!ready) return false;
    else if (key === "Home") move(far ? 0 : row, 0);
    else if (key === "End") move(far ? cells.count - 1 : row, cells.width);
    else if (key === "Delete" && this.#wholeRows) this.#sendBlock("delete");
    else if (key === "Delete" || key === "Backspace") this.#sendBlock("clear");
    else if (far && key === "a") {
      this.#cursor = { row: 0, column: 0 };
      this.#corner = { row: Math.max(0, cells.count - 1), column: 0 };
      this.#wholeRows = true;
      this.#paint();
    } else return false;
    return true;
  }

  /** @param {number} at a cell, in reading order @param {Cells} cells @returns {boolean} */
  #tab(at, cells) {
    const [home, adding] = [this.#homeColumn, this.#state !== "ready"];
    if (at < 0 || (at >= (cells.count + 1) * cells.width && !adding)) return false;
    this.#move(Math.floor(at / cells.width), at % cells.width);
    this.#homeColumn = Math.min(home, this.#homeColumn); // Enter returns to where the row began
    return true;
  }

  #cancel() {
    if (this.#state === "ready") {
      this.#cursor = this.#corner = undefined;
      this.#send({ type: "select", row: -1 });
    }
    this.#state = "ready";
    this.#deferredUpdate?.();
    this.#paint();
  }

  /** @param {"clear" | "delete"} type */
  #sendBlock(type) {
    const [block, cells] = [this.#block, this.#grid.cells];
    if (!block || !cells || block.top === cells.count) return;
    const rows = [block.top, Math.min(block.bottom, cells.count - 1)].map((row) => cells.id(row));
    const columns = [block.left, block.right];
    this.#send(type === "clear" ? { type, rows, columns } : { type, rows });
  }

  /** @param {ClipboardEvent} event @returns {boolean} whether a block was copied */
  #copy(event) {
    const [block, cells] = [this.#block, this.#grid.cells];
    if (this.#state !== "ready" || !block || !cells) return false;
    event.preventDefault();
    const end = Math.min(block.bottom + 1, cells.count);
    if (cells.isBehind || !cells.holds(block.top, end)) {
      const why = fits(end - block.top, cells)
        ? _("Those rows are on their way: copy again")
        : _("Too many rows to copy: download the input");
      setText(this.#status, why);
      return false;
    }
    const lines = Array.from({ length: end - block.top }, (_, at) => {
      const copied = cells.of(block.top + at).slice(block.left, block.right + 1);
      return copied.map(({ text }) => text).join("\t");
    });
    // Without the last line end, an empty last cell would be lost.
    event.clipboardData?.setData("text/plain", `${lines.join("\n")}\n`);
    return true;
  }

  /** @param {ClipboardEvent} event */
  #paste(event) {
    const [block, cells] = [this.#block, this.#grid.cells];
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!block || !cells || (this.#state !== "ready" && !/[\t\n]/.test(text))) return;
    event.preventDefault();
    this.#state = "ready";
    const row = cells.id(block.top);
    this.#send({ type: "paste", row, column: block.left, text, fresh: cells.freshId });
  }
}
