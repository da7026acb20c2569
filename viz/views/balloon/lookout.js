// The view of the sky: which room the camera is in, where it looks, and what is under a pixel.
import { unpack } from "../../player/dom.js";
import { between, Camera } from "./camera.js";
import { Labels } from "./labels.js";
import { bestView } from "./paint.js";
import { coordinatesOf, covers, crowdsOf, holds, layOut, placeIn } from "./pane.js";

/** @import { Pose } from "./camera.js" */
/** @import { Pane, Spot } from "./pane.js" */
/** @import { SkyTimeline } from "./types.js" */

const REACH_PIXELS = 14; // how far a finger may miss a small balloon

export class Lookout {
  /** @type {{pose: Pose, panes: Pane[], labels: Labels[]} | undefined} */
  #laidOut;

  /** @param {SkyTimeline} timeline @param {number[]} size @param {Lookout} [earlier] of the same case, before an edit */
  constructor(timeline, size, earlier) {
    /** @type {SkyTimeline} */
    this.timeline = timeline;
    this.size = size;
    this.points = unpack(timeline.points);
    this.poppedBy = unpack(timeline.poppedBy);
    /** @type {Camera} */
    this.camera = earlier?.camera ?? new Camera();
    this.room = 0;
    if (!earlier) {
      this.camera.jump(this.home);
    } else if (earlier.room) {
      const { centre, unit } = earlier.timeline.rooms[earlier.room];
      const same = timeline.rooms.findLastIndex(
        (room) => room.unit > unit / 3 && holds(room, centre),
      );
      this.room = Math.max(0, same);
    }
  }

  /** @returns {Pose} the view that fits the camera's room */
  get home() {
    const { turn, tilt } = this.timeline.eye;
    return { turn, tilt, zoom: 1, pivot: this.timeline.rooms[this.room].pivot };
  }

  /** @returns {{panes: Pane[], labels: Labels[]}} */
  get laidOut() {
    const { timeline, points, room, size } = this;
    const { pose } = this.camera;
    if (this.#laidOut?.pose !== pose) {
      const panes = layOut(timeline, points, room, pose, size[0], size[1]);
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
    this.camera.glideTo({ zoom: 1, pivot: to.pivot, ...view });
  }

  fit() {
    this.flyTo(0, { turn: this.home.turn, tilt: this.home.tilt });
  }

  /** Faces a shot from the side, with its balloons filling the view. @param {number} shot */
  flyToShot(shot) {
    const index = this.timeline.shots[shot].room;
    const room = this.timeline.rooms[index];
    const places = room.balloons
      .filter((balloon) => this.poppedBy[balloon] === shot)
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
