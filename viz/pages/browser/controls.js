// Draws the controls that Python describes. Each reports what the user did, and holds nothing else.
import { button, el, isComposing, setText } from "../../player/dom.js";
import { _ } from "../../player/i18n.js";
import { recall, store } from "../../player/storage.js";
import { contentOf, contentOfText } from "./content.js";

/**
 * @typedef {import("./types.js").Control} Control
 * @typedef {import("./messages.js").Action} Action
 * @typedef {(message: Action, rest?: Promise<object>, adjusting?: boolean) => void} Send
 * @typedef {object} Context
 * @property {() => Control} now the control as it was last described
 * @property {(fields?: object, rest?: Promise<object>) => void} report
 * @property {(value: string) => void} adjust as `report`, while the user goes on with the control
 * @property {Send} send
 * @typedef {object} Widget
 * @property {HTMLElement} element
 * @property {(control: Control, settled: boolean) => void} update `settled`: no message is on its way
 */

/** A list of controls, whose elements last for as long as their keys do. */
export class Controls {
  /** @type {Map<string, Widget & {control: Control}>} */
  #drawn = new Map();
  #send;

  /** @param {HTMLElement} element @param {Send} send */
  constructor(element, send) {
    this.element = element;
    this.#send = send;
  }

  /** @param {Control[]} controls @param {boolean} settled */
  update(controls, settled) {
    const before = this.#drawn;
    this.#drawn = new Map();
    for (const [index, control] of controls.entries()) {
      const key = `${control.kind} ${control.key ?? index}`;
      const widget = before.get(key) ?? this.#make(control);
      before.delete(key);
      this.#drawn.set(key, widget);
      widget.control = control;
      widget.update(control, settled);
      widget.element.className = `ts-c-${control.kind} ${control.classes ?? ""}`;
    }
    for (const { element } of before.values()) element.remove();
    [...this.#drawn.values()].forEach(({ element }, index) => {
      const standing = this.element.children[index] ?? null;
      if (standing !== element) this.element.insertBefore(element, standing);
    });
  }

  /** @param {Control} control */
  #make(control) {
    const slot = { control };
    /** @type {(fields?: object, rest?: Promise<object>, adjusting?: boolean) => void} */
    const report = (fields, rest, adjusting) => {
      const { message } = slot.control;
      if (message) this.#send({ ...message, ...fields }, rest, adjusting);
    };
    const widget = KINDS[control.kind]({
      now: () => slot.control,
      report,
      adjust: (value) => report({ value }, undefined, true),
      send: this.#send,
    });
    return Object.assign(slot, widget);
  }
}

/** @param {Control} control @param {HTMLElement} input @param {...HTMLElement} more */
function labelled(control, input, ...more) {
  input.ariaLabel = control.label;
  return el("div", {}, el("span.ts-label", {}, control.label), input, ...more);
}

/** Calls `draw` only when the options change, since drawing them would shut an open list. */
function whenChanged(/** @type {(control: Control) => void} */ draw) {
  let drawn = "";
  return (/** @type {Control} */ control) => {
    const wanted = JSON.stringify(control.options);
    if (wanted !== drawn) draw(control);
    drawn = wanted;
  };
}

