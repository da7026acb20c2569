// The Plotly 3D scatter: loading it, keeping its camera, and restyling it without fighting the user.
import { el } from "./dom.js";

const CONFIG = { displayModeBar: false, showSendToCloud: false, displaylogo: false };
const CLICK_PIXELS = 5;
let loading;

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
      const still = Math.hypot(event.clientX - pressed.clientX, event.clientY - pressed.clientY) < CLICK_PIXELS;
      // plotly_click can fire many times or none, so a click is a still release over a hovered balloon.
      setTimeout(() => {
        if (still && this.hovered) onClick(this.hovered - 1);
        this.flush();
      }, 60);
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
    const eye = this.camera.up?.y > 0.9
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
    if (!this.ready || !this.looks || this.busy || this.pressed || !this.element.clientWidth) return;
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
      Object.assign(scene, { camera: structuredClone(this.camera), aspectmode: "manual", aspectratio });
    }
    return layout;
  }

  listen() {
    if (this.listening) return;
    this.listening = true;
    const hover = (/** @type {any} */ event) => (this.hovered = event.points[0]?.customdata);
    const orbit = (/** @type {any} */ change) => {
      const camera = change["scene.camera"] ?? change["scene2.camera"];
      if (camera) this.camera = camera;
      return camera;
    };
    this.element.on("plotly_hover", hover);
    this.element.on("plotly_click", hover);
    this.element.on("plotly_unhover", () => (this.hovered = undefined));
    this.element.on("plotly_relayouting", orbit);
    this.element.on("plotly_relayout", (change) => orbit(change) && this.figure.layout.scene2 && this.redraw());
  }
}
