// Pointer, touch and keyboard on the billiards table.
import { button } from "../../../player/dom.js";
import { _ } from "../../../player/i18n.js";

/** @import { BoardCanvas } from "./canvas.js" */
/** @import BilliardsScene from "./scene.js" */

/**
 * A press, until it is let go.
 * @typedef {object} Press
 * @property {number[]} start
 * @property {number} point the ball that it began on, or -1
 * @property {number[] | undefined} arrow the hit whose arrow it began on
 * @property {boolean} moved
 */

const ZOOM = 1.6;
const ARROW_KEYS = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp"]; // as the directions go
const [DRAG_PIXELS, FLICK_PIXELS, PAN_PIXELS, ARROW_HALF_WIDTH] = [5, 10, 60, 11];
const [ARROW_HEAD, SHORTEST_ARROW] = [6, 10];

/** @param {number[]} a @param {number[]} b */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

export class BoardInput {
  /** How many events there have been. Any of them may change what `paint` draws. */
  eventCount = 0;
  /** @type {Map<number, number[]>} */
  #pointers = new Map();
  /** @type {Press | undefined} */
  #press;
  /** The press that has just ended without moving, for the click that follows.
   * @type {Press | undefined} */
  #tap;
  /** Where the pointer is. @type {number[] | undefined} */
  #pointer;
  /** The coordinates of the last hit, where the arrow keys go on from.
   * @type {number[] | undefined} */
  #lastHit;
  /** Buttons that act on the selected ball. @type {HTMLButtonElement[]} */
  #buttons = [];

