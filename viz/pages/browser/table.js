// The sidebar's table, worked like a spreadsheet. Cells send their text; Python says what it means.
import { clamp, el, grouped, setText } from "../../player/dom.js";
import { Cells } from "./cells.js";
import { Grid } from "./grid.js";

const MARGIN = 100; // rows asked for on each side of those in sight
/** @type {Record<string, number[] | undefined>} */
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @typedef {import("./grid.js").Spot} Spot
 * @typedef {import("./messages.js").Action} Message
 * @typedef {object} Host
 * @property {(message: Message) => void} send
 * @property {(rows: number[]) => void} want
 * @property {(id: number | null) => void} point
 * @property {(id: number) => void} reveal brings a row's point into view
 * @property {() => void} togglePlay
 */

export class PointTable {
  #host;
  #editor = el("input.ts-editor", { type: "text", autocomplete: "off", enterkeyhint: "next" });
  #grid = new Grid(this.#editor);
  #finder = el("input", { type: "text", inputmode: "numeric", placeholder: "Find no." });
  #remove = el("button", { type: "button", onclick: () => this.#deleteRows() }, "Delete row");
  #remark = el("p.ts-remark", { role: "status" });
  /** @type {Spot | undefined} */
  #cursor;
  /** @type {Spot | undefined} the far corner of the selected block */
  #corner;
  /** "typing" replaces the cell, and "amending" also keeps the arrows inside its text. */
  #state = /** @type {"ready" | "typing" | "amending"} */ ("ready");
  #wholeRows = false;
  #homeColumn = 0;
  #pointed = -1;
  #newest = -1;
  /** @type {(() => void) | undefined} an update that waits for the typing to end */
  #held;

