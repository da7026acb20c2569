// Very many balls, written straight into pixels.

/** @import { BoardCanvas } from "./canvas.js" */

const DIMMED = 70; // of 255

export class Dots {
  /** The last place that was painted on each pixel. Hits empty places in that same order. */
  #owners;
  #image;
  #pixels;
  #canvas;
  #side;

  /**
   * @param {BoardCanvas} canvas
   * @param {Int32Array} places in order
   * @param {number} lit the group that is not dimmed, or -1 for all
   */
  constructor(canvas, places, lit) {
    const { camera, context, timeline } = (this.#canvas = canvas);
    const { palette, sizes } = timeline;
    const { group } = camera.places;
    this.#image = new ImageData(context.canvas.width, context.canvas.height);
    const pixels = (this.#pixels = new Uint32Array(this.#image.data.buffer));
    const owners = (this.#owners = new Int32Array(pixels.length));
    this.#side = Math.round(Math.max(camera.radius * 1.7, sizes.leastDot) * camera.pixelRatio);
    const [bright, dim] = [255, DIMMED].map((alpha) => {
      const channels = (/** @type {string} */ hex) =>
        [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).concat(alpha);
      return new Uint32Array(Uint8Array.from(palette.flatMap(channels)).buffer);
    });
    this.#repaint(places, (at, place) => {
      pixels[at] = (lit < 0 || group[place] === lit ? bright : dim)[group[place] % bright.length];
      owners[at] = place;
    });
  }

  /** @param {Int32Array} places the first of those that are still painted */
  erase(places) {
    this.#repaint(places, (at, place) => {
      if (this.#owners[at] === place) this.#pixels[at] = 0;
    });
  }

  /** @param {Int32Array} places @param {(at: number, place: number) => void} paintPixel */
  #repaint(places, paintPixel) {
    const { camera, context } = this.#canvas;
    const { px, py, pixelRatio } = camera;
    const [side, { width }] = [this.#side, this.#image];
    const [left, bottom] = [camera.left * pixelRatio, camera.bottom * pixelRatio];
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      const x = (px[place] * pixelRatio - side / 2) | 0;
      const y = (py[place] * pixelRatio - side / 2) | 0;
      if (x < left || y < 0 || x + side > width || y + side > bottom) continue;
      for (let row = 0, at = y * width + x; row < side; row++, at += width) {
        for (let column = 0; column < side; column++) paintPixel(at + column, place);
      }
    }
    context.putImageData(this.#image, 0, 0);
  }
}
