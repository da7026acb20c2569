// Where things are on the stage. The first camera is the timeline's; zoom and pan are the user's.
import { clamp, zoomOf } from "../../../player/dom.js";
import { Axis } from "./axis.js";

/** @import { Places } from "./places.js" */

/** @typedef {{scale: number[], corner: number[]}} Zoom the corner is in the case's coordinates */

const SNAP_PIXELS = 12;

export class Camera {
  /** Whether the user has zoomed or panned since the last fit. */
  adjusted = false;
  scale = [1, 1];
  /** The units at the stage's bottom left, which holds still when a mode adds tools or a panel. */
  corner = [0, 0];
  radius = 1;
  width = 0;
  height = 0;
  projectorZoom = 1;
  /** The places in sight, in order. */
  visible = new Int32Array();

  /** @param {Places} places @param {boolean} even @param {HTMLElement} stage */
  constructor(places, even, stage) {
    const { timeline } = places;
    this.places = places;
    this.even = even;
    this.stage = stage;
    this.style = timeline.style;
    this.framing = even ? timeline.evenFraming : timeline.trueFraming;
    this.axes = [places.columns, places.rows].map(
      (values) => new Axis(values, even, timeline.trueFraming.gap),
    );
    this.px = new Float32Array(places.count);
    this.py = new Float32Array(places.count);
    this.left = this.framing.gutters[0];
    [this.width, this.height, this.projectorZoom] = measure(stage);
  }

  /** Device pixels to one of the camera's. */
  get pixelRatio() {
    return devicePixelRatio * this.projectorZoom;
  }

  /** How far from a ball's centre its arrow starts and ends. */
  get arrowSpan() {
    return this.style.arrow.map((reach) => this.radius + reach);
  }

  get bottom() {
    return this.height - this.framing.gutters[1];
  }

  get middle() {
    return [(this.left + this.width) / 2, this.bottom / 2];
  }

  /** The scale at which the whole table fits. */
  get fitted() {
    const { span, stretch } = this.framing;
    const [x, y] = [this.width - this.left, this.bottom].map(
      (size, axis) => Math.max(size - this.style.padding, 20) / span[axis],
    );
    return [Math.min(x, y * stretch), Math.min(y, x * stretch)];
  }

  fit() {
    const [x, y] = this.middle;
    this.scale = this.fitted;
    this.corner = [x, this.height - y].map(
      (pixels, axis) => this.framing.centre[axis] - pixels / this.scale[axis],
    );
    this.adjusted = false;
    this.#project();
  }

  /** Where the user has put it, or null if it is fitted. @returns {Zoom | null} */
  get zoomed() {
    const corner = this.corner.map((unit, axis) => this.axes[axis].value(unit));
    return this.adjusted ? { scale: this.scale, corner } : null;
  }

  /** Moves a fitted camera there. */
  set zoomed(zoom) {
    if (!zoom) return;
    this.scale = zoom.scale;
    this.corner = zoom.corner.map((value, axis) => this.axes[axis].unit(value));
    this.pan(0, 0);
  }

  resize() {
    const size = measure(this.stage);
    if (`${size}` === `${[this.width, this.height, this.projectorZoom]}`) return;
    [this.width, this.height, this.projectorZoom] = size;
    if (this.adjusted) this.#project();
    else this.fit();
  }

  /** Stay where the camera of the case before an edit was, unless it no longer suits.
   * @param {Camera} before */
  follow(before) {
    if (before.even !== this.even) return this.fit();
    this.adjusted = before.adjusted;
    this.scale = before.scale;
    const watched = before.units(before.middle);
    this.corner = this.axes.map(
      (axis, index) => before.corner[index] + axis.shiftFrom(before.axes[index], watched[index]),
    );
    this.#project();
    const corners = [0, -1].map((end) => this.pixel(this.axes.map((a) => a.values.at(end) ?? 0)));
    const suits =
      corners.every(([x, y]) => this.contains(x, y, -this.radius)) &&
      this.fitted.every((scale, axis) => scale < 1.5 * this.scale[axis]);
    if (!this.adjusted && !suits) this.fit();
  }

  /** @param {number} dx @param {number} dy pixels */
  pan(dx, dy) {
    this.corner = [this.corner[0] - dx / this.scale[0], this.corner[1] + dy / this.scale[1]];
    this.adjusted = true;
    this.#project();
  }

  /** @param {number} factor @param {number[]} [about] the pixel that stays put */
  zoom(factor, about = this.middle) {
    const [now, fitted] = [this.scale[0], this.fitted[0]];
    const closest = Math.max(fitted * 2, 300 / this.framing.gap);
    factor = clamp(now * factor, fitted / 8, closest) / now;
    this.scale = this.scale.map((scale) => scale * factor);
    this.pan(about[0] * (1 - factor), (about[1] - this.height) * (1 - factor));
  }

