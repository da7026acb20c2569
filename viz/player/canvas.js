// Drawing primitives that the scenes share. A pixel is [x, y].
import { el } from "./dom.js";

const MOST_SPRITES = 800; // zooming passes through every size

/** @type {Map<string, HTMLCanvasElement>} */
const sprites = new Map();

/** @param {HTMLCanvasElement} element */
const contextOf = (element) => /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));

export class Canvas {
  /** @param {HTMLCanvasElement} element */
  constructor(element) {
    this.element = element;
    this.context = contextOf(element);
  }

  /** Sets the size in device pixels, and the styles that a new size resets.
   * @param {number} width @param {number} height */
  resize(width, height) {
    const { element, context } = this;
    if (element.width !== width || element.height !== height)
      Object.assign(element, { width, height });
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "middle";
    context.textAlign = "center";
  }

  /** @param {number} alpha @param {() => void} paint */
  withAlpha(alpha, paint) {
    this.context.globalAlpha = alpha;
    paint();
    this.context.globalAlpha = 1;
  }

  /** @param {string} colour @param {number} width @param {number[]} dash */
  stroke(colour, width, dash = []) {
    const { context } = this;
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.setLineDash(dash);
    context.stroke();
  }

  /** @param {string} colour */
  fill(colour) {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  /** @param {number[][]} ends each pair is a line
   * @param {string} colour @param {number} width @param {number[]} [dash] */
  lines(ends, colour, width, dash) {
    const { context } = this;
    context.beginPath();
    ends.forEach(([x, y], i) => (i % 2 ? context.lineTo(x, y) : context.moveTo(x, y)));
    this.stroke(colour, width, dash);
  }

  /** @param {number[]} pixel @param {number} radius
   * @param {string} colour @param {number} width @param {number[]} [dash] */
  circle([x, y], radius, colour, width, dash) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
    this.stroke(colour, width, dash);
  }

  /** @param {number[]} middle @param {number[]} size @param {number} radius
   * @param {string} colour */
  box([x, y], [width, height], radius, colour) {
    this.context.beginPath();
    this.context.roundRect(x - width / 2, y - height / 2, width, height, radius);
    this.fill(colour);
  }

  /** @param {string} font a size, after any weight */
  setFont(font) {
    this.context.font = `${font} system-ui, "PingFang SC", "Microsoft YaHei", sans-serif`;
  }

  /** @param {number[]} pixel @param {string} text
   * @param {string} font @param {string} colour @param {number} [mostWidth] */
  text([x, y], text, font, colour, mostWidth) {
    this.setFont(font);
    this.context.fillStyle = colour;
    this.context.fillText(text, x, y, mostWidth);
  }
}

/**
 * A square picture that is painted once for each name and size.
 * @param {string} name @param {number} side in device pixels
 * @param {number} reach from its middle to a side, in the units that `paint` uses
 * @param {(context: CanvasRenderingContext2D) => void} paint
 * @returns {HTMLCanvasElement}
 */
export function sprite(name, side, reach, paint) {
  const known = sprites.get(name + side);
  if (known) return known;
  if (sprites.size > MOST_SPRITES) sprites.clear();
  const element = el("canvas", { width: side, height: side });
  const [context, scale] = [contextOf(element), side / 2 / reach];
  context.setTransform(scale, 0, 0, scale, side / 2, side / 2);
  paint(context);
  sprites.set(name + side, element);
  return element;
}
