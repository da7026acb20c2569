// A small table of facts.
import { el } from "./dom.js";

/** @param {import("./types.js").FactTable} facts @returns {HTMLElement} */
export function factTable({ title, head, rows, note }) {
  const line = (/** @type {"th" | "td"} */ tag, /** @type {string[]} */ cells) =>
    el("tr", {}, ...cells.map((cell) => el(tag, {}, cell)));
  const table = el("table", {}, line("th", head), ...rows.map((row) => line("td", row)));
  return el("div.ts-box.ts-facts", {}, el("strong", {}, title), table, el("p", {}, note));
}
