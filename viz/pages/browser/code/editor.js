// A plain editor: a text box with invisible letters, over the same lines in Python's colours.
// Both wrap alike, so nothing is cut off and one element scrolls them.
import { el, isComposing } from "../../../player/dom.js";
import { _ } from "../../../player/i18n.js";
import { contentOfText } from "../content.js";
import { breakLine, indent } from "./indenting.js";

/** @import { Action } from "../messages.js" */
/** @import { Editor as Source, LineMark } from "../types.js" */

const TYPING_PAUSE = 300; // milliseconds

export class Editor {
  #send;
  #onEdited;
  #area = el("textarea", {
    spellcheck: "false",
    autocapitalize: "off",
    autocomplete: "off",
    autocorrect: "off",
  });
  #lines = el("div.ts-lines", { "aria-hidden": "true" });
  element = el("div.ts-source", {}, el("div", {}, this.#lines, this.#area));
  /** What Python last sent. @type {Source} */
  #source = { text: "", colours: "", marks: [], judged: null };
  /** The text and the colours of each line that is drawn. @type {string[]} */
  #drawn = [];
  #text = "";
  #colours = "";
  #firstMarked = 0;
  #timer = 0;
  #isUnsent = false;
  /** Whether the box has any typing of its own to undo. */
  #isTyped = false;
  #letsTabLeave = false;

  /**
   * @param {(message: Action) => void} send
   * @param {(isEdited: boolean) => void} onEdited whether the verdict is about another text
   */
  constructor(send, onEdited) {
    this.#send = send;
    this.#onEdited = onEdited;
    this.#area.addEventListener("input", () => this.#typed());
    this.#area.addEventListener("blur", () => this.commit());
    this.#area.addEventListener("keydown", (event) => this.#key(event));
    this.#area.addEventListener("paste", (event) => this.#paste(event));
    new ResizeObserver(() => this.#revealMark()).observe(this.element);
  }

  /** @param {Source} source @param {boolean} settled no message is on its way */
  update(source, settled) {
    this.#source = source;
    this.#area.ariaLabel = _("Your program");
    this.#area.placeholder = _("Drop, paste or type a program in C, C++, Python or Java.");
    if (settled && !this.#isUnsent && this.#area.value !== source.text) this.#replace(source.text);
    this.#draw();
  }

  /** Sends what has been typed. */
  commit() {
    clearTimeout(this.#timer);
    if (!this.#isUnsent) return;
    this.#isUnsent = false;
    this.#send({ type: "edit code", text: this.#area.value });
  }

  #typed() {
    this.#isUnsent = this.#isTyped = true;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.commit(), TYPING_PAUSE);
    this.#draw();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, shiftKey } = event;
    const isCommand = event.ctrlKey || event.metaKey;
    const leaves = this.#letsTabLeave;
    if (key !== "Shift") this.#letsTabLeave = key === "Escape";
    if (isComposing(event) || event.altKey) return;
    if (isCommand && /^[yz]$/i.test(key) && !this.#isTyped)
      this.#send({ type: /z/i.test(key) && !shiftKey ? "undo code" : "redo code" });
    else if (key === "Tab" && !isCommand && !leaves) indent(this.#area, shiftKey);
    else if (key === "Enter" && !isCommand) breakLine(this.#area);
    else return;
    event.preventDefault();
  }

  /** A paste in place of the whole text is a new program. @param {ClipboardEvent} event */
  #paste(event) {
    const { value, selectionStart, selectionEnd } = this.#area;
    const text = event.clipboardData?.getData("text/plain");
    if (!text || (value.slice(0, selectionStart) + value.slice(selectionEnd)).trim()) return;
    event.preventDefault();
    this.#send({ type: "open code", ...contentOfText(text) });
    this.#replace(text);
    this.#area.selectionStart = text.length;
    this.#draw();
  }

  /** Another program is shown from its top, and a fix where it was made. @param {string} text */
  #replace(text) {
    const [start, end] = sharedEnds(this.#area.value, text);
    const isAnother = start + end < text.length / 2;
    this.#area.value = text;
    this.#area.selectionStart = this.#area.selectionEnd = isAnother ? 0 : start;
    this.#isTyped = false;
    if (isAnother) this.element.scrollTop = 0;
  }

  #draw() {
    const [text, source] = [this.#area.value, this.#source];
    const isKnown = text === source.text;
    this.#colours = isKnown ? source.colours : this.#shiftedColours(text);
    this.#text = text;
    this.#drawLines();
    this.#mark(isKnown ? source.marks : []);
    this.#onEdited(source.judged !== null && text !== source.judged);
  }

  /** The old colours around an edit, until Python's come. @param {string} text */
  #shiftedColours(text) {
    const [start, end] = sharedEnds(this.#text, text);
    const old = this.#colours.padEnd(this.#text.length);
    const typed = (old[start - 1] ?? " ").repeat(text.length - start - end);
    return old.slice(0, start) + typed + old.slice(old.length - end);
  }

  #drawLines() {
    let at = 0;
    const wanted = this.#text.split("\n").map((line) => {
      at += line.length + 1;
      return `${line}\n${this.#colours.slice(at - line.length - 1, at - 1)}`;
    });
    const [start, end] = sharedEnds(this.#drawn, wanted);
    const rows = [...this.#lines.children];
    const fresh = document.createDocumentFragment();
    for (const line of wanted.slice(start, wanted.length - end)) fresh.append(colouredLine(line));
    for (const row of rows.slice(start, rows.length - end)) row.remove();
    this.#lines.insertBefore(fresh, rows[rows.length - end] ?? null);
    this.#drawn = wanted;
  }

  /** @param {LineMark[]} marks */
  #mark(marks) {
    for (const row of this.#lines.querySelectorAll("[data-mark]")) row.removeAttribute("data-mark");
    for (const { line, faulty } of marks)
      this.#row(line).setAttribute("data-mark", faulty ? "faulty" : "other");
    const before = this.#firstMarked;
    this.#firstMarked = marks[0]?.line ?? 0;
    if (this.#firstMarked !== before) this.#revealMark();
  }

  #revealMark() {
    if (!this.#firstMarked) return;
    const { offsetTop, offsetHeight } = this.#row(this.#firstMarked);
    this.element.scrollTop = offsetTop - Math.max(0, this.element.clientHeight - offsetHeight) / 2;
  }

  /** A compiler may blame the line after the last. @param {number} line */
  #row(line) {
    return /** @type {HTMLElement} */ (this.#lines.children[line - 1] ?? this.#lines.lastChild);
  }
}

/**
 * How many items two sequences share at their starts, and then at their ends.
 * @param {ArrayLike<string>} one @param {ArrayLike<string>} other
 */
function sharedEnds(one, other) {
  const most = Math.min(one.length, other.length);
  let [start, end] = [0, 0];
  while (start < most && one[start] === other[start]) start++;
  while (start + end < most && one[one.length - 1 - end] === other[other.length - 1 - end]) end++;
  return [start, end];
}

/** @param {string} line its text, a line end, and its colours */
function colouredLine(line) {
  const [text, colours] = line.split("\n");
  const row = el("div");
  for (const { 0: run, index } of colours.padEnd(text.length).matchAll(/(.)\1*/g)) {
    const part = text.slice(index, index + run.length);
    row.append(run[0] === " " ? part : el("span", { "data-colour": run[0] }, part));
  }
  return row;
}
