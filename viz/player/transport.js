// The playhead and its controls. A position counts steps, with a fraction for one under way.
import { clamp, el, grouped, iconButton, reducedMotion, setIcon, setText } from "./dom.js";
import { _ } from "./i18n.js";

const SPEEDS = [0.25, 0.5, 1, 2, 4, 16, 64, 256, 1024, 4096];
const [SHORTEST_RUN, LONGEST_SLOW_RUN] = [2, 3600]; // seconds
const FASTEST_ANIMATED = 20; // steps a second
const ICONS = {
  first: "M6 5h2v14H6zM19 5v14L9 12z",
  back: "M15.4 5 8.4 12l7 7 1.5-1.5L11.4 12l5.5-5.5z",
  play: "M8 5v14l11-7z",
  pause: "M7 5h4v14H7zM13 5h4v14h-4z",
  forward: "M8.6 5l7 7-7 7-1.5-1.5L12.6 12 7.1 6.5z",
  last: "M16 5h2v14h-2zM5 5v14l10-7z",
};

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
    this.scrubber = el("input", { type: "range", min: 0, value: 0, "aria-label": _("Position") });
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber));
    this.speed = el("select", { "aria-label": _("Speed") });
    this.counter = el("span.ts-counter");
    this.toggle = iconButton(_("Play"), this.keys[" "], ICONS.play);
    this.toggle.className = "ts-play";
    this.element = el(
      "div.ts-transport",
      { role: "group", "aria-label": _("Transport") },
      iconButton(_("First"), this.keys.Home, ICONS.first),
      iconButton(_("Step back"), this.keys.ArrowLeft, ICONS.back),
      this.toggle,
      iconButton(_("Step forward"), this.keys.ArrowRight, ICONS.forward),
      iconButton(_("Last"), this.keys.End, ICONS.last),
      this.scrubber,
      this.counter,
      this.speed,
    );
  }

  get moving() {
    return this.goal > this.position;
  }

  /** Steps a second. */
  get rate() {
    return Number(this.speed.value) / this.#secondsPerStep;
  }

  /** Whether steps pass too quickly for the eye, so that their motion is left out. */
  get skipsMotion() {
    return this.moving && this.rate > FASTEST_ANIMATED;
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

  /** Pauses on a whole step, so that the picture and the count agree. */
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
    if (reducedMotion.matches && this.goal - this.position <= 1) return this.seek(this.goal);
    cancelAnimationFrame(this.#frame);
    let before = performance.now();
    const tick = (/** @type {number} */ now) => {
      if (!this.moving) return;
      if (!this.element.isConnected) return this.pause();
      const seconds = clamp((now - before) / 1000, 0, 0.25);
      before = now;
      this.position = Math.min(this.goal, this.position + seconds * this.rate);
      this.show();
      this.#frame = requestAnimationFrame(tick);
    };
    this.#frame = requestAnimationFrame(tick);
    this.show();
  }

  show() {
    const step = Math.floor(this.position);
    const [name, icon] = this.moving ? [_("Pause"), ICONS.pause] : [_("Play"), ICONS.play];
    if (this.toggle.title !== name) setIcon(this.toggle, name, icon);
    if (this.scrubber.valueAsNumber !== step) this.scrubber.valueAsNumber = step;
    setText(this.counter, `${grouped(step)} / ${grouped(this.steps)}`);
    this.onMove(reducedMotion.matches || this.skipsMotion ? step : this.position);
  }
}
