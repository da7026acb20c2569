// Small DOM helpers. Text always goes in as text nodes, never as markup.

/**
 * @param {string} tag a tag name, then any classes, each after a dot
 * @param {Record<string, any>} attributes those starting with "on" are listeners
 * @param {...(Node | string)} children
 * @returns {any}
 */
export function el(tag, attributes = {}, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  element.classList.add(...classes);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else element.setAttribute(key, value);
  }
  element.append(...children);
  return element;
}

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
  const element = el("button", { type: "button", onclick: action });
  if (face) Object.assign(element, { ariaLabel: name, title: name });
  if (face in ICONS) {
    element.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ICONS[face]}"/></svg>`;
  } else {
    element.textContent = face ?? name;
  }
  return element;
}

/** Writing unchanged text would still cost a layout. @param {Node} node @param {string} text */
export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}

/** @param {number} count @param {string} noun @returns {string} */
export const counted = (count, noun) => `${grouped(count)} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(value: number) => string} */
export const grouped = new Intl.NumberFormat("en").format;

/** @param {number} value @param {number} low @param {number} high @returns {number} */
export const clamp = (value, low, high) => Math.max(low, Math.min(high, value));

/**
 * @param {{size: number, base64: string}} packed
 * @returns {Int8Array | Int16Array | Int32Array}
 */
export function unpack({ size, base64 }) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new { 1: Int8Array, 2: Int16Array, 4: Int32Array }[size](bytes.buffer);
}
