// The view of the sky: which room the camera is in, where it looks, and what is under a pixel.
import { unpack } from "../../player/dom.js";
import { between, Camera } from "./camera.js";
import { Labels } from "./labels.js";
import { bestView } from "./paint.js";
import {
  coordinatesOf,
  covers,
  crowdsOf,
  fitted,
  holds,
  layOut,
  lensedIn,
  placeIn,
} from "./pane.js";

/** @import { Pose } from "./camera.js" */
/** @import { Pane, Spot } from "./pane.js" */
/** @import { Branch, SkyTimeline } from "./types.js" */

/**
 * A camera in the case's own coordinates, which outlast the rooms of any one timeline. `centre`,
 * `unit` and `span` are those of the room that it was in.
 * @typedef {Pose & {centre: number[], unit: number, span: number[], adjusted: boolean}} Viewpoint
 */

const REACH_PIXELS = 14; // how far a finger may miss a small balloon
const SLACK = 0.12; // how far from fitted an edit may leave a camera that the user has not moved

export class Lookout {
  camera = new Camera();
  room = 0;
  /** @type {{pose: Pose, panes: Pane[], labels: Labels[]} | undefined} */
  #laidOut;
  /** @type {Branch | undefined} */
  #branch;

  /** @param {SkyTimeline} timeline @param {number[]} size */
  constructor(timeline, size) {
    /** @type {SkyTimeline} */
    this.timeline = timeline;
    this.size = size;
    this.points = unpack(timeline.points);
    this.poppedBy = unpack(timeline.poppedBy);
    this.camera.jump(this.home);
    this.camera.adjusted = false;
  }

  /** @returns {Pose} the view that fits the camera's room */
  get home() {
    const { timeline, room } = this;
    const lenses = lensedIn(timeline, room).length;
    return { ...timeline.eye, zoom: 1, pivot: timeline.rooms[room].pivot, lenses };
  }

  /** @returns {boolean} whether this is the view that the timeline opens with */
  get isHome() {
    /** @type {(pose: Pose) => number[]} */
    const parts = ({ turn, tilt, zoom, lenses, pivot }) => [turn, tilt, zoom, lenses, ...pivot];
    const [now, home] = [this.camera.goal, this.home].map(parts);
    return !this.room && now.every((part, i) => Math.abs(part - home[i]) < 1e-9);
  }

  /** @returns {Viewpoint} */
  get viewpoint() {
    const { goal, adjusted } = this.camera;
    const { centre, unit, span } = this.timeline.rooms[this.room];
    const pivot = goal.pivot.map((part, i) => centre[i] + part * unit);
    return { ...goal, pivot, distance: goal.distance * unit, centre, unit, span, adjusted };
  }

  /** Shows the same places at the same size, from the room that is most like the old one. */
  set viewpoint({ turn, tilt, centre, unit, span, adjusted, ...before }) {
    const { camera, timeline } = this;
    const unlike = timeline.rooms.map((room, index) =>
      !index || (adjusted && holds(room, centre)) ? Math.abs(Math.log(room.unit / unit)) : Infinity,
    );
    this.room = unlike.indexOf(Math.min(...unlike));
    camera.jump(adjusted ? { ...this.home, lenses: before.lenses } : this.home);
    const { room, frame, scale } = this.main;
    const zoom = (before.zoom * fitted(timeline, frame, span) * room.unit) / unit / scale;
    const pivot = placeIn(room, before.pivot);
    const off = Math.hypot(zoom - 1, ...pivot.map((part, i) => part - room.pivot[i]));
    const held = { zoom, pivot, distance: before.distance / room.unit };
    camera.jump({ turn, tilt, ...(adjusted || off < SLACK ? held : {}) });
    camera.adjusted = adjusted;
  }

