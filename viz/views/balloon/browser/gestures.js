// Mouse, pen and touch on the stage, as taps and movements of the camera.

/**
 * @typedef {object} Handlers
 * @property {(x: number, y: number) => void} tap
 * @property {(at: number[] | null) => void} hover
 * @property {(right: number, down: number) => void} orbit in pixels
 * @property {(right: number, down: number) => void} pan
 * @property {(factor: number, x: number, y: number) => void} zoom
 */

const TAP_PIXELS = 6;

/** @param {HTMLElement} surface @param {() => number} zoom its magnification
 * @param {Handlers} handlers */
export function listen(surface, zoom, handlers) {
  /** @type {Map<number, number[]>} */
  const down = new Map();
  let dragged = false;
  /** @type {(event: MouseEvent) => number[]} */
  const pixel = (event) => {
    const { left, top } = surface.getBoundingClientRect();
    return [(event.clientX - left) / zoom(), (event.clientY - top) / zoom()];
  };

  surface.addEventListener("pointerdown", (event) => {
    surface.setPointerCapture(event.pointerId);
    down.set(event.pointerId, pixel(event));
    dragged = down.size > 1;
  });
  surface.addEventListener("pointermove", (event) => {
    const [[x, y], from] = [pixel(event), down.get(event.pointerId)];
    if (!from) return handlers.hover([x, y]);
    const [right, lower] = [x - from[0], y - from[1]];
    dragged ||= Math.hypot(right, lower) > TAP_PIXELS;
    if (!dragged) return;
    down.set(event.pointerId, [x, y]);
    const other = [...down].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const apart = (/** @type {number[]} */ at) =>
        Math.max(1, Math.hypot(at[0] - other[0], at[1] - other[1]));
      handlers.pan(right / 2, lower / 2);
      handlers.zoom(apart([x, y]) / apart(from), (x + other[0]) / 2, (y + other[1]) / 2);
    } else if (event.shiftKey || event.buttons > 1) handlers.pan(right, lower);
    else handlers.orbit(right, lower);
  });
  surface.addEventListener("pointerup", (event) => {
    const [x, y] = pixel(event);
    if (down.delete(event.pointerId) && !dragged && event.button === 0) handlers.tap(x, y);
  });
  surface.addEventListener("pointercancel", (event) => down.delete(event.pointerId));
  surface.addEventListener("pointerleave", () => handlers.hover(null));
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
  surface.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // A touchpad's pinch comes as small turns of the wheel with Ctrl held.
      const rate = event.deltaMode ? 0.06 : event.ctrlKey ? 0.01 : 0.002;
      const [x, y] = pixel(event);
      handlers.zoom(Math.exp(-event.deltaY * rate), x, y);
    },
    { passive: false },
  );
}
