// One player for every problem. It draws what Python sends and reports gestures; it has no rules.
import { factTable } from "./facts.js";
import { keepCamera, keptCamera } from "./cameras.js";
import { button, el, setText, takesText } from "./dom.js";
import { _ } from "./i18n.js";
import { MoveList } from "./list.js";
import { Selection } from "./selection.js";
import { Transport } from "./transport.js";

/** @import { Act, Gesture, Scene, SceneClass } from "./scene.js" */
/** @import { Show } from "./types.js" */

/**
 * @typedef {object} Listeners
 * @property {(gesture: Gesture) => void} [send]
 * @property {(point: number | null) => void} [onPoint] the pointer is over a point, or has left
 * @property {(step: number) => void} [onStep] the playhead has come to rest on another step
 */

const CAMERA_PAUSE = 300; // milliseconds

export class Player {
  /** What is on show. There is one by the time that a scene is made. */
  show = /** @type {Show} */ ({});
  /** @type {Scene | undefined} */
  scene;
  /** The point under the pointer, here or in the page's table. @type {number | null} */
  pointed = null;
  /** @type {Show | undefined} */
  #wanted;
  #selection = new Selection();
  #listeners;
  #listening = new AbortController();
  #sizes = new ResizeObserver(() => this.#resize());
  #frame = 0;
  #restedAt = 0;
  #cameraTimer = 0;

