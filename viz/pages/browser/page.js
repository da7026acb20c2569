// What every page shares: one queue to Python, its downloads, and word of a slow or lost server.
import { el } from "../../player/dom.js";
import { _, ngettext } from "../../player/i18n.js";
import { pageName } from "./address.js";
import { Channel } from "./channel.js";
import { download } from "./download.js";
import { chooseLanguage, showLanguage } from "./language.js";
import { toggleProjector } from "./projector.js";

/** @import { Locate } from "./connect.js" */
/** @import { Action } from "./messages.js" */
/** @import { Control, Language, Reply } from "./types.js" */

/**
 * @template Screen
 * @typedef {object} Renderer
 * @property {() => object} hello what a server that knows nothing of the tab is told
 * @property {(screen: Screen, changed: Partial<Screen>, locate: Locate) => void} draw
 * @property {() => void} forgetWords the language has changed, and a whole screen is about to be drawn
 * @property {() => void} drawWaiting draws all that depends on the queue
 * @property {() => void} arrive the page has come on show, or has met a new server
 */

const SLOW = 400; // milliseconds before a message on its way is worth a word

/** @param {string} key @param {string} label @returns {Control} */
export function warning(key, label) {
  return { kind: "text", key, label, classes: "ts-notice ts-warning" };
}

/** @template Screen */
export class Page {
  /** @type {Screen | undefined} */
  screen;
  element = el("div.ts-page.ts-main", { "data-testid": "page", hidden: "" });
  connected = true;
  #name;
  #renderer;
  #slow = false;
  #slowTimer = 0;

  /** @param {string} name @param {Renderer<Screen>} renderer */
  constructor(name, renderer) {
    this.#name = name;
    this.#renderer = renderer;
    this.channel = new Channel(name, () => renderer.hello());
  }

  get onShow() {
    return this.element.isConnected && pageName() === this.#name;
  }

  /** Whether Python has confirmed every message. */
  get settled() {
    return !this.channel.queue.length;
  }

  /** @returns {Control[]} a notice, while the server is away */
  get offlineNotice() {
    if (this.connected) return [];
    const count = this.channel.queue.filter(({ type }) => !/^(select|address)$/.test(type)).length;
    const waiting = ngettext(
      "Not connected to the server. {count:,} change waiting until it is back.",
      "Not connected to the server. {count:,} changes waiting until it is back.",
      count,
    );
    const idle = _("Not connected to the server. Changes will wait until it is back.");
    return [warning("offline", count ? waiting : idle)];
  }

  /**
   * @param {HTMLElement} parent @param {(outbox: object) => void} post
   * @param {Reply} reply @param {Locate} locate
   */
  mount(parent, post, reply, locate) {
    const arriving = !parent.contains(this.element);
    if (arriving) parent.append(this.element);
    // A request made from a page that has been left would bring that page back.
    this.channel.post = (outbox) => this.onShow && post(outbox);
    const received = this.channel.receive(reply);
    if (received === "new screen") {
      /** @type {Screen & {language?: Language}} */
      const changed = JSON.parse(reply.parts);
      if (changed.language) {
        showLanguage(changed.language);
        this.#renderer.forgetWords();
      }
      this.screen = { ...this.screen, ...changed };
      this.element.hidden = false;
      reply.downloads.forEach(download);
      this.#renderer.draw(this.screen, changed, locate);
      this.#drawWaiting();
    }
    if (arriving || received === "new session") this.#renderer.arrive();
  }

  /** @param {boolean} connected */
  setConnected(connected) {
    this.connected = connected;
    if (connected) this.channel.flush();
    this.#drawWaiting();
  }

  /** @param {Action} message @param {Promise<object>} [rest] fields that are still being read */
  send(message, rest) {
    if (message.type === "projector") return toggleProjector();
    if (message.type === "locale") {
      chooseLanguage(message.value);
      return this.channel.flush();
    }
    if (this.settled)
      this.#slowTimer = setTimeout(() => ((this.#slow = true), this.#drawWaiting()), SLOW);
    if (message.type === "download") {
      const players = [...this.element.querySelectorAll("section[data-step]")];
      message = { ...message, steps: players.map((at) => Number(at.getAttribute("data-step"))) };
    }
    this.channel.send(message, rest);
    this.#drawWaiting();
  }

  #drawWaiting() {
    if (this.settled) {
      clearTimeout(this.#slowTimer);
      this.#slow = false;
    }
    this.element.dataset.waiting = `${this.channel.queue.length}`;
    this.element.ariaBusy = `${this.#slow && this.connected}`;
    this.#renderer.drawWaiting();
  }
}
