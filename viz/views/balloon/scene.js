// The Balloon scene: Plotly below, a canvas above, and what the user does to them.
import { el, setText } from "../../player/dom.js";
import { Brushes } from "./brushes.js";
import { CameraControls, EditControls, Trigger } from "./controls.js";
import { listen } from "./gestures.js";
import { Lookout } from "./lookout.js";
import { Frame, paintStills } from "./paint.js";
import { coordinatesOf, placeIn } from "./pane.js";
import { ExplorerPanel, PickerPanel } from "./panels.js";
import { Plot } from "./plot.js";

/** @import { Player } from "../../player/player.js" */
/** @import { Row, Scene } from "../../player/scene.js" */
/** @import { Show } from "../../player/types.js" */
/** @import { Attention } from "./paint.js" */
/** @import { Pane } from "./pane.js" */
/** @import { SkyTimeline } from "./types.js" */

const RADIANS_A_PIXEL = 0.008;

/** @implements {Scene} */
export default class Sky {
  /** @type {Lookout | undefined} */
  #lookout;
  /** @type {ExplorerPanel | PickerPanel | undefined} */
  panel;
  /** @type {Pane | undefined} what the stand-in for Plotly has painted */
  stoodIn;
  /** @type {string[]} for each room, all that Plotly draws of it */
  stills = [];
  rows = 0;

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    const redraw = () => player.redraw();
    this.plot = new Plot(redraw);
    this.standIn = new Brushes("ts-stills");
    this.brushes = new Brushes("ts-balloons");
    this.cameraControls = new CameraControls(() => this.lookout, redraw);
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
    player.stage.append(this.element);
    this.listen();
  }

  /** @returns {Lookout} */
  get lookout() {
    return /** @type {Lookout} */ (this.#lookout);
  }

  /** @returns {number[]} */
  get size() {
    return [this.player.stage.clientWidth, this.player.stage.clientHeight];
  }

  /** @param {Show} show @param {boolean} fresh */
  load(show, fresh) {
    const timeline = /** @type {SkyTimeline} */ (show.timeline);
    const { player } = this;
    const { poppedBy } = (this.#lookout = new Lookout(
      timeline,
      this.size,
      fresh ? undefined : this.#lookout,
    ));
    this.rows = timeline.steps + (timeline.left ? 1 : 0);
    this.stills = timeline.rooms.map(({ centre, half, strokes, marks }) =>
      JSON.stringify([centre, half, strokes, marks]),
    );
    this.element.style.background = `linear-gradient(${timeline.look.skyTop}, ${timeline.look.skyBottom})`;
    this.cameraControls.load(timeline);
    const hadFocus = player.panel.contains(document.activeElement);
    this.panel = undefined;
    if (timeline.explorer) this.panel = new ExplorerPanel(timeline.explorer, player);
    if (timeline.scores.length)
      this.panel = new PickerPanel(timeline.scores, poppedBy, player, (balloon) =>
        this.pick(balloon),
      );
    player.panel.replaceChildren(...(this.panel?.elements ?? []));
    if (hadFocus && this.panel instanceof ExplorerPanel) this.panel.focus();
    else if (hadFocus) this.keyboard.focus({ preventScroll: true });
  }

  /** @param {Show} show @returns {HTMLElement[]} */
  tools(show) {
    return show.mode === "edit" ? this.editControls.elements : [];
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
    this.#lookout?.resize(this.size);
  }

  /** @param {number} point */
  reveal(point) {
    if (point < this.lookout.poppedBy.length) this.lookout.reveal(point);
  }

  /** @param {number} point @returns {number[] | null} */
  pixelOf(point) {
    const spot = this.lookout.spotOf(point)?.[1];
    return spot ? [spot.x, spot.y] : null;
  }

  /** @param {number[]} place @returns {number[]} */
  pixelAt(place) {
    const { main } = this.lookout;
    return main.pixel(placeIn(main.room, place)).slice(0, 2);
  }

  /** @param {number} position @returns {string} */
  draw(position) {
    const { lookout, plot, player } = this;
    const { camera, timeline, poppedBy, size } = lookout;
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
      `${size} ${main.frame.width} ${this.stills[main.index]}`,
      moving,
      player.show.plotly ?? "",
    );
    if (plot.state !== "drawn" && this.stoodIn !== main) {
      this.stoodIn = main;
      this.standIn.begin(size[0], size[1]);
      paintStills(this.standIn, main);
    }
    this.panel?.show(position);
    this.editControls.show();
    this.brushes.begin(size[0], size[1]);
    new Frame(this.brushes, panes, poppedBy, position).paint(labels, this.attention(position));
    setText(this.tally, timeline.tallies[Math.floor(position + 1 - timeline.motion.scored)]);
    setText(
      this.footnote,
      [main.index ? `Close-up. ${main.room.name}` : "", timeline.footnote]
        .filter(Boolean)
        .join(". "),
    );
    return timeline.captions[Math.ceil(position)];
  }

  /** @param {number} balloon @returns {boolean} whether a game has yet to pop it */
  isPickable(balloon) {
    const shot = this.lookout.poppedBy[balloon];
    return this.player.show.mode !== "play" || shot < 0 || shot >= this.player.position;
  }

  /** @param {number} position @returns {Attention} */
  attention(position) {
    const { pointed, hint, show } = this.player;
    const { points, poppedBy, timeline } = this.lookout;
    const selected = this.player.selected.filter((balloon) => balloon < poppedBy.length);
    const ends = (/** @type {number[]} */ balloons) =>
      balloons.length ? [balloons[0], balloons[1] ?? balloons[0]] : [];
    const playing = show.mode === "play" && position % 1 === 0;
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
      aim: this.panel?.preview?.aim ?? sighting,
      ringed: [...selected, ...(hint ?? []), ...(shot?.popped ?? [])],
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
    listen(this.keyboard, {
      tap: (x, y) => {
        const { balloon, room } = under(x, y);
        if (balloon !== undefined) this.pick(balloon);
        else if (room !== undefined) this.lookout.flyTo(room);
        else if (player.selected.length) player.select(null);
        player.redraw();
      },
      hover: (at) => {
        const { balloon = null, room } = at ? under(at[0], at[1]) : {};
        this.keyboard.style.cursor = balloon !== null ? "pointer" : room ? "zoom-in" : "";
        if (balloon !== player.pointed) player.hover(balloon);
      },
      orbit: (right, down) => {
        const { camera } = this.lookout;
        const { turn, tilt } = camera.pose;
        camera.jump({ turn: turn - right * RADIANS_A_PIXEL, tilt: tilt + down * RADIANS_A_PIXEL });
        player.redraw();
      },
      pan: (right, down) => {
        const { camera, main } = this.lookout;
        camera.pan(right / main.scale, down / main.scale);
        player.redraw();
      },
      zoom: (factor, x, y) => {
        const { camera, main } = this.lookout;
        camera.zoomAt(factor, (x - main.centre[0]) / main.scale, (y - main.centre[1]) / main.scale);
        player.redraw();
      },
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
      this.reveal(balloon);
      return player.hover(balloon);
    }
  }

  destroy() {
    this.plot.destroy();
  }
}
