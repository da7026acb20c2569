// The playhead and its controls. A position counts moves, with a fraction for one under way.
import { button, clamp, el, grouped, setText } from "./dom.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 1024];
const calm = matchMedia("(prefers-reduced-motion: reduce)");

export class Transport {
  /** @param {(position: number) => void} onMove */
  constructor(onMove) {
    Object.assign(this, { onMove, steps: 0, position: 0, goal: 0, secondsPerStep: 1, frame: 0 });
    this.keys = {
      " ": () => (this.moving ? this.pause() : this.play()),
      ArrowLeft: () => this.seek(Math.ceil(this.position) - 1),
      ArrowRight: () => this.stepForward(),
      Home: () => this.seek(0),
      End: () => this.seek(this.steps),
    };
    this.scrubber = el("input", { type: "range", min: 0, value: 0, "aria-label": "Position" });
    this.scrubber.addEventListener("input", () => this.seek(Number(this.scrubber.value)));
    this.speed = el(
      "select",
      { "aria-label": "Speed" },
      ...SPEEDS.map((s) => new Option(`${s}×`, s)),
    );
    this.speed.value = "1";
    this.counter = el("span.ts-counter");
    const play = button("Play", () => this.play(), "play");
    const pause = button("Pause", () => this.pause(), "pause");
    play.className = "ts-play";
    pause.className = "ts-pause";
    this.element = el(
      "div.ts-transport",
      { role: "group", "aria-label": "Transport" },
      button("First", this.keys.Home, "first"),
      button("Step back", this.keys.ArrowLeft, "back"),
      play,
      pause,
      button("Step forward", this.keys.ArrowRight, "forward"),
      button("Last", this.keys.End, "last"),
      this.scrubber,
      this.counter,
      this.speed,
    );
  }

  /** @returns {boolean} */
  get moving() {
    return this.goal > this.position;
  }

  /** @param {number} steps @param {number} secondsPerStep @param {number} position */
  load(steps, secondsPerStep, position) {
    Object.assign(this, { steps, secondsPerStep });
    this.scrubber.max = steps;
    this.seek(position);
  }

  play() {
    if (this.position >= this.steps) this.seek(0);
    this.runTo(this.steps);
  }

  /** Rests on a whole move, so that the picture and the count agree. */
  pause() {
    this.seek(Math.floor(this.position));
  }

  stepForward() {
    const stepping = this.moving && this.goal - this.position <= 1;
    this.seek(stepping ? this.goal : Math.floor(this.position));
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
    cancelAnimationFrame(this.frame);
    let before = performance.now();
    const tick = (/** @type {number} */ now) => {
      if (!this.moving || !this.element.isConnected) return;
      const seconds = clamp((now - before) / 1000, 0, 0.25);
      before = now;
      const advance = (seconds * Number(this.speed.value)) / this.secondsPerStep;
      this.position = Math.min(this.goal, this.position + advance);
      this.show();
      this.frame = requestAnimationFrame(tick);
    };
    this.frame = requestAnimationFrame(tick);
  }

  show() {
    const step = Math.floor(this.position);
    this.scrubber.value = step;
    this.element.classList.toggle("ts-moving", this.moving);
    setText(this.counter, `${grouped(step)} / ${grouped(this.steps)}`);
    this.onMove(calm.matches ? step : this.position);
  }
}
