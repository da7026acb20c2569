// Brushes for the billiards canvas. A pixel is [x, y].
import { clamp, el } from "../../player/dom.js";

/** @import { Camera } from "./camera.js" */

const FONT = "system-ui, sans-serif";
const FAR = 1e4; // dashing a line that runs much further would stall the canvas
export const SHADOWED = 1.3; // a sprite's reach, in radii

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** Making one clears the canvas. Boxes are x0, y0, x1, y1. */
export class Brushes {
  /** @type {Int32Array | undefined} */
  #patched;

  /**
   * @param {HTMLCanvasElement} canvas @param {Camera} camera
   * @param {object} [options]
   * @param {number[]} [options.box] the part of the stage that the canvas covers
   * @param {Int32Array} [options.patched] clear and paint only round these places
   */
  constructor(canvas, camera, { box = [0, 0, camera.width, camera.height], patched } = {}) {
    const { density } = (this.camera = camera);
    this.timeline = camera.places.timeline;
    this.#patched = patched;
    const [left, top, width, height] = this.#snapped(box).map((length) =>
      Math.round(length * density),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    for (const [side, pixels] of Object.entries({ left, top, width, height })) {
      canvas.style.setProperty(side, `${pixels / devicePixelRatio}px`);
    }
    const context = (this.context = contextOf(canvas));
    context.restore(); // lifts the last clip
    context.save();
    context.setTransform(density, 0, 0, density, -left, -top);
    if (patched) this.#clip(Array.from(patched, (place) => this.#boxRound(place)));
    context.clearRect(-1, -1, camera.width + 2, camera.height + 2);
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "middle";
    context.textAlign = "center";
  }

  /** Whether a ball at this place has any pixel in what was cleared. @param {number} place */
  reaches(place) {
    const { px, py, radius } = this.camera;
    const [patched, reach] = [this.#patched, 2 * radius * SHADOWED + 2];
    if (!patched) return true;
    for (let i = 0; i < patched.length; i++) {
      const other = patched[i];
      const apart = Math.max(Math.abs(px[other] - px[place]), Math.abs(py[other] - py[place]));
      if (apart < reach) return true;
    }
    return false;
  }

  /** @param {number} place @returns {number[]} */
  #boxRound(place) {
    const [[x, y], half] = [this.camera.pixelOf(place), this.camera.radius * SHADOWED];
    return [x - half, y - half, x + half, y + half];
  }