  /** @param {HTMLElement} parent @param {Listeners} listeners */
  constructor(parent, listeners = {}) {
    this.#listeners = listeners;
    this.transport = new Transport((position) => this.#draw(position));
    this.list = new MoveList(
      (index) => this.#pickRow(index),
      (point) => this.hover(point, false),
    );
    this.headline = el("h2.ts-headline", { "data-testid": "answer" });
    this.detail = el("p.ts-detail", { "data-testid": "detail" });
    this.cameraControls = el("div.ts-camera-controls");
    this.tools = el("div.ts-tools");
    this.stage = el("div.ts-stage", { "data-testid": "stage" });
    this.panel = el("div.ts-panel");
    this.facts = el("div.ts-panel");
    this.caption = el("p.ts-caption", { "data-testid": "caption" });
    this.element = el(
      "section.ts-player",
      { "data-testid": "player", "aria-label": _("Solution"), tabindex: -1 },
      el(
        "div.ts-layout",
        {},
        el("div.ts-head", { role: "status" }, this.headline, this.detail),
        this.cameraControls,
        this.tools,
        this.stage,
        el("div.ts-side", {}, this.panel, this.list.element, this.facts),
        this.caption,
        this.transport.element,
      ),
    );
    Object.assign(this.element, { player: this }); // lets tests ask where a point is drawn
    parent.append(this.element);
    this.#sizes.observe(this.stage);
    const { signal } = this.#listening;
    document.addEventListener("keydown", (event) => this.#key(event), { signal });
    addEventListener("pagehide", () => this.#keepCamera(), { signal });
  }

  /** Shows this, at once unless the scene's script has yet to load. All shows have one scene.
   * @param {Show} show */
  async update(show) {
    this.#wanted = show;
    if (show.subject !== this.show.subject) this.#keepCamera();
    if (this.scene) return this.#apply(show);
    /** @type {{default: SceneClass}} */
    const script = await import(show.scene);
    if (this.#wanted !== show) return;
    this.show = show;
    this.scene = new script.default(this);
    this.cameraControls.replaceChildren(...this.scene.cameraControls);
    this.#apply(show, true);
  }

  destroy() {
    this.#keepCamera();
    clearTimeout(this.#cameraTimer);
    cancelAnimationFrame(this.#frame);
    this.#listening.abort();
    this.#sizes.disconnect();
    this.list.destroy();
    this.scene?.destroy?.();
    this.scene = this.#wanted = undefined;
    this.element.remove();
  }

  /** The selected points, the newest last. */
  get selected() {
    return this.#selection.points;
  }

  get position() {
    return this.transport.position;
  }

  /** The move to point out, while the scene stands as it did when the hint was asked for. */
  get hint() {
    const { hint } = this.show;
    return hint?.after === this.position ? hint.move : null;
  }

  /** Lights the point whose row the page's table points at. @param {number | null} point */
  point(point) {
    this.pointed = point;
    if (point !== null && this.scene) this.list.reveal(this.scene.rowOf(point));
    this.redraw();
  }

  /** Bring a point into view. Only a click or a key may ask for it. @param {number} point */
  reveal(point) {
    if (!this.scene) return;
    this.scene.reveal(point);
    this.list.reveal(this.scene.rowOf(point));
    this.cameraMoved();
    this.redraw();
  }

  /** Saves the scene's camera soon, as the user has moved it. */
  cameraMoved() {
    clearTimeout(this.#cameraTimer);
    this.#cameraTimer = setTimeout(() => this.#keepCamera(), CAMERA_PAUSE);
  }

  /** Move the keyboard to where Space and the arrows play. */
  focus() {
    (this.scene?.keyboard ?? this.element).focus({ preventScroll: true });
  }

  /** Lights the point under the pointer. @param {number | null} point @param {boolean} inScene */
  hover(point, inScene = true) {
    if (point === this.pointed || !this.scene) return;
    this.pointed = point;
    if (point !== null && inScene) this.list.reveal(this.scene.rowOf(point));
    this.#listeners.onPoint?.(point);
    this.redraw();
  }

  /** @param {number | null} point null clears the selection */
  select(point) {
    if (point === (this.selected.at(-1) ?? null)) return;
    this.#selection.click(point, this.show.mostSelected);
    if (point !== null) this.reveal(point);
    this.send({ type: "select", point });
    this.redraw();
  }

  /** @param {Gesture} gesture */
  send(gesture) {
    this.#listeners.send?.(gesture);
  }

  /** Send a step of a game, made on the moves that are on show. @param {Act} act */
  act(act) {
    const { goal, steps } = this.transport;
    this.send({ ...act, after: goal < steps ? goal : null });
  }

  /** End the motion that is under way, for a gesture that needs a scene at rest. */
  finishMotion() {
    const { transport } = this;
    if (transport.moving) transport.seek(transport.goal);
  }

  /** Draw again on the next frame. */
  redraw() {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      if (!this.transport.moving) this.transport.show();
    });
  }

  /** @param {number} point @returns {number[] | null} where in the window it is drawn */
  pixelOf(point) {
    return this.#inWindow(this.scene?.pixelOf(point));
  }

  /** @param {number[]} place coordinates @returns {number[] | null} */
  pixelAt(place) {
    return this.#inWindow(this.scene?.pixelAt(place));
  }

  /** @param {number[] | null | undefined} pixel */
  #inWindow(pixel) {
    const { left, top } = this.stage.getBoundingClientRect();
    return pixel ? [left + pixel[0], top + pixel[1]] : null;
  }

  /** @param {Show} show @param {boolean} newScene */
  #apply(show, newScene = false) {
    const { scene, transport, show: before } = this;
    if (!scene) return;
    const differs = (/** @type {keyof Show} */ key) =>
      newScene || JSON.stringify(before[key]) !== JSON.stringify(show[key]);
    const [fresh, newMode] = [differs("subject"), differs("mode")];
    const reloaded = fresh || newMode || differs("revision");
    const newest = this.selected.at(-1);
    this.show = show;
    this.#selection.confirm(show.selected, fresh || newMode);
    if (fresh) this.pointed = null;
    this.element.dataset.mode = show.mode;
    this.element.classList.toggle("ts-compact", show.compact);
    this.element.classList.toggle("ts-editable", show.byHand || show.mode === "edit");
    if (differs("facts")) this.facts.replaceChildren(show.facts ? factTable(show.facts) : "");
    if (reloaded) {
      scene.load(show, fresh);
      if (fresh) scene.camera = keptCamera(show.subject);
      this.element.dataset.steps = `${show.timeline.steps}`;
      this.list.reset(scene.rows, (index) => scene.row(index), fresh || newMode);
    }
    if (newMode || differs("byHand")) {
      this.tools.replaceChildren(...scene.tools(show), ...this.#gameTools(show));
    }
    const chosen = this.selected.at(-1);
    const toReveal = chosen !== newest || reloaded ? chosen : undefined;
    // A hint belongs to the step that it was asked at, and leaves the later moves alone.
    const [start, goal] = show.hint ? [show.hint.after, 0] : show.playhead;
    if (reloaded) transport.load(show.timeline, start, goal);
    else if (show.hint && differs("hint")) transport.seek(start);
    else transport.show();
    if (toReveal !== undefined) this.list.reveal(scene.rowOf(toReveal));
    // Otherwise the keys would go to the control that chose the mode.
    if (newMode && !newScene && !takesText(document.activeElement)) this.focus();
  }

  /** @param {Show} show @returns {HTMLElement[]} */
  #gameTools({ byHand }) {
    if (!byHand) return [];
    /** @type {[Exclude<Act["type"], "move">, string][]} */
    const actions = [
      ["take back", _("Undo move")],
      ["restart", _("Restart")],
      ["hint", _("Hint")],
      ["finish", _("Finish from here")],
    ];
    return actions.map(([type, name]) => button(name, () => this.act({ type })));
  }

  #keepCamera() {
    const { scene, show } = this;
    if (scene && show.subject) keepCamera(show.subject, scene.camera);
  }

  /** @param {number} index */
  #pickRow(index) {
    const point = this.scene?.row(index).point;
    this.transport.seek(index + 1);
    if (point !== undefined) this.scene?.reveal(point);
    this.cameraMoved();
    this.redraw();
    this.element.focus({ preventScroll: true }); // a row may be gone once the list scrolls
  }

  #resize() {
    this.scene?.resize();
    this.transport.show();
  }

