// Beside the sky: the explorer of the search, and the balloons to pick from in a game.
import { Pseudocode } from "../../player/code.js";
import { counted, el, grouped } from "../../player/dom.js";

/** @import { Player } from "../../player/player.js" */
/** @import { Explorer, Option } from "./types.js" */

export class ExplorerPanel {
  /** @type {Option | null} the one that is pointed at */
  preview = null;
  step = -1;

  /** @param {Explorer} explorer @param {Player} player */
  constructor(explorer, player) {
    this.calls = explorer.calls;
    this.player = player;
    this.code = new Pseudocode(explorer.code);
    this.options = el("div.ts-box.ts-branches", { role: "group", "aria-label": "Next shots" });
    this.elements = [this.code.element, this.options];
  }

  /** @param {number} position */
  show(position) {
    const step = Math.ceil(position);
    const { options, deadEnds, line } = this.calls[step];
    if (step !== this.step) {
      const hadFocus = this.options.contains(document.activeElement);
      [this.step, this.preview] = [step, null];
      const summary = el("summary", {}, counted(deadEnds.length, "dead end"));
      const fold = el("details", {}, summary, ...deadEnds.map((option) => this.row(option)));
      this.options.replaceChildren(
        ...options.map((option) => this.row(option)),
        ...(deadEnds.length ? [fold] : []),
      );
      if (hadFocus) this.focus();
    }
    this.code.light(position < step ? 0 : (this.preview?.line ?? line));
  }

  focus() {
    this.options.tabIndex = -1;
    this.options.focus({ preventScroll: true });
  }

  /** @param {Option} option @returns {HTMLElement} */
  row(option) {
    /** @type {(preview: Option | null) => () => void} */
    const point = (preview) => () => {
      this.preview = preview;
      this.player.redraw();
    };
    const choose = (/** @type {MouseEvent} */ { detail }) => {
      if (detail > 1) return; // a double click is one choice
      this.focus(); // or the row takes the focus with it when it goes
      this.player.act({ type: "move", move: option.aim });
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
      el("span.ts-text", {}, `${option.best ? "★ " : ""}${option.text}`),
      el("span.ts-note", {}, ` ${option.note} `),
      el("span.ts-outcome", {}, option.outcome),
    );
  }
}

export class PickerPanel {
  preview = null;
  shown = "";

  /** @param {number[][]} scores @param {ArrayLike<number>} poppedBy @param {Player} player @param {(balloon: number) => void} pick */
  constructor(scores, poppedBy, player, pick) {
    this.scores = scores;
    this.poppedBy = poppedBy;
    this.player = player;
    this.title = el("p");
    this.chips = scores.map((_, balloon) =>
      el(
        "button.ts-chip",
        {
          type: "button",
          "aria-label": `Balloon ${balloon + 1}`,
          onclick: () => pick(balloon),
          onpointerenter: () => player.hover(balloon),
          onpointerleave: () => player.hover(null),
        },
        el("b", {}, `${balloon + 1}`),
        el("span"),
      ),
    );
    this.elements = [
      el(
        "div.ts-box.ts-chips",
        { role: "group", "aria-label": "Balloons" },
        this.title,
        ...this.chips,
      ),
    ];
  }

  /** @param {number} position */
  show(position) {
    const { selected } = this.player;
    const step = Math.ceil(position);
    if (this.shown === `${step} ${selected}`) return;
    this.shown = `${step} ${selected}`;
    this.chips.forEach((chip, balloon) => {
      const shot = this.poppedBy[balloon];
      const score = this.scores[balloon].at(step);
      chip.disabled = score === undefined || (shot >= 0 && shot < step);
      chip.setAttribute("aria-pressed", `${selected.includes(balloon)}`);
      chip.children[1].textContent = chip.disabled ? "" : `+${grouped(score ?? 0)}`;
    });
    const over = this.chips.every((chip) => chip.disabled);
    this.title.textContent = over ? "No shot to fire" : `Worth on shot ${step + 1}`;
  }
}