  /** Grown to whole device pixels, so that no seam shows.
   * @param {number[]} box @returns {[number, number, number, number]} left, top, width, height */
  #snapped(box) {
    const { density } = this.camera;
    const [x0, y0, x1, y1] = box.map(
      (edge, at) => (at < 2 ? Math.floor : Math.ceil)(edge * density) / density,
    );
    return [x0, y0, x1 - x0, y1 - y0];
  }

  /** @param {number[][]} boxes */
  #clip(boxes) {
    this.context.beginPath();
    for (const box of boxes) this.context.rect(...this.#snapped(box));
    this.context.clip();
  }

  /** Grid lines and real coordinates. */
  axes() {
    const { context, camera } = this;
    const { left, bottom, width, height } = camera;
    const { inks } = this.timeline;
    const columns = camera.ticks(0).map((value) => [value, camera.pixel([value, 0])[0]]);
    const rows = camera.ticks(1).map((value) => [value, camera.pixel([0, value])[1]]);
    context.fillStyle = inks.grid;
    for (const [, x] of columns) context.fillRect(Math.floor(x), 0, 1, bottom);
    for (const [, y] of rows) context.fillRect(left, Math.floor(y), width, 1);
    context.fillStyle = inks.gutter;
    context.fillRect(0, 0, left, bottom);
    context.fillRect(0, bottom, width, height);
    context.font = `11px ${FONT}`;
    context.fillStyle = inks.tick;
    const lastLabel = width - camera.layout.tickRoom[0] / 3;
    for (const [value, x] of columns) {
      if (x < lastLabel) context.fillText(`${value}`, x, (bottom + height) / 2);
    }
    context.textAlign = "right";
    for (const [value, y] of rows) if (y > 7) context.fillText(`${value}`, left - 7, y);
    context.textAlign = "center";
  }

  /** Keeps further paint off the axes' labels. */
  spareGutters() {
    const { left, width, bottom } = this.camera;
    this.#clip([[left, 0, width, bottom]]);
  }

  /** @param {number[]} pixel @param {string} colour @param {number} [ball] its number less one */
  ball([x, y], colour, ball, radius = this.camera.radius) {
    const { context } = this;
    const half = radius * SHADOWED;
    const image = sprite(colour, half * this.camera.density);
    context.drawImage(image, x - half, y - half, 2 * half, 2 * half);
    if (ball === undefined) return;
    context.font = `600 ${Math.round(radius * this.timeline.sizes.numberToRadius * 0.92)}px ${FONT}`;
    context.fillStyle = this.timeline.inks.number;
    context.fillText(`${ball + 1}`, x, y + radius * 0.05);
  }

  /** @param {number[][]} segments each x0, y0, x1, y1 @param {string} colour @param {number} width @param {number[]} [dash] */
  lines(segments, colour, width, dash = []) {
    const { context } = this;
    context.beginPath();
    for (const segment of segments) {
      const [x0, y0, x1, y1] = segment.map((value) => clamp(value, -FAR, FAR));
      context.moveTo(x0, y0);
      context.lineTo(x1, y1);
    }
    this.#stroke(colour, width, dash);
  }

  /** @param {number[][]} pairs of places @param {string} colour @param {number} width @param {number[]} [dash] */
  links(pairs, colour, width, dash) {
    const { px, py } = this.camera;
    const segments = pairs.map(([from, to]) => [px[from], py[from], px[to], py[to]]);
    // One path that crosses itself everywhere takes far longer to stroke than its parts.
    for (const segment of segments) this.lines([segment], colour, width, dash);
  }

  /** @param {number[]} pixel @param {string} colour @param {number} width @param {number[]} [dash] */
  ring([x, y], colour, width, radius = this.camera.radius + this.timeline.sizes.ringGap, dash = []) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#stroke(colour, width, dash);
  }

  /** An arrow that leaves a ball.
   * @param {number[]} pixel @param {number} direction @param {string} colour @param {number[]} span */
  arrow([x, y], direction, colour, [from, to] = this.camera.arrowSpan) {
    const [dx, dy] = this.timeline.headings[direction];
    const [tipX, tipY] = [x + dx * to, y + dy * to];
    const size = to - from < 7 ? 0.6 : 1; // one that is all head must fit between two balls
    const barbs = [6, -6].map((side) => [
      tipX + size * (side * dy - 7 * dx),
      tipY + size * (side * dx - 7 * dy),
    ]);
    const strokes = [[x + dx * from, y + dy * from], ...barbs].map((end) => [...end, tipX, tipY]);
    this.lines(strokes, this.timeline.inks.outline, 6 * size);
    this.lines(strokes, colour, 3 * size);
  }

  /** A number beside a ball, on a ground that hides any link.
   * @param {number[]} pixel @param {string} text */
  label([x, y], text) {
    const { inks, sizes } = this.timeline;
    const [wide, tall] = sizes.labelReach;
    this.context.fillStyle = inks.felt[1];
    this.context.fillRect(x - wide, y - tall, 2 * wide, 2 * tall);
    this.text([x, y], text, `${sizes.label}px`, inks.mark);
  }

  /** A tag by a ball, which stays on the table. @param {number[]} pixel @param {string} text */
  tag([x, y], text) {
    const { context, camera } = this;
    context.font = `12px ${FONT}`;
    const half = context.measureText(text).width / 2 + 7;
    x = clamp(x, camera.left + half, camera.width - half);
    y += (camera.radius + 20) * (y > camera.radius + 34 ? -1 : 1);
    context.beginPath();
    context.roundRect(x - half, y - 11, 2 * half, 22, 6);
    context.fillStyle = "#061611eb";
    context.fill();
    this.text([x, y], text, "12px", this.timeline.inks.mark);
  }

  /** @param {number[]} pixel @param {string} text @param {string} size @param {string} colour */
  text([x, y], text, size, colour) {
    this.context.font = `${size} ${FONT}`;
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y);
  }

  /** @param {string} colour @param {number} width @param {number[]} dash */
  #stroke(colour, width, dash) {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width });
    this.context.setLineDash(dash);
    this.context.stroke();
  }
}

/** @param {string} colour @param {number} half its reach in device pixels @returns {HTMLCanvasElement} a shaded ball with its shadow */
function sprite(colour, half) {
  const size = Math.max(2, Math.round(2 * half));
  const known = sprites.get(colour + size);
  if (known) return known;
  if (sprites.size > 200) sprites.clear(); // zooming passes through every size
  const canvas = el("canvas", { width: size, height: size });
  const context = contextOf(canvas);
  context.setTransform(size / 2 / SHADOWED, 0, 0, size / 2 / SHADOWED, size / 2, size / 2);
  const shadow = context.createRadialGradient(0.08, 0.14, 0.8, 0.08, 0.14, 1.15);
  shadow.addColorStop(0, "rgba(0, 0, 0, 0.5)");
  shadow.addColorStop(1, "rgba(0, 0, 0, 0)");
  context.fillStyle = shadow;
  context.fillRect(-SHADOWED, -SHADOWED, 2 * SHADOWED, 2 * SHADOWED);
  const light = context.createRadialGradient(-0.35, -0.42, 0.04, -0.1, -0.12, 1.2);
  light.addColorStop(0, "rgba(255, 255, 255, 0.9)");
  light.addColorStop(0.3, "rgba(255, 255, 255, 0.12)");
  light.addColorStop(0.62, "rgba(0, 0, 0, 0)");
  light.addColorStop(1, "rgba(0, 0, 0, 0.42)");
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  for (context.fillStyle of [colour, light]) context.fill();
  sprites.set(colour + size, canvas);
  return canvas;
}