/** @type {Record<Control["kind"], (context: Context) => Widget>} */
const KINDS = {
  group({ send }) {
    const inner = new Controls(el("div"), send);
    const { element } = inner;
    return { element, update: (c, settled) => inner.update(c.children ?? [], settled) };
  },

  menu({ now, send }) {
    const inner = new Controls(el("div.ts-menu", { popover: "auto", role: "dialog" }), send);
    const opener = el("button", { type: "button" }, now().label);
    opener.popoverTargetElement = inner.element;
    inner.element.ariaLabel = now().label;
    const element = el("div", {}, opener, inner.element);
    return { element, update: (c, settled) => inner.update(c.children ?? [], settled) };
  },

  details({ now, send }) {
    const inner = new Controls(el("div.ts-vstack"), send);
    const element = el("details", {}, el("summary", {}, now().label), inner.element);
    return { element, update: (c, settled) => inner.update(c.children ?? [], settled) };
  },

  text() {
    const element = el("p");
    const update = (/** @type {Control} */ { label, classes = "" }) => {
      setText(element, label);
      element.role = classes.includes("ts-error") ? "alert" : null;
    };
    return { element, update };
  },

  /** The one place for markup: the project's own statement of the rules. */
  prose({ now }) {
    return { element: Object.assign(el("div"), { innerHTML: now().label }), update() {} };
  },

  listing({ now }) {
    const lines = el("pre", { tabindex: 0 });
    const draw = whenChanged(({ options = [] }) => {
      /** @param {import("./types.js").Option} option */
      const line = ({ value, label, group = "", parts: [start, stressed, end] = [label, "", ""] }) =>
        el("span", { "data-number": value, "data-sign": group }, start, el("b", {}, stressed), end, "\n");
      lines.replaceChildren(...options.map(line));
    });
    const element = labelled(now(), lines);
    return { element, update: (c) => (draw(c), setText(element.children[0], (lines.ariaLabel = c.label))) };
  },

  progress() {
    const [words, bar] = [el("span"), el("progress")];
    const update = (/** @type {Control} */ { label, value }) => {
      setText(words, label);
      if (value) bar.value = Number(value);
      else bar.removeAttribute("value");
    };
    return { element: el("div", { role: "status" }, bar, words), update };
  },

  // Never truly disabled: a message on its way may be about to enable it.
  button({ report }) {
    const element = button("", () => report());
    const update = (/** @type {Control} */ { label, disabled, title }) => {
      setText(element, label);
      Object.assign(element, { ariaDisabled: disabled ? "true" : null, title: title ?? "" });
      element.ariaLabel = title || null;
    };
    return { element, update };
  },

  tabs({ now, report }) {
    const element = el("div", { role: "radiogroup", "aria-label": now().label });
    const check = (/** @type {string | undefined} */ value) => {
      for (const tab of element.querySelectorAll("button"))
        tab.ariaChecked = `${tab.value === value}`;
    };
    const draw = whenChanged(({ options = [] }) => {
      const tabs = options.map(({ value, label }) => {
        const onclick = () => (check(value), report({ value }));
        return el("button", { type: "button", role: "radio", value, onclick }, label);
      });
      element.replaceChildren(...tabs);
    });
    return { element, update: (c, settled) => (draw(c), settled && check(c.value)) };
  },

  select({ now, report }) {
    const element = el("select", { "aria-label": now().label });
    element.addEventListener("change", () => report({ value: element.value }));
    const draw = whenChanged(({ options = [] }) => {
      const chosen = element.value;
      element.replaceChildren();
      for (const { value, label, group } of options) {
        if (group && element.lastElementChild?.getAttribute("label") !== group)
          element.append(el("optgroup", { label: group }));
        const option = Object.assign(new Option(label, value), { hidden: !value });
        (group ? element.lastElementChild : element)?.append(option);
      }
      element.value = chosen;
    });
    const update = (/** @type {Control} */ control, /** @type {boolean} */ settled) => {
      draw(control);
      if (settled && element.value !== control.value) element.value = control.value ?? "";
    };
    return { element, update };
  },

  slider({ now, report, adjust }) {
    const options = now().options ?? [];
    const [input, shown] = [el("input", { type: "range", max: options.length - 1 }), el("output")];
    let dragged = false;
    const name = () => setText(shown, (input.ariaValueText = options[input.valueAsNumber].label));
    input.addEventListener("input", () => ((dragged = true), name()));
    input.addEventListener("change", () => {
      dragged = false;
      const { value } = options[input.valueAsNumber];
      if (input.matches(":focus-visible")) adjust(value); // it is being worked with the keyboard
      else report({ value });
    });
    const update = (/** @type {Control} */ { value }, /** @type {boolean} */ settled) => {
      if (settled && !dragged) input.valueAsNumber = options.findIndex((o) => o.value === value);
      name();
    };
    return { element: labelled(now(), input, shown), update };
  },

  field({ now, report, adjust }) {
    const input = el("input", { type: "text", inputmode: "numeric", autocomplete: "off" });
    let typing = false;
    const commit = () => ((typing = false), adjust(input.value));
    const step = (/** @type {number} */ by) => {
      const [low, high] = now().limits ?? [0, Infinity];
      input.value = `${Math.max(low, Math.min(high, (Number.parseInt(input.value) || 0) + by))}`;
      commit();
    };
    input.addEventListener("input", () => (typing = true));
    input.addEventListener("blur", () => typing && commit());
    input.addEventListener("keydown", (event) => {
      if (isComposing(event)) return;
      const takenBack = typing && event.key === "z" && (event.ctrlKey || event.metaKey);
      if (event.key === "Enter") ((typing = false), report({ value: input.value }));
      else if (event.key === "Escape" || takenBack)
        [typing, input.value] = [false, now().value ?? ""];
      else if (event.key === "ArrowUp" || event.key === "ArrowDown")
        step(event.key === "ArrowUp" ? 1 : -1);
      else return;
      event.preventDefault();
    });
    const [lower, raise] = [button("−", () => step(-1)), button("+", () => step(1))];
    lower.ariaLabel = _("{field}: lower", { field: now().label });
    raise.ariaLabel = _("{field}: raise", { field: now().label });
    const element = labelled(now(), input, lower, raise);
    /** @type {Widget["update"]} */
    const update = ({ value = "", title = "" }, settled) => {
      if (settled && !typing) input.value = value;
      Object.assign(input, { title, ariaInvalid: title ? "true" : null });
    };
    return { element, update };
  },

  textarea({ now, report }) {
    const { key } = now();
    const area = el("textarea", { spellcheck: "false" });
    area.value = drafts.get(key) ?? recall(`draft-${key}`) ?? "";
    const submit = el("button.ts-primary", { type: "button" });
    const keepDraft = () => {
      drafts.set(key, area.value);
      store(`draft-${key}`, area.value.length < MOST_DRAFT ? area.value : null);
      submit.disabled = !area.value;
    };
    area.addEventListener("input", keepDraft);
    area.addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
      if (key === "Enter" && (ctrlKey || metaKey)) submit.click();
    });
    submit.addEventListener("click", () => report(contentOfText(area.value)));
    keepDraft();
    const update = (/** @type {Control} */ { label, title = "" }) => {
      area.ariaLabel = area.placeholder = label;
      setText(submit, title);
    };
    return { element: el("div", {}, area, submit), update };
  },

  file({ now, report }) {
    const input = el("input", { type: "file", "aria-label": now().label });
    input.addEventListener("change", () => {
      const file = input.files?.[0];
      if (file) report({ name: file.name }, contentOf(file));
      input.value = ""; // so that the same file can be chosen again
    });
    return { element: el("label", {}, now().label, input), update() {} };
  },

  copy({ now }) {
    const source = el("textarea", { readonly: "", "aria-label": now().label });
    const copy = el("button.ts-primary", { type: "button" });
    const update = (/** @type {Control} */ { value, title = "" }) => {
      if (source.value === (value ?? location.href) && copy.textContent) return;
      source.value = value ?? location.href;
      setText(copy, title);
    };
    copy.addEventListener("click", () => {
      update(now());
      source.select();
      // navigator.clipboard does not exist on plain http://
      setText(copy, document.execCommand("copy") ? _("Copied") : _("Press Ctrl+C"));
    });
    copy.addEventListener("blur", () => setText(copy, now().title ?? ""));
    return { element: el("div", {}, source, copy), update };
  },
};

/** Text in the boxes, which outlasts a trip to another tab or mode. @type {Map<string | undefined, string>} */
const drafts = new Map();
const MOST_DRAFT = 500_000; // the tab's storage is for the work first
