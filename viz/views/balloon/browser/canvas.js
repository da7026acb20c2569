// The shapes that Balloon's canvases draw.
import { Canvas, sprite } from "../../../player/canvas.js";

/** @import { Label } from "./labels.js" */

export const DARK_TEXT = "#15201d";
const SPRITE_REACH = 1.4; // in radii, to take in the knot

export class BalloonCanvas extends Canvas {
  /** The canvas's own pixels to one that is painted. */
  ratio = 1;

  /** @param {number[]} size @param {number} zoom how much larger than that it is shown */
  clear([width, height], zoom) {
    const ratio = (this.ratio = devicePixelRatio * zoom);
    this.resize(Math.round(width * ratio), Math.round(height * ratio));
    this.context.setTransform(ratio, 0, 0, ratio, 0, 0);
    this.context.clearRect(0, 0, width, height);
  }

  /** @param {number[][]} corners @param {string} colour */
  polygon(corners, colour) {
    this.context.beginPath();
    for (const [x, y] of corners) this.context.lineTo(x, y);
    this.fill(colour);
  }

  /** @param {number[]} pixel @param {number} radius @param {string} colour */
  disc([x, y], radius, colour, squash = 1) {
    this.context.beginPath();
    this.context.ellipse(x, y, radius, radius * squash, 0, 0, 2 * Math.PI);
    this.fill(colour);
  }

  /** Text that is centred on its digits' height, and may have an outline.
   * @param {number[]} pixel @param {string} text @param {number} size @param {string} colour */
  write([x, y], text, size, colour, weight = 600, outline = "") {
    const { context } = this;
    const font = `${weight} ${Math.round(size)}px`;
    if (outline) {
      this.setFont(font);
      Object.assign(context, { strokeStyle: outline, lineWidth: 4 });
      context.setLineDash([]);
      context.strokeText(text, x, y + 0.05 * size);
    }
    this.text([x, y + 0.05 * size], text, font, colour);
  }

  /** @param {Label} label @param {string} ground @param {string} colour */
  tag({ x, y, width, height, text }, ground, colour) {
    this.box([x, y], [width, height], 4, ground);
    this.text([x, y + 0.5], text, "600 11px", colour, width - 6);
  }

  /** @param {number[]} pixel @param {number} radius @param {string} colour
   * @param {number[][]} outline */
  balloon(pixel, radius, colour, outline) {
    const { ratio } = this;
    const side = 2 * Math.ceil(radius * SPRITE_REACH * ratio);
    const image = sprite(`balloon${colour}`, side, SPRITE_REACH, (context) => {
      const light = context.createRadialGradient(-0.36, -0.46, 0.04, -0.1, -0.1, 1.3);
      light.addColorStop(0, "rgba(255, 255, 255, 0.92)");
      light.addColorStop(0.26, "rgba(255, 255, 255, 0.16)");
      light.addColorStop(0.55, "rgba(10, 16, 50, 0)");
      light.addColorStop(1, "rgba(10, 16, 50, 0.5)");
      for (const [x, y] of outline) context.lineTo(x, y);
      for (context.fillStyle of [colour, light]) context.fill();
    });
    // Whole pixels make this a plain copy, which is what keeps 500 balloons smooth.
    const [left, top] = pixel.map((at) => Math.round(at * ratio - side / 2));
    this.context.drawImage(image, left / ratio, top / ratio, side / ratio, side / ratio);
  }
}
