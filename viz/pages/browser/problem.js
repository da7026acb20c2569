// One problem's page. It draws each screen that Python sends, and queues whatever the user does.
import { el } from "../../player/dom.js";
import { _ } from "../../player/i18n.js";
import { Player } from "../../player/player.js";
import { recall, store } from "../../player/storage.js";
import { goTo, readAddress, writeAddress } from "./address.js";
import { Editor } from "./code/editor.js";
import { Controls } from "./controls.js";
import { Page, warning } from "./page.js";
import { solvedPuzzles } from "./puzzles.js";
import { closeCoveringSidebar, toggleSidebar } from "./sidebar.js";
import { idAt, rowOf } from "./table/rows.js";
import { PointTable } from "./table/table.js";

/** @import { Locate } from "./connect.js" */
/** @import { Action } from "./messages.js" */
/** @import { Screen } from "./types.js" */

const KEPT = /** @type {const} */ (["keptFile", "keptWork", "keptOutput"]);
const STEP_PAUSE = 300; // browsers refuse very frequent changes of the address
/** After these, the keys go to the player. @type {Action["type"][]} */
const FOCUSING = [
  "open", "example", "generate", "pick", "turn", "open found", "open twin", "projector",
];

/** @type {ProblemPage[]} */
const PAGES = [];

export class ProblemPage {
  /** @type {Page<Screen>} */
  page;
  #name;
  #pageOf;
  #addressTimer = 0;
  #step = 0;
  /** @type {number | null} the step that an address asked for, until its case is on show */
  #wantedStep = null;
  /** @type {Set<string>} the parts that the browser could not keep */
  #unkept = new Set();
  /** @type {[Action?, Promise<object>?]} */
  #lastOpened = [];

