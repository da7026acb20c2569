// Brushes for the billiards canvas.

export const STEPS = [
  [-1, 0],
  [1, 0],
  [0, 1],
  [0, -1],
]; // LEFT, RIGHT, DOWN, UP, in pixels
export const WARNING = "#ff6b6b";
const FONT = "system-ui, sans-serif";

/** @typedef {import("./board_view.js").View} View */

export class Painter {
  /** @param {HTMLCanvasElement} canvas @param {View} view */
  constructor(canvas, view) {
    Object.assign(this, { canvas, view, context: canvas.getContext("2d"), sprites: new Map() });
  }

  begin() {
    const { canvas, context, view } = this;
    const [width, height] = [view.width, view.height].map((size) =>
      Math.round(size * devicePixelRatio),
    );
    if (canvas.width !== width || canvas.height !== height)
      Object.assign(canvas, { width, height });
    context.setTransform(devicePixelRatio, 0, 0, devicePixelRatio, 0, 0);
    context.clearRect(0, 0, view.width, view.height);
    context.lineCap = context.lineJoin = "round";
    context.textBaseline = "middle";
  }

  /** Grid lines and real coordinates. They go on last, to hide whatever left the table. */
  axes() {
    const { context, view } = this;
    const [[fromX, fromY], [toX, toY]] = [
      view.units(view.left, view.bottom),
      view.units(view.width, 0),
    ];
    const digits = Math.max(`${view.x.values[0]}`.length, `${view.x.values.at(-1)}`.length);
    context.clearRect(0, 0, view.left, view.height);
    context.clearRect(0, view.bottom, view.width, view.height);
    context.fillStyle = "rgba(0, 20, 14, 0.38)";
    context.fillRect(0, 0, view.left, view.bottom);
    context.fillRect(0, view.bottom, view.width, view.height);
    context.font = `11px ${FONT}`;
    const label = (
      /** @type {number} */ value,
      /** @type {number[]} */ at,
      /** @type {number[]} */ line,
    ) => {
      context.globalCompositeOperation = "destination-over";
      context.fillStyle = "rgba(255, 255, 255, 0.06)";
      context.fillRect(...line);
      context.globalCompositeOperation = "source-over";
      context.fillStyle = "#b5d9cb";
      context.fillText(`${value}`, ...at);
    };
    context.textAlign = "center";
    for (const value of view.x.ticks(fromX, toX, view.width / (30 + 9 * digits))) {
      const [x] = view.pixel(value, 0);
      if (x < view.width - 4 * digits)
        label(value, [x, view.bottom + 12], [Math.round(x), 0, 1, view.bottom]);
    }
    context.textAlign = "right";
    for (const value of view.y.ticks(fromY, toY, view.height / 34)) {
      const [, y] = view.pixel(0, value);
      if (y > 7) label(value, [view.left - 7, y], [view.left, Math.round(y), view.width, 1]);
    }
  }

  /** @param {number} x @param {number} y @param {string} colour @param {number} [number] */
  ball(x, y, colour, number) {
    const { context } = this;
    const { radius } = this.view;
    const half = radius * 1.3;
    context.drawImage(this.sprite(colour), x - half, y - half, 2 * half, 2 * half);
    if (number === undefined) return;
    const text = `${number}`;
    context.font = `600 ${Math.round(radius * Math.min(0.95, 2.5 / text.length))}px ${FONT}`;
    context.textAlign = "center";
    context.fillStyle = "#15201d";
    context.fillText(text, x, y + radius * 0.05);
  }

  /** @param {string} colour @returns {HTMLCanvasElement} a shaded ball with its shadow */
  sprite(colour) {
    const size = Math.max(2, Math.round(this.view.radius * 2.6 * devicePixelRatio));
    if (this.sprites.get(colour)?.width === size) return this.sprites.get(colour);
    const sprite = Object.assign(document.createElement("canvas"), { width: size, height: size });
    const context = sprite.getContext("2d");
    context.setTransform(size / 2.6, 0, 0, size / 2.6, size / 2, size / 2);
    const shadow = context.createRadialGradient(0.08, 0.14, 0.8, 0.08, 0.14, 1.15);
    shadow.addColorStop(0, "rgba(0, 0, 0, 0.5)");
    shadow.addColorStop(1, "rgba(0, 0, 0, 0)");
    context.fillStyle = shadow;
    context.fillRect(-1.3, -1.3, 2.6, 2.6);
    const light = context.createRadialGradient(-0.35, -0.42, 0.04, -0.1, -0.12, 1.2);
    light.addColorStop(0, "rgba(255, 255, 255, 0.9)");
    light.addColorStop(0.3, "rgba(255, 255, 255, 0.12)");
    light.addColorStop(0.62, "rgba(0, 0, 0, 0)");
    light.addColorStop(1, "rgba(0, 0, 0, 0.42)");
    context.arc(0, 0, 1, 0, 2 * Math.PI);
    for (context.fillStyle of [colour, light]) context.fill();
    this.sprites.set(colour, sprite);
    return sprite;
  }

