// The billiards scene.
import { Pseudocode } from "../../player/code.js";
import { button, el, filled, setText } from "../../player/dom.js";
import { Camera } from "./camera.js";
import { Frame } from "./frame.js";
import { Hand } from "./hand.js";
import { Layers } from "./layers.js";
import { Places } from "./places.js";

/** @import { Player } from "../../player/player.js" */
/** @import { Row, Scene } from "../../player/scene.js" */
/** @import { Show } from "../../player/types.js" */
/** @import { Brushes } from "./brushes.js" */
/** @import { BoardTimeline } from "./types.js" */

/** @implements {Scene} */
export default class Board {
  /** The table as it was last drawn. The player loads a timeline before it asks anything else. */
  frame = /** @type {Frame} */ ({});
  #code = new Pseudocode([]);
  #queue = el("p.ts-box.ts-queue", { "data-testid": "queue" });
  #spacingChosen = false;
  #layers = new Layers(() => this.player.redraw());

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.keyboard = this.#layers.top;
    this.hand = new Hand(this);
    player.stage.append(...this.#layers.canvases);
    const look = (/** @type {() => void} */ change) => () => {
      change();
      player.cameraMoved();
      player.redraw();
    };
    this.even = el("input", { type: "checkbox", onchange: look(() => this.#respace()) });
    this.lens = [
      el("label", {}, this.even, "Even spacing"),
      button("Zoom out", look(() => this.hand.zoomOut()), "−"),
      button("Zoom in", look(() => this.hand.zoomIn()), "+"),
      button("Fit", look(() => this.frame.camera.fit())),
    ];
  }

  /** @returns {{even: boolean, zoomed: Camera["zoomed"]} | null} */
  get camera() {
    const { even, zoomed } = this.frame.camera;
    return zoomed || this.#spacingChosen ? { even, zoomed } : null;
  }

  set camera(kept) {
    if (!kept) return;
    this.even.checked = kept.even;
    this.#respace();
    this.frame.camera.zoomed = kept.zoomed;
  }

  get rows() {
    const { timeline, count, hits } = this.frame.places;
    const listed = timeline.staying ? count - hits : Number(timeline.fault?.illegal ?? 0);
    return timeline.steps + listed;
  }

  /** @param {Show} show */
  tools(show) {
    return this.hand.tools(show.mode);
  }

  /** @param {Show} show @param {boolean} fresh */
  load(show, fresh) {
    const timeline = /** @type {BoardTimeline} */ (show.timeline);
    const { stage, panel } = this.player;
    const before = fresh ? undefined : this.frame.camera;
    // The spacing follows the case until the user has settled on a view of it.
    this.#spacingChosen &&= !fresh;
    if (!this.#spacingChosen && !before?.adjusted) this.even.checked = timeline.even;
    const camera = new Camera(new Places(timeline), this.even.checked, stage);
    if (before) camera.follow(before);
    else camera.fit();
    this.frame = new Frame(camera, 0);
    stage.style.background = `radial-gradient(ellipse at 52% 42%, ${timeline.inks.felt})`;
    this.#code = new Pseudocode(timeline.explanation?.code ?? []);
    panel.replaceChildren(...(this.#code.lines.length ? [this.#code.element, this.#queue] : []));
  }

  #respace() {
    this.#spacingChosen = true;
    const camera = new Camera(this.frame.places, this.even.checked, this.player.stage);
    camera.fit();
    this.frame = new Frame(camera, this.frame.position);
  }

  resize() {
    this.frame.camera.resize();
  }

  /** @param {number} index @returns {Row} */
  row(index) {
    const { places, timeline } = this.frame;
    const { explanation, fault, directions, steps } = timeline;
    const about = (/** @type {number} */ place) => ({
      text: places.name(place),
      colour: places.colour(place),
      point: places.ball[place],
    });
    if (index >= steps && fault?.illegal) {
      return { text: `(${fault.place.join(", ")})`, note: directions[fault.direction], bad: true };
    }
    if (index >= steps) return { ...about(places.hits + index - steps), label: "", note: "stays" };
    const { beat, turn = -1 } = places.search?.at(index + 1) ?? {};
    const taken = places.search?.order[turn];
    if (beat?.row && taken !== undefined) {
      return { ...about(taken), text: filled(beat.row, { ball: places.ball[taken] + 1 }) };
    }
    if (beat?.row) return { text: beat.row };
    const hit = index - (explanation?.prelude ?? 0);
    if (hit < 0) return { text: "" };
    return { ...about(hit), note: directions[places.direction[hit]], bad: fault?.hit === hit };
  }

  /** The hit that empties the ball's first place, or the row that says that it stays.
   * @param {number} point */
  rowOf(point) {
    const { ball, hits, timeline } = this.frame.places;
    const place = ball.indexOf(point);
    if (place < 0 || (place >= hits && !timeline.staying)) return -1;
    return place + (place < hits ? (timeline.explanation?.prelude ?? 0) : timeline.steps - hits);
  }

  /** @param {number} point */
  reveal(point) {
    const now = this.frame.placeOf(point);
    const place = now < 0 ? this.frame.places.ball.indexOf(point) : now;
    if (place >= 0) this.frame.camera.reveal(place);
  }

  /** @param {number} point */
  pixelOf(point) {
    const place = this.frame.placeOf(point);
    return place < 0 ? null : this.#onStage(this.frame.pixelOf(place));
  }

  /** @param {number[]} place */
  pixelAt(place) {
    return this.#onStage(this.frame.camera.pixel(place));
  }

  /** @param {number[]} pixel the camera's */
  #onStage(pixel) {
    return pixel.map((value) => value * this.frame.camera.enlarged);
  }

  /** @param {number} position */
  draw(position) {
    const { pointed, selected, show } = this.player;
    const frame = (this.frame = new Frame(this.frame.camera, position));
    const { places, beat } = frame;
    const grouped = pointed !== null && !beat?.plain && !beat?.labels;
    const group = grouped ? (places.group[places.ball.indexOf(pointed)] ?? -1) : -1;
    this.#layers.paint(frame, group, show.mode === "edit");
    const lit = [...new Set([...selected, ...(pointed === null ? [] : [pointed])])];
    const spots = `${lit.map((point) => [point, this.pixelOf(point)])}`;
    const brushes = this.#layers.clearTop(frame, [show, pointed, spots, this.hand.gestures]);
    if (brushes) this.#paintTop(brushes, lit);
    return frame.caption;
  }

  /** @param {Brushes} brushes @param {number[]} lit the balls to ring */
  #paintTop(brushes, lit) {
    const { frame, player } = this;
    const named = player.pointed ?? (frame.numbered ? undefined : player.selected.at(-1));
    brushes.spareGutters();
    frame.paintTop(brushes);
    for (const point of lit) this.#ring(brushes, point);
    this.hand.paint(brushes);
    if (named !== undefined) this.#name(brushes, named);
    this.hand.paintTag(brushes);
    this.#code.light(...(frame.beat?.code ?? []));
    setText(this.#queue, `Queue: ${frame.numbersOf(frame.queue).join(", ") || "empty"}`);
  }

  /** Ring a ball, and faintly the place that it has left. @param {Brushes} brushes @param {number} point */
  #ring(brushes, point) {
    const { frame } = this;
    const { camera } = frame;
    const [start, now] = [frame.places.ball.indexOf(point), frame.placeOf(point)];
    const { mark } = frame.timeline.inks;
    if (now >= 0) {
      // The glow tells it from the rings of a survivor and of the search.
      brushes.ring(frame.pixelOf(now), `${mark}47`, 12, camera.radius + 8);
      if (!this.hand.busyWith(now)) brushes.ring(frame.pixelOf(now), mark, 3);
    }
    if (start >= 0 && start !== now) brushes.ring(camera.pixelOf(start), mark, 1.5, undefined, [3, 5]);
  }

  /** @param {Brushes} brushes @param {number} point */
  #name(brushes, point) {
    const { frame } = this;
    const { camera } = frame;
    const [start, now] = [frame.places.ball.indexOf(point), frame.placeOf(point)];
    if (start < 0 || this.hand.busyWith(now)) return;
    const known = now >= 0 && (frame.timeline.followed || !frame.hits);
    const [place, verb] = known ? [now, "at"] : [start, "started at"];
    const [x, y] = known ? frame.pixelOf(now) : camera.pixelOf(start);
    const text = `Ball ${point + 1} ${verb} ${frame.places.name(place)}`;
    if (camera.holds(x, y)) brushes.tag([x, y], text);
  }
}