  /** Shows these shots instead of the timeline's own. @param {Branch} branch */
  follow(branch) {
    if (branch === this.#branch) return;
    [this.#branch, this.#laidOut] = [branch, undefined];
    this.poppedBy = unpack(branch.poppedBy);
  }

  /** @returns {{panes: Pane[], labels: Labels[]}} */
  get laidOut() {
    const { timeline, points, room, size } = this;
    const { pose } = this.camera;
    if (this.#laidOut?.pose !== pose) {
      const rooms = timeline.rooms.map((each, i) => ({ ...each, ...this.#branch?.rooms[i] }));
      const shown = { ...timeline, ...this.#branch, rooms };
      const panes = layOut(shown, points, room, pose, size);
      this.#laidOut = { pose, panes, labels: panes.map((pane, index) => new Labels(pane, !index)) };
    }
    return this.#laidOut;
  }

  /** @returns {Pane} */
  get main() {
    return this.laidOut.panes[0];
  }

  /** @param {number[]} size */
  resize(size) {
    this.size = size;
    this.#laidOut = undefined;
  }

  /** @param {number} index of a room @param {Partial<Pose>} [view] there, if not the whole of it */
  flyTo(index, view = {}) {
    const [from, to] = [this.room, index].map((room) => this.timeline.rooms[room]);
    if (from !== to) {
      this.room = index;
      const zoom = Math.min(4, to.unit / from.unit);
      this.camera.jump({ zoom, pivot: zoom > 1 ? placeIn(to, from.centre) : to.pivot });
    }
    const { turn, tilt } = this.camera.goal;
    this.camera.glideTo({ ...this.home, turn, tilt, ...view });
  }

  fit() {
    this.flyTo(0, { turn: this.home.turn, tilt: this.home.tilt });
    this.camera.adjusted = false;
  }

  /** Toward a balloon, if one is given and is in this room.
   * @param {number} factor @param {number} [balloon] */
  zoom(factor, balloon) {
    const { zoom, pivot } = this.camera.goal;
    const spot = balloon === undefined ? undefined : this.main.find(balloon);
    this.camera.glideTo({ zoom: zoom * factor, pivot: spot?.place ?? pivot });
  }

  /** Faces a shot from the side, with its balloons filling the view. @param {number} shot */
  flyToShot(shot) {
    const index = this.timeline.shots[shot].room;
    const room = this.timeline.rooms[index];
    const poppedBy = unpack(this.timeline.poppedBy);
    const places = room.balloons
      .filter((balloon) => poppedBy[balloon] === shot)
      .map((balloon) => placeIn(room, coordinatesOf(this.points, balloon)));
    const [low, high] = [Math.min, Math.max].map((pick) =>
      [0, 1, 2].map((axis) => pick(...places.map((place) => place[axis]))),
    );
    const reach = Math.hypot(...high.map((part, i) => part - low[i])) / 2;
    const [start, end] = room.ends[shot];
    const turn = Math.atan2(start[0] - end[0], end[1] - start[1]);
    const zoom = Math.min(...room.span) / Math.max(0.25, 1.25 * reach);
    this.flyTo(index, { turn, tilt: this.home.tilt, zoom, pivot: between(low, high, 0.5) });
  }

  /** Moves only if the balloon cannot be made out already. @param {number} balloon */
  reveal(balloon) {
    const seen = this.spotOf(balloon);
    const point = coordinatesOf(this.points, balloon);
    if (seen && !seen[1].crowded) {
      const [pane, { x, y, radius, place }] = seen;
      if (pane === this.main && !covers(pane.frame, x, y, radius))
        this.camera.glideTo({ pivot: place });
    } else {
      this.flyTo(
        Math.max(
          0,
          this.timeline.rooms.findLastIndex((room) => holds(room, point)),
        ),
      );
    }
  }

  /** @param {number} balloon @returns {[Pane, Spot] | undefined} */
  spotOf(balloon) {
    return bestView(this.laidOut.panes, balloon);
  }

  /**
   * The balloon in front at this pixel, or else a close one, or else the crowd or lens there.
   * @param {number} x @param {number} y @param {(spot: Spot) => boolean} isWanted
   * @returns {{balloon?: number, room?: number}}
   */
  under(x, y, isWanted) {
    const pane = this.laidOut.panes.findLast(({ frame }) => covers(frame, x, y)) ?? this.main;
    const gap = (/** @type {Spot} */ spot) => Math.hypot(spot.x - x, spot.y - y) - spot.radius;
    const spots = pane.spots.filter(
      (spot) => !spot.crowded && isWanted(spot) && gap(spot) < REACH_PIXELS,
    );
    const found = spots.findLast((spot) => gap(spot) <= 0);
    if (found) return { balloon: found.balloon };
    const room = crowdsOf(this.timeline, pane.index).find((crowd) => {
      const [middleX, middleY, radius] = pane.circleOf(crowd);
      return Math.hypot(middleX - x, middleY - y) <= radius + 4;
    });
    if (room) return { room };
    if (spots.length) return { balloon: spots.reduce((a, b) => (gap(a) < gap(b) ? a : b)).balloon };
    return pane === this.main ? {} : { room: pane.index };
  }
}
