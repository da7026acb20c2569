// Rooms as they fall on the stage: the one that the camera is in, and lenses on its crowds.
import { viewAxes } from "./camera.js";

/** @import { Pose } from "./camera.js" */
/** @import { Room, SkyTimeline } from "./types.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Rectangle */
/** @typedef {{balloon: number, place: number[], x: number, y: number, radius: number,
 *   nearness: number, crowded: boolean, burst: number, mark: string}} Spot */

const GAP = 10;

export class Pane {
  /**
   * @param {SkyTimeline} timeline @param {Ints} points @param {number} index of the room
   * @param {Pose} pose @param {Rectangle} frame @param {number} fit pixels to a unit, unzoomed
   */
  constructor(timeline, points, index, pose, frame, fit) {
    this.timeline = timeline;
    this.points = points;
    this.index = index;
    this.room = timeline.rooms[index];
    this.pose = pose;
    this.frame = frame;
    this.scale = fit * pose.zoom;
    this.centre = [frame.x + frame.width / 2, frame.y + frame.height / 2];
    this.axes = viewAxes(pose);
    // Balloons grow more slowly than the space between them, so that zooming parts them.
    this.balloonScale = fit * Math.min(pose.zoom ** 0.5, 0.1 / this.room.radius);
    const { balloons, radii, bursts, marks } = this.room;
    /** @type {Spot[]} the farthest first */
    this.spots = balloons
      .map((balloon, i) => this.spot(balloon, radii[i], bursts[i], marks[i]))
      .sort((a, b) => a.nearness - b.nearness);
    this.byBalloon = new Map(this.spots.map((spot) => [spot.balloon, spot]));
  }

  /** @param {number} balloon @param {number} size @param {number} burst @param {string} mark @returns {Spot} */
  spot(balloon, size, burst, mark) {
    const place = placeIn(this.room, coordinatesOf(this.points, balloon));
    const [x, y, nearness] = this.pixel(place);
    const radius = size
      ? Math.max(this.room.leastPixels, size * this.balloonScale * nearness)
      : this.timeline.look.crowdPixels;
    return { balloon, place, x, y, radius, nearness, crowded: !size, burst, mark };
  }

  /** A balloon of this room, even one that the sample leaves out.
   * @param {number} balloon @returns {Spot | undefined} */
  find(balloon) {
    const drawn = this.byBalloon.get(balloon);
    if (drawn || !holds(this.room, coordinatesOf(this.points, balloon))) return drawn;
    return this.spot(balloon, this.room.radius, Infinity, "");
  }

  /** @param {number[]} place @returns {number[]} x, y, and how much nearness enlarges */
  pixel(place) {
    const { pivot, distance } = this.pose;
    const [x, y, z] = [place[0] - pivot[0], place[1] - pivot[1], place[2] - pivot[2]];
    const [right, down, toward] = this.axes.map((axis) => axis[0] * x + axis[1] * y + axis[2] * z);
    const nearness = distance / (distance - toward);
    const scale = this.scale * nearness;
    return [this.centre[0] + right * scale, this.centre[1] + down * scale, nearness];
  }

  /** Two pixels on the line through two balloons, which may both be far outside the room.
   * @param {number[]} aim @returns {number[][]} */
  sightLine(aim) {
    const [first, second] = aim.map((balloon) =>
      placeIn(this.room, coordinatesOf(this.points, balloon)),
    );
    const length = Math.hypot(...second.map((part, i) => part - first[i]));
    const way = second.map((part, i) => (part - first[i]) / length);
    const nearest = -way.reduce((sum, part, i) => sum + part * first[i], 0);
    const middle = first.map((part, i) => part + way[i] * nearest);
    if (Math.hypot(...middle) > 1) return [];
    return [-1.1, 1.1].map((along) => this.pixel(middle.map((part, i) => part + way[i] * along)));
  }

  /** @returns {number[]} the corner where the floor meets the two walls that are behind */
  get farCorner() {
    return this.room.half.map((half, axis) => (this.axes[2][axis] > 0 ? -half : half));
  }

  /** @param {number} index of a room inside this one @returns {number[]} its x, y and radius */
  circleOf(index) {
    const { centre, unit, reach } = this.timeline.rooms[index];
    const [x, y, nearness] = this.pixel(placeIn(this.room, centre));
    return [x, y, ((reach * unit) / this.room.unit) * this.scale * nearness + 10];
  }
}

/** @typedef {import("../../player/dom.js").Ints} Ints */

/** @param {Ints} points @param {number} balloon @returns {number[]} */
export const coordinatesOf = (points, balloon) => [0, 1, 2].map((i) => points[3 * balloon + i]);

/** @param {Room} room @param {number[]} point @returns {number[]} */
export const placeIn = (room, point) => point.map((part, i) => (part - room.centre[i]) / room.unit);

/** @param {Room} room @param {number[]} point @returns {boolean} */
export const holds = (room, point) =>
  placeIn(room, point).every((part, i) => Math.abs(part) <= room.half[i]);

/** @param {Rectangle} frame @param {number} x @param {number} y @param {number} [margin] @returns {boolean} */
export const covers = (frame, x, y, margin = 0) =>
  Math.abs(x - frame.x - frame.width / 2) <= frame.width / 2 - margin &&
  Math.abs(y - frame.y - frame.height / 2) <= frame.height / 2 - margin;

/** @param {SkyTimeline} timeline @param {number} index @returns {number[]} the rooms just inside it */
export const crowdsOf = (timeline, index) =>
  timeline.rooms.flatMap((room, inner) => (room.parent === index ? [inner] : []));

/** @param {SkyTimeline} timeline @param {number} index @returns {number[]} those that get a lens */
export const lensedIn = (timeline, index) =>
  crowdsOf(timeline, index).slice(0, timeline.look.mostLenses);

/**
 * @param {SkyTimeline} timeline @param {Ints} points @param {number} index of the camera's room
 * @param {Pose} pose @param {number[]} size
 * @returns {Pane[]} that room, then a lens for each of its largest crowds, down the right side
 */
export function layOut(timeline, points, index, pose, [width, height]) {
  const { rooms } = timeline;
  const crowds = lensedIn(timeline, index);
  const count = crowds.length;
  const lensSize = (/** @type {number} */ lenses) => {
    const tall = Math.min(0.45 * width, (height - GAP) / lenses - GAP);
    return [Math.min(0.4 * width, 1.25 * tall), tall];
  };
  const [wide, tall] = lensSize(count);
  const spared = pose.lenses && lensSize(pose.lenses)[0] + GAP;
  const frame = { x: 0, y: 0, width: width - spared, height };
  const top = (height - count * (tall + GAP) + GAP) / 2;
  const lenses = crowds.map((crowd, row) => {
    const card = { x: width - wide - GAP, y: top + row * (tall + GAP), width: wide, height: tall };
    const size = Math.min(wide, tall) / 2 - 17;
    const { reach, radius } = rooms[crowd];
    const facing = { ...pose, zoom: 1, pivot: [0, 0, 0], distance: timeline.eye.distance };
    return new Pane(timeline, points, crowd, facing, card, Math.max(1, size) / (reach + radius));
  });
  const fit = fitted(timeline, frame, rooms[index].span);
  return [new Pane(timeline, points, index, pose, frame, fit), ...lenses];
}

/** @param {SkyTimeline} timeline @param {Rectangle} frame @param {number[]} span across and up
 * @returns {number} the pixels to a unit at which that span fills the frame */
export const fitted = ({ look }, { width, height }, span) =>
  Math.min(...[width, height].map((side, i) => Math.max(1, side / 2 - look.margin[i]) / span[i]));
