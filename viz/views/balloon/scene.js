// The Balloon scene: Plotly below, a canvas above, and what the user does to them.
import { el, setText, zoomOf } from "../../player/dom.js";
import { Brushes } from "./brushes.js";
import { CameraControls, EditControls, Trigger } from "./controls.js";
import { ExplainPanel, momentOf } from "./explain.js";
import { listen } from "./gestures.js";
import { Lookout } from "./lookout.js";
import { Frame, paintStills } from "./paint.js";
import { coordinatesOf, placeIn } from "./pane.js";
import { PickerPanel } from "./picker.js";
import { Plot } from "./plot.js";

/** @import { Player } from "../../player/player.js" */
/** @import { Row, Scene } from "../../player/scene.js" */
/** @import { Show } from "../../player/types.js" */
/** @import { Viewpoint } from "./lookout.js" */
/** @import { Attention } from "./paint.js" */
/** @import { Pane } from "./pane.js" */
/** @import { SkyTimeline } from "./types.js" */

const RADIANS_A_PIXEL = 0.008;

/** @implements {Scene} */
export default class Sky {
  /** @type {Lookout | undefined} */
  #lookout;
  /** @type {ExplainPanel | PickerPanel | undefined} */
  panel;
  /** @type {Pane | undefined} what the stand-in for Plotly has painted */
  stoodIn;
  /** @type {string[]} for each room, all that Plotly draws of it */
  stills = [];
  rows = 0;
  /** How much a projector enlarges the picture. */
  zoom = 1;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.plot = new Plot(() => player.redraw());
    this.standIn = new Brushes("ts-stills");
    this.brushes = new Brushes("ts-balloons");
    this.cameraControls = new CameraControls(player, (change) => this.moveCamera(change));
    this.editControls = new EditControls(player);
    this.trigger = new Trigger(player);
    this.tally = el("div.ts-tally", { "data-testid": "score" });
    this.footnote = el("div.ts-footnote");
    this.lens = this.cameraControls.elements;
    this.keyboard = this.brushes.canvas;
    this.keyboard.tabIndex = 0;
    this.keyboard.setAttribute("role", "application");
    this.keyboard.setAttribute(
      "aria-label",
      "Balloons in 3D. Up and Down point at one, and Enter selects it.",
    );
    this.keyboard.addEventListener("keydown", (event) => this.handleKey(event));
    this.element = el(
      "div.ts-sky",
      {},
      this.plot.element,
      this.standIn.canvas,
      this.keyboard,
      this.tally,
      this.footnote,
      this.trigger.element,
    );
    this.explainTools = el("div.ts-panel");
    this.band = el("div.ts-panel");
    player.stage.append(el("div.ts-sky-layout", {}, this.element, this.band));
    this.listen();
  }

  /** @returns {Lookout} */
  get lookout() {
    return /** @type {Lookout} */ (this.#lookout);
  }

  /** @returns {unknown} */
  get camera() {
    return !this.#lookout || this.#lookout.isHome ? null : this.#lookout.viewpoint;
  }

  set camera(viewpoint) {
    if (viewpoint) this.lookout.viewpoint = /** @type {Viewpoint} */ (viewpoint);
  }

  /** @param {(lookout: Lookout) => void} change that the user has asked for */
  moveCamera(change) {
    change(this.lookout);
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
    const timeline = /** @type {SkyTimeline} */ (show.timeline);
    const { explanation, scores, look } = timeline;
    const { player } = this;
    const hadFocus = [player.panel, this.explainTools].some((part) => part.matches(":has(:focus)"));
    const explaining = explanation && new ExplainPanel(timeline, explanation, player);
    this.band.replaceChildren(explaining?.band ?? "");
    this.explainTools.replaceChildren(...(explaining?.tools() ?? []));
    const viewpoint = fresh ? null : this.lookout.viewpoint;
    const { poppedBy } = (this.#lookout = new Lookout(timeline, this.measure()));
    this.camera = viewpoint;
    this.panel = explaining ?? undefined;
    if (scores.length && show.byHand)
      this.panel = new PickerPanel(scores, poppedBy, player, (balloon) => this.pick(balloon));
    player.panel.replaceChildren(...(this.panel?.elements ?? []));
    if (hadFocus) player.focus();
    this.rows = explanation ? 0 : timeline.steps + (timeline.left ? 1 : 0);
    this.stills = timeline.rooms.map(({ centre, half, strokes, marks }) =>
      JSON.stringify([centre, half, strokes, marks]),
    );
    this.element.style.background = `linear-gradient(${look.skyTop}, ${look.skyBottom})`;
    this.cameraControls.load(timeline);
  }

  /** @param {Show} show @returns {HTMLElement[]} */
  tools({ mode }) {
    if (mode === "explain") return [this.explainTools];
    return mode === "edit" ? this.editControls.elements : [];
  }

  /** @param {number} index @returns {Row} */
  row(index) {
    const { shots, left, look } = this.lookout.timeline;
    return shots[index] ?? { label: "Left", text: left, colour: look.missed };
  }

  /** @param {number} point @returns {number} */
  rowOf(point) {
    const { poppedBy, timeline } = this.lookout;
    return poppedBy[point] < 0 && timeline.left ? timeline.steps : (poppedBy[point] ?? -1);
  }

  resize() {
    this.#lookout?.resize(this.measure());
  }

  /** @param {number} point */
  reveal(point) {
    if (point < this.lookout.poppedBy.length) this.lookout.reveal(point);
  }

  /** @param {number} point @returns {number[] | null} */
  pixelOf(point) {
    const spot = this.lookout.spotOf(point)?.[1];
    return spot ? [spot.x * this.zoom, spot.y * this.zoom] : null;
  }

  /** @param {number[]} place @returns {number[]} */
  pixelAt(place) {
    const { main } = this.lookout;
    const [x, y] = main.pixel(placeIn(main.room, place));
    return [x * this.zoom, y * this.zoom];
  }

  /** @param {number} position @returns {string} */
  draw(position) {
    const { lookout, plot, player } = this;
    const { camera, timeline, size } = lookout;
    const { explanation, captions, invitation } = timeline;
    const moment = explanation && momentOf(explanation, position);
    if (moment) lookout.follow(explanation.branches[moment.branch]);
    const shots = moment?.shots ?? position;
    const strayed = plot.strayedFrom(camera.pose);
    if (strayed) camera.jump(strayed);
    camera.advance();
    if (camera.glide) player.redraw();
    this.element.dataset.gliding = `${Boolean(camera.glide)}`;
    const { panes, labels } = lookout.laidOut;
    const [main] = panes;
    const moving = position % 1 > 0 || Boolean(camera.glide) || !size[0];
    plot.keepUp(
      main,
      `${size} ${this.zoom} ${main.frame.width} ${this.stills[main.index]}`,
      moving,
      player.show.plotly ?? "",
    );
    if (plot.state !== "drawn" && this.stoodIn !== main) {
      this.stoodIn = main;
      this.standIn.begin(size, this.zoom);
      paintStills(this.standIn, main);
    }
    this.panel?.show(position);
    this.editControls.show();
    this.brushes.begin(size, this.zoom);
    const attention = this.attention(position, moment?.glimpse ?? []);
    new Frame(this.brushes, panes, lookout.poppedBy, shots).paint(labels, attention);
    setText(this.tally, main.timeline.tallies[Math.floor(shots + 1 - timeline.motion.scored)]);
    setText(
      this.footnote,
      [main.index ? `Close-up. ${main.room.name}` : "", timeline.footnote]
        .filter(Boolean)
        .join(". "),
    );
    const inviting = !position && invitation && player.show.subject;
    return inviting ? invitation : captions[Math.ceil(position)];
  }

  /** @param {number} balloon @returns {boolean} whether a game has yet to pop it */
  isPickable(balloon) {
    const shot = this.lookout.poppedBy[balloon];
    return this.player.show.mode !== "play" || shot < 0 || shot >= this.player.position;
  }

  /** @param {number} position @param {number[]} glimpse balloons that a folded run tries
   * @returns {Attention} */
  attention(position, glimpse) {
    const { pointed, hint, show } = this.player;
    const { points, poppedBy, timeline } = this.lookout;
    const selected = this.player.selected.filter((balloon) => balloon < poppedBy.length);
    const ends = (/** @type {number[]} */ balloons) =>
      balloons.length ? [balloons[0], balloons[1] ?? balloons[0]] : [];
    const playing = show.mode === "play" && show.byHand && position % 1 === 0;
    const aimed = ends(selected.length ? selected : (hint ?? []));
    const shot = this.trigger.show(playing ? aimed : [], position) ?? this.panel?.preview;
    const sighting =
      playing && selected.length === 1 && pointed !== null ? [selected[0], pointed] : aimed;
    /** @type {Map<number, string>} */
    const named = new Map();
    if (show.mode === "explain") selected.forEach((balloon, i) => named.set(balloon, "ABC"[i]));
    const told = pointed ?? (show.mode === "explain" ? undefined : selected.at(-1));
    if (told !== undefined && told < poppedBy.length && !timeline.remarks.length) {
      const letter = named.has(told) ? `${named.get(told)}: ` : "";
      named.set(told, `${letter}${told + 1} at (${coordinatesOf(points, told).join(", ")})`);
    }
    return {
      aim: this.panel?.preview?.aim ?? (glimpse.length ? ends(glimpse) : sighting),
      ringed: [...selected, ...(hint ?? []), ...(shot?.popped ?? glimpse)],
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
    /** @type {(x: number, y: number) => {balloon?: number, room?: number}} */
    const under = (x, y) => this.lookout.under(x, y, (spot) => this.isPickable(spot.balloon));
    listen(this.keyboard, () => this.zoom, {
      tap: (x, y) => {
        const { balloon, room } = under(x, y);
        if (balloon !== undefined) this.pick(balloon);
        else if (room !== undefined) this.moveCamera((lookout) => lookout.flyTo(room));
        else player.select(null);
      },
      hover: (at) => {
        const { balloon = null, room } = at ? under(at[0], at[1]) : {};
        this.keyboard.style.cursor = balloon !== null ? "pointer" : room ? "zoom-in" : "";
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
      ...this.cameraControls.keys,
      ...(player.show.mode === "edit" ? this.editControls.keys : {}),
      ArrowDown: () => this.pointAtNext(1),
      ArrowUp: () => this.pointAtNext(-1),
      Enter: () => player.pointed !== null && this.pick(player.pointed),
      Escape: () => player.select(null),
      f: () => this.trigger.fire(),
    };
    if (!(event.key in keys) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    keys[event.key]();
  }

  /** @param {number} step 1 or -1 */
  pointAtNext(step) {
    const { player } = this;
    const count = this.lookout.poppedBy.length;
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
