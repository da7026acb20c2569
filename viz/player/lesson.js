// A lesson: a mistake beside its fix, each with its source and a player.
import { factTable } from "./facts.js";
import { el } from "./dom.js";
import { Player } from "./player.js";

/** @import { Lesson as Content, LessonSide } from "./types.js" */

export class Lesson {
  /** @type {Player[]} */
  #players = [];
  #slug = "";

  /** @param {HTMLElement} parent */
  constructor(parent) {
    this.element = el("article.ts-lesson", { "data-testid": "lesson" });
    parent.append(this.element);
  }

  /** Shows a lesson. One that is open already is left as the reader has it.
   * @param {Content} lesson */
  update({ slug, title, steps, facts, faulty, mended }) {
    if (slug === this.#slug) return;
    this.#slug = slug;
    this.#clear();
    const items = steps.map(({ lead, text }) => el("li", {}, el("strong", {}, lead), ` ${text}`));
    const layout = el(
      "div.ts-lesson-layout",
      {},
      el("h1", {}, title),
      el("div.ts-lesson-text", {}, el("ol", {}, ...items), factTable(facts)),
    );
    this.element.replaceChildren(layout);
    this.#addSide(layout, "faulty", faulty);
    this.#addSide(layout, "mended", mended);
  }

  destroy() {
    this.#clear();
    this.element.remove();
  }

  #clear() {
    for (const player of this.#players.splice(0)) player.destroy();
  }

  /** @param {HTMLElement} layout @param {string} name @param {LessonSide} side */
  #addSide(layout, name, { source, marked, show }) {
    const lines = source.map((line, index) => el(marked.includes(index) ? "mark" : "span", {}, line));
    const holder = el(`div.ts-lesson-player.ts-${name}`);
    const code = el(`div.ts-box.ts-source.ts-${name}`, { "data-testid": name }, ...lines);
    layout.append(holder, code);
    const player = new Player(holder);
    this.#players.push(player);
    player.update(show);
  }
}
