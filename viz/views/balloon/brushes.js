// Brushes for Balloon's canvases.
import { el } from "../../player/dom.js";

/** @import { Label } from "./labels.js" */
/** @import { Look } from "./types.js" */

export const DARK_INK = "#15201d";
const FONT = "system-ui, sans-serif";
const SPRITE_REACH = 1.4; // in radii, to take in the knot
const MOST_SPRITES = 800;

export class Brushes {
  /** The canvas's own pixels to one that is painted. */
  ratio = 1;

  /** @param {string} className */
  constructor(className) {
    this.canvas = el("canvas", { class: className });
    this.context = /** @type {CanvasRenderingContext2D} */ (this.canvas.getContext("2d"));
    /** @type {Map<string, HTMLCanvasElement>} */
    this.sprites = new Map();
  }

  /** @param {number[]} size @param {number} zoom how much larger than that it is shown */
  begin([width, height], zoom) {
    const { canvas, context } = this;
    const ratio = (this.ratio = devicePixelRatio * zoom);
    const [across, down] = [width, height].map((size) => Math.round(size * ratio));
    if (canvas.width !== across || canvas.height !== down)
      [canvas.width, canvas.height] = [across, down];
    context.setTransform(ratio, 0, 0, ratio, 0, 0);
    context.clearRect(0, 0, width, height);
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "middle";
    context.textAlign = "center";
  }

  /** @param {number} alpha @param {() => void} paint */
  faintly(alpha, paint) {
    this.context.globalAlpha = alpha;
    paint();
    this.context.globalAlpha = 1;
  }

  /** @param {number[][]} ends each pair is a line @param {string} colour @param {number} width @param {number[]} [dash] */
  lines(ends, colour, width, dash = []) {
    const { context } = this;
    context.beginPath();
    ends.forEach(([x, y], i) => (i % 2 ? context.lineTo(x, y) : context.moveTo(x, y)));
    this.stroke(colour, width, dash);
  }

  /** @param {string} colour @param {number} width @param {number[]} dash */
  stroke(colour, width, dash) {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  }

  /** @param {number[][]} corners @param {string} colour */
  polygon(corners, colour) {
    const { context } = this;
    context.beginPath();
    for (const [x, y] of corners) context.lineTo(x, y);
    context.fillStyle = colour;
    context.fill();
  }

  /** @param {number} x @param {number} y @param {number} radius @param {string} colour @param {number} [squash] */
  disc(x, y, radius, colour, squash = 1) {
    const { context } = this;
    context.beginPath();
    context.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
    context.fillStyle = colour;
    context.fill();
  }

  /** @param {number} x @param {number} y @param {number} radius @param {string} colour @param {number} width @param {number[]} [dash] */
  ring(x, y, radius, colour, width, dash = []) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.stroke(colour, width, dash);
  }

  /** @param {number} x @param {number} y @param {string} text @param {number} size @param {string} colour @param {number} [weight] @param {string} [rim] */
  text(x, y, text, size, colour, weight = 600, rim = "") {
    const { context } = this;
    context.font = `${weight} ${Math.round(size)}px ${FONT}`;
    if (rim) {
      context.strokeStyle = rim;
      context.lineWidth = 4;
      context.setLineDash([]);
      context.strokeText(text, x, y + 0.05 * size);
    }
    context.fillStyle = colour;
    context.fillText(text, x, y + 0.05 * size);
  }

  /** @param {Label} label @param {string} ground @param {string} ink */
  tag({ x, y, width, height, text }, ground, ink) {
    const { context } = this;
    context.beginPath();
    context.roundRect(x - width / 2, y - height / 2, width, height, 4);
    context.fillStyle = ground;
    context.fill();
    context.font = `600 11px ${FONT}`;
    context.fillStyle = ink;
    context.fillText(text, x, y + 0.5, width - 6);
  }

  /** @param {number} x @param {number} y @param {number} radius @param {string} colour @param {Look} look */
  balloon(x, y, radius, colour, look) {
    const { ratio } = this;
    const side = 2 * Math.ceil(radius * SPRITE_REACH * ratio);
    const key = colour + side;
    if (this.sprites.size > MOST_SPRITES) this.sprites.clear();
    const sprite = this.sprites.get(key) ?? shaded(colour, side, look.outline);
    this.sprites.set(key, sprite);
    // Whole pixels make this a plain copy, which is what keeps 500 balloons smooth.
    const [left, top] = [x, y].map((at) => Math.round(at * ratio - side / 2));
    const size = side / ratio;
    this.context.drawImage(sprite, left / ratio, top / ratio, size, size);
  }
}

/** @param {string} colour @param {number} side @param {number[][]} outline @returns {HTMLCanvasElement} */
function shaded(colour, side, outline) {
  const sprite = el("canvas", { width: side, height: side });
  const context = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
  const radius = side / 2 / SPRITE_REACH;
  context.setTransform(radius, 0, 0, radius, side / 2, side / 2);
  const light = context.createRadialGradient(-0.36, -0.46, 0.04, -0.1, -0.1, 1.3);
  light.addColorStop(0, "rgba(255, 255, 255, 0.92)");
  light.addColorStop(0.26, "rgba(255, 255, 255, 0.16)");
  light.addColorStop(0.55, "rgba(10, 16, 50, 0)");
  light.addColorStop(1, "rgba(10, 16, 50, 0.5)");
  for (const [x, y] of outline) context.lineTo(x, y);
  for (context.fillStyle of [colour, light]) context.fill();
  return sprite;
}