  /** @param {Host} host */
  constructor(host) {
    this.#host = host;
    const [editor, grid] = [this.#editor, this.#grid.element];
    this.tools = el("div.ts-table-tools", {}, this.#finder, this.#remove);
    this.element = el("div.ts-table", {}, grid, this.#remark);
    grid.addEventListener("scroll", () => this.#paint());
    new ResizeObserver(() => this.#paint()).observe(grid);
    grid.addEventListener("mousedown", (event) => this.#press(event));
    grid.addEventListener("mouseover", (event) => this.#hover(event));
    grid.addEventListener("mouseleave", () => host.point(null));
    editor.addEventListener("focus", () => this.#cursor ?? this.#move(this.#grid.sight[0], 0));
    // That dialog is closed at once, and gives the focus back to a cell that is half typed.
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
    editor.addEventListener("cut", (event) => this.#copy(event) && this.#clear());
    editor.addEventListener("paste", (event) => this.#paste(event));
    this.#finder.addEventListener("keydown", (event) => event.key === "Enter" && this.#find());
  }

  /** The id that the next new row takes. */
  get freshId() {
    return this.#grid.cells?.freshId ?? 0;
  }

  /** @param {import("./types.js").Table} table @param {Message[]} queue */
  update(table, queue) {
    const before = this.#grid.cells;
    const fresh = before?.table.subject !== table.subject;
    const cells = new Cells(table, queue);
    const follow = (/** @type {Spot | undefined} */ spot) => {
      if (!spot || !before) return undefined;
      const row = spot.row < before.count ? cells.row(before.id(spot.row)) : cells.count;
      const column = Math.min(spot.column, cells.width - 1);
      return { row: row < 0 ? Math.min(spot.row, cells.count) : row, column };
    };
    const [was, cursor] = [this.#cursor, follow(this.#cursor)];
    const stays = was && before && (was.row === before.count || cells.row(before.id(was.row)) >= 0);
    // Text that is being typed belongs to the cell on show, so that cell stays until it is entered.
    const lost = fresh || !stays || cursor?.column !== was.column;
    if (lost && this.#state !== "ready") return void (this.#held = () => this.update(table, queue));
    this.#held = undefined;
    this.#grid.cells = cells;
    [this.#cursor, this.#corner] = fresh ? [] : [cursor, follow(this.#corner)];
    if (fresh) this.#grid.element.scrollTo(0, 0);
    if (fresh && this.#editor === document.activeElement) this.#cursor = { row: 0, column: 0 };
    this.#finder.ariaLabel = `Find ${table.noun} by number`;
    const newest = table.selected.at(-1) ?? -1;
    if (!queue.length && newest !== this.#newest) this.#showSelection((this.#newest = newest));
    this.#paint();
  }

  /** Light the row that the scene or the list points at. @param {number | null} id */
  point(id) {
    this.#pointed = id ?? -1;
    const row = this.#grid.cells?.row(this.#pointed) ?? -1;
    if (row >= 0 && this.#state === "ready") this.#grid.reveal(row);
    this.#paint();
  }

  /** Send what has been typed. */
  commit() {
    const [cells, cursor, held] = [this.#grid.cells, this.#cursor, this.#held];
    if (this.#state === "ready" || !cells || !cursor) return;
    this.#state = "ready";
    const [{ row, column }, text] = [cursor, this.#editor.value];
    if (text !== cells.of(row)[column].text) {
      // The blank row becomes a real one, and the cursor stays on it.
      this.#send({ type: "type", row: cells.id(row), column, text });
      if (row === cells.count) this.#cursor = this.#corner = { row, column };
    } else held?.();
    this.#paint();
  }

  /** @param {number} id */
  #showSelection(id) {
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
    const [cells, cursor, block, editor] = [
      this.#grid.cells,
      this.#cursor,
      this.#block,
      this.#editor,
    ];
    if (!cells) return;
    const lit = [...cells.table.selected, this.#pointed].map((id) => cells.row(id));
    this.#grid.paint(cursor, block, lit);
    const { text = "", fault = "" } = cursor ? cells.of(cursor.row)[cursor.column] : {};
    editor.ariaInvalid = fault ? "true" : null;
    setText(this.#remark, fault && fault[0].toUpperCase() + fault.slice(1));
    if (this.#state === "ready") {
      editor.value = text;
      if (editor === document.activeElement) editor.select();
    }
    const rows = block ? Math.min(block.bottom + 1, cells.count) - block.top : 0;
    this.#remove.disabled = !rows;
    setText(this.#remove, rows > 1 ? `Delete ${grouped(rows)} rows` : "Delete row");
    // A selected block is fetched too, since a copy cannot wait for it.
    let [first, end] = this.#grid.sight;
    if (
      block &&
      Math.max(end, block.bottom) - Math.min(first, block.top) + 2 * MARGIN <
        cells.table.mostRows &&
      rows > 1
    )
      [first, end] = [Math.min(first, block.top), Math.max(end, block.bottom + 1)];
    if (!cells.holds(first, end)) this.#host.want([Math.max(0, first - MARGIN), end + MARGIN]);
  }

  /** @param {number} row @param {number} column @param {{extend?: boolean, adding?: boolean}} how */
  #move(row, column, { extend = false, adding = false } = {}) {
    this.commit();
    const cells = this.#grid.cells;
    if (!cells) return;
    const spot = { row: clamp(row, 0, cells.count), column: clamp(column, 0, cells.width - 1) };
    const sameRow = this.#cursor?.row === spot.row && cells.row(this.#newest) === spot.row;
    this.#corner = spot;
    if (!extend || !this.#cursor) {
      [this.#cursor, this.#wholeRows, this.#homeColumn] = [spot, false, spot.column];
      this.#newest = spot.row < cells.count ? cells.id(spot.row) : -1;
      if (!sameRow) this.#send({ type: "select", row: this.#newest, only: !adding });
    }
    this.#grid.reveal(spot.row, spot.column);
    this.#paint();
  }

  /** @param {MouseEvent} event */
  #press(event) {
    if (event.target === this.#editor && event.detail > 1) this.#state = "amending";
    const spot = this.#grid.spotOf(event.target);
    if (event.target === this.#editor && this.#state === "ready") event.preventDefault();
    if (event.button || !spot) return void (event.target === this.#editor && this.#focus());
    event.preventDefault();
    this.#move(spot.row, spot.column, { extend: event.shiftKey, adding: true });
    this.#wholeRows = spot.column < 0;
    if (!event.shiftKey) this.#host.reveal(this.#newest);
    this.#focus();
  }

  #focus() {
    this.#editor.focus({ preventScroll: true });
    this.#paint();
  }

  /** @param {MouseEvent} event */
  #hover(event) {
    const [spot, cells] = [this.#grid.spotOf(event.target), this.#grid.cells];
    if (!spot || !cells) return;
    this.#host.point(spot.row < cells.count ? cells.id(spot.row) : null);
    const dragging = event.buttons === 1 && this.#editor === document.activeElement;
    if (dragging && this.#state === "ready") this.#move(spot.row, spot.column, { extend: true });
  }

  #find() {
    const [number, cells] = [Number(this.#finder.value.replaceAll(",", "")), this.#grid.cells];
    if (!cells) return;
    if (!Number.isInteger(number) || number < 1 || number > cells.count)
      return setText(this.#remark, `The rows run from 1 to ${grouped(cells.count)}`);
    this.#finder.value = "";
    this.#move(number - 1, 0);
    this.#host.reveal(this.#newest);
    this.#focus();
  }

  /** @param {KeyboardEvent} event @returns {boolean} whether the table used the key */
  #key(event) {
    const { key, shiftKey } = event;
    const [cells, ready, far] = [
      this.#grid.cells,
      this.#state === "ready",
      event.ctrlKey || event.metaKey,
    ];
    if (!cells || event.isComposing || event.altKey) return false;
    if (!this.#cursor && key === "Tab") return false; // the way out, after Escape
    const here = (this.#cursor ??= { row: this.#grid.sight[0], column: 0 });
    const { row, column } = (shiftKey && this.#corner) || here;
    const [arrow, back] = [ARROWS[key], shiftKey ? -1 : 1];
    const page = { PageUp: -this.#grid.pageRows, PageDown: this.#grid.pageRows }[key];
    if (key === "Escape" || (far && key === "z" && !ready)) this.#cancel();
    else if (key === "Enter") this.#move(here.row + back, this.#homeColumn);
    else if (key === "Tab") return this.#tab(here.row * cells.width + here.column + back, cells);
    else if (key === "F2") ((this.#state = "amending"), this.#editor.setSelectionRange(1e4, 1e4));
    else if (page) this.#move(row + page, column, { extend: shiftKey });
    else if (arrow && !(this.#state === "amending" && arrow[1])) {
      const reach = far ? Math.max(cells.count, cells.width) : 1;
      const bottom = far ? Math.max(row, cells.count - 1) : Infinity;
      this.#move(Math.min(bottom, row + arrow[0] * reach), column + arrow[1] * reach, {
        extend: shiftKey,
      });
    } else if (!ready) return false;
    else if (key === "Home") this.#move(far ? 0 : row, 0, { extend: shiftKey });
    else if (key === "End")
      this.#move(far ? cells.count - 1 : row, cells.width, { extend: shiftKey });
    else if (key === "Delete" && this.#wholeRows) this.#deleteRows();
    else if (key === "Delete" || key === "Backspace") this.#clear();
    else if (far && key === "a") {
      [this.#cursor, this.#corner] = [
        { row: 0, column: 0 },
        { row: Math.max(0, cells.count - 1), column: 0 },
      ];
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
    this.#held?.();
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

  #clear() {
    this.#sendBlock("clear");
  }

  #deleteRows() {
    this.#sendBlock("delete");
  }

  /** @param {ClipboardEvent} event @returns {boolean} whether a block was copied */
  #copy(event) {
    const [block, cells] = [this.#block, this.#grid.cells];
    if (this.#state !== "ready" || !block || !cells) return false;
    event.preventDefault();
    const end = Math.min(block.bottom + 1, cells.count);
    if (!cells.holds(block.top, end)) {
      const tooMany = end - block.top + 2 * MARGIN >= cells.table.mostRows;
      setText(
        this.#remark,
        tooMany
          ? "Too many rows to copy: download the input"
          : "Those rows are on their way: copy again",
      );
      return false;
    }
    const line = (/** @type {number} */ row) =>
      cells
        .of(row)
        .slice(block.left, block.right + 1)
        .map(({ text }) => text)
        .join("\t");
    const lines = Array.from({ length: end - block.top }, (_, at) => line(block.top + at));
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
    this.#send({
      type: "paste",
      row: cells.id(block.top),
      column: block.left,
      text,
      fresh: cells.freshId,
    });
  }
}
