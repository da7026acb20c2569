// The browser's storage, which may be full or switched off.

const PREFIX = "trickshot-";

/** @param {string} name @param {() => Storage} [where] @returns {string | null} */
export function recall(name, where = () => sessionStorage) {
  try {
    return where().getItem(PREFIX + name);
  } catch {
    return null; // storage is switched off
  }
}

/**
 * Stores text. The old value is removed first, so that it cannot outlast one that does not fit.
 * @param {string} name @param {string | null} text @param {() => Storage} [where]
 * @returns {boolean} whether it is kept
 */
export function store(name, text, where = () => sessionStorage) {
  try {
    where().removeItem(PREFIX + name);
    if (text !== null) where().setItem(PREFIX + name, text);
    return text !== null;
  } catch {
    return false;
  }
}
