// The table's stack of canvases. Each is repainted only when, and where, its picture changes.
import { el } from "../../../player/dom.js";
import { _ } from "../../../player/i18n.js";
import { BoardCanvas } from "./canvas.js";
import { Dots } from "./dots.js";

/** @import { Frame } from "./frame.js" */

const MOST_PATCHED = 200; // places; for more, painting them all is quicker

export class Layers {
  #felt = el("canvas.ts-felt");
  #balls = el("canvas");
  /** The rolling balls. It covers only their row or column, since a frame's cost is its area. */
  #lane = el("canvas");
  top = el("canvas", { tabindex: 0, role: "application", "aria-label": _("Billiards table") });
  canvases = [this.#felt, this.#balls, this.#lane, this.top];
  /** What each picture was last painted from. @type {Map<string, unknown[]>} */
  #sources = new Map();
  /** @type {Dots | undefined} */
  #dots;
  /** @type {Int32Array} the places that have a dot */
  #dotted = new Int32Array();
  /** @type {Int32Array} */
  #contents = new Int32Array();

  /** @param {() => void} redraw */
  constructor(redraw) {
    for (const canvas of this.canvases) {
      canvas.addEventListener("contextrestored", () => {
        this.#sources.clear();
        redraw();
      });
    }
  }

  /** Paints all but the top.
   * @param {Frame} frame @param {number} lit the group that stands out, or -1
   * @param {boolean} editing */
  paint(frame, lit, editing) {
    const { camera, kind, hits, moving } = frame;
    if (this.#changed("felt", frame, [frame.linkedFrom, frame.state?.turn, kind, kind && hits])) {
      frame.paintFelt(new BoardCanvas(this.#felt, camera), editing);
    }
    const whole = this.#changed("colours", frame, [lit, kind?.plain, kind?.labels]);
    if (this.#changed("balls", frame, [hits, moving.size, frame.numbered]) || whole) {
      if (frame.shaded) this.#paintBalls(frame, lit, whole);
      else this.#paintDots(frame, lit, whole);
    }
    this.#lane.hidden = !moving.size;
    if (!moving.size) return;
    frame.paintRolling(new BoardCanvas(this.#lane, camera, { box: frame.lane }), lit);
  }

  /** @param {Frame} frame @param {unknown[]} more whatever else the top is painted from
   * @returns {BoardCanvas | undefined} for the cleared top, unless it is still right */
  clearTop(frame, more) {
    const { position, labelled } = frame;
    const sources = [Math.floor(position), Math.ceil(position), labelled && position, ...more];
    const changed = this.#changed("top", frame, sources);
    return changed ? new BoardCanvas(this.top, frame.camera) : undefined;
  }

  /** @param {string} picture @param {Frame} frame @param {unknown[]} sources besides the camera */
  #changed(picture, { camera }, sources) {
    const now = [camera.visible, camera.pixelRatio, ...sources]; // a move makes a new `visible`
    const before = this.#sources.get(picture);
    this.#sources.set(picture, now);
    return now.some((source, index) => source !== before?.[index]);
  }

  /** @param {Frame} frame @param {number} lit @param {boolean} whole */
  #paintDots({ camera, standing }, lit, whole) {
    const gone = this.#dotted.length - standing.length;
    if (whole || gone < 0)
      this.#dots = new Dots(new BoardCanvas(this.#balls, camera), standing, lit);
    else this.#dots?.erase(this.#dotted.subarray(0, gone));
    this.#dotted = standing;
  }

  /** @param {Frame} frame @param {number} lit @param {boolean} whole */
  #paintBalls(frame, lit, whole) {
    const { camera, contents } = frame;
    const changed = camera.visible.filter((_place, at) => contents[at] !== this.#contents[at]);
    this.#contents = contents;
    const patched = whole || changed.length > MOST_PATCHED ? undefined : changed;
    const canvas = new BoardCanvas(this.#balls, camera, { patched });
    canvas.clipToTable();
    camera.visible.forEach((place, at) => {
      if (canvas.reaches(place)) frame.paintPlace(canvas, place, contents[at], lit);
    });
  }
}
