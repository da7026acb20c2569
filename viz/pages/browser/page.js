// One problem's page. It draws each screen that Python sends, and queues whatever the user does.
import { counted, el } from "../../player/dom.js";
import { Player } from "../../player/player.js";
import { goTo, pageName, readAddress, writeAddress } from "./address.js";
import { Channel } from "./channel.js";
import { Controls } from "./controls.js";
import { recall, solvedPuzzles, store } from "./keeping.js";
import { idAt, rowOf } from "./rows.js";
import { save } from "./save.js";
import { PointTable } from "./table.js";

/** @import { Locate } from "./connect.js" */
/** @import { Message, Reply, Screen } from "./types.js" */

const KEPT = /** @type {const} */ (["keptFile", "keptWork", "keptOutput"]);
const SLOW = 400; // milliseconds before a message on its way is worth a word
const STEP_PAUSE = 300; // browsers refuse very frequent changes of the address

export class Page {
  /** @type {Screen | undefined} */
  #screen;
  #name;
  #pageOf;
  #channel;
  #connected = true;
  #slow = false;
  #timers = { slow: 0, address: 0 };
  #step = 0;
  /** @type {number | null} the step that an address asked for, until its case is on show */
  #wantedStep = null;
  /** @type {Set<string>} the parts that the browser could not keep */
  #unkept = new Set();
  /** @type {[Message, Promise<object> | undefined] | undefined} */
  #lastOpened;