  /** @param {string} name @param {(name: string) => ProblemPage} pageOf */
  constructor(name, pageOf) {
    this.#name = name;
    this.#pageOf = pageOf;
    PAGES.push(this);
    this.page = new Page(name, this);
    const list = (/** @type {string} */ classes) =>
      new Controls(el("div", { class: classes }), (...sent) => this.send(...sent));
    this.lists = {
      bar: list("ts-modes"),
      menus: list("ts-hstack"),
      verdict: list("ts-verdict-holder"),
      codeTools: list("ts-code-tools"),
      outputs: list("ts-vstack ts-outputs"),
      toasts: list("ts-toasts"),
      sidebar: list("ts-vstack"),
      width: list("ts-width"),
      footer: list("ts-vstack"),
    };
    this.notices = [list("ts-vstack ts-notices"), list("ts-vstack ts-notices")];
    this.table = new PointTable({
      send: (message) => this.send(message),
      want: (rows) => this.#want(rows),
      point: (id) => this.player.point(id === null ? null : this.#pointOf(id)),
      reveal: (id) => {
        const point = this.#pointOf(id);
        if (point !== null) this.player.reveal(point);
      },
      togglePlay: () => this.player.transport.keys[" "](),
    });
    this.scene = el("div.ts-scene");
    this.player = this.#newPlayer();
    this.editor = new Editor(
      (message) => this.send(message),
      (isEdited) => this.page.element.toggleAttribute("data-edited", isEdited),
    );
    const { bar, menus, verdict, codeTools, outputs, sidebar, width, footer } = this.lists;
    this.page.element.append(
      el("div.ts-bar", {}, bar.element, menus.element),
      this.notices[0].element,
      el(
        "div.ts-panes",
        {},
        el("div.ts-source-pane", {}, verdict.element, codeTools.element, this.editor.element),
        el("div.ts-scene-pane", {}, this.scene, outputs.element),
      ),
    );
    this.sidebar = el(
      "div.ts-page.ts-sidebar",
      { hidden: "" },
      sidebar.element,
      el("div.ts-hstack", {}, width.element, this.table.tools),
      this.table.element,
      footer.element,
      this.notices[1].element,
    );
    addEventListener("popstate", () => this.arrive());
    addEventListener("pagehide", () => (this.table.commit(), this.editor.commit()));
    addEventListener("keydown", (event) => this.page.onShow && this.#key(event));
  }

  #newPlayer() {
    const player = new Player(this.scene, {
      send: (gesture) => this.#gesture(gesture),
      onPoint: (point) => this.table.point(point === null ? null : this.#idOf(point)),
      onStep: (step) => this.#noteStep(step),
    });
    player.stage.after(this.lists.toasts.element);
    return player;
  }

  forgetWords() {
    if (this.player.scene) this.#wantedStep ??= Math.floor(this.player.position);
    this.player.destroy();
    this.player = this.#newPlayer();
  }

  hello() {
    const [file, work, output] = KEPT.map(
      (part) => this.page.screen?.[part] ?? recall(`${this.#name}-${part}`),
    );
    const code = recall("keptCode") ?? this.page.screen?.keptCode; // any page may have changed it
    return { file, work, output, code, solved: solvedPuzzles(this.#name) };
  }

  arrive() {
    if (!this.page.onShow) return;
    // The program is the whole tab's, and the page that was just left can post no more.
    for (const other of PAGES.filter((page) => page !== this)) {
      other.editor.commit();
      const typed = other.page.channel.withdrawTyping();
      if (typed) this.send(typed);
    }
    const { step, ...address } = readAddress();
    this.#wantedStep = step;
    this.send({ type: "address", ...address });
  }

  /**
   * @param {Action} message @param {Promise<object>} [rest]
   * @param {boolean} [adjusting] the user is still working the control, so it keeps the keys
   */
  send(message, rest, adjusting) {
    if (message.type === "hand over") return this.#handOver(message.problem, ...this.#lastOpened);
    if (message.type === "table") return toggleSidebar(this.page.element);
    if (message.type !== "edit code") this.editor.commit();
    if (message.type === "open" || message.type === "drop") this.#lastOpened = [message, rest];
    this.page.send({ subject: this.page.screen?.table.subject, ...message }, rest);
    if (!adjusting && FOCUSING.includes(message.type)) this.player.focus();
  }

  /** @param {Screen} screen @param {Partial<Screen>} changed @param {Locate} locate */
  draw(screen, changed, locate) {
    const { settled } = this.page;
    for (const part of KEPT.filter((name) => name in changed))
      this.#unkept[store(`${this.#name}-${part}`, screen[part]) ? "delete" : "add"](part);
    if (changed.keptCode) this.#unkept[store("keptCode", screen.keptCode) ? "delete" : "add"]("code");
    if (changed.solved) solvedPuzzles(this.#name, changed.solved);
    this.sidebar.hidden = false;
    for (const [name, list] of Object.entries(this.lists))
      list.update(screen[/** @type {keyof ProblemPage["lists"]} */ (name)], settled);
    const { show, timeline, editor } = screen;
    if (editor && !this.page.element.hasAttribute("data-code")) closeCoveringSidebar();
    this.page.element.toggleAttribute("data-code", Boolean(editor));
    if (editor) this.editor.update(editor, settled);
    this.scene.hidden = !show;
    const step = settled ? this.#wantedStep : null;
    if (show && timeline && (changed.show || changed.timeline))
      this.player.update({
        ...locate(show),
        timeline,
        playhead: step === null ? show.playhead : [step, step],
      });
    if (settled) this.#wantedStep = null;
    this.#writeAddress();
    if (changed.goTo && this.page.onShow) this.#handOver(changed.goTo, { type: "mode", value: "code" });
  }

  /** The cells and the notices. */
  drawWaiting() {
    const { screen, channel, connected } = this.page;
    if (!screen) return;
    this.table.update(screen.table, channel.queue);
    const notices = this.page.offlineNotice;
    if (this.#unkept.size || (!connected && !channel.kept)) {
      const isOnlyOutput = this.#unkept.size === 1 && this.#unkept.has("keptOutput");
      const label = isOnlyOutput
        ? _("The output is too large for the browser to keep, so a reload would lose it.")
        : _("This work is too large for the browser to keep, so a reload would lose it. Download what you need.");
      notices.push(warning("unkept", label));
    }
    for (const list of this.notices) list.update([...notices, ...screen.notices], true);
  }

  /** @param {string} problem @param {Action} [message] @param {Promise<object>} [rest] */
  #handOver(problem, message, rest) {
    if (message) this.#pageOf(problem).send(message, rest);
    goTo(problem, "pushState");
  }

  /** Sends a gesture, by row id. @param {import("../../player/scene.js").Gesture} gesture */
  #gesture(gesture) {
    this.table.commit();
    if (gesture.type === "add") return this.send({ ...gesture, fresh: this.table.freshId });
    if (!("point" in gesture)) return this.send({ ...gesture, mode: this.player.show.mode });
    const row = gesture.point === null ? -1 : this.#idOf(gesture.point);
    if (gesture.type === "place" || gesture.type === "nudge") this.send({ ...gesture, row });
    else this.send({ type: gesture.type === "delete" ? "remove" : gesture.type, row });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const isRun = event.key === "Enter" && (event.ctrlKey || event.metaKey);
    if (isRun && this.page.screen?.editor) return this.send({ type: "run" });
    const target = /** @type {HTMLElement} */ (event.target);
    const ownUndo = target.matches("textarea, input[type=text]:not(.ts-editor, .ts-c-field *)");
    if (!(event.ctrlKey || event.metaKey) || event.defaultPrevented || ownUndo) return;
    const key = event.key.toLowerCase();
    if (key !== "z" && key !== "y") return;
    event.preventDefault();
    this.send({ type: key === "z" && !event.shiftKey ? "undo" : "redo" });
  }

  /** @param {number} point */
  #idOf(point) {
    return idAt(this.page.screen?.table.pointIds ?? [], point);
  }

  /** @param {number} id */
  #pointOf(id) {
    const point = rowOf(this.page.screen?.table.pointIds ?? [], id);
    return point < 0 ? null : point;
  }

  /** @param {number[]} rows */
  #want(rows) {
    const { channel } = this.page;
    if (`${rows}` === `${channel.rows}`) return;
    channel.rows = rows;
    channel.flush();
  }

  /** @param {number} step */
  #noteStep(step) {
    this.#step = step;
    clearTimeout(this.#addressTimer);
    this.#addressTimer = setTimeout(() => this.#writeAddress(), STEP_PAUSE);
  }

  /** Writes the link in the address, unless Python has yet to read the one that is there. */
  #writeAddress() {
    const { screen, channel, onShow } = this.page;
    if (!screen || !onShow || channel.queue.some(({ type }) => type === "address")) return;
    writeAddress(screen.address.link, screen.address.file, this.#step);
    this.lists.menus.update(screen.menus, true);
  }
}
