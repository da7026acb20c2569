// The puzzles that have been solved in any tab.
import { recall, store } from "../../player/storage.js";

/** @param {string} problem @param {string[]} [more] @returns {string[]} */
export function solvedPuzzles(problem, more = []) {
  const [name, where] = [`${problem}-solved`, () => localStorage];
  const solved = [...new Set([...(recall(name, where)?.split(" ") ?? []), ...more])];
  if (more.length) store(name, solved.join(" "), where);
  return solved;
}
