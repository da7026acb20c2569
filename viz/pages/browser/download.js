// Hands the user a file that Python made.
import { el, unpack } from "../../player/dom.js";

/** A screen may come twice. @type {Set<string>} */
const saved = new Set();

/** @param {import("./types.js").SavedFile} file */
export function download({ id, name, base64 }) {
  if (saved.has(id)) return;
  saved.add(id);
  const bytes = /** @type {ArrayBuffer} */ (unpack({ size: 1, base64 }).buffer);
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
