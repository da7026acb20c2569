// Python owns the selection. A click is shown at once, until Python has caught up with it.

export class Selection {
  /** The newest last. @type {number[]} */
  points = [];
  /** @type {number[]} */
  #confirmed = [];
  /** Clicks that are still on their way. @type {(number | null)[]} */
  #sent = [];

  /** @param {number | null} point @param {number} most */
  click(point, most) {
    this.#sent.push(point);
    const others = this.points.filter((other) => other !== point);
    this.points = point === null ? [] : [...others, point].slice(-most);
  }

  /** @param {number[]} points Python's @param {boolean} reset whether earlier clicks are void */
  confirm(points, reset) {
    const reached = this.#sent.lastIndexOf(points.at(-1) ?? null);
    const overruled = reached < 0 && `${points}` !== `${this.#confirmed}`;
    this.#sent = reset || overruled ? [] : this.#sent.slice(reached + 1);
    this.#confirmed = points;
    if (!this.#sent.length) this.points = points;
  }
}
