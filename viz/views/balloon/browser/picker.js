// The panel of balloons to pick from in a game.
import { el, grouped } from "../../../player/dom.js";
import { _ } from "../../../player/i18n.js";

/** @import { Player } from "../../../player/player.js" */

export class PickerPanel {
  preview = null;
  shown = "";

  /** @param {number[][]} scores @param {ArrayLike<number>} poppedBy
   * @param {Player} player @param {(balloon: number) => void} pick */
  constructor(scores, poppedBy, player, pick) {
    this.scores = scores;
    this.poppedBy = poppedBy;
    this.player = player;
    this.title = el("p");
    this.chips = scores.map((_scores, balloon) =>
      el(
        "button.ts-chip",
        {
          type: "button",
          "aria-label": _("Balloon {number}", { number: balloon + 1 }),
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
        { role: "group", "aria-label": _("Balloons") },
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
    this.title.textContent = over
      ? _("No shot to fire")
      : _("Worth on shot {shot}", { shot: step + 1 });
  }
}
