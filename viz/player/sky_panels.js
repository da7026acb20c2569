// Beside the 3D scene: the score table, and the explorer of the search.
import { Pseudocode } from "./code.js";
import { el, grouped } from "./dom.js";

export class ScoreTable {
  /** @param {any} timeline @param {((balloon: number) => void) | null} onPick */
  constructor(timeline, onPick) {
    const { balloons, scores, poppedBy, palette, allowed, total } = timeline;
    this.chosen = [];
    this.pickers = new Map();
    const rows = scores.map((row, index) => {
      const balloon = balloons[index];
      const cells = row.map((score) => el("td", {}, `${score}`));
      const shot = poppedBy[index];
      cells[shot]?.style.setProperty("--shot", palette[shot % palette.length]);
      if (shot >= 0) this.chosen.push([shot, cells[shot]]);
      let name = `${balloon + 1}`;
      if (onPick) {
        name = el(
          "button",
          { type: "button", "aria-label": `Balloon ${name}`, onclick: () => onPick(balloon) },
          name,
        );
        this.pickers.set(balloon, name);
      }
      return el("tr", {}, el("th", { scope: "row" }, name), ...cells);
    });
    const heads = Array.from({ length: allowed }, (_, shot) =>
      el("th", { scope: "col" }, `s${shot + 1}`),
    );
    const title =
      scores.length < total ? `Scores of ${scores.length} of ${grouped(total)} balloons` : "Scores";
    const table = el(
      "table",
      {},
      el("thead", {}, el("tr", {}, el("th", {}, title === "Scores" ? "Balloon" : "No."), ...heads)),
      el("tbody", {}, ...rows),
    );
    if (title !== "Scores") table.createCaption().textContent = title;
    this.element = el(
      "div.ts-scores",
      { tabindex: 0, role: "group", "aria-label": "Score table" },
      table,
    );
  }

  /** @param {number} landed shots @param {number[]} selected balloons */
  mark(landed, selected) {
    for (const [shot, cell] of this.chosen)
      cell.className = shot < landed ? "ts-earned" : "ts-planned";
    for (const [balloon, picker] of this.pickers)
      picker.ariaPressed = `${selected.includes(balloon)}`;
  }
}

const CODE = [
  "best(shot, left):",
  "  if none is left: return 0",
  "  if no shot is left: dead end",
  "  try each balloon alone",
  "  try the line through each pair",
  "  return max(points + best(…))",
];

export class Explorer {
  /**
   * @param {{options: any[], cleared: boolean}} explorer
   * @param {(option: any) => void} onPreview
   * @param {(aim: number[]) => void} onChoose
   */
  constructor({ options, cleared }, onPreview, onChoose) {
    const code = new Pseudocode(CODE);
    const preview = (/** @type {any} */ option) => {
      if (option) code.light(option.popped.length > 1 ? 4 : 3);
      else code.light(options.length ? 5 : cleared ? 1 : 2);
      onPreview(option);
    };
    const rows = options.map((option) => {
      const [show, hide] = [() => preview(option), () => preview(undefined)];
      const outcome = option.total < 0 ? "dead end" : `best ${grouped(option.total)}`;
      return el(
        `button.ts-option${option.best ? ".ts-best" : ""}`,
        {
          type: "button",
          onpointerenter: show,
          onfocus: show,
          onpointerleave: hide,
          onblur: hide,
          onclick: () => onChoose(option.aim),
        },
        el("span.ts-text", {}, `${option.best ? "★ " : ""}Pop ${option.name}`),
        el("span.ts-note", {}, ` +${grouped(option.points)} `),
        el("span.ts-outcome", {}, outcome),
      );
    });
    code.light(options.length ? 5 : cleared ? 1 : 2);
    this.elements = [
      code.element,
      el("div.ts-options", { role: "group", "aria-label": "Next shots" }, ...rows),
    ];
  }
}
