// Tab and Enter in a text box. Only `execCommand` edits in a way that the browser can undo.

const LEVEL = "    ";

/** @param {string} text */
const insert = (text) => document.execCommand(text ? "insertText" : "delete", false, text);

/** @param {string} text @param {number} at */
const lineStart = (text, at) => text.slice(0, at).lastIndexOf("\n") + 1;

/**
 * Indents at the caret, or moves the selected lines in or out.
 * @param {HTMLTextAreaElement} area @param {boolean} outward
 */
export function indent(area, outward) {
  const { value, selectionStart: from, selectionEnd: to } = area;
  const level = /^\t/m.test(value) ? "\t" : LEVEL; // Python refuses a mixture
  if (!outward && from === to) return void insert(level);
  const start = lineStart(value, from);
  const end = `${value}\n`.indexOf("\n", Math.max(from, to - 1));
  const lines = value.slice(start, end);
  const moved = outward ? lines.replace(/^(\t| {1,4})/gm, "") : lines.replace(/^(?=.)/gm, level);
  if (moved === lines) return;
  area.setSelectionRange(start, end);
  insert(moved);
  const caret = Math.max(start, from + moved.length - lines.length);
  if (from === to) area.setSelectionRange(caret, caret);
  else area.setSelectionRange(start, start + moved.length);
}

/** Starts a line under the first letter of this one. @param {HTMLTextAreaElement} area */
export function breakLine({ value, selectionStart }) {
  const line = value.slice(lineStart(value, selectionStart), selectionStart);
  insert(`\n${line.match(/^[ \t]*/)}`);
}