  /** @param {number} place */
  centreOn(place) {
    const [x, y] = this.pixel(this.places.at(place));
    this.pan(this.middle[0] - x, this.middle[1] - y);
  }

  /** Pan to a place if it is out of sight. @param {number} place */
  reveal(place) {
    if (!this.contains(this.px[place], this.py[place], -this.radius / 2)) this.centreOn(place);
  }

  /** @param {number[]} coordinates @returns {number[]} */
  pixel([x, y]) {
    const { height, corner, scale, axes } = this;
    return [
      (axes[0].unit(x) - corner[0]) * scale[0],
      height - (axes[1].unit(y) - corner[1]) * scale[1],
    ];
  }

  /** @param {number} place @returns {number[]} */
  pixelOf(place) {
    return [this.px[place], this.py[place]];
  }

  /** @param {number[]} pixel @returns {number[]} the framing's units */
  units([x, y]) {
    const { height, corner, scale } = this;
    return [corner[0] + x / scale[0], corner[1] + (height - y) / scale[1]];
  }

  /** @param {number[]} pixel @returns {{value: number, shared: boolean}[]} a column and a row */
  snap(pixel) {
    return this.units(pixel).map((unit, axis) => {
      const reach = Math.min(SNAP_PIXELS / this.scale[axis], this.even ? 0.35 : Infinity);
      return this.axes[axis].snap(unit, reach);
    });
  }

  /** @param {number} axis @returns {number[]} the coordinates to label */
  ticks(axis) {
    const [from, to] = [this.units([this.left, this.bottom]), this.units([this.width, 0])];
    const least = this.framing.tickSpacing[axis] / this.scale[axis];
    const stride = this.style.tickStrides.find((stride) => stride >= least);
    return stride ? this.axes[axis].ticks(from[axis], to[axis], stride) : [];
  }

  /** @param {number} x @param {number} y pixels @param {number} [slack] */
  contains(x, y, slack = 0) {
    return (
      x >= this.left - slack && x <= this.width + slack && y >= -slack && y <= this.bottom + slack
    );
  }

  /** Recompute every place's pixel, which places are in sight, and how large a ball is. */
  #project() {
    const { px, py, even, style, framing } = this;
    const { columns, rows, column, row } = this.places;
    const [[middleX, middleY], [centreX, centreY]] = [this.middle, this.units(this.middle)];
    const [scaleX, scaleY] = this.scale;
    const [reachX, reachY] = [middleX - this.left + style.radius[1], middleY + style.radius[1]];
    const visible = new Int32Array(px.length);
    let count = 0;
    for (let i = 0; i < px.length; i++) {
      const dx = ((even ? column[i] : columns[column[i]]) - centreX) * scaleX;
      const dy = ((even ? row[i] : rows[row[i]]) - centreY) * scaleY;
      px[i] = middleX + dx;
      py[i] = middleY - dy;
      if (Math.abs(dx) <= reachX && Math.abs(dy) <= reachY) visible[count++] = i;
    }
    this.visible = visible.subarray(0, count);
    const sparseRadius = Math.min(
      framing.sparseRadius * Math.sqrt(scaleX * scaleY),
      this.places.timeline.sizes.mostSparseRadius,
      Math.sqrt((this.width * this.height) / count) / 4, // binds only when zoomed into a cluster
    );
    const safe = framing.radius * Math.min(scaleX, scaleY);
    const least = Math.max(safe, Math.min(sparseRadius, style.shadedFrom));
    this.radius = clamp(this.#largestRadius(least, sparseRadius), style.radius[0], style.radius[1]);
  }

  /** The largest radius in a range at which no two balls in sight overlap, or else its least.
   * @param {number} least @param {number} most */
  #largestRadius(least, most) {
    const { px, py, visible } = this;
    let squared = (2 * most) ** 2;
    for (let i = 0; i < visible.length && squared > (2 * least) ** 2; i++) {
      const [x, y] = this.pixelOf(visible[i]);
      for (let j = 0; j < i; j++) {
        squared = Math.min(squared, (px[visible[j]] - x) ** 2 + (py[visible[j]] - y) ** 2);
      }
    }
    return Math.max(least, Math.sqrt(squared) / 2);
  }
}

/** @param {HTMLElement} stage
 * @returns {number[]} its width and height before a projector's zoom, and that zoom */
function measure(stage) {
  const projectorZoom = zoomOf(stage);
  const lengths = [stage.clientWidth, stage.clientHeight]; // 0 while it is hidden
  return [...lengths.map((length) => Math.max(length, 1) / projectorZoom), projectorZoom];
}
