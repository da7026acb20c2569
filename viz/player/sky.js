// The Balloon scene.
import { button, clamp, counted, el, grouped, setText } from "./dom.js";
import { Explorer, ScoreTable } from "./sky_panels.js";
import { Plot } from "./sky_plot.js";

const FLIGHT = 0.55; // the part of a shot in which its line crosses the scene
const FRAMES = 24; // for each shot; every one costs a Plotly redraw
const [WAITING, SELECTED, MISSED] = ["#d5deee", "#7df0ff", "#ff6b6b"];
const ADVICE = {
  edit: "Click a balloon to edit it in the sidebar. Click a second to add one on their line.",
  play: "Pick two balloons to shoot their line, or one and then “Pop it alone”.",
  explain: "Point at a next shot to preview it. Click it to go down that branch.",
};

export class Sky {
  /** @param {import("./player.js").Player} player */
  constructor(player) {
    Object.assign(this, { player, picked: [], secondsPerStep: 1.5 });
    const plot = (this.plot = new Plot(player.stage, (balloon) => this.pick(balloon)));
    this.tally = el("div.ts-tally", { "data-testid": "score" });
    this.notes = el("div.ts-notes");
    player.stage.append(this.tally, this.notes);
    player.element.append(
      el(
        "div.ts-lens",
        {},
        button("Orbit left", () => plot.turn(-0.35), "↶"),
        button("Orbit right", () => plot.turn(0.35), "↷"),
        button("Zoom out", () => plot.turn(0, 1.25), "−"),
        button("Zoom in", () => plot.turn(0, 0.8), "+"),
        button("Fit", () => plot.look(plot.home)),
      ),
    );
  }

  /** @param {import("./player.js").Show} show @returns {HTMLElement[]} */
  tools(show) {
    this.picked = [];
    this.alone = button("Pop it alone", () => this.fire([this.picked[0], this.picked[0]]));
    return show.mode === "play" ? [this.alone] : [];
  }

  /** @param {import("./player.js").Show} show @param {boolean} fresh whether it is another case */
  load({ timeline, mode, plotly }, fresh) {
    Object.assign(this, { timeline, picked: [], preview: undefined });
    this.steps = this.items = timeline.shots.length;
    this.secondsPerStep = clamp(8 / this.steps, 0.6, 1.5);
    this.plot.load(timeline.figure, fresh, plotly);
    const { panel } = this.player;
    const hadFocus = panel.contains(document.activeElement);
    if (timeline.explorer) {
      const onPreview = (/** @type {any} */ option) => (
        (this.preview = option),
        this.player.redraw()
      );
      const descend = (/** @type {number[]} */ move) =>
        this.player.send({ type: "move", move, after: this.steps });
      this.table = undefined;
      panel.replaceChildren(...new Explorer(timeline.explorer, onPreview, descend).elements);
    } else {
      this.table = new ScoreTable(
        timeline,
        mode === "edit" || mode === "play" ? (balloon) => this.pick(balloon) : null,
      );
      panel.replaceChildren(this.table.element);
    }
    if (hadFocus)
      (panel.querySelector("button") ?? this.player.element).focus({ preventScroll: true });
    const notes = timeline.members.length > 1 ? ["Whole scene", "Close-up"] : [];
    if (timeline.balloons.length < timeline.total) {
      notes.push(
        `A sample of ${grouped(timeline.balloons.length)} of the ${counted(timeline.total, "balloon")}`,
      );
    }
    this.notes.replaceChildren(...notes.map((note) => el("span", {}, note)));
  }

  /** @param {number} balloon */
  pick(balloon) {
    const { mode } = this.player.show;
    if (mode === "edit") this.player.send({ type: "select", balloon });
    if (mode !== "play") return;
    if (this.picked.length && this.picked[0] !== balloon)
      return this.fire([this.picked[0], balloon]);
    this.picked = this.picked.length ? [] : [balloon];
    this.player.redraw();
  }

  /** @param {number[]} move */
  fire(move) {
    this.picked = [];
    this.player.act({ type: "move", move });
    this.player.redraw();
  }

  /** @param {number} shot @returns {string} */
  colour(shot) {
    return this.timeline.palette[shot % this.timeline.palette.length];
  }

  /** @param {number} index @returns {import("./list.js").Item} */
  item(index) {
    const { pops, points } = this.timeline.shots[index];
    const bad = this.timeline.fault?.step === index;
    return { text: pops, note: `+${grouped(points)}`, colour: this.colour(index), bad };
  }