  /** @param {number} position */
  #draw(position) {
    const { scene, show, pointed } = this;
    if (!scene) return;
    const step = Math.floor(position);
    const words = show.stepWords.findLast(({ first }) => first <= step) ?? show;
    const lit = pointed === null ? this.selected : [...this.selected, pointed];
    // A page of new rows costs more than the scene, so at speed the list follows once a second.
    const { skipsMotion, rate } = this.transport;
    this.list.mark(
      Math.ceil(skipsMotion ? step - (step % Math.ceil(rate)) : position) - 1,
      lit.map((point) => scene.rowOf(point)),
    );
    setText(this.headline, words.headline);
    setText(this.detail, words.detail);
    setText(this.caption, scene.draw(position));
    for (const [key, value] of Object.entries({ tone: words.tone, step: `${step}` })) {
      if (this.element.dataset[key] !== value) this.element.dataset[key] = value;
    }
    if (this.transport.moving || step === this.#restedAt) return;
    this.#restedAt = step;
    this.#listeners.onStep?.(step);
  }

  /** Runs the transport's keys: inside the player, and wherever else they have no use.
   * @param {KeyboardEvent} event */
  #key(event) {
    const { target } = event;
    const action = this.transport.keys[event.key];
    if (!action || event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (!(target instanceof Element) || takesText(target)) return;
    // Pressing the mode that is already open leaves the focus on it, with nothing to do there.
    const onOpenMode = event.key === " " && target.matches("[role=radio][aria-checked=true]");
    const idle = (target.contains(this.element) || onOpenMode) && !this.show.compact;
    const inside = this.element.contains(target);
    if (!inside && !idle) return;
    const presses = inside && target.matches("button, [type=checkbox]");
    if (event.key === " " && presses && !this.transport.element.contains(target)) return;
    event.preventDefault();
    action();
  }
}