  /** @param {string} name @param {(name: string) => Page} pageOf */
  constructor(name, pageOf) {
    this.#name = name;
    this.#pageOf = pageOf;
    this.#channel = new Channel(name, () => {
      const [file, work, output] = KEPT.map(
        (part) => this.#screen?.[part] ?? recall(`${name}-${part}`),
      );
      return { file, work, output, solved: solvedPuzzles(name) };
    });
    const list = (/** @type {string} */ look) =>
      new Controls(el("div", { class: look }), (m, rest) => this.send(m, rest));
    this.lists = {
      bar: list("ts-modes"),
      menus: list("ts-across"),
      findings: list("ts-findings"),
      sidebar: list("ts-down"),
      width: list("ts-width"),
      footer: list("ts-down"),
    };
    this.notices = [list("ts-down ts-notices"), list("ts-down ts-notices")];
    this.table = new PointTable({
      send: (message) => this.send(message),
      want: (rows) => this.#want(rows),
      point: (id) => this.player.point(id === null ? null : this.#pointOf(id)),
    });
    this.scene = el("div.ts-scene");
    this.player = new Player(this.scene, {
      send: (gesture) => this.#gesture(gesture),
      onPoint: (point) => this.table.point(point === null ? null : this.#idOf(point)),
      onStep: (step) => this.#rest(step),
    });
    const { bar, menus, findings, sidebar, width, footer } = this.lists;
    const top = el("div.ts-bar", {}, bar.element, menus.element);
    this.main = el(
      "div.ts-page.ts-main",
      { "data-testid": "page" },
      top,
      this.notices[0].element,
      findings.element,
      this.scene,
    );
    const tools = el("div.ts-across", {}, width.element, this.table.tools);
    this.sidebar = el(
      "div.ts-page.ts-sidebar",
      {},
      this.notices[1].element,
      sidebar.element,
      tools,
      this.table.element,
      footer.element,
    );
    this.main.hidden = this.sidebar.hidden = true;
    addEventListener("popstate", () => this.#onShow && this.#followAddress());
    addEventListener("pagehide", () => this.table.commit());
    addEventListener("keydown", (event) => this.#onShow && this.#key(event));
  }

  get #onShow() {
    return this.main.isConnected && pageName() === this.#name;
  }

  /**
   * @param {HTMLElement} parent @param {(outbox: object) => void} post
   * @param {Reply} reply @param {Locate} locate
   */
  mount(parent, post, reply, locate) {
    const arriving = !parent.contains(this.main);
    if (arriving) parent.append(this.main);
    this.#channel.post = post;
    const news = this.#channel.receive(reply);
    if (news === "news") this.#take(JSON.parse(reply.parts), locate);
    if (arriving || news === "stranger") this.#followAddress();
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    this.#connected = connected;
    if (connected && this.#onShow) this.#channel.flush();
    this.#drawWaiting();
  }

  /** @param {Message} message @param {Promise<object>} [rest] */
  send(message, rest) {
    if (message.type === "hand over") return this.#handOver(message.value ?? "");
    if (message.type === "open") this.#lastOpened = [message, rest];
    if (!this.#channel.queue.length)
      this.#timers.slow = setTimeout(() => this.#setSlow(true), SLOW);
    this.#channel.send({ subject: this.#screen?.table.subject, ...message }, rest);
    this.#drawWaiting();
  }

  /** @param {string} problem */
  #handOver(problem) {
    if (this.#lastOpened) this.#pageOf(problem).send(...this.#lastOpened);
    goTo(problem, "pushState");
  }

  #followAddress() {
    if (!this.#onShow) return;
    const { step, ...address } = readAddress();
    this.#wantedStep = step;
    this.send({ type: "address", ...address });
  }

  /** @param {import("../../player/scene.js").Gesture} gesture */
  #gesture(gesture) {
    const row = "point" in gesture && gesture.point !== null ? this.#idOf(gesture.point) : -1;
    const fresh = gesture.type === "add" ? this.table.freshId : -1;
    const more = { row, rows: [row, row], fresh, mode: this.#screen?.show?.mode };
    this.table.commit();
    this.send({ ...gesture, ...more });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const ownUndo = target.matches("textarea, input[type=text]:not(.ts-editor, .ts-c-field *)");
    if (!(event.ctrlKey || event.metaKey) || event.defaultPrevented || ownUndo) return;
    const type = { z: event.shiftKey ? "redo" : "undo", y: "redo" }[event.key.toLowerCase()];
    if (!type) return;
    event.preventDefault();
    this.send({ type });
  }

  /** @param {number} point */
  #idOf(point) {
    return idAt(this.#screen?.table.pointIds ?? [], point);
  }

  /** @param {number} id */
  #pointOf(id) {
    const point = rowOf(this.#screen?.table.pointIds ?? [], id);
    return point < 0 ? null : point;
  }

  /** @param {number[]} rows */
  #want(rows) {
    if (`${rows}` === `${this.#channel.rows}`) return;
    this.#channel.rows = rows;
    this.#channel.flush();
  }

  /** @param {Screen} parts only those that changed @param {Locate} locate */
  #take(parts, locate) {
    const screen = (this.#screen = { ...this.#screen, ...parts });
    const settled = !this.#channel.queue.length;
    for (const part of KEPT.filter((name) => name in parts)) {
      this.#unkept[store(`${this.#name}-${part}`, parts[part]) ? "delete" : "add"](part);
    }
    if (parts.solved) solvedPuzzles(this.#name, parts.solved);
    parts.downloads?.forEach(save);
    this.main.hidden = this.sidebar.hidden = false;
    if (settled) this.#setSlow(false);
    this.#drawWaiting();
    for (const [name, list] of Object.entries(this.lists))
      list.update(screen[/** @type {keyof Page["lists"]} */ (name)], settled);
    const { show, timeline } = screen;
    this.scene.hidden = !show;
    const step = settled ? this.#wantedStep : null;
    if (show && timeline && (parts.show || parts.timeline))
      this.player.update({
        ...locate(show),
        timeline,
        playhead: step === null ? show.playhead : [step, step],
      });
    if (settled) this.#wantedStep = null;
    this.#writeAddress();
  }

  /** @param {boolean} slow */
  #setSlow(slow) {
    clearTimeout(this.#timers.slow);
    if (slow === this.#slow) return;
    this.#slow = slow;
    this.#drawWaiting();
  }

  /** All that depends on the queue: the cells and the notices. */
  #drawWaiting() {
    const { queue } = this.#channel;
    this.main.dataset.waiting = `${queue.length}`;
    if (!this.#screen) return;
    this.table.update(this.#screen.table, queue);
    const notices = [...this.#screen.notices];
    const say = (/** @type {string} */ key, /** @type {string} */ label) =>
      notices.unshift({ kind: "text", key, label, look: "ts-notice ts-warning" });
    const edits = queue.filter(({ type }) => type !== "select" && type !== "address").length;
    if (this.#unkept.size || (!this.#connected && !this.#channel.kept)) {
      const what = `${[...this.#unkept]}` === "keptOutput" ? "The output" : "This work";
      say(
        "unkept",
        `${what} is too large for the browser to keep, so a reload would lose it. Download what you need.`,
      );
    }
    if (!this.#connected)
      say(
        "offline",
        `Not connected to the server. ${edits ? `${counted(edits, "change")} waiting` : "Changes will wait"} until it is back.`,
      );
    this.main.ariaBusy = `${this.#slow && this.#connected}`;
    for (const list of this.notices) list.update(notices, true);
  }

  /** @param {number} step */
  #rest(step) {
    this.#step = step;
    clearTimeout(this.#timers.address);
    this.#timers.address = setTimeout(() => this.#writeAddress(), STEP_PAUSE);
  }

  /** An address that Python has yet to read is left alone. */
  #writeAddress() {
    const unread = this.#channel.queue.some(({ type }) => type === "address");
    if (!this.#screen || !this.#onShow || unread) return;
    const { link, file } = this.#screen.address;
    writeAddress(link, file, this.#step);
    this.lists.menus.update(this.#screen.menus, true);
  }
}
