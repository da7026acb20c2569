// The playhead and its controls. A position counts steps, with a fraction for one under way.
import { button, clamp, el, grouped, setFace, setText } from "./dom.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256, 1024, 4096];
const [SHORTEST_RUN, LONGEST_SLOW_RUN] = [2, 3600]; // seconds
const FASTEST_FOLLOWED = 20; // steps a second
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Transport {
  steps = 0;
  position = 0;
  goal = 0;
  #secondsPerStep = 1;
  #frame = 0;

  /** @param {(position: number) => void} onMove */
  constructor(onMove) {
    this.onMove = onMove;
    /** @type {Record<string, () => void>} */
    this.keys = {
      " ": () => (this.moving ? this.pause() : this.play()),
      ArrowLeft: () => this.seek(Math.ceil(this.position) - 1),
      ArrowRight: () => this.stepForward(),
      Home: () => this.seek(0),
      End: () => this.seek(this.steps),
    };
    this.scrubber = el("input", { type: "range", min: 0, value: 0, "aria-label": "Position" });
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber));
    this.speed = el("select", { "aria-label": "Speed" });
    this.counter = el("span.ts-counter");
    this.toggle = button("Play", this.keys[" "], "play");
    this.toggle.className = "ts-play";
    this.element = el(
      "div.ts-transport",
      { role: "group", "aria-label": "Transport" },
      button("First", this.keys.Home, "first"),
      button("Step back", this.keys.ArrowLeft, "back"),
      this.toggle,
      button("Step forward", this.keys.ArrowRight, "forward"),
      button("Last", this.keys.End, "last"),
      this.scrubber,
      this.counter,
      this.speed,
    );
  }

  get moving() {
    return this.goal > this.position;
  }

  /** Steps a second. */
  get pace() {
    return Number(this.speed.value) / this.#secondsPerStep;
  }

  /** Whether steps pass too quickly for the eye, so that their motion is left out. */
  get hurried() {
    return this.moving && this.pace > FASTEST_FOLLOWED;
  }

  /** @param {import("./types.js").Timeline} timeline @param {number} start @param {number} goal */
  load({ steps, secondsPerStep }, start, goal) {
    this.steps = steps;
    this.#secondsPerStep = secondsPerStep;
    this.scrubber.max = `${steps}`;
    this.element.classList.toggle("ts-empty", !steps);
    this.#offerSpeeds(steps * secondsPerStep);
    this.position = clamp(start, 0, steps);
    this.runTo(Math.max(goal, this.position));
  }

  /** @param {number} seconds for the whole at 1× */
  #offerSpeeds(seconds) {
    const suits = (/** @type {number} */ speed) =>
      speed > 1 ? seconds / speed >= SHORTEST_RUN : seconds / speed <= LONGEST_SLOW_RUN;
    const speeds = SPEEDS.filter((speed) => speed === 1 || suits(speed)).map(String);
    const chosen = speeds.includes(this.speed.value) ? this.speed.value : "1";
    this.speed.replaceChildren(...speeds.map((speed) => new Option(`${speed}×`, speed)));
    this.speed.value = chosen;
  }

  play() {
    if (this.position >= this.steps) this.position = 0;
    this.runTo(this.steps);
  }

  /** Rests on a whole step, so that the picture and the count agree. */
  pause() {
    this.seek(Math.floor(this.position));
  }

  stepForward() {
    const stepping = this.moving && this.goal - this.position <= 1;
    this.position = stepping ? this.goal : Math.floor(this.position);
    this.runTo(this.position + 1);
  }

  /** @param {number} position */
  seek(position) {
    this.goal = this.position = clamp(position, 0, this.steps);
    this.show();
  }

  /** @param {number} goal */
  runTo(goal) {
    this.goal = Math.min(goal, this.steps);
    if (calm.matches && this.goal - this.position <= 1) return this.seek(this.goal);
    cancelAnimationFrame(this.#frame);
    let before = performance.now();
    const tick = (/** @type {number} */ now) => {
      if (!this.moving) return;
      if (!this.element.isConnected) return this.pause();
      const seconds = clamp((now - before) / 1000, 0, 0.25);
      before = now;
      this.position = Math.min(this.goal, this.position + seconds * this.pace);
      this.show();
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
    this.show();
  }

  show() {
    const step = Math.floor(this.position);
    const name = this.moving ? "Pause" : "Play";
    if (this.toggle.title !== name) setFace(this.toggle, name, name.toLowerCase());
    if (this.scrubber.valueAsNumber !== step) this.scrubber.valueAsNumber = step;
    setText(this.counter, `${grouped(step)} / ${grouped(this.steps)}`);
    this.onMove(calm.matches || this.hurried ? step : this.position);
  }
}
