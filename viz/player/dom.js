// Small DOM helpers. Text always goes in as text nodes, never as markup.

/**
 * @template {string} Tag
 * @typedef {Tag extends `${infer Name}.${string}` ? Name : Tag} TagName
 */
/**
 * @template {string} Tag
 * @typedef {TagName<Tag> extends keyof HTMLElementTagNameMap
 *   ? HTMLElementTagNameMap[TagName<Tag>] : HTMLElement} ElementOf
 */

/**
 * @template {string} Tag
 * @param {Tag} tag a tag name, then any classes, each after a dot
 * @param {Record<string, string | number | boolean | ((event: never) => unknown)>} attributes
 *   a function is a listener, named "on" and its event
 * @param {...(Node | string)} children
 * @returns {ElementOf<Tag>}
 */
export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value !== "function") element.setAttribute(key, `${value}`);
    else element.addEventListener(key.slice(2), /** @type {EventListener} */ (value));
  }
  element.append(...children);
  return /** @type {ElementOf<Tag>} */ (element);
}

/**
 * @param {string} name the accessible name
 * @param {() => void} action
 * @param {string} [symbol] what it shows instead of its name
 * @returns {HTMLButtonElement}
 */
export function button(name, action, symbol) {
  const named = symbol && { "aria-label": name, title: name };
  return el("button", { type: "button", onclick: action, ...named }, symbol ?? name);
}

/** @param {string} name @param {() => void} action @param {string} path as for `setIcon` */
export const iconButton = (name, action, path) => setIcon(button(name, action), name, path);

/** @param {HTMLButtonElement} element @param {string} name @param {string} path SVG, 24 wide */
export function setIcon(element, name, path) {
  element.ariaLabel = element.title = name;
  element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${path}"/></svg>`;
  return element;
}

/** Whether keys pressed there are typing. @param {EventTarget | null} target @returns {boolean} */
export const takesText = (target) =>
  target instanceof Element && target.matches("input[type=text], textarea, select");

/**
 * Whether a key belongs to an input method. Safari ends the composition before it sends the Enter
 * that confirms it, which only the code 229 then marks.
 * @param {KeyboardEvent} event @returns {boolean}
 */
export const isComposing = (event) => event.isComposing || event.keyCode === 229;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** Writes text only if it differs, as any write costs a layout.
 * @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** How much a projector enlarges the pictures here. @param {Element} element @returns {number} */
export const zoomOf = (element) =>
  Number(getComputedStyle(element).getPropertyValue("--ts-zoom")) || 1;

/** @type {(value: number) => string} */
export const grouped = new Intl.NumberFormat("en").format;

/** @param {number} value @param {number} low @param {number} high @returns {number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/** @typedef {Int8Array | Int16Array | Int32Array} Ints */

/** @param {import("./types.js").Packed} packed @returns {Ints} */
export function unpack({ size, base64 }) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new { 1: Int8Array, 2: Int16Array, 4: Int32Array }[size](bytes.buffer);
}
