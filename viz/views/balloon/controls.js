// Buttons and keys: for the camera, for editing, and for firing by hand.
import { button, el, setText } from "../../player/dom.js";

/** @import { Player } from "../../player/player.js" */
/** @import { Lookout } from "./lookout.js" */
/** @import { Aiming, Option as Choice } from "./types.js" */

const [TURN, ZOOM] = [Math.PI / 8, 1.5];
// A ring around an upright, with an arrowhead on its near side.
const ORBIT =
  "M12 3v8M12 20v1.5M8 8.4C4.5 9 2.5 10.3 2.5 12c0 2.2 4.3 4 9.5 4s9.5-1.8 9.5-4c0-1.7-2-3-5.5-3.6M13 12.5 9.5 16l3.5 3.5";

export class CameraControls {
  /** @param {Player} player @param {(change: (lookout: Lookout) => void) => void} moveCamera */
  constructor(player, moveCamera) {
    /** @type {(change: (lookout: Lookout) => void) => () => void} */
    const move = (change) => () => moveCamera(change);
    /** @type {(turn: number) => () => void} */
    const orbitBy = (turn) =>
      move(({ camera }) => camera.glideTo({ turn: camera.goal.turn + turn }));
    const zoomIn = move((view) => view.zoom(ZOOM, player.selected.at(-1)));
    /** @type {Record<string, () => void>} */
    this.keys = {
      "[": orbitBy(TURN),
      "]": orbitBy(-TURN),
      "-": move((view) => view.zoom(1 / ZOOM)),
      "+": zoomIn,
      "=": zoomIn,
      0: move((view) => view.fit()),
    };
    const fly = move((view) => {
      const [kind, index] = this.places.value.split(" ");
      this.places.selectedIndex = 0;
      if (kind === "shot") view.flyToShot(Number(index));
      else view.flyTo(Number(index));
    });
    /** @type {HTMLSelectElement} */
    this.places = el("select.ts-places", { "aria-label": "Fly to", onchange: fly });
    const orbits = ["left", "right"].map((side, i) => {
      const orbit = button(`Orbit ${side}`, this.keys["[]"[i]], side);
      orbit.classList.add("ts-orbit", `ts-orbit-${side}`);
      orbit.innerHTML = `<svg viewBox="0 0 24 24" aria-hidden="true"><path d="${ORBIT}"/></svg>`;
      return orbit;
    });
    this.elements = [
      this.places,
      ...orbits,
      button("Zoom out", this.keys["-"], "−"),
      button("Zoom in", this.keys["+"], "+"),
      button("Fit", this.keys[0]),
    ];
  }

  /** @param {import("./types.js").SkyTimeline} timeline */
  load({ rooms, shots }) {
    this.places.replaceChildren(
      el("option", { hidden: true }, "Fly to…"),
      ...rooms.map((room, index) => new Option(room.name, `room ${index}`)),
      ...shots.map((_, shot) => new Option(`Shot ${shot + 1}`, `shot ${shot}`)),
    );
    this.places.disabled = rooms.length + shots.length === 1;
  }
}

export class EditControls {
  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    /** @type {(action: (point: number) => void) => () => void} */
    const onSelected = (action) => () => {
      const point = player.selected.at(-1);
      if (point !== undefined) action(point);
    };
    /** @type {Record<string, () => void>} */
    this.keys = {
      Delete: onSelected((point) => player.send({ type: "delete", point })),
      a: () => player.send({ type: "add" }),
    };
    this.keys.Backspace = this.keys.Delete;
    this.forOne = [..."xyz"].flatMap((name, axis) =>
      [-1, 1].map((step) => {
        const nudge = onSelected((point) =>
          player.send({ type: "nudge", point, by: [0, 0, 0].with(axis, step) }),
        );
        this.keys[step > 0 ? name : name.toUpperCase()] = nudge;
        return button(
          `${step > 0 ? "Increase" : "Decrease"} ${name}`,
          nudge,
          `${name} ${step > 0 ? "+" : "−"}`,
        );
      }),
    );
    this.forOne.push(button("Delete balloon", this.keys.Delete));
    const addOnce = (/** @type {MouseEvent} */ { detail }) => detail < 2 && this.keys.a();
    const add = el("button", { type: "button", onclick: addOnce }, "Add a balloon");
    this.elements = [...this.forOne, add];
  }

  show() {
    for (const control of this.forOne) control.disabled = !this.player.selected.length;
  }
}

/** The button over the sky that says what the shot being aimed would earn, and fires it. */
export class Trigger {
  /** @type {number[]} */
  aim = [];

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.words = el("span");
    this.element = el(
      "button.ts-fire",
      { type: "button", hidden: true, onclick: () => this.fire() },
      el("b", {}, "Fire"),
      this.words,
    );
  }

  /** @param {number[]} aim @param {number} step @returns {Choice | null | undefined} what Python says of it */
  show(aim, step) {
    const aside = /** @type {Partial<Aiming> | null} */ (this.player.show.aside);
    const shot =
      `${aside?.selected}` === `${this.player.selected}` ? aside?.shots?.[step] : undefined;
    this.aim = shot === null ? [] : aim;
    this.element.hidden = !this.aim.length;
    setText(this.words, shot ? ` ${shot.text} for ${shot.note}` : "");
    return shot;
  }

  fire() {
    if (!this.aim.length) return;
    this.player.act({ type: "move", move: this.aim });
    this.player.select(null);
    this.aim = [];
  }
}
