// The shapes that the billiards canvases draw.
import { Canvas, sprite } from "../../../player/canvas.js";
import { clamp } from "../../../player/dom.js";

/** @import { Camera } from "./camera.js" */

const FAR = 1e4; // dashing a line that runs much further would stall the canvas
export const SPRITE_REACH = 1.3; // a sprite's reach, in radii

/** Clears a canvas, and paints on it. Boxes are x0, y0, x1, y1. */
export class BoardCanvas extends Canvas {
  /** @type {Int32Array | undefined} */
  #patched;

  /**
   * @param {HTMLCanvasElement} element @param {Camera} camera
   * @param {object} [options]
   * @param {number[]} [options.box] the part of the stage that the canvas covers
   * @param {Int32Array} [options.patched] clear and paint only round these places
   */
  constructor(element, camera, { box = [0, 0, camera.width, camera.height], patched } = {}) {
    super(element);
    const { pixelRatio } = (this.camera = camera);
    this.timeline = camera.places.timeline;
    this.#patched = patched;
    const [left, top, width, height] = this.#snapped(box).map((length) =>
      Math.round(length * pixelRatio),
    );
    for (const [side, pixels] of Object.entries({ left, top, width, height })) {
      element.style.setProperty(side, `${pixels / devicePixelRatio}px`);
    }
    const { context } = this;
    context.restore(); // lifts the last clip
    this.resize(width, height);
    context.save();
    context.setTransform(pixelRatio, 0, 0, pixelRatio, -left, -top);
    if (patched) this.#clip(Array.from(patched, (place) => this.#boxRound(place)));
    context.clearRect(-1, -1, camera.width + 2, camera.height + 2);
  }

  /** Whether a ball at this place has any pixel in what was cleared. @param {number} place */
  reaches(place) {
    const { px, py, radius } = this.camera;
    const [patched, reach] = [this.#patched, 2 * radius * SPRITE_REACH + 2];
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
    const [[x, y], half] = [this.camera.pixelOf(place), this.camera.radius * SPRITE_REACH];
    return [x - half, y - half, x + half, y + half];
  }

  /** Grown to whole device pixels, so that no seam shows.
   * @param {number[]} box @returns {[number, number, number, number]} left, top, width, height */
  #snapped(box) {
    const { pixelRatio } = this.camera;
    const [x0, y0, x1, y1] = box.map(
      (edge, at) => (at < 2 ? Math.floor : Math.ceil)(edge * pixelRatio) / pixelRatio,
    );
    return [x0, y0, x1 - x0, y1 - y0];
  }

  /** @param {number[][]} boxes */
  #clip(boxes) {
    this.context.beginPath();
    for (const box of boxes) this.context.rect(...this.#snapped(box));
    this.context.clip();
  }

  /** Paints the grid, and the real coordinates in the gutters. */
  axes() {
    const { context, camera } = this;
    const { left, bottom, width, height } = camera;
    const { colours } = this.timeline;
    const columns = camera.ticks(0).map((value) => [value, camera.pixel([value, 0])[0]]);
    const rows = camera.ticks(1).map((value) => [value, camera.pixel([0, value])[1]]);
    context.fillStyle = colours.grid;
    for (const [, x] of columns) context.fillRect(Math.floor(x), 0, 1, bottom);
    for (const [, y] of rows) context.fillRect(left, Math.floor(y), width, 1);
    context.fillStyle = colours.gutter;
    context.fillRect(0, 0, left, bottom);
    context.fillRect(0, bottom, width, height);
    this.setFont("11px");
    context.fillStyle = colours.tick;
    const lastLabel = width - camera.framing.tickSpacing[0] / 3;
    for (const [value, x] of columns) {
      if (x < lastLabel) context.fillText(`${value}`, x, (bottom + height) / 2);
    }
    context.textAlign = "right";
    for (const [value, y] of rows) if (y > 7) context.fillText(`${value}`, left - 7, y);
    context.textAlign = "center";
  }

  /** Keeps further paint off the axes' labels. */
  clipToTable() {
    const { left, width, bottom } = this.camera;
    this.#clip([[left, 0, width, bottom]]);
  }

  /** @param {number[]} pixel @param {string} colour @param {number} [ball] its number less one */
  ball([x, y], colour, ball, radius = this.camera.radius) {
    const { sizes, colours } = this.timeline;
    const half = radius * SPRITE_REACH;
    const side = Math.max(2, Math.round(2 * half * this.camera.pixelRatio));
    const image = sprite(`ball${colour}`, side, SPRITE_REACH, (own) => shadeBall(own, colour));
    this.context.drawImage(image, x - half, y - half, 2 * half, 2 * half);
    if (ball === undefined) return;
    const font = `600 ${Math.round(radius * sizes.numberToRadius * 0.92)}px`;
    this.text([x, y + radius * 0.05], `${ball + 1}`, font, colours.number);
  }

  /** @param {number[][]} pairs of places @param {string} colour
   * @param {number} width @param {number[]} [dash] */
  links(pairs, colour, width, dash) {
    const { px, py } = this.camera;
    const near = (/** @type {number} */ at) => [clamp(px[at], -FAR, FAR), clamp(py[at], -FAR, FAR)];
    // One path that crosses itself everywhere takes far longer to stroke than its parts.
    for (const pair of pairs) this.lines(pair.map(near), colour, width, dash);
  }

  /** A ring round a ball. @param {number[]} pixel @param {string} colour @param {number} width */
  ring(pixel, colour, width) {
    this.circle(pixel, this.camera.radius + this.timeline.style.ringGap, colour, width);
  }

  /** An arrow that leaves a ball.
   * @param {number[]} pixel @param {number} direction
   * @param {string} colour @param {number[]} span */
  arrow([x, y], direction, colour, [from, to] = this.camera.arrowSpan) {
    const [dx, dy] = this.timeline.headings[direction];
    const [tipX, tipY] = [x + dx * to, y + dy * to];
    const size = to - from < 7 ? 0.6 : 1; // one that is all head must fit between two balls
    const barbs = [6, -6].map((side) => [
      tipX + size * (side * dy - 7 * dx),
      tipY + size * (side * dx - 7 * dy),
    ]);
    const tail = [x + dx * from, y + dy * from];
    const strokes = [tail, ...barbs].flatMap((end) => [end, [tipX, tipY]]);
    this.lines(strokes, this.timeline.colours.outline, 6 * size);
    this.lines(strokes, colour, 3 * size);
  }

  /** A number beside a ball, on a ground that hides any link.
   * @param {number[]} pixel @param {string} text */
  label([x, y], text) {
    const { colours, sizes, style } = this.timeline;
    const [wide, tall] = sizes.labelHalf;
    this.context.fillStyle = colours.felt[1];
    this.context.fillRect(x - wide, y - tall, 2 * wide, 2 * tall);
    this.text([x, y], text, `${style.labelHeight}px`, colours.highlight);
  }

  /** A tag by a ball, which stays on the table. @param {number[]} pixel @param {string} text */
  tag([x, y], text) {
    const { context, camera } = this;
    this.setFont("12px");
    const half = context.measureText(text).width / 2 + 7;
    x = clamp(x, camera.left + half, camera.width - half);
    y += (camera.radius + 20) * (y > camera.radius + 34 ? -1 : 1);
    this.box([x, y], [2 * half, 22], 6, "#061611eb");
    this.text([x, y], text, "12px", this.timeline.colours.highlight);
  }
}

/** Paints a ball of radius 1 with its shadow.
 * @param {CanvasRenderingContext2D} context @param {string} colour */
function shadeBall(context, colour) {
  const shadow = context.createRadialGradient(0.08, 0.14, 0.8, 0.08, 0.14, 1.15);
  shadow.addColorStop(0, "rgba(0, 0, 0, 0.5)");
  shadow.addColorStop(1, "rgba(0, 0, 0, 0)");
  context.fillStyle = shadow;
  context.fillRect(-SPRITE_REACH, -SPRITE_REACH, 2 * SPRITE_REACH, 2 * SPRITE_REACH);
  const light = context.createRadialGradient(-0.35, -0.42, 0.04, -0.1, -0.12, 1.2);
  light.addColorStop(0, "rgba(255, 255, 255, 0.9)");
  light.addColorStop(0.3, "rgba(255, 255, 255, 0.12)");
  light.addColorStop(0.62, "rgba(0, 0, 0, 0)");
  light.addColorStop(1, "rgba(0, 0, 0, 0.42)");
  context.arc(0, 0, 1, 0, 2 * Math.PI);
  for (context.fillStyle of [colour, light]) context.fill();
}