  /** @param {BilliardsScene} scene */
  constructor(scene) {
    this.scene = scene;
    this.player = scene.player;
    this.#listen("pointerdown", (event) => this.#onPointerDown(event));
    this.#listen("pointermove", (event) => this.#onPointerMove(event));
    this.#listen("pointerup", (event) => this.#onPointerUp(event));
    this.#listen("click", (event) => this.#onClick(event));
    this.#listen("keydown", (event) => this.#onKey(event));
    this.#listen("pointercancel", () => {
      this.#pointers.clear();
      this.#press = undefined;
    });
    this.#listen("pointerleave", () => {
      this.#pointer = undefined;
      this.player.hover(null);
    });
    this.#listen("wheel", (event) => {
      event.preventDefault();
      const factor = Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002));
      scene.frame.camera.zoom(factor, this.#pixelOf(event));
    });
  }

  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type @param {(event: HTMLElementEventMap[Type]) => void} handler
   */
  #listen(type, handler) {
    const listener = (/** @type {HTMLElementEventMap[Type]} */ event) => {
      const { corner } = this.scene.frame.camera;
      handler(event);
      this.eventCount++;
      if (corner !== this.scene.frame.camera.corner) this.player.cameraMoved();
      this.player.redraw();
    };
    this.scene.keyboard.addEventListener(type, listener, { passive: false });
  }

  /** @param {MouseEvent} event */
  #pixelOf(event) {
    const { projectorZoom } = this.scene.frame.camera;
    return [event.offsetX / projectorZoom, event.offsetY / projectorZoom];
  }

  /** Zooms in, on the selected ball if there is one. */
  zoomIn() {
    const { camera } = this.scene.frame;
    camera.zoom(ZOOM);
    if (this.#selectedPlace >= 0) camera.centreOn(this.#selectedPlace);
  }

  zoomOut() {
    this.scene.frame.camera.zoom(1 / ZOOM);
  }

  get #editing() {
    return this.player.show.mode === "edit";
  }

  get #playing() {
    return this.player.show.mode === "play";
  }

  /** The place of the selected ball, or -1 if there is none on the table. */
  get #selectedPlace() {
    return this.scene.frame.placeOf(this.player.selected.at(-1) ?? -1);
  }

  /** @param {string} mode @returns {HTMLElement[]} */
  tools(mode) {
    this.#buttons = [];
    if (mode === "edit") {
      this.#buttons = [
        button(_("Delete ball"), () => this.#edit("delete")),
        button(_("Keep this place"), () => this.#edit("keep")),
      ];
      return [button(_("Add ball"), () => this.player.send({ type: "add" })), ...this.#buttons];
    }
    if (mode === "play") {
      this.#buttons = this.scene.frame.timeline.directions.map((direction, way) =>
        button(_("Hit {direction}", { direction }), () => this.#hitSelected(way), "←→↓↑"[way]),
      );
    }
    return this.#buttons;
  }

  /** Rewinds for an edit, and ends any motion for an edit or a hit. */
  #stopPlayback() {
    const editing = this.#editing || (this.#dragged >= 0 && !this.#playing);
    if (editing && this.player.position) this.player.transport.seek(0);
    if (editing || this.#playing) this.player.finishMotion();
  }

  /** @param {"delete" | "keep"} type */
  #edit(type) {
    const point = this.player.selected.at(-1);
    if (point !== undefined) this.player.send({ type, point });
  }

  /** @param {number[]} move */
  #hit(move) {
    this.#lastHit = move;
    this.player.select(null);
    this.player.act({ type: "move", move });
  }

  /** @param {number} direction */
  #hitSelected(direction) {
    this.#stopPlayback();
    const place = this.#selectedPlace;
    if (place >= 0) this.#hit([...this.scene.frame.places.at(place), direction]);
  }

  /** @param {(x: number, y: number) => number} cost of a pixel
   * @returns {number} the cheapest ball, or -1 */
  #bestBall(cost) {
    const { px, py } = this.scene.frame.camera;
    let [best, least] = [-1, Infinity];
    for (let place = this.scene.frame.hits; place < px.length; place++) {
      const found = cost(px[place], py[place]);
      if (found < least) [best, least] = [place, found];
    }
    return best < 0 ? -1 : this.scene.frame.ballAt(best);
  }

  /** @param {number[]} pixel @returns {number} the ball there, or -1 */
  #ballAt([atX, atY], reach = Math.max(this.scene.frame.camera.radius + 2, 7)) {
    return this.#bestBall((x, y) => {
      const squared = (x - atX) ** 2 + (y - atY) ** 2;
      return squared <= reach ** 2 ? squared : Infinity;
    });
  }

  /** The hits whose arrows are drawn: the hint's, and four round the selected ball. */
  get #arrows() {
    const { frame } = this.scene;
    const { hint } = this.player;
    const shown = this.#playing && this.#selectedPlace >= 0 && frame.made === frame.hits;
    const ways = shown ? frame.timeline.headings : [];
    const hits = ways.map((_heading, way) => [...frame.places.at(this.#selectedPlace), way]);
    return hint ? [...hits, hint] : hits;
  }

  /** @param {number[]} move
   * @returns {(x: number, y: number) => number[]} how far a pixel is ahead of it, and across */
  #along(move) {
    const { camera, timeline } = this.scene.frame;
    const [[fromX, fromY], [dx, dy]] = [camera.pixel(move), timeline.headings[move[2]]];
    return (x, y) => [
      (x - fromX) * dx + (y - fromY) * dy,
      Math.abs((x - fromX) * dy + (y - fromY) * dx),
    ];
  }

  /** An arrow's extent, which stops short of the next ball.
   * @param {number[]} move @returns {number[]} its start and end */
  #spanOf(move) {
    const { camera, standing } = this.scene.frame;
    const { px, py, radius, arrowSpan } = camera;
    const along = this.#along(move);
    let tip = arrowSpan[1];
    for (const place of standing) {
      const [ahead, across] = along(px[place], py[place]);
      if (ahead > radius && across < radius + 3) tip = Math.min(tip, ahead - radius - 2);
    }
    tip = Math.max(tip, radius + 2, SHORTEST_ARROW);
    return [Math.min(arrowSpan[0], tip), tip];
  }

  /** @param {number[]} pixel
   * @returns {number[] | undefined} the hit whose arrow is there, unless another ball is */
  #arrowAt(pixel) {
    const { radius } = this.scene.frame.camera;
    return this.#arrows.find((move) => {
      const [ahead, across] = this.#along(move)(pixel[0], pixel[1]);
      if (across > Math.min(ahead, ARROW_HALF_WIDTH)) return false;
      const [, tip] = this.#spanOf(move);
      if (ahead <= radius) return ahead > tip - ARROW_HEAD;
      return ahead <= tip + 6 && this.#ballAt(pixel, radius) < 0;
    });
  }

  /** @param {PointerEvent} event */
  #onPointerDown(event) {
    if (event.button) return;
    const start = (this.#pointer = this.#pixelOf(event));
    this.scene.keyboard.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, start);
    this.#stopPlayback();
    const pinching = this.#pointers.size > 1;
    const point = pinching ? -1 : this.#ballAt(start);
    this.#tap = undefined;
    this.#press = { start, point, arrow: this.#arrowAt(start), moved: pinching };
    if (this.#editing && point >= 0) this.player.select(point);
  }

  /** The ball that is being dragged or flicked, or -1. */
  get #dragged() {
    const draggable = this.player.show.movable || this.#playing;
    return this.#press?.moved && draggable ? this.#press.point : -1;
  }

  /** @param {PointerEvent} event */
  #onPointerMove(event) {
    const at = (this.#pointer = this.#pixelOf(event));
    const { keyboard } = this.scene;
    const { camera } = this.scene.frame;
    const [press, before] = [this.#press, this.#pointers.get(event.pointerId)];
    if (!before || !press) {
      const arrow = this.#arrowAt(at);
      const point = arrow || !camera.contains(at[0], at[1]) ? -1 : this.#ballAt(at);
      this.player.hover(point < 0 ? null : point);
      keyboard.style.cursor = arrow || point >= 0 ? "pointer" : this.#editing ? "crosshair" : "grab";
      return;
    }
    press.moved ||= distance(at, press.start) > (this.#playing ? FLICK_PIXELS : DRAG_PIXELS);
    if (!press.moved) return;
    this.#pointers.set(event.pointerId, at);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) camera.zoom((distance(at, other) || 1) / (distance(before, other) || 1), other);
    else if (this.#dragged < 0) camera.pan(at[0] - before[0], at[1] - before[1]);
    else this.#stopPlayback();
  }

  /** @param {PointerEvent} event */
  #onPointerUp(event) {
    const { frame } = this.scene;
    const { camera } = frame;
    const [press, point, at] = [this.#press, this.#dragged, this.#pixelOf(event)];
    this.#pointers.delete(event.pointerId);
    this.#press = undefined;
    this.#tap = press?.moved ? undefined : press;
    const place = frame.placeOf(point);
    if (!press || place < 0) return;
    if (this.#playing) {
      const [dx, dy] = [at[0] - press.start[0], at[1] - press.start[1]];
      const along = frame.timeline.headings.map(([x, y]) => x * dx + y * dy);
      return this.#hit([...frame.places.at(place), along.indexOf(Math.max(...along))]);
    }
    const to = camera.snap(at).map(({ value }) => value);
    if (camera.contains(at[0], at[1]) && `${to}` !== `${frame.places.at(place)}`) {
      this.player.send({ type: "place", point, to });
    }
  }

  /** Acts on a tap. Unlike a release, a click knows whether it is the second of two.
   * @param {MouseEvent} event */
  #onClick(event) {
    const { camera } = this.scene.frame;
    const tap = this.#tap;
    this.#tap = undefined;
    if (!tap) return;
    if (tap.arrow) return this.#hit(tap.arrow);
    if (tap.point >= 0) return this.player.select(tap.point);
    if (!this.#editing) return this.player.select(null);
    if (event.detail > 1 || !camera.contains(tap.start[0], tap.start[1])) return;
    const at = camera.snap(tap.start).map(({ value }) => value);
    const [x, y] = camera.pixel(at);
    const there = this.#bestBall((px, py) => (distance([px, py], [x, y]) < 0.01 ? 0 : Infinity));
    if (there < 0) this.player.send({ type: "add", at });
    else this.player.select(there);
  }

  /** @param {KeyboardEvent} event */
  #onKey(event) {
    const { key, shiftKey } = event;
    const { frame } = this.scene;
    const { camera } = frame;
    const direction = ARROW_KEYS.indexOf(key);
    const [dx, dy] = frame.timeline.headings[direction] ?? [];
    const active = this.#editing || this.#playing;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (active && direction >= 0) this.#stopPlayback();
    if (key === "+" || key === "=") this.zoomIn();
    else if (key === "-") this.zoomOut();
    else if (key === "Escape") this.player.select(null);
    else if (this.#editing && key === "Enter") this.#edit("keep");
    else if (this.#editing && ["Delete", "Backspace"].includes(key)) this.#edit("delete");
    else if (direction < 0 || !(active || shiftKey)) return;
    else if (!shiftKey) this.#selectToward(dx, dy);
    else if (!active || this.#selectedPlace < 0) camera.pan(-PAN_PIXELS * dx, -PAN_PIXELS * dy);
    else if (this.#playing) this.#hitSelected(direction);
    else this.#nudge([dx, -dy]);
    event.preventDefault();
  }

  /** Moves the selected ball by one column or row, as they are drawn. @param {number[]} way */
  #nudge(way) {
    const { frame } = this.scene;
    const { camera } = frame;
    const by = frame.places.at(this.#selectedPlace).map((value, index) => {
      const axis = camera.axes[index];
      return Math.round(axis.value(axis.unit(value) + way[index] * camera.framing.gap)) - value;
    });
    this.player.send({ type: "nudge", point: frame.ballAt(this.#selectedPlace), by });
  }

  /** @param {number} dx @param {number} dy */
  #selectToward(dx, dy) {
    const { camera } = this.scene.frame;
    const selected = this.#selectedPlace;
    const resumed = this.#lastHit ? camera.pixel(this.#lastHit) : [camera.left, camera.bottom];
    const [fromX, fromY] = selected < 0 ? resumed : camera.pixelOf(selected);
    const point = this.#bestBall((x, y) => {
      const ahead = (x - fromX) * dx + (y - fromY) * dy;
      const across = Math.abs((x - fromX) * dy + (y - fromY) * dx);
      if (selected < 0) return Math.hypot(ahead, across);
      return ahead > 0 ? ahead + 2 * across : Infinity;
    });
    if (point >= 0) this.player.select(point);
  }

  /** Whether a tag or a ring at this place would hide a drag or the arrows.
   * @param {number} place */
  isBusyAt(place) {
    return this.#dragged >= 0 || (this.#playing && place >= 0 && place === this.#selectedPlace);
  }

  /** @param {BoardCanvas} canvas */
  paint(canvas) {
    const { frame } = this.scene;
    const { camera } = frame;
    const { colours } = frame.timeline;
    const { hint } = this.player;
    for (const tool of this.#buttons) tool.disabled = this.#selectedPlace < 0;
    if (hint) canvas.ring(camera.pixel(hint), colours.accent, 3);
    for (const move of this.#arrows) {
      const colour = move === hint ? colours.accent : colours.highlight;
      canvas.arrow(camera.pixel(move), move[2], colour, this.#spanOf(move));
    }
    const [dragged, over] = [frame.placeOf(this.#dragged), this.#pointer];
    if (dragged < 0 || !over) return;
    if (this.#playing) canvas.ring(camera.pixelOf(dragged), colours.highlight, 3);
    else if (camera.contains(over[0], over[1])) this.#paintDrop(canvas, dragged, over);
  }

  /** The dragged ball where it would land, with a guide along any row or column that it joins.
   * @param {BoardCanvas} canvas @param {number} place @param {number[]} over */
  #paintDrop(canvas, place, over) {
    const { frame } = this.scene;
    const { camera } = frame;
    const [column, row] = camera.snap(over);
    const [x, y] = camera.pixel([column.value, row.value]);
    const guides = [];
    if (column.shared) guides.push([x, 0], [x, camera.height]);
    if (row.shared) guides.push([0, y], [camera.width, y]);
    canvas.lines(guides, frame.timeline.colours.accent, 1.5, [6, 5]);
    canvas.ball([x, y], frame.places.colour(place), frame.numbered ? this.#dragged : undefined);
  }

  /** The coordinates that a click or a drop would give. @param {BoardCanvas} canvas */
  paintTag(canvas) {
    const { camera } = this.scene.frame;
    const [over, dragging] = [this.#pointer, this.#dragged >= 0];
    const placing = this.#editing || (dragging && !this.#playing);
    if (!placing || !over || !camera.contains(over[0], over[1])) return;
    if (!dragging && (this.#press || this.player.pointed !== null)) return;
    const at = camera.snap(over).map(({ value }) => value);
    canvas.tag(camera.pixel(at), `${dragging ? "" : "+ "}(${at.join(", ")})`);
  }
}
