// The Balloon scene: a Plotly scatter, a canvas above it, and the user's input to them.
import { el, setText, zoomOf } from "../../../player/dom.js";
import { _ } from "../../../player/i18n.js";
import { BalloonCanvas } from "./canvas.js";
import { CameraControls, EditControls, FireButton } from "./controls.js";
import { ExplainPanel, playbackOf } from "./explain.js";
import { listen } from "./gestures.js";
import { Viewport } from "./viewport.js";
import { Painter, paintBackdrop } from "./painter.js";
import { coordinatesOf, placeIn } from "./pane.js";
import { PickerPanel } from "./picker.js";
import { Plot } from "./plot.js";

/** @import { Player } from "../../../player/player.js" */
/** @import { Row, Scene } from "../../../player/scene.js" */
/** @import { Show } from "../../../player/types.js" */
/** @import { SavedCamera } from "./viewport.js" */
/** @import { Highlights } from "./painter.js" */
/** @import { Pane } from "./pane.js" */
/** @import { BalloonTimeline } from "./types.js" */

const RADIANS_A_PIXEL = 0.008;

/** @implements {Scene} */
export default class BalloonScene {
  /** The player loads a timeline before it asks anything else. */
  viewport = /** @type {Viewport} */ ({});
  /** @type {ExplainPanel | PickerPanel | undefined} */
  panel;
  /** @type {Pane | undefined} what the canvas that replaces Plotly has painted */
  fallbackPane;
  /** @type {string[]} for each region, all that Plotly draws of it */
  backdropKeys = [];
  rows = 0;
  /** How much a projector enlarges the picture. */
  zoom = 1;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.plot = new Plot(() => player.redraw());
    this.fallback = new BalloonCanvas(el("canvas.ts-backdrop"));
    this.canvas = new BalloonCanvas(el("canvas.ts-balloons"));
    this.navigation = new CameraControls(player, (change) => this.moveCamera(change));
    this.editControls = new EditControls(player);
    this.fireButton = new FireButton(player);
    this.tally = el("div.ts-tally", { "data-testid": "score" });
    this.footnote = el("div.ts-footnote");
    this.cameraControls = this.navigation.elements;
    this.keyboard = this.canvas.element;
    this.keyboard.tabIndex = 0;
    this.keyboard.setAttribute("role", "application");
    this.keyboard.setAttribute(
      "aria-label",
      _("Balloons in 3D. Up and Down point at one, and Enter selects it."),
    );
    this.keyboard.addEventListener("keydown", (event) => this.handleKey(event));
    this.element = el(
      "div.ts-balloon-scene",
      {},
      this.plot.element,
      this.fallback.element,
      this.keyboard,
      this.tally,
      this.footnote,
      this.fireButton.element,
    );
    this.explainTools = el("div.ts-panel");
    this.footer = el("div.ts-panel");
    player.stage.append(el("div.ts-balloon-layout", {}, this.element, this.footer));
    this.listen();
  }

  /** @returns {unknown} */
  get camera() {
    return this.viewport.isHome ? null : this.viewport.saved;
  }

  set camera(saved) {
    if (saved) this.viewport.saved = /** @type {SavedCamera} */ (saved);
  }

  /** @param {(viewport: Viewport) => void} change that the user has asked for */
  moveCamera(change) {
    change(this.viewport);
    this.player.cameraMoved();
    this.player.redraw();
  }

  /** @returns {number[]} the size of the picture, before any zoom */
  measure() {
    this.zoom = zoomOf(this.element);
    return [this.element.clientWidth / this.zoom, this.element.clientHeight / this.zoom];
  }

  /** @param {Show} show @param {boolean} fresh */
  load(show, fresh) {
    const timeline = /** @type {BalloonTimeline} */ (show.timeline);
    const { explanation, scores, style } = timeline;
    const { player } = this;
    const hadFocus = [player.panel, this.explainTools].some((part) => part.matches(":has(:focus)"));
    const explaining = explanation && new ExplainPanel(timeline, explanation, player);
    this.footer.replaceChildren(explaining?.footer ?? "");
    this.explainTools.replaceChildren(...(explaining?.tools() ?? []));
    const saved = fresh ? null : this.viewport.saved;
    const { poppedBy } = (this.viewport = new Viewport(timeline, this.measure()));
    this.camera = saved;
    this.panel = explaining ?? undefined;
    if (scores.length && show.byHand)
      this.panel = new PickerPanel(scores, poppedBy, player, (balloon) => this.pick(balloon));
    player.panel.replaceChildren(...(this.panel?.elements ?? []));
    if (hadFocus) player.focus();
    this.rows = explanation ? 0 : timeline.steps + (timeline.left ? 1 : 0);
    this.backdropKeys = timeline.regions.map(({ centre, half, strokes, dots }) =>
      JSON.stringify([centre, half, strokes, dots]),
    );
    this.element.style.background = `linear-gradient(${style.skyTop}, ${style.skyBottom})`;
    this.navigation.load(timeline);
  }

  /** @param {Show} show @returns {HTMLElement[]} */
  tools({ mode }) {
    if (mode === "explain") return [this.explainTools];
    return mode === "edit" ? this.editControls.elements : [];
  }

  /** @param {number} index @returns {Row} */
  row(index) {
    const { shots, left, style } = this.viewport.timeline;
    return shots[index] ?? { label: _("Left"), text: left, colour: style.unpopped };
  }

  /** @param {number} point @returns {number} */
  rowOf(point) {
    const { poppedBy, timeline } = this.viewport;
    return poppedBy[point] < 0 && timeline.left ? timeline.steps : (poppedBy[point] ?? -1);
  }

  resize() {
    this.viewport.resize(this.measure());
  }

  /** @param {number} point */
  reveal(point) {
    if (point < this.viewport.poppedBy.length) this.viewport.reveal(point);
  }

  /** @param {number} point @returns {number[] | null} */
  pixelOf(point) {
    const marker = this.viewport.markerOf(point)?.[1];
    return marker ? [marker.x * this.zoom, marker.y * this.zoom] : null;
  }

  /** @param {number[]} place @returns {number[]} */
  pixelAt(place) {
    const { main } = this.viewport;
    const [x, y] = main.pixel(placeIn(main.region, place));
    return [x * this.zoom, y * this.zoom];
  }

  /** @param {number} position @returns {string} */
  draw(position) {
    const { viewport, plot, player } = this;
    const { camera, timeline, size } = viewport;
    const { explanation, captions, prompt } = timeline;
    const playback = explanation && playbackOf(explanation, position);
    if (playback) viewport.follow(explanation.branches[playback.branch]);
    const shots = playback?.shots ?? position;
    camera.advance();
    if (camera.glide) player.redraw();
    this.element.dataset.gliding = `${Boolean(camera.glide)}`;
    const { panes, labels } = viewport.laidOut;
    const [main] = panes;
    const moving = position % 1 > 0 || Boolean(camera.glide) || !size[0];
    const key = `${size} ${this.zoom} ${main.frame.width} ${this.backdropKeys[main.index]}`;
    plot.sync(main, key, moving, player.show.plotly ?? "");
    if (plot.state !== "drawn" && this.fallbackPane !== main) {
      this.fallbackPane = main;
      this.fallback.clear(size, this.zoom);
      paintBackdrop(this.fallback, main);
    }
    this.panel?.show(position);
    this.editControls.show();
    this.canvas.clear(size, this.zoom);
    const highlights = this.highlights(position, playback?.sample ?? []);
    new Painter(this.canvas, panes, viewport.poppedBy, shots).paint(labels, highlights);
    setText(this.tally, main.timeline.tallies[Math.floor(shots + 1 - timeline.motion.scored)]);
    setText(this.footnote, footnoteOf(main));
    const prompting = !position && prompt && player.show.subject;
    return prompting ? prompt : captions[Math.ceil(position)];
  }

  /** @param {number} balloon @returns {boolean} whether a game has yet to pop it */
  isPickable(balloon) {
    const shot = this.viewport.poppedBy[balloon];
    return this.player.show.mode !== "play" || shot < 0 || shot >= this.player.position;
  }

  /** @param {number} position @param {number[]} sample balloons that a folded run tries
   * @returns {Highlights} */
  highlights(position, sample) {
    const { pointed, hint, show } = this.player;
    const { points, poppedBy, timeline } = this.viewport;
    const selected = this.player.selected.filter((balloon) => balloon < poppedBy.length);
    const ends = (/** @type {number[]} */ balloons) =>
      balloons.length ? [balloons[0], balloons[1] ?? balloons[0]] : [];
    const playing = show.mode === "play" && show.byHand && position % 1 === 0;
    const aimed = ends(selected.length ? selected : (hint ?? []));
    const shot = this.fireButton.show(playing ? aimed : [], position) ?? this.panel?.preview;
    const aiming =
      playing && selected.length === 1 && pointed !== null ? [selected[0], pointed] : aimed;
    /** @type {Map<number, string>} */
    const named = new Map();
    if (show.mode === "explain") selected.forEach((balloon, i) => named.set(balloon, "ABC"[i]));
    const described = pointed ?? (show.mode === "explain" ? undefined : selected.at(-1));
    if (described !== undefined && described < poppedBy.length && !timeline.annotations.length) {
      const place = `(${coordinatesOf(points, described).join(", ")})`;
      const text = _("{balloon} at {place}", { balloon: described + 1, place });
      named.set(described, named.has(described) ? `${named.get(described)}: ${text}` : text);
    }
    return {
      aim: this.panel?.preview?.aim ?? (sample.length ? ends(sample) : aiming),
      ringed: [...selected, ...(hint ?? []), ...(shot?.popped ?? sample)],
      named,
    };
  }

  /** Selects a balloon, or lets go of one that is selected. @param {number} balloon */
  pick(balloon) {
    const { player } = this;
    const others = player.selected.filter((other) => other !== balloon && this.isPickable(other));
    if (others.length === player.selected.length) return player.select(balloon);
    const kept = player.selected.includes(balloon) ? others : [...others, balloon];
    for (const point of [null, ...kept]) player.select(point);
  }

  listen() {
    const { player } = this;
    /** @type {(x: number, y: number) => {balloon?: number, region?: number}} */
    const under = (x, y) => this.viewport.pick(x, y, (marker) => this.isPickable(marker.balloon));
    listen(this.keyboard, () => this.zoom, {
      tap: (x, y) => {
        const { balloon, region } = under(x, y);
        if (balloon !== undefined) this.pick(balloon);
        else if (region !== undefined) this.moveCamera((viewport) => viewport.flyTo(region));
        else player.select(null);
      },
      hover: (at) => {
        const { balloon = null, region } = at ? under(at[0], at[1]) : {};
        this.keyboard.style.cursor = balloon !== null ? "pointer" : region ? "zoom-in" : "";
        if (balloon !== player.pointed) player.hover(balloon);
      },
      orbit: (right, down) =>
        this.moveCamera(({ camera }) => {
          const { turn, tilt } = camera.pose;
          camera.jump({ turn: turn - right * RADIANS_A_PIXEL, tilt: tilt + down * RADIANS_A_PIXEL });
        }),
      pan: (right, down) =>
        this.moveCamera(({ camera, main }) => camera.pan(right / main.scale, down / main.scale)),
      zoom: (factor, x, y) =>
        this.moveCamera(({ camera, main: { centre, scale } }) =>
          camera.zoomAt(factor, (x - centre[0]) / scale, (y - centre[1]) / scale),
        ),
    });
  }

  /** @param {KeyboardEvent} event */
  handleKey(event) {
    const { player } = this;
    /** @type {Record<string, () => void>} */
    const keys = {
      ...this.navigation.keys,
      ...(player.show.mode === "edit" ? this.editControls.keys : {}),
      ArrowDown: () => this.pointAtNext(1),
      ArrowUp: () => this.pointAtNext(-1),
      Enter: () => player.pointed !== null && this.pick(player.pointed),
      Escape: () => player.select(null),
      f: () => this.fireButton.fire(),
    };
    if (!(event.key in keys) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  }

  /** @param {number} step 1 or -1 */
  pointAtNext(step) {
    const { player } = this;
    const count = this.viewport.poppedBy.length;
    let balloon = player.pointed ?? player.selected.at(-1) ?? (step > 0 ? -1 : 0);
    for (let tries = 0; tries < count; tries++) {
      balloon = (balloon + step + count) % count;
      if (!this.isPickable(balloon)) continue;
      player.reveal(balloon);
      return player.hover(balloon);
    }
  }

  destroy() {
    this.plot.destroy();
  }
}

/** @param {Pane} pane @returns {string} */
function footnoteOf({ index, region: { name }, timeline: { footnote } }) {
  if (!index) return footnote;
  if (!footnote) return _("Close-up. {balloons}", { balloons: name });
  return _("Close-up. {balloons}. {sample}", { balloons: name, sample: footnote });
}
