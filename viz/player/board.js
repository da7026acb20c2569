// The billiards scene.
import { Explanation } from "./board_explain.js";
import { Hand } from "./board_hand.js";
import { Painter, STEPS, WARNING } from "./board_paint.js";
import { DIRECTIONS, Places } from "./board_places.js";
import { View } from "./board_view.js";
import { button, clamp, counted, el, grouped } from "./dom.js";

const MOST_SHADED = 2500;
const MOST_LINKED = 600;
const WIND_UP = 0.22; // the part of a hit in which only its arrow shows

export class Board {
  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.player = player;
    this.canvas = el("canvas", {
      tabindex: 0,
      role: "application",
      "aria-label": "Billiards table",
    });
    this.view = new View();
    this.painter = new Painter(this.canvas, this.view);
    this.hand = new Hand(this);
    this.even = el("input", {
      type: "checkbox",
      onchange: () => this.look(() => this.arrange(true)),
    });
    const zoom = (/** @type {number} */ factor) => () => this.look(() => this.view.zoom(factor));
    player.stage.append(this.canvas);
    this.lens = el(
      "div.ts-lens",
      {},
      el("label", {}, this.even, "Even spacing"),
      button("Zoom out", zoom(1 / 1.6), "−"),
      button("Zoom in", zoom(1.6), "+"),
      button("Fit", () => this.look(() => this.view.fit())),
    );
    player.element.append(this.lens);
    const measure = () =>
      this.view.resize(player.stage.clientWidth || 1, player.stage.clientHeight || 1);
    measure();
    new ResizeObserver(() => this.look(measure)).observe(player.stage);
  }

  /** Change the view, and draw it on the next frame. @param {() => void} change */
  look(change) {
    change();
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.player.redraw());
  }

  /** @param {boolean} refit */
  arrange(refit) {
    if (refit) this.view.adjusted = false;
    this.view.arrange(this.places.x, this.places.y, this.even.checked);
  }

  /** @param {import("./player.js").Show} show @returns {HTMLElement[]} */
  tools(show) {
    return this.hand.tools(show.mode);
  }

  /** @param {import("./player.js").Show} show @param {boolean} fresh whether it is another case */
  load({ timeline }, fresh) {
    Object.assign(this, {
      palette: timeline.palette,
      fault: timeline.fault,
      places: new Places(timeline),
    });
    // The spacing follows the case until the user has settled on a view of it.
    const chosen = this.even.checked !== this.suggested || this.view.adjusted;
    if (fresh || !chosen) this.even.checked = this.suggested = timeline.even;
    if (fresh) this.hand.selected = undefined;
    this.arrange(fresh);
    this.explanation = timeline.explanation && new Explanation(timeline.explanation, this);
    this.player.panel.replaceChildren(...(this.explanation?.elements ?? []));
    this.prelude = this.explanation?.steps ?? 0;
    this.steps = this.prelude + this.places.hits;
    this.items = this.steps + (this.fault?.illegal ? 1 : 0);
    this.secondsPerStep = this.explanation ? 0.9 : clamp(7 / this.steps, 0.3, 0.9);
  }

  /** @param {number} index @returns {import("./list.js").Item} */
  item(index) {
    if (index < this.prelude) return this.explanation.item(index);
    const { places, fault } = this;
    const hit = index - this.prelude;
    if (hit === places.hits)
      return { text: `(${fault.x}, ${fault.y})`, note: DIRECTIONS[fault.direction], bad: true };
    const [note, colour] = [DIRECTIONS[places.direction[hit]], this.colour(hit)];
    return { text: places.name(hit), note, colour, bad: fault?.step === hit };
  }

  /** @param {number} move @param {boolean} finished @returns {string} */
  caption(move, finished) {
    const { places, fault } = this;
    const hit = move - this.prelude;
    const left = counted(places.count - Math.max(hit + 1, 0), "ball");
    if (finished && fault?.illegal) {
      return `Stopped: hit ${grouped(fault.step + 1)}, (${fault.x}, ${fault.y}) ${DIRECTIONS[fault.direction]}, is illegal.`;
    }
    const told = this.explanation?.caption(move, finished);
    if (told) return told;
    if (hit < 0) return `${left} on the table. ${this.hand.advice()}`;
    const action = `Hit ${grouped(hit + 1)}: ${places.name(hit)} goes ${DIRECTIONS[places.direction[hit]]}`;
    if (fault?.step === hit) return `${action}, and splits its group in two.`;
    return `${action}, and the last ball in line rolls off. ${left} left.`;
  }

  /** @param {number} place @returns {string} */
  colour(place) {
    return this.palette[this.places.colour[place]];
  }

  /** @param {number[]} pair of places @returns {number[]} */
  segment([from, to]) {
    const { px, py } = this.view;
    return [px[from], py[from], px[to], py[to]];
  }

  /** @param {number} position */
  draw(position) {
    const { painter, view, places, explanation } = this;
    const hits = (this.hits = Math.max(0, Math.floor(position) - this.prelude));
    const phase = position > this.prelude ? position % 1 : 0;
    const firstLeft = view.visible.findIndex((place) => place >= hits);
    const resting = view.visible.subarray(firstLeft < 0 ? view.visible.length : firstLeft);
    painter.begin();
    if (view.visible.length > MOST_SHADED || view.radius < 2) {
      painter.dots(resting, places.colour, this.palette);
      explanation?.drawUnder(position);
      if (phase) this.drawStreak(hits);
    } else {
      if (explanation) explanation.drawUnder(position);
      else this.drawLinks(hits + (phase > WIND_UP));
      this.drawBalls(resting, hits, phase, position);
    }
    explanation?.drawOver(position);
    if (phase) painter.arrow(view.px[hits], view.py[hits], places.direction[hits], "#fff");
    if (position === this.steps) this.drawEnding(resting);
    if (this.fault && Math.abs(position - this.prelude - this.fault.step - 0.5) <= 0.5)
      this.drawFault();
    this.hand.draw();
    painter.axes();
    this.hand.drawTag();
  }

  /** @param {number} hits */
  drawLinks(hits) {
    if (this.places.count > MOST_LINKED) return;
    const segments = this.places.links(hits).map((pair) => this.segment(pair));
    this.painter.lines(segments, "rgba(255, 255, 255, 0.2)", 1.5);
  }

  /** @param {Int32Array} resting @param {number} hits @param {number} phase @param {number} position */
  drawBalls(resting, hits, phase, position) {
    const { painter, view, places } = this;
    const numbers = view.radius >= 8 ? places.numbers(hits) : null;
    const path = phase > WIND_UP ? places.path(hits) : [];
    const moving = new Set(path);
    if (numbers) {
      for (const place of view.visible.subarray(0, view.visible.length - resting.length)) {
        painter.ring(
          view.px[place],
          view.py[place],
          "rgba(255, 255, 255, 0.16)",
          1,
          -view.radius * 0.6,
        );
      }
    }
    for (const place of resting) {
      const colour = this.explanation && position < 2 ? "#c9d3cf" : this.colour(place);
      if (!moving.has(place))
        painter.ball(view.px[place], view.py[place], colour, numbers?.[place]);
    }
    if (path.length) this.drawCollisions(path, (phase - WIND_UP) / (1 - WIND_UP), numbers);
  }

  /**
   * A Newton's cradle: each ball sets off when the one behind touches it.
   * @param {number[]} path @param {number} progress @param {Int32Array | null} numbers
   */
  drawCollisions(path, progress, numbers) {
    const { view } = this;
    const [dx, dy] = STEPS[this.places.direction[path[0]]];
    const [x, y] = [view.px[path[0]], view.py[path[0]]];
    const stops = path.map((place) => (view.px[place] - x) * dx + (view.py[place] - y) * dy);
    const edge = dx ? (dx > 0 ? view.width - x : x - view.left) : dy > 0 ? view.bottom - y : y;
    stops.push(Math.max(edge, stops.at(-1)) + 2 * view.radius);
    const contact = Math.min(2 * view.radius, (0.8 * stops.at(-2)) / Math.max(1, path.length - 1));
    const front = progress * (stops.at(-1) - contact * (path.length - 1));
    path.forEach((place, i) => {
      const along = clamp(front + contact * i, stops[i], stops[i + 1]);
      const at = [x + dx * along, y + dy * along];
      if (view.holds(...at, view.radius))
        this.painter.ball(...at, this.colour(place), numbers?.[place]);
    });
  }

  /** Stands for a hit where balls are too small to follow. @param {number} hit */
  drawStreak(hit) {
    const [x, y] = [this.view.px[hit], this.view.py[hit]];
    const [dx, dy] = STEPS[this.places.direction[hit]];
    this.painter.lines([[x, y, x + dx * 1e4, y + dy * 1e4]], "rgba(255, 255, 255, 0.5)", 1);
  }

  /** @param {Int32Array} survivors */
  drawEnding(survivors) {
    if (this.player.show.byHand || this.fault?.illegal || survivors.length > MOST_LINKED) return;
    for (const place of survivors)
      this.painter.ring(this.view.px[place], this.view.py[place], "#fff");
  }

  drawFault() {
    const at = this.view.pixel(this.fault.x, this.fault.y);
    this.painter.ring(...at, WARNING, 3, 5);
    this.painter.arrow(...at, this.fault.direction, WARNING);
  }
}