  /** @param {number} move @param {boolean} finished @returns {string} */
  caption(move, finished) {
    const { shots, total, allowed, left } = this.timeline;
    if (move < 0) {
      const advice =
        ADVICE[this.player.show.mode] ?? (shots.length ? "Press play, and drag to orbit." : "");
      return `${counted(total, "balloon")}, ${counted(allowed, "shot")}. ${advice}`;
    }
    const cleared = shots.reduce((sum, shot) => sum + shot.count, 0) === total;
    const ending = !finished ? "" : cleared ? " All popped." : ` Left: ${left}.`;
    return `Shot ${move + 1} pops ${shots[move].pops} for ${counted(shots[move].points, "point")}.${ending}`;
  }

  /** @param {number} exact position */
  draw(exact) {
    const { timeline, preview } = this;
    const { show } = this.player;
    const position = Math.floor(exact * FRAMES) / FRAMES;
    const landed = Math.floor(position + 1 - FLIGHT);
    const selected =
      preview?.popped ?? (this.picked.length ? this.picked : (show.hint ?? show.selected ?? []));
    this.alone.disabled = !this.picked.length;
    this.table?.mark(landed, selected);
    const sum = (/** @type {string} */ field) =>
      grouped(timeline.shots.slice(0, landed).reduce((total, shot) => total + shot[field], 0));
    setText(this.tally, timeline.hopeless ? `Popped ${sum("count")}` : `Score ${sum("points")}`);
    const styles = timeline.members.flatMap((members, view) => [
      this.balloonStyle(timeline.figure.data[view * (this.steps + 2)], members, position, selected),
      ...timeline.shots.map((shot, index) =>
        this.shotStyle(shot.ends[view], index, position - index),
      ),
      lineStyle(preview?.ends[view], 1, { color: SELECTED, width: 4 }),
    ]);
    const labels = timeline.members.map((_, view) =>
      timeline.shots.slice(0, landed).flatMap((shot, index) => this.label(shot.ends[view], index)),
    );
    this.plot.paint({ styles, labels });
  }

  /** @param {any} trace @param {number[]} members @param {number} position @param {number[]} selected @returns {object} */
  balloonStyle(trace, members, position, selected) {
    const { poppedBy, balloons } = this.timeline;
    const over = position === this.steps && this.steps > 0 && !this.player.show.byHand;
    const looks = members.map((member) => {
      const shot = poppedBy[member];
      const progress = shot < 0 ? 0 : position - shot;
      if (selected.includes(balloons[member])) return [SELECTED, 1.3];
      if (progress >= 1) return [this.colour(shot), 0.55];
      if (progress > 0) return [this.colour(shot), 1 + Math.max(0, progress - FLIGHT) * 1.5];
      return [over ? MISSED : WAITING, 1];
    });
    const size = looks.map(([, factor], i) => Math.max(4, trace.marker.size[i] * factor));
    return { marker: { ...trace.marker, size, color: looks.map(([colour]) => colour) } };
  }

  /** @param {number[][] | null} ends @param {number} shot @param {number} progress @returns {object} */
  shotStyle(ends, shot, progress) {
    const color = this.colour(shot);
    if (progress <= 0) return { ...lineStyle(ends, 1, { color, width: 3 }), opacity: 0.55 };
    const line = { color, width: progress <= 1 ? 7 : 4 };
    return { ...lineStyle(ends, Math.min(1, progress / FLIGHT), line), name: `Shot ${shot + 1}` };
  }

  /** @param {number[][] | null} ends @param {number} shot @returns {object[]} its number, where it leaves */
  label(ends, shot) {
    if (!ends) return [];
    const [x, y, z] = ends[1];
    const text = this.steps > 6 ? `${shot + 1}` : `Shot ${shot + 1}`;
    const look = {
      showarrow: false,
      bgcolor: this.colour(shot),
      font: { color: "#15201d", size: 11 },
    };
    return [{ x, y, z, text, yshift: -13, ...look }];
  }
}

/** @param {number[][] | null | undefined} ends @param {number} part drawn @param {object} line @returns {object} */
function lineStyle(ends, part, line) {
  if (!ends) return { visible: false };
  const [x, y, z] = ends[0].map((from, axis) => [from, from + (ends[1][axis] - from) * part]);
  return { x, y, z, line };
}
