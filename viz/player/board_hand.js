// Pointer, touch and keyboard on the billiards table.
import { STEPS } from "./board_paint.js";
import { DIRECTIONS } from "./board_places.js";
import { button } from "./dom.js";

const ARROW_KEYS = ["ArrowLeft", "ArrowRight", "ArrowDown", "ArrowUp"];
const DRAG_PIXELS = 5;
const ADVICE = {
  edit: "Drag a ball, or click the felt to add one. Keys: arrows select, Shift+arrow moves.",
  play: "Click a ball, then an arrow, or flick it. Keys: arrows select, Shift+arrow hits.",
};

/** @param {number} dx @param {number} dy pixels @returns {number} */
const directionOf = (dx, dy) => (Math.abs(dx) > Math.abs(dy) ? Number(dx > 0) : 2 + Number(dy < 0));

export class Hand {
  /** @param {import("./board.js").Board} board */
  constructor(board) {
    Object.assign(this, {
      board,
      view: board.view,
      player: board.player,
      pointers: new Map(),
      buttons: [],
    });
    /** @type {number[] | undefined} coordinates, which outlast a new timeline */
    this.selected = undefined;
    const listen = (/** @type {string} */ type, /** @type {(event: any) => void} */ handler) =>
      board.canvas.addEventListener(type, (event) => board.look(() => handler(event)), {
        passive: false,
      });
    listen("pointerdown", (event) => this.press(event));
    listen("pointermove", (event) => this.drag(event));
    listen("pointerup", (event) => this.release(event));
    listen("pointercancel", () => (this.pointers.clear(), (this.grip = undefined)));
    listen("pointerleave", () => (this.hover = undefined));
    listen("keydown", (event) => this.key(event));
    listen("wheel", (event) => {
      event.preventDefault();
      this.view.zoom(
        Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)),
        event.offsetX,
        event.offsetY,
      );
    });
  }

  /** @returns {boolean} */
  get active() {
    return this.player.show.mode in ADVICE;
  }

  /** @returns {boolean} */
  get editing() {
    return this.player.show.mode === "edit";
  }

  /** @returns {string} */
  advice() {
    return ADVICE[this.player.show.mode] ?? (this.board.steps ? "Press play, or Space." : "");
  }

  /** @param {string} mode @returns {HTMLElement[]} */
  tools(mode) {
    const made = {
      edit: () => [
        button("Delete ball", () => this.edit("delete")),
        button("Keep this place", () => this.edit("keep")),
      ],
      play: () =>
        DIRECTIONS.map((name, way) => button(`Hit ${name}`, () => this.hit(way), "←→↓↑"[way])),
    };
    return (this.buttons = made[mode]?.() ?? []);
  }

  /** @param {string} type @param {number[]} [to] */
  edit(type, to) {
    this.player.send({ type, place: this.selected, to });
    this.selected = type === "delete" ? undefined : (to ?? this.selected);
  }

  /** @param {number} direction */
  hit(direction) {
    this.player.act({ type: "move", move: [...this.selected, direction] });
    this.lastHit = this.selected;
    this.selected = undefined;
  }

  /** @param {(x: number, y: number) => number} cost of a pixel @returns {number} the cheapest ball, or -1 */
  nearest(cost) {
    const { px, py, visible } = this.view;
    let [best, least] = [-1, Infinity];
    for (const place of visible) {
      const found = place < this.board.hits ? Infinity : cost(px[place], py[place]);
      if (found < least) [best, least] = [place, found];
    }
    return best;
  }

  /** @param {number[]} at pixels @returns {number} */
  ballAt([atX, atY]) {
    const reach = Math.max(this.view.radius + 2, 7) ** 2;
    return this.nearest((x, y) => {
      const distance = (x - atX) ** 2 + (y - atY) ** 2;
      return distance <= reach ? distance : Infinity;
    });
  }

  /** @param {number} place */
  select(place) {
    const { x, y } = this.board.places;
    this.selected = place < 0 ? undefined : [x[place], y[place]];
  }

  /** @param {PointerEvent} event */
  press(event) {
    if (event.button) return;
    const at = (this.hover = [event.offsetX, event.offsetY]);
    this.board.canvas.setPointerCapture(event.pointerId);
    this.pointers.set(event.pointerId, at);
    if (this.active) {
      const { transport } = this.player;
      transport.seek(this.editing ? 0 : transport.goal); // gestures act on a board at rest
    }
    const place = this.active ? this.ballAt(at) : -1;
    if (place >= 0) this.select(place);
    const pinching = this.pointers.size > 1;
    this.grip = { start: at, onBall: place >= 0 && !pinching, moved: pinching };
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const at = (this.hover = [event.offsetX, event.offsetY]);
    const { grip, pointers, view } = this;
    const before = pointers.get(event.pointerId);
    if (!before || !grip) return;
    grip.moved ||= Math.hypot(at[0] - grip.start[0], at[1] - grip.start[1]) > DRAG_PIXELS;
    if (!grip.moved) return;
    pointers.set(event.pointerId, at);
    const other = [...pointers].find(([id]) => id !== event.pointerId)?.[1];
    const spread = (/** @type {number[]} */ [x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
    if (other) view.zoom(spread(at) / spread(before), ...other);
    else if (!grip.onBall) view.pan(at[0] - before[0], at[1] - before[1]);
  }

  /** @param {PointerEvent} event */
  release(event) {
    const { grip, view } = this;
    const at = [event.offsetX, event.offsetY];
    this.pointers.delete(event.pointerId);
    this.grip = undefined;
    if (!grip || !this.active || grip.onBall !== grip.moved) return;
    const target = view.snap(...at).map(({ value }) => value);
    if (this.editing && grip.onBall) {
      if (`${target}` !== `${this.selected}`) this.edit("drag", target);
    } else if (this.editing && view.holds(...at)) {
      this.selected = target;
      if (this.board.places.find(target, 0) < 0) this.edit("add");
    } else if (!this.editing && this.selected) {
      const [x, y] = view.pixel(...this.selected);
      const onArrow = Math.hypot(at[0] - x, at[1] - y) < view.radius + 36;
      if (grip.onBall || onArrow) this.hit(directionOf(at[0] - x, at[1] - y));
      else this.selected = undefined;
    }
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const direction = ARROW_KEYS.indexOf(event.key);
    const { view, selected } = this;
    const [dx, dy] = STEPS[direction] ?? [];
    const command = { Delete: "delete", Backspace: "delete", Enter: "keep" }[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if ("+=-".includes(event.key)) view.zoom(event.key === "-" ? 1 / 1.6 : 1.6);
    else if (direction >= 0 && event.shiftKey && !(this.active && selected))
      view.pan(-60 * dx, -60 * dy);
    else if (!this.active) return;
    else if (event.key === "Escape") this.selected = undefined;
    else if (command && selected && this.editing) this.edit(command);
    else if (direction < 0) return;
    else if (!event.shiftKey) this.selectToward(dx, dy);
    else if (!this.editing) this.hit(direction);
    else {
      const next = (
        /** @type {any} */ axis,
        /** @type {number} */ value,
        /** @type {number} */ step,
      ) => Math.round(axis.value(axis.unit(value) + step * view.gap));
      this.edit("drag", [next(view.x, selected[0], dx), next(view.y, selected[1], -dy)]);
    }
    event.preventDefault();
  }

  /** @param {number} dx @param {number} dy */
  selectToward(dx, dy) {
    const { view, selected } = this;
    const from = selected ?? this.lastHit;
    const [fromX, fromY] = from ? view.pixel(...from) : [view.left, view.bottom];
    const place = this.nearest((x, y) => {
      const ahead = (x - fromX) * dx + (y - fromY) * dy;
      const aside = Math.abs((x - fromX) * dy + (y - fromY) * dx);
      if (!selected) return Math.hypot(ahead, aside);
      return ahead > 0.01 ? ahead + 2 * aside : Infinity;
    });
    if (place >= 0) this.select(place);
  }

  draw() {
    const { view, grip, selected } = this;
    const { painter, places } = this.board;
    const { hint } = this.player.show;
    for (const tool of this.buttons) tool.disabled = !selected;
    if (!this.active) return;
    if (this.editing && places.count - places.hits <= 200) {
      for (let place = places.hits; place < places.count; place++) {
        painter.ring(view.px[place], view.py[place], "rgba(255, 255, 255, 0.55)", 1.5);
      }
    }
    if (hint) {
      painter.ring(...view.pixel(hint[0], hint[1]), "#9fe8ff", 3);
      painter.arrow(...view.pixel(hint[0], hint[1]), hint[2], "#9fe8ff");
    }
    if (!selected) return;
    painter.ring(...view.pixel(...selected), "#fff", 3);
    if (!this.editing)
      STEPS.forEach((_, way) => painter.arrow(...view.pixel(...selected), way, "#fff"));
    else if (grip?.onBall && grip.moved && this.hover) this.drawDrop();
  }

  /** The dragged ball where it would land, with a guide along any row or column that it joins. */
  drawDrop() {
    const { view, board } = this;
    const [column, row] = view.snap(...this.hover);
    const [x, y] = view.pixel(column.value, row.value);
    const guides = [column.shared && [x, 0, x, view.height], row.shared && [0, y, view.width, y]];
    board.painter.lines(guides.filter(Boolean), "#9fe8ff", 1.5, [6, 5]);
    board.painter.ball(x, y, board.colour(board.places.find(this.selected, 0)) ?? "#ffffff");
  }

  drawTag() {
    const { view, hover, grip } = this;
    const { painter, places } = this.board;
    if (!hover || !view.holds(...hover) || (grip?.moved && !(grip.onBall && this.editing))) return;
    const place = grip?.moved ? -1 : this.ballAt(hover);
    if (place >= 0) {
      const number = places.numbers(this.board.hits)?.[place];
      painter.tag(
        view.px[place],
        view.py[place],
        `${number ? `Ball ${number} at ` : ""}${places.name(place)}`,
      );
    } else if (this.editing) {
      const [x, y] = view.snap(...hover).map(({ value }) => value);
      painter.tag(...view.pixel(x, y), `${grip?.moved ? "" : "+ "}(${x}, ${y})`);
    }
  }
}
