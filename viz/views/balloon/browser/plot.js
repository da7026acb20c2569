// The Plotly 3D scatter, which draws all that stands still. It loads behind the first picture, and
// is given new data only while nothing moves. Until then, or without WebGL, a canvas does it.
//
// Plotly has no public way to move its camera at once or to change its field of view, so this file
// alone uses `_fullLayout.scene._scene`: `camera.lookAt`, `camera.delay`, `glplot.fovy` and
// `glplot.redraw`.
import { el } from "../../../player/dom.js";

/** @import { Pane } from "./pane.js" */
/** @import { BalloonTimeline, ZoomRegion } from "./types.js" */
/**
 * @typedef {object} GlScene
 * @property {{delay: number, lookAt: (eye: number[], centre: number[], up: number[]) => void}} camera
 * @property {{fovy: number, redraw: () => void} | undefined} glplot
 */
/**
 * @typedef {object} Library
 * @property {(element: HTMLElement, data: object[], layout: object, config: object) => Promise<unknown>} react
 * @property {(element: HTMLElement) => void} purge
 */

const QUIET_MILLISECONDS = 250;
const library = () => /** @type {{Plotly?: Library}} */ (globalThis).Plotly;
/** @type {Promise<Library> | undefined} */
let loading;

/** @param {string} address @returns {Promise<Library>} */
function loadPlotly(address) {
  loading ??= new Promise((resolve, reject) => {
    const done = () => resolve(/** @type {Library} */ (library()));
    if (library()) return done();
    const probe = el("canvas").getContext("webgl");
    if (!probe) return reject(new Error("no WebGL"));
    probe.getExtension("WEBGL_lose_context")?.loseContext();
    document.head.append(el("script", { src: address, onload: done, onerror: reject }));
  });
  return loading;
}

export class Plot {
  /** @type {"waiting" | "drawn" | "unavailable"} */
  state = "waiting";
  /** @type {Pane | undefined} what the camera was last set for */
  aimedAt;
  key = "";
  busy = false;
  timer = 0;

  /** @param {() => void} onChange asks for the scene to be drawn again */
  constructor(onChange) {
    this.onChange = onChange;
    this.element = el("div.ts-plot", {
      "data-testid": "plot",
      "data-state": this.state,
      "aria-hidden": true,
    });
    this.element.addEventListener("webglcontextlost", () => this.setState("unavailable"), true);
  }

  /** @returns {GlScene | undefined} */
  get scene() {
    const plotted = /** @type {{_fullLayout?: {scene?: {_scene?: GlScene}}}} */ (this.element);
    return plotted._fullLayout?.scene?._scene;
  }

  /** @param {Plot["state"]} state */
  setState(state) {
    if (this.state === state || this.state === "unavailable") return;
    this.element.dataset.state = this.state = state;
    this.aimedAt = undefined;
    this.onChange();
  }

  /**
   * Follows the pane's camera, or schedules a rebuild. Call it with every frame.
   * @param {Pane} pane @param {string} key changes when the backdrop or the stage's size does
   * @param {boolean} moving @param {string} address of plotly.js, or empty to do without it
   */
  sync(pane, key, moving, address) {
    if (key !== this.key) this.setState("waiting");
    this.key = key;
    clearTimeout(this.timer);
    if (this.state === "drawn") return this.aim(pane);
    if (address && this.state === "waiting" && !moving && !this.busy) {
      this.timer = setTimeout(() => this.rebuild(pane, address), QUIET_MILLISECONDS);
    }
  }

  /** @param {Pane} pane @param {string} address */
  async rebuild(pane, address) {
    const [key, plotly] = [this.key, library()];
    this.busy = true;
    try {
      // After loading, the next frame decides again: by then a shot may be in flight.
      if (!plotly) return void (await loadPlotly(address));
      // Plotly aims at the middle of its picture, so beside insets it overhangs the left.
      const parent = /** @type {HTMLElement} */ (this.element.parentElement);
      const height = parent.clientHeight;
      const middle = (pane.centre[0] * height) / pane.frame.height;
      const width = Math.round(2 * (parent.clientWidth - middle));
      this.element.style.left = `${middle - width / 2}px`;
      const { region, timeline } = pane;
      const config = {
        displayModeBar: false,
        showSendToCloud: false,
        plotGlPixelRatio: devicePixelRatio,
      };
      const sized = { width, height, ...layout(region, timeline.style) };
      await plotly.react(this.element, traces(pane), sized, config);
      if (!this.scene?.glplot) this.setState("unavailable");
      else if (key === this.key) {
        this.aim(pane); // first, or one frame would show Plotly's own camera
        this.setState("drawn");
      }
    } catch {
      this.setState("unavailable");
    } finally {
      this.busy = false;
      this.onChange();
    }
  }

  /** @param {Pane} pane */
  aim(pane) {
    const { scene } = this;
    if (pane.pose === this.aimedAt?.pose || !scene?.glplot) return;
    this.aimedAt = pane;
    const { pivot, distance } = pane.pose;
    scene.camera.delay = 0; // Plotly's easing would leave it a frame behind the canvas
    scene.camera.lookAt(
      pivot.map((part, i) => part + distance * pane.axes[2][i]),
      pivot,
      [0, 0, 1],
    );
    scene.glplot.fovy = 2 * Math.atan(pane.frame.height / 2 / pane.scale / distance);
    scene.glplot.redraw();
  }

  destroy() {
    clearTimeout(this.timer);
    this.state = "unavailable";
    library()?.purge(this.element);
  }
}

/** @param {Array<number[] | null>} places @returns {object} */
const columns = (places) =>
  Object.fromEntries(
    [..."xyz"].map((name, axis) => [name, places.map((place) => place?.[axis] ?? null)]),
  );

/** @param {Pane} pane @returns {object[]} */
function traces({ region, markers, timeline }) {
  const common = { type: "scatter3d", hoverinfo: "skip" };
  const balloons = {
    ...common,
    ...columns(markers.map((marker) => marker.place)),
    name: "Balloons",
    mode: "markers",
    marker: {
      color: markers.map((marker) => marker.dot),
      size: 2 * timeline.style.dotRadius,
      opacity: 1,
    },
  };
  const lines = region.strokes.map(({ colour, width, places }) => ({
    ...common,
    ...columns(places.flatMap((place, i) => (i % 2 ? [place, null] : [place]))),
    mode: "lines",
    line: { color: colour, width: 2 * width },
  }));
  return [balloons, ...lines];
}

/** @param {ZoomRegion} region @param {BalloonTimeline["style"]} style @returns {object} */
function layout({ half, ticks }, style) {
  const axes = [..."xyz"].map((name, axis) => [
    `${name}axis`,
    {
      range: [-half[axis], half[axis]],
      tickvals: ticks[axis].map((tick) => tick.at),
      showticklabels: false,
      title: { text: "" },
      zeroline: false,
      showspikes: false,
      gridcolor: style.grid,
      gridwidth: 2,
      showbackground: true,
      backgroundcolor: style.walls[axis],
    },
  ]);
  const [x, y, z] = half.map((side) => 2 * side);
  return {
    margin: { l: 0, r: 0, t: 0, b: 0 },
    paper_bgcolor: "rgba(0, 0, 0, 0)",
    showlegend: false,
    scene: {
      ...Object.fromEntries(axes),
      aspectmode: "manual",
      aspectratio: { x, y, z },
      hovermode: false,
      dragmode: "orbit", // "turntable" holds the camera for half a second after each redraw
    },
  };
}
