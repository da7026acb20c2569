// What the table holds: Python's rows, under the edits that are still on their way to it.
import { unpack } from "../../../player/dom.js";
import { countOf, idAt, rowOf } from "./rows.js";

/** @typedef {import("../types.js").Table} Table */

export class Cells {
  /** @param {Table} table @param {import("../messages.js").Action[]} queue */
  constructor(table, queue) {
    this.table = table;
    this.width = table.columns.length;
    this.lines = table.numbers.split("\n", table.end - table.first);
    this.colours = unpack(table.colours);
    this.chosen = unpack(table.chosen);
    this.typed = new Map(table.typed.map(({ id, column, text }) => [`${id} ${column}`, text]));
    this.faults = new Map(table.faults.map(({ id, column, text }) => [`${id} ${column}`, text]));
    this.runs = [...table.ids];
    this.freshId = table.nextId;
    /** @type {Map<string, string>} */
    this.waiting = new Map();
    const unconfirmed = queue.filter(({ subject }) => subject === table.subject);
    /** Whether an edit is on its way whose result only Python can work out. */
    this.isBehind = unconfirmed.some(({ type }) => ["clear", "delete", "paste"].includes(type));
    for (const message of unconfirmed) {
      if (message.type === "type") {
        this.waiting.set(`${message.row} ${message.column}`, message.text);
        if (message.row >= this.freshId) this.runs.push([message.row, 1]);
        this.freshId = Math.max(this.freshId, message.row + 1);
      } else if (message.type === "paste" || message.type === "add") {
        const rows = message.type === "paste" ? message.text.split(/\r\n?|\n/).length : 1;
        this.freshId = Math.max(this.freshId, message.fresh + rows);
      }
    }
    /** The row after these is blank, for a new point. */
    this.count = countOf(this.runs);
  }

  /** @param {number} row @returns {number} */
  id(row) {
    return row < this.count ? idAt(this.runs, row) : this.freshId;
  }

  /** @param {number} id @returns {number} its row, or -1 */
  row(id) {
    return rowOf(this.runs, id);
  }

  /** @param {number} first @param {number} end @returns {boolean} whether these rows have arrived */
  holds(first, end) {
    const known = countOf(this.table.ids);
    return first >= known || (first >= this.table.first && Math.min(end, known) <= this.table.end);
  }

  /** @param {number} row @returns {{text: string, fault: string, waiting: boolean, chosen: boolean}[]} */
  of(row) {
    const [id, at] = [this.id(row), row - this.table.first];
    const numbers = this.lines[at]?.split(" ") ?? [];
    return this.table.columns.map((_, column) => {
      const key = `${id} ${column}`;
      const waiting = this.waiting.has(key);
      return {
        text: this.waiting.get(key) ?? this.typed.get(key) ?? numbers[column] ?? "",
        fault: (!waiting && this.faults.get(key)) || "",
        waiting,
        chosen: this.chosen[at] === column,
      };
    });
  }

  /** @param {number} row @returns {string} */
  colour(row) {
    return this.table.palette[this.colours[row - this.table.first]] ?? "";
  }
}
