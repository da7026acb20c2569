// Explain's panels: the bit mask under the scene, and the code, states and next shots beside it.
import { factTable } from "../../../player/facts.js";
import { Pseudocode } from "../../../player/code.js";
import { button, el } from "../../../player/dom.js";
import { _, ngettext } from "../../../player/i18n.js";

/** @import { Player } from "../../../player/player.js" */
/** @import { ExplainStep, Choices, Explanation, Option, BalloonTimeline } from "./types.js" */

export class ExplainPanel {
  /** @type {Option | null} the next shot that is pointed at */
  preview = null;
  /** @type {ExplainStep | undefined} */
  #shown;
  /** @type {Choices | undefined} */
  #offered;

  /** @param {BalloonTimeline} timeline @param {Explanation} explanation @param {Player} player */
  constructor(timeline, explanation, player) {
    this.timeline = timeline;
    this.explanation = explanation;
    this.player = player;
    this.code = new Pseudocode(explanation.code);
    this.table = el("div.ts-panel");
    this.options = el("div.ts-box.ts-branches", { role: "group", "aria-label": _("Next shots") });
    this.elements = [this.code.element, this.table, ...(player.show.subject ? [this.options] : [])];

    const { steps, choices, maskLabel } = explanation;
    this.chosen = choices[steps[timeline.shots.length].choices].shots;
    const count = steps[0].left.length;
    this.bits = Array.from({ length: count }, () => el("b"));
    const cells = this.bits.map((bit, i) => el("span", {}, el("small", {}, `${count - i}`), bit));
    this.counts = [0, 1].map(() => el("div.ts-count"));
    this.footer = el(
      "div.ts-footer",
      {},
      el("div.ts-mask", {}, el("p", {}, maskLabel), ...cells),
      el("div.ts-counts", {}, ...this.counts),
    );
  }

  /** Buttons that leave the chosen branch, or skip ahead. @returns {HTMLElement[]} */
  tools() {
    const { player } = this;
    const memory = this.explanation.steps.findIndex((step) => step.counts.length > 1);
    const skip = button(_("Skip to memory"), () => {
      player.transport.seek(memory);
      player.focus();
    });
    skip.disabled = memory < 0;
    if (!player.show.subject) return [skip];
    const undo = button(_("Undo choice"), () => player.send({ type: "take back", after: null }));
    const restart = button(_("Restart"), () => player.send({ type: "restart", after: null }));
    undo.disabled = restart.disabled = !this.chosen.length;
    return [skip, undo, restart];
  }

  /** @param {number} position in steps */
  show(position) {
    const { steps, choices, tableLines } = this.explanation;
    const { lines, counts } = steps[Math.ceil(position)];
    this.code.light(...lines);
    for (const line of tableLines) this.code.lines[line].hidden = counts.length < 2;
    this.options.classList.toggle("ts-passing", this.player.transport.moving);
    // The figures change once the shot has landed.
    const step = steps[Math.floor(position + 1 - this.timeline.motion.leave)];
    if (step === this.#shown) return;
    this.#shown = step;
    this.#showFigures(step);
    this.#offer(choices[step.choices]);
  }

  /** @param {ExplainStep} step */
  #showFigures({ left, table, counts }) {
    this.bits.forEach((bit, i) => (bit.textContent = bit.dataset.bit = left[i]));
    this.counts.forEach((count, i) => {
      count.textContent = counts[i]?.text ?? "";
      count.style.backgroundSize = `max(2px, ${100 * (counts[i]?.part ?? 0)}%) 4px`;
    });
    const box = factTable(table);
    box.classList.add("ts-states");
    if (table.repeated !== null) box.querySelectorAll("tr")[table.repeated + 1].ariaCurrent = "true";
    this.table.replaceChildren(box);
  }

  /** @param {Choices} choices */
  #offer(choices) {
    if (choices === this.#offered) return;
    [this.#offered, this.preview] = [choices, null];
    const { shots, options, deadEnds } = choices;
    const row = (/** @type {Option} */ option) => this.#row(option, shots);
    const title = ngettext("{count:,} dead end", "{count:,} dead ends", deadEnds.length);
    const summary = el("summary", {}, title);
    const parts = [
      el("p", {}, _("Choose shot {shot} yourself", { shot: shots.length + 1 })),
      ...options.map(row),
      ...(deadEnds.length ? [el("details", {}, summary, ...deadEnds.map(row))] : []),
    ];
    if (this.options.contains(document.activeElement)) this.player.focus();
    this.options.replaceChildren(...(parts.length > 1 ? parts : [el("p", {}, _("No next shot"))]));
  }

  /** @param {Option} option
   * @param {number[][]} before the shots that lead to it @returns {HTMLElement} */
  #row(option, before) {
    const { player } = this;
    /** @type {(preview: Option | null) => () => void} */
    const point = (preview) => () => {
      this.preview = preview;
      player.redraw();
    };
    const choose = (/** @type {MouseEvent} */ { detail }) => {
      if (detail > 1) return; // a double click is one choice
      player.focus(); // or the row takes the focus with it when it goes
      if (`${this.chosen[before.length]}` === `${option.aim}`) return player.transport.stepForward();
      // Those that the search has fired since the chosen ones are chosen too.
      const kept = Math.min(before.length, this.chosen.length);
      [...before, option.aim].forEach((move, after) => {
        if (after >= kept) player.send({ type: "move", move, after });
      });
    };
    return el(
      option.best ? "button.ts-option.ts-best" : "button.ts-option",
      {
        type: "button",
        onpointermove: point(option),
        onfocus: point(option),
        onpointerleave: point(null),
        onblur: point(null),
        onclick: choose,
      },
      el("span.ts-text", {}, option.best ? `★ ${option.text}` : option.text),
      el("span.ts-note", {}, ` ${option.note} `),
      el("span.ts-outcome", {}, option.outcome),
    );
  }
}

/**
 * What the scene shows part of the way through a step.
 * @param {Explanation} explanation @param {number} position in steps
 * @returns {{branch: number, shots: number, sample: number[]}} `shots` is a position in that branch
 */
export function playbackOf({ steps }, position) {
  const { branch, start, end, samples } = steps[Math.ceil(position)];
  const part = position % 1 || 1;
  const sample = samples[Math.floor(part * samples.length)] ?? [];
  return { branch, shots: start + (end - start) * part, sample };
}
