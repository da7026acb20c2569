// The billiards scene.
import { Pseudocode } from "../../../player/code.js";
import { button, el, setText } from "../../../player/dom.js";
import { _, filled } from "../../../player/i18n.js";
import { Camera } from "./camera.js";
import { Frame } from "./frame.js";
import { BoardInput } from "./input.js";
import { Layers } from "./layers.js";
import { Places } from "./places.js";

/** @import { Player } from "../../../player/player.js" */
/** @import { Row, Scene } from "../../../player/scene.js" */
/** @import { Show } from "../../../player/types.js" */
/** @import { BoardCanvas } from "./canvas.js" */
/** @import { BilliardsTimeline } from "./types.js" */

/** @implements {Scene} */
export default class BilliardsScene {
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
    this.input = new BoardInput(this);
    player.stage.append(...this.#layers.canvases);
    const moving = (/** @type {() => void} */ change) => () => {
      change();
      player.cameraMoved();
      player.redraw();
    };
    this.even = el("input", { type: "checkbox", onchange: moving(() => this.#respace()) });
    this.cameraControls = [
      el("label", {}, this.even, _("Even spacing")),
      button(_("Zoom out"), moving(() => this.input.zoomOut()), "−"),
      button(_("Zoom in"), moving(() => this.input.zoomIn()), "+"),
      button(_("Fit"), moving(() => this.frame.camera.fit())),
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
    const listed = timeline.marksSurvivors ? count - hits : Number(timeline.fault?.illegal ?? 0);
    return timeline.steps + listed;
  }

  /** @param {Show} show */
  tools(show) {
    return this.input.tools(show.mode);
  }

  /** @param {Show} show @param {boolean} fresh */
  load(show, fresh) {
    const timeline = /** @type {BilliardsTimeline} */ (show.timeline);
    const { stage, panel } = this.player;
    const before = fresh ? undefined : this.frame.camera;
    // The spacing follows the case until the user has settled on a view of it.
    this.#spacingChosen &&= !fresh;
    if (!this.#spacingChosen && !before?.adjusted) this.even.checked = timeline.even;
    const camera = new Camera(new Places(timeline), this.even.checked, stage);
    if (before) camera.follow(before);
    else camera.fit();
    this.frame = new Frame(camera, 0);
    stage.style.background = `radial-gradient(ellipse at 52% 42%, ${timeline.colours.felt})`;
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
    if (index >= steps) {
      return { ...about(places.hits + index - steps), label: "", note: _("stays") };
    }
    const { kind, turn = -1 } = places.trace?.at(index + 1) ?? {};
    const taken = places.trace?.order[turn];
    if (kind?.row && taken !== undefined) {
      return { ...about(taken), text: filled(kind.row, { ball: places.ball[taken] + 1 }) };
    }
    if (kind?.row) return { text: kind.row };
    const hit = index - (explanation?.stepsBeforeHits ?? 0);
    if (hit < 0) return { text: "" };
    return { ...about(hit), note: directions[places.direction[hit]], bad: fault?.hit === hit };
  }

  /** The hit that empties the ball's first place, or the row that says that it stays.
   * @param {number} point */
  rowOf(point) {
    const { ball, hits, timeline } = this.frame.places;
    const place = ball.indexOf(point);
    if (place < 0 || (place >= hits && !timeline.marksSurvivors)) return -1;
    if (place >= hits) return timeline.steps + place - hits;
    return (timeline.explanation?.stepsBeforeHits ?? 0) + place;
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
    return pixel.map((value) => value * this.frame.camera.projectorZoom);
  }

  /** @param {number} position */
  draw(position) {
    const { pointed, selected, show } = this.player;
    const frame = (this.frame = new Frame(this.frame.camera, position));
    const { places, kind } = frame;
    const grouped = pointed !== null && !kind?.plain && !kind?.labels;
    const group = grouped ? (places.group[places.ball.indexOf(pointed)] ?? -1) : -1;
    this.#layers.paint(frame, group, show.mode === "edit");
    const lit = [...new Set([...selected, ...(pointed === null ? [] : [pointed])])];
    const spots = `${lit.map((point) => [point, this.pixelOf(point)])}`;
    const canvas = this.#layers.clearTop(frame, [show, pointed, spots, this.input.eventCount]);
    if (canvas) this.#paintTop(canvas, lit);
    return frame.caption;
  }

  /** @param {BoardCanvas} canvas @param {number[]} lit the balls to ring */
  #paintTop(canvas, lit) {
    const { frame, player } = this;
    const named = player.pointed ?? (frame.numbered ? undefined : player.selected.at(-1));
    canvas.clipToTable();
    frame.paintTop(canvas);
    for (const point of lit) this.#ring(canvas, point);
    this.input.paint(canvas);
    if (named !== undefined) this.#name(canvas, named);
    this.input.paintTag(canvas);
    this.#code.light(...(frame.kind?.code ?? []));
    const queued = frame.numbersOf(frame.queue).join(", ");
    setText(this.#queue, queued ? _("Queue: {balls}", { balls: queued }) : _("Queue: empty"));
  }

  /** Ring a ball, and faintly the place that it has left.
   * @param {BoardCanvas} canvas @param {number} point */
  #ring(canvas, point) {
    const { frame } = this;
    const { camera } = frame;
    const [start, now] = [frame.places.ball.indexOf(point), frame.placeOf(point)];
    const { highlight } = frame.timeline.colours;
    if (now >= 0) {
      // The glow tells it from the rings of a survivor and of the search.
      canvas.circle(frame.pixelOf(now), camera.radius + 8, `${highlight}47`, 12);
      if (!this.input.isBusyAt(now)) canvas.ring(frame.pixelOf(now), highlight, 3);
    }
    if (start < 0 || start === now) return;
    const radius = camera.radius + frame.timeline.style.ringGap;
    canvas.circle(camera.pixelOf(start), radius, highlight, 1.5, [3, 5]);
  }

  /** @param {BoardCanvas} canvas @param {number} point */
  #name(canvas, point) {
    const { frame } = this;
    const { camera } = frame;
    const [start, now] = [frame.places.ball.indexOf(point), frame.placeOf(point)];
    if (start < 0 || this.input.isBusyAt(now)) return;
    const known = now >= 0 && (frame.timeline.tracksBalls || !frame.hits);
    const [ball, place] = [point + 1, frame.places.name(known ? now : start)];
    const [x, y] = known ? frame.pixelOf(now) : camera.pixelOf(start);
    const text = known
      ? _("Ball {ball} at {place}", { ball, place })
      : _("Ball {ball} started at {place}", { ball, place });
    if (camera.contains(x, y)) canvas.tag([x, y], text);
  }
}
