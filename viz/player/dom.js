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

/** @type {Record<string, string>} */
const ICONS = {
  first: "M6 5h2v14H6zM19 5v14L9 12z",
  back: "M15.4 5 8.4 12l7 7 1.5-1.5L11.4 12l5.5-5.5z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  forward: "M8.6 5l7 7-7 7-1.5-1.5L12.6 12 7.1 6.5z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
};

/**
 * @param {string} name the accessible name
 * @param {() => void} action
 * @param {string} [face] what it shows instead of its name: a short text or a key of ICONS
 * @returns {HTMLButtonElement}
 */
export function button(name, action, face) {
  const element = el("button", { type: "button", onclick: action }, name);
  if (face) setFace(element, name, face);
  return element;
}

/** @param {HTMLButtonElement} element @param {string} name @param {string} face as for `button` */
export function setFace(element, name, face) {
  element.setAttribute("aria-label", name);
  element.title = name;
  if (face in ICONS) {
    element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[face]}"/></svg>`;
  } else {
    element.textContent = face;
  }
}

/** Writing unchanged text would still cost a layout. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** How much a projector enlarges the pictures here. @param {Element} element @returns {number} */
export const zoomOf = (element) =>
  Number(getComputedStyle(element).getPropertyValue("--ts-zoom")) || 1;

/** @type {(value: number) => string} */
export const grouped = new Intl.NumberFormat("en").format;

/** @param {number} count @param {string} noun @returns {string} */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @param {number} value @param {number} low @param {number} high @returns {number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * Python's `str.format`, for patterns whose fields are all plain names.
 * @param {string} pattern @param {Record<string, string | number>} values @returns {string}
 */
export const filled = (pattern, values) =>
  pattern.replace(/\{(\w+)\}/g, (_, name) => `${values[name]}`);

/** @typedef {Int8Array | Int16Array | Int32Array} Ints */

/** @param {import("./types.js").Packed} packed @returns {Ints} */
export function unpack({ size, base64 }) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new { 1: Int8Array, 2: Int16Array, 4: Int32Array }[size](bytes.buffer);
}
