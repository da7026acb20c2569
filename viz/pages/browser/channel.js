// The one ordered queue from the page to Python. A message stays in it until Python confirms it.
import { recall, store } from "../../player/storage.js";
import { language } from "./language.js";
import { secret } from "./secret.js";

/**
 * @typedef {import("./messages.js").Action} Message
 * @typedef {import("./types.js").Reply} Reply
 * @typedef {Message & {id: number, loading?: boolean}} Queued
 */

export class Channel {
  /** @type {(outbox: object) => void} */
  post = () => {};
  /** The rows that the table wants, from the first up to the last. */
  rows = [0, 0];
  /** Whether the queue would survive a reload. */
  kept = true;
  #name;
  #hello;
  #session = "";
  #greeted = false;
  #seen = 0;
  #posts = 0;
  #lastId;
  #timer = 0;

  /** @param {string} name @param {() => object} hello what a server that knows nothing is told */
  constructor(name, hello) {
    this.#name = `${name}-queue`;
    this.#hello = hello;
    /** @type {Queued[]} */
    this.queue = JSON.parse(recall(this.#name) ?? "[]");
    this.#lastId = this.queue.at(-1)?.id ?? 0;
  }

  /**
   * @param {Message} message
   * @param {Promise<object>} [rest] fields that are still being read; its place is held meanwhile
   */
  send(message, rest) {
    /** @type {Queued} */
    const queued = { ...message, id: ++this.#lastId, loading: Boolean(rest) };
    if (message.type === "edit code") this.withdrawTyping(); // each holds the whole text
    this.queue.push(queued);
    const release = (/** @type {object} */ fields) => {
      Object.assign(queued, fields, { loading: false });
      this.#keep();
      this.flush();
    };
    if (rest) rest.then(release);
    else release({});
  }

  /** Takes the last message out of the queue, if it is the program's text as typed. */
  withdrawTyping() {
    const typed = this.queue.at(-1)?.type === "edit code" ? this.queue.pop() : undefined;
    this.#keep();
    return typed;
  }

  /** Posts the outbox, which asks for a fresh screen even if it holds no message. */
  flush() {
    clearTimeout(this.#timer);
    this.post({
      session: this.#session,
      hello: this.#greeted ? null : this.#hello(),
      secret: secret(),
      language: language(),
      seen: this.#seen,
      rows: this.rows,
      messages: this.#ready(),
      count: ++this.#posts,
    });
  }

  /** @param {Reply} reply @returns {"new session" | "new screen" | "stale"} */
  receive(reply) {
    if (reply.session !== this.#session) {
      [this.#session, this.#greeted, this.#seen] = [reply.session, false, 0];
      return "new session";
    }
    if (reply.screen <= this.#seen) return "stale";
    const heldFile = !this.#greeted || this.queue.some((m) => m.id <= reply.confirmed && "data" in m);
    [this.#greeted, this.#seen] = [true, reply.screen];
    this.queue = this.queue.filter((message) => message.id > reply.confirmed);
    this.#keep();
    clearTimeout(this.#timer);
    // Streamlit holds the last outbox, and repeats it with each request, so a file is not left there.
    if (reply.poll || heldFile)
      this.#timer = setTimeout(() => this.flush(), 1000 * (reply.poll || 0.3));
    return "new screen";
  }

  #ready() {
    const loading = this.queue.findIndex((message) => message.loading);
    return this.queue.slice(0, loading < 0 ? undefined : loading);
  }

  #keep() {
    this.kept = store(this.#name, JSON.stringify(this.#ready()));
  }
}
