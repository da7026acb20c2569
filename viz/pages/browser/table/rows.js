// Messages name rows by id. Python sends the ids in use as runs: the first id, and how many follow.

/** @typedef {number[][]} Runs */

/** @param {Runs} runs @returns {number} */
export const countOf = (runs) => runs.reduce((sum, [, length]) => sum + length, 0);

/** @param {Runs} runs @param {number} row @returns {number} its id, or -1 */
export function idAt(runs, row) {
  for (const [first, length] of runs) {
    if (row < length) return first + row;
    row -= length;
  }
  return -1;
}

/** @param {Runs} runs @param {number} id @returns {number} its row, or -1 */
export function rowOf(runs, id) {
  let above = 0;
  for (const [first, length] of runs) {
    if (id >= first && id < first + length) return above + id - first;
    above += length;
  }
  return -1;
}
