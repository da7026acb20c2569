// One player for both problems. It draws what Python sends and reports gestures; it has no rules.
import { Board } from "./board.js";
import { button, el, setText } from "./dom.js";
import { MoveList } from "./list.js";
import { Sky } from "./sky.js";
import { Transport } from "./transport.js";

/**
 * @typedef {object} Show
 * @property {any} timeline
 * @property {string} revision changes whenever the timeline does
 * @property {string} subject changes when another case is opened, which resets the camera
 * @property {"watch" | "edit" | "explain" | "play" | "check"} mode
 * @property {string} headline
 * @property {string} detail
 * @property {string} tone
 * @property {[number, number]} [playhead] where a new timeline starts, and where it runs to
 * @property {number[]} [hint] a move to point out
 * @property {number[]} [selected] the balloons that the sidebar is editing
 * @property {boolean} [byHand] whether the moves are the user's own
 * @property {boolean} [compact] leaves out the side panel
 * @property {string} [plotly] the address of plotly.js, unless it is loaded already
 */

const SCENES = { board: Board, sky: Sky };

export class Player {
  /** @param {HTMLElement} parent @param {(gesture: object) => void} send */
  constructor(parent, send) {
    this.send = send;
    this.transport = new Transport((position) => this.draw(position));
    this.list = new MoveList((index) => this.transport.seek(index + 1));
    this.headline = el("h2.ts-headline", { "data-testid": "answer" });
    this.detail = el("p.ts-detail", { "data-testid": "detail" });
    this.tools = el("div.ts-tools");
    this.stage = el("div.ts-stage");
    this.panel = el("div.ts-panel");
    this.caption = el("p.ts-caption", { "data-testid": "caption" });
    this.element = el(
      "section.ts-player",
      { "data-testid": "player", "aria-label": "Solution", tabindex: -1 },
      el("div.ts-head", { role: "status" }, this.headline, this.detail),
      this.tools,
      this.stage,
      el("div.ts-side", {}, this.panel, this.list.element),
      this.caption,
      this.transport.element,
    );
    this.element.player = this; // lets browser tests and benchmarks ask where a ball is drawn
    parent.append(this.element);
    this.onKey = (/** @type {KeyboardEvent} */ event) => this.handleKey(event);
    document.addEventListener("keydown", this.onKey);
  }

  /** @param {Show} show */
  update(show) {
    const before = this.show;
    this.show = show;
    setText(this.headline, show.headline);
    setText(this.detail, show.detail);
    Object.assign(this.element.dataset, {
      tone: show.tone,
      mode: show.mode,
      kind: show.timeline.kind,
    });
    this.element.classList.toggle("ts-compact", Boolean(show.compact));
    this.scene ??= new SCENES[show.timeline.kind](this);
    if (before?.mode !== show.mode || before.byHand !== show.byHand) {
      this.tools.replaceChildren(...this.scene.tools(show), ...this.gameTools(show));
    }
    if (before?.revision === show.revision) return this.redraw();
    this.scene.load(show, before?.subject !== show.subject);
    const [start, goal] = show.playhead ?? [0, 0];
    this.element.dataset.steps = this.scene.steps;
    this.list.reset(this.scene.items, (index) => this.scene.item(index));
    this.transport.load(this.scene.steps, this.scene.secondsPerStep, start);
    if (goal > start) this.transport.runTo(goal);
  }

  /** @param {Show} show @returns {HTMLElement[]} */
  gameTools(show) {
    if (!show.byHand) return [];
    const asks = { undo: "Undo move", restart: "Restart" };
    if (show.mode === "play") Object.assign(asks, { hint: "Hint", finish: "Finish from here" });
    return Object.entries(asks).map(([type, name]) => button(name, () => this.act({ type })));
  }

  /** Send a step of a game. One made after rewinding replaces the moves that followed.
   * @param {object} gesture */
  act(gesture) {
    const { goal, steps } = this.transport;
    this.send({ ...gesture, after: goal < steps ? goal : null });
  }

  redraw() {
    this.transport.show();
  }

  /** @param {number} position */
  draw(position) {
    const step = Math.floor(position);
    const move = Math.ceil(position) - 1; // the one under way, or just made
    this.list.follow(move);
    this.scene.draw(position);
    setText(this.caption, this.scene.caption(move, step === this.scene.steps));
    this.element.dataset.step = step;
  }

  /** Keys work inside the player, and anywhere else that has no use for them.
   * @param {KeyboardEvent} event */
  handleKey(event) {
    if (!this.element.isConnected) return document.removeEventListener("keydown", this.onKey);
    const action = this.transport.keys[event.key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = /** @type {HTMLElement} */ (event.target);
    const idle = target === document.body || target.contains(this.element);
    if (!this.element.contains(target) && !(idle && !this.show.compact)) return;
    const pressesButton = target.matches("button") && !this.transport.element.contains(target);
    if (target.matches("select") || (event.key === " " && pressesButton)) return;
    event.preventDefault();
    action();
  }
}
