// Buttons and keys: for the camera, for editing, and for firing by hand.
import { button, el, iconButton, setText } from "../../../player/dom.js";
import { _ } from "../../../player/i18n.js";

/** @import { Player } from "../../../player/player.js" */
/** @import { Viewport } from "./viewport.js" */
/** @import { AimedShot, Aiming } from "./types.js" */

const [TURN, ZOOM] = [Math.PI / 8, 1.5];
// A ring around an upright, with an arrowhead on its near side.
const ORBIT =
  "M12 3v8M12 20v1.5M8 8.4C4.5 9 2.5 10.3 2.5 12c0 2.2 4.3 4 9.5 4s9.5-1.8 9.5-4c0-1.7-2-3-5.5-3.6M13 12.5 9.5 16l3.5 3.5";

export class CameraControls {
  /** @param {Player} player @param {(change: (viewport: Viewport) => void) => void} moveCamera */
  constructor(player, moveCamera) {
    /** @type {(change: (viewport: Viewport) => void) => () => void} */
    const move = (change) => () => moveCamera(change);
    /** @type {(turn: number) => () => void} */
    const orbitBy = (turn) =>
      move(({ camera }) => camera.glideTo({ turn: camera.goal.turn + turn }));
    const zoomIn = move((viewport) => viewport.zoom(ZOOM, player.selected.at(-1)));
    /** @type {Record<string, () => void>} */
    this.keys = {
      "[": orbitBy(TURN),
      "]": orbitBy(-TURN),
      "-": move((viewport) => viewport.zoom(1 / ZOOM)),
      "+": zoomIn,
      "=": zoomIn,
      0: move((viewport) => viewport.fit()),
    };
    const fly = move((viewport) => {
      const [kind, index] = this.places.value.split(" ");
      this.places.selectedIndex = 0;
      if (kind === "shot") viewport.flyToShot(Number(index));
      else viewport.flyTo(Number(index));
    });
    /** @type {HTMLSelectElement} */
    this.places = el("select.ts-places", { "aria-label": _("Fly to"), onchange: fly });
    const left = iconButton(_("Orbit left"), this.keys["["], ORBIT);
    const right = iconButton(_("Orbit right"), this.keys["]"], ORBIT);
    left.className = "ts-orbit";
    right.className = "ts-orbit ts-orbit-right";
    this.elements = [
      this.places,
      left,
      right,
      button(_("Zoom out"), this.keys["-"], "−"),
      button(_("Zoom in"), this.keys["+"], "+"),
      button(_("Fit"), this.keys[0]),
    ];
  }

  /** @param {import("./types.js").BalloonTimeline} timeline */
  load({ regions, shots }) {
    this.places.replaceChildren(
      el("option", { hidden: true }, _("Fly to…")),
      ...regions.map((region, index) => new Option(region.name, `region ${index}`)),
      ...shots.map((shot, index) => new Option(shot.name, `shot ${index}`)),
    );
    this.places.disabled = regions.length + shots.length === 1;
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
    this.forSelected = [..."xyz"].flatMap((name, axis) =>
      [-1, 1].map((step) => {
        const nudge = onSelected((point) =>
          player.send({ type: "nudge", point, by: [0, 0, 0].with(axis, step) }),
        );
        this.keys[step > 0 ? name : name.toUpperCase()] = nudge;
        if (step > 0) return button(_("Increase {axis}", { axis: name }), nudge, `${name} +`);
        return button(_("Decrease {axis}", { axis: name }), nudge, `${name} −`);
      }),
    );
    this.forSelected.push(button(_("Delete balloon"), this.keys.Delete));
    const addOnce = (/** @type {MouseEvent} */ { detail }) => detail < 2 && this.keys.a();
    const add = el("button", { type: "button", onclick: addOnce }, _("Add a balloon"));
    this.elements = [...this.forSelected, add];
  }

  show() {
    for (const control of this.forSelected) control.disabled = !this.player.selected.length;
  }
}

/** The button over the scene that says what the shot being aimed would earn, and fires it. */
export class FireButton {
  /** @type {number[]} */
  aim = [];

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.words = el("span");
    this.element = el(
      "button.ts-fire",
      { type: "button", hidden: true, onclick: () => this.fire() },
      el("b", {}, _("Fire")),
      this.words,
    );
  }

  /** @param {number[]} aim @param {number} step
   * @returns {AimedShot | null | undefined} what Python says of it */
  show(aim, step) {
    const facts = /** @type {Partial<Aiming> | null} */ (this.player.show.facts);
    const shot =
      `${facts?.selected}` === `${this.player.selected}` ? facts?.shots?.[step] : undefined;
    this.aim = shot === null ? [] : aim;
    this.element.hidden = !this.aim.length;
    setText(this.words, shot ? ` ${shot.text}` : "");
    return shot;
  }

  fire() {
    if (!this.aim.length) return;
    this.player.act({ type: "move", move: this.aim });
    this.player.select(null);
    this.aim = [];
  }
}
