// The Plotly 3D scatter: loading it, keeping its camera, and restyling it without fighting the user.
import { el } from "./dom.js";

const CONFIG = { displayModeBar: false, showSendToCloud: false, displaylogo: false };
const CLICK_PIXELS = 5;
const REACH_PIXELS = 18;
const FIELD_OF_VIEW = Math.PI / 4; // fixed by Plotly
let loading;

/** @param {number[]} point @param {any} scene its layout @param {DOMRect} box @returns {number[]} */
function pixelOf(point, scene, box) {
  const [eye, centre, up] = ["eye", "center", "up"].map((name) =>
    [..."xyz"].map((axis) => scene.camera[name][axis]),
  );
  const cross = (a, b) =>
    a.map((_, i) => a[(i + 1) % 3] * b[(i + 2) % 3] - a[(i + 2) % 3] * b[(i + 1) % 3]);
  const offset = [..."xyz"].map((axis, i) => {
    const [low, high] = scene[`${axis}axis`].range;
    return ((point[i] - low) / (high - low) - 0.5) * scene.aspectratio[axis] - eye[i];
  });
  const along = (axis) =>
    axis.reduce((sum, part, i) => sum + part * offset[i], 0) / Math.hypot(...axis);
  const ahead = centre.map((part, i) => part - eye[i]);
  const right = cross(ahead, up);
  const scale = box.height / 2 / Math.tan(FIELD_OF_VIEW / 2) / along(ahead);
  const middle = box.left + (box.width * (scene.domain.x[0] + scene.domain.x[1])) / 2;
  return [
    middle + along(right) * scale,
    box.top + box.height / 2 - along(cross(right, ahead)) * scale,
  ];
}

/** @param {string | undefined} address @returns {Promise<void>} */
function loadPlotly(address) {
  loading ??= new Promise((resolve, reject) => {
    if (!address) return resolve();
    document.head.append(el("script", { src: address, onload: resolve, onerror: reject }));
  });
  return loading;
}

export class Plot {
  /** @param {HTMLElement} stage @param {(balloon: number) => void} onClick */
  constructor(stage, onClick) {
    this.element = el("div.ts-plot", { role: "img", "aria-label": "Balloons and shots in 3D" });
    stage.append(this.element);
    const capture = { capture: true };
    this.element.addEventListener("pointerdown", (event) => (this.pressed = event), capture);
    const release = (/** @type {PointerEvent} */ event) => {
      const { pressed } = this;
      if (!this.element.isConnected) removeEventListener("pointerup", release, capture);
      if (!pressed) return;
      this.pressed = undefined;
      const still =
        Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) < CLICK_PIXELS;
      const balloon = still && this.ready ? this.balloonAt(event) : undefined;
      if (balloon !== undefined) onClick(balloon);
      setTimeout(() => this.flush(), 60); // after Plotly has reported the camera
    };
    addEventListener("pointerup", release, capture);
    new ResizeObserver(() => this.redraw()).observe(stage);
  }

  /** @param {any} figure @param {boolean} fresh whether to take its camera @param {string} [address] */
  load(figure, fresh, address) {
    Object.assign(this, { figure, home: figure.layout.scene.camera, looks: undefined });
    if (fresh) this.camera = this.home;
    this.stale = true;
    loadPlotly(address).then(
      () => ((this.ready = true), this.flush()),
      () => (this.element.textContent = "The 3D library did not load. Reload the page."),
    );
  }

  /** @param {{styles: object[], labels: object[][]}} looks by trace, and by scene */
  paint(looks) {
    this.looks = looks;
    this.flush();
  }

  redraw() {
    this.stale = true;
    this.flush();
  }

  /** @param {number} angle in radians, about z, or about x when y is up @param {number} [factor] on the distance */
  turn(angle, factor = 1) {
    const { x, y, z } = this.camera.eye;
    const [cos, sin] = [Math.cos(angle) * factor, Math.sin(angle) * factor];
    const eye =
      this.camera.up?.y > 0.9
        ? { x: x * factor, y: y * cos + z * sin, z: z * cos - y * sin }
        : { x: x * cos - y * sin, y: x * sin + y * cos, z: z * factor };
    this.look({ ...this.camera, eye });
  }

  /** @param {object} camera */
  look(camera) {
    this.camera = camera;
    this.redraw();
  }

  /** Draw the latest state. It waits while the pointer is down: a redraw would end the orbit. */
  async flush() {
    if (!this.ready || !this.looks || this.busy || this.pressed || !this.element.clientWidth)
      return;
    const wanted = JSON.stringify(this.looks);
    if (!this.stale && wanted === this.shown) return;
    Object.assign(this, { shown: wanted, stale: false, busy: true });
    const data = this.figure.data.map((trace, i) => ({ ...trace, ...this.looks.styles[i] }));
    try {
      await Plotly.react(this.element, data, this.layout(), CONFIG);
      this.listen();
      this.element.dataset.drawn = "true";
    } finally {
      this.busy = false;
    }
    requestAnimationFrame(() => this.flush());
  }

  /** @returns {object} */
  layout() {
    const { clientWidth: width, clientHeight: height } = this.element;
    const layout = { ...structuredClone(this.figure.layout), width, height };
    const scenes = [layout.scene, layout.scene2].filter(Boolean);
    for (const [index, scene] of scenes.entries()) {
      scene.annotations = this.looks.labels[index];
      // Plotly fits a scene to its height alone, so a narrow one needs a smaller cube.
      const side = Math.min(1.1, (1.05 * width * (scene.domain.x[1] - scene.domain.x[0])) / height);
      const aspectratio = { x: side, y: side, z: side };
      Object.assign(scene, {
        camera: structuredClone(this.camera),
        aspectmode: "manual",
        aspectratio,
      });
    }
    return layout;
  }

  /**
   * Plotly's own picking prefers a shot's line to the balloon that it runs through, and misses taps.
   * @param {PointerEvent} event @returns {number | undefined}
   */
  balloonAt(event) {
    const box = this.element.getBoundingClientRect();
    const layout = this.layout();
    let [found, least] = [undefined, REACH_PIXELS];
    for (const trace of this.figure.data) {
      trace.customdata?.forEach((number, i) => {
        const [x, y] = pixelOf([trace.x[i], trace.y[i], trace.z[i]], layout[trace.scene], box);
        const distance = Math.hypot(x - event.clientX, y - event.clientY);
        if (distance < least) [found, least] = [number - 1, distance];
      });
    }
    return found;
  }

  listen() {
    if (this.listening) return;
    this.listening = true;
    const orbit = (/** @type {any} */ change) => {
      const camera = change["scene.camera"] ?? change["scene2.camera"];
      if (camera) this.camera = camera;
      return camera;
    };
    this.element.on("plotly_relayouting", orbit);
    this.element.on(
      "plotly_relayout",
      (change) => orbit(change) && this.figure.layout.scene2 && this.redraw(),
    );
  }
}