  /**
   * Very many balls, written straight into pixels. It replaces whatever was drawn before.
   * @param {Int32Array} places @param {ArrayLike<number>} colours @param {string[]} palette
   */
  dots(places, colours, palette) {
    const { width, height } = this.canvas;
    const { px, py, dot } = this.view;
    if (this.image?.width !== width || this.image.height !== height)
      this.image = new ImageData(width, height);
    const pixels = new Uint32Array(this.image.data.buffer).fill(0);
    const bytes = palette.flatMap((hex) =>
      [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16)).concat(255),
    );
    const inks = new Uint32Array(Uint8Array.from(bytes).buffer);
    const ratio = devicePixelRatio;
    const side = Math.round(dot * ratio);
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      const x = (px[place] * ratio - side / 2) | 0;
      const y = (py[place] * ratio - side / 2) | 0;
      if (x < 0 || y < 0 || x + side > width || y + side > height) continue;
      for (let row = 0, at = y * width + x; row < side; row++, at += width) {
        for (let column = 0; column < side; column++) pixels[at + column] = inks[colours[place]];
      }
    }
    this.context.putImageData(this.image, 0, 0);
  }

  /** @param {number[][]} segments each x0, y0, x1, y1 @param {string} colour @param {number} width @param {number[]} [dash] */
  lines(segments, colour, width, dash = []) {
    const { context } = this;
    const near = (/** @type {number} */ value) => Math.max(-1e4, Math.min(1e4, value));
    context.beginPath();
    for (const [x0, y0, x1, y1] of segments) {
      context.moveTo(near(x0), near(y0));
      context.lineTo(near(x1), near(y1));
    }
    Object.assign(context, { strokeStyle: colour, lineWidth: width });
    context.setLineDash(dash);
    context.stroke();
    context.setLineDash([]);
  }

  /** @param {number} x @param {number} y @param {string} colour @param {number} [width] @param {number} [extra] */
  ring(x, y, colour, width = 2, extra = 4) {
    const { context } = this;
    context.beginPath();
    context.arc(x, y, Math.max(1, this.view.radius + extra), 0, 2 * Math.PI);
    Object.assign(context, { strokeStyle: colour, lineWidth: width });
    context.stroke();
  }

  /** An arrow that leaves a ball. @param {number} x @param {number} y @param {number} direction @param {string} colour */
  arrow(x, y, direction, colour) {
    const [dx, dy] = STEPS[direction];
    const [from, to] = [this.view.radius + 5, this.view.radius + 26];
    const [tipX, tipY] = [x + dx * to, y + dy * to];
    const barb = (/** @type {number} */ side) => [
      tipX,
      tipY,
      tipX - 7 * dx + side * dy,
      tipY - 7 * dy + side * dx,
    ];
    const strokes = [[x + dx * from, y + dy * from, tipX, tipY], barb(6), barb(-6)];
    this.lines(strokes, "rgba(0, 20, 14, 0.7)", 6);
    this.lines(strokes, colour, 3);
  }

  /** A label that stays on the table. @param {number} x @param {number} y @param {string} text */
  tag(x, y, text) {
    const { context, view } = this;
    context.font = `12px ${FONT}`;
    context.textAlign = "center";
    const half = context.measureText(text).width / 2 + 7;
    x = Math.max(view.left + half, Math.min(view.width - half, x));
    y += (view.radius + 20) * (y > view.radius + 34 ? -1 : 1);
    context.beginPath();
    context.roundRect(x - half, y - 11, 2 * half, 22, 6);
    context.fillStyle = "rgba(6, 22, 17, 0.92)";
    context.fill();
    context.fillStyle = "#fff";
    context.fillText(text, x, y);
  }
}
