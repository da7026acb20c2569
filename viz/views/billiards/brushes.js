// Brushes for the billiards canvas. A pixel is [x, y].
import { clamp, el } from "../../player/dom.js";

/** @import { Camera } from "./camera.js" */

const FONT = "system-ui, sans-serif";
const FAR = 1e4; // dashing a line that runs much further would stall the canvas
const SHADOWED = 1.3; // a sprite's reach, in radii

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();
/** @type {ImageData | undefined} */
let dotted;

/** @param {HTMLCanvasElement} canvas */
const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** Making one clears the canvas for a new frame. */
export class Brushes {
  /** @param {HTMLCanvasElement} canvas @param {Camera} camera */
  constructor(canvas, camera) {
    this.camera = camera;
    this.timeline = camera.places.timeline;
    const [width, height] = [camera.width, camera.height].map((size) =>
      Math.max(1, Math.round(size * devicePixelRatio)),
    );
    if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    const context = (this.context = contextOf(canvas));
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, camera.width, camera.height);
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "middle";
    context.textAlign = "center";
  }

  /** Grid lines and real coordinates. They go on last, to hide whatever left the table. */
  axes() {
    const { context, camera } = this;
    const { left, bottom, width, height } = camera;
    const { inks } = this.timeline;
    const columns = camera.ticks(0).map((value) => [value, camera.pixel([value, 0])[0]]);
    const rows = camera.ticks(1).map((value) => [value, camera.pixel([0, value])[1]]);
    context.globalCompositeOperation = "destination-over";
    context.fillStyle = inks.grid;
    for (const [, x] of columns) context.fillRect(Math.floor(x), 0, 1, bottom);
    for (const [, y] of rows) context.fillRect(left, Math.floor(y), width, 1);
    context.globalCompositeOperation = "source-over";
    context.clearRect(0, 0, left, height);
    context.clearRect(0, bottom, width, height);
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

  /** @param {number[]} pixel @param {string} colour @param {number} [ball] its number less one */
  ball([x, y], colour, ball, radius = this.camera.radius) {
    const { context } = this;
    const half = radius * SHADOWED;
    context.drawImage(sprite(colour, half), x - half, y - half, 2 * half, 2 * half);
    if (ball === undefined) return;
    context.font = `600 ${Math.round(radius * this.timeline.sizes.numberToRadius * 0.92)}px ${FONT}`;
    context.fillStyle = this.timeline.inks.number;
    context.fillText(`${ball + 1}`, x, y + radius * 0.05);
  }

  /**
   * Very many balls, written straight into pixels. It replaces whatever was drawn before.
   * @param {Int32Array} places @param {number} lit the group that is not dimmed, or -1 for all
   */
  dots(places, lit) {
    const { width, height } = this.context.canvas;
    const { px, py, radius } = this.camera;
    const { group } = this.camera.places;
    const { palette, sizes } = this.timeline;
    if (dotted?.width !== width || dotted.height !== height) dotted = new ImageData(width, height);
    const pixels = new Uint32Array(dotted.data.buffer).fill(0);
    const [bright, dim] = [255, 70].map((alpha) => {
      const channels = (/** @type {string} */ hex) =>
        [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).concat(alpha);
      return new Uint32Array(Uint8Array.from(palette.flatMap(channels)).buffer);
    });
    const ratio = devicePixelRatio;
    const side = Math.round(Math.max(radius * 1.7, sizes.leastDot) * ratio);
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      const x = (px[place] * ratio - side / 2) | 0;
      const y = (py[place] * ratio - side / 2) | 0;
      if (x < 0 || y < 0 || x + side > width || y + side > height) continue;
      const ink = (lit < 0 || group[place] === lit ? bright : dim)[group[place] % bright.length];
      for (let row = 0, at = y * width + x; row < side; row++, at += width) {
        for (let column = 0; column < side; column++) pixels[at + column] = ink;
      }
    }
    this.context.putImageData(dotted, 0, 0);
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
    this.lines(segments, colour, width, dash);
  }

  /** @param {number[]} pixel @param {string} colour @param {number} width @param {number[]} [dash] */
  ring([x, y], colour, width, radius = this.camera.radius + this.timeline.sizes.ringGap, dash = []) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.#stroke(colour, width, dash);
  }

  /** An arrow that leaves a ball. @param {number[]} pixel @param {number} direction @param {string} colour */
  arrow([x, y], direction, colour) {
    const [dx, dy] = this.timeline.headings[direction];
    const [from, to] = this.timeline.sizes.arrow.map((reach) => this.camera.radius + reach);
    const [tipX, tipY] = [x + dx * to, y + dy * to];
    const barbs = [6, -6].map((side) => [tipX - 7 * dx + side * dy, tipY - 7 * dy + side * dx]);
    const strokes = [[x + dx * from, y + dy * from], ...barbs].map((end) => [...end, tipX, tipY]);
    this.lines(strokes, this.timeline.inks.outline, 6);
    this.lines(strokes, colour, 3);
  }

  /** A label by a ball, which stays on the table. @param {number[]} pixel @param {string} text */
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

/** @param {string} colour @param {number} half its reach in pixels @returns {HTMLCanvasElement} a shaded ball with its shadow */
function sprite(colour, half) {
  const size = Math.max(2, Math.round(2 * half * devicePixelRatio));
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
