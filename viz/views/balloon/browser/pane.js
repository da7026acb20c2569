// Regions projected onto the stage: the one that the camera is in, and insets of its clusters.
import { viewAxes } from "./camera.js";

/** @import { Ints } from "../../../player/dom.js" */
/** @import { Pose } from "./camera.js" */
/** @import { ZoomRegion, BalloonTimeline } from "./types.js" */
/** @typedef {{x: number, y: number, width: number, height: number}} Rectangle */
/** A balloon as a pane shows it.
 * @typedef {{balloon: number, place: number[], x: number, y: number, radius: number,
 *   nearness: number, clustered: boolean, burst: number, dot: string}} Marker */

const GAP = 10;

export class Pane {
  /**
   * @param {BalloonTimeline} timeline @param {Ints} points @param {number} index of the region
   * @param {Pose} pose @param {Rectangle} frame @param {number} fit pixels to a unit, unzoomed
   */
  constructor(timeline, points, index, pose, frame, fit) {
    this.timeline = timeline;
    this.points = points;
    this.index = index;
    this.region = timeline.regions[index];
    this.pose = pose;
    this.frame = frame;
    this.scale = fit * pose.zoom;
    this.centre = [frame.x + frame.width / 2, frame.y + frame.height / 2];
    this.axes = viewAxes(pose);
    // Balloons grow more slowly than the space between them, so that zooming parts them.
    this.balloonScale = fit * Math.min(pose.zoom ** 0.5, 0.1 / this.region.radius);
    const { balloons, radii, dots } = this.region;
    const { ends, bursts } = timeline.paths[index];
    this.ends = ends;
    /** @type {Marker[]} the farthest first */
    this.markers = balloons
      .map((balloon, i) => this.marker(balloon, radii[i], bursts[i], dots[i]))
      .sort((a, b) => a.nearness - b.nearness);
    this.byBalloon = new Map(this.markers.map((marker) => [marker.balloon, marker]));
  }

  /** @param {number} balloon @param {number} size @param {number} burst
   * @param {string} dot @returns {Marker} */
  marker(balloon, size, burst, dot) {
    const place = placeIn(this.region, coordinatesOf(this.points, balloon));
    const [x, y, nearness] = this.pixel(place);
    const radius = size
      ? Math.max(this.region.leastRadius, size * this.balloonScale * nearness)
      : this.timeline.style.clusteredRadius;
    return { balloon, place, x, y, radius, nearness, clustered: !size, burst, dot };
  }

  /** A balloon of this region, even one that the sample leaves out.
   * @param {number} balloon @returns {Marker | undefined} */
  find(balloon) {
    const drawn = this.byBalloon.get(balloon);
    if (drawn || !holds(this.region, coordinatesOf(this.points, balloon))) return drawn;
    return this.marker(balloon, this.region.radius, Infinity, "");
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

  /** Two pixels on the line through two balloons, which may both be far outside the region.
   * @param {number[]} aim @returns {number[][]} */
  sightLine(aim) {
    const [first, second] = aim.map((balloon) =>
      placeIn(this.region, coordinatesOf(this.points, balloon)),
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
    return this.region.half.map((half, axis) => (this.axes[2][axis] > 0 ? -half : half));
  }

  /** @param {number} index of a region inside this one @returns {number[]} its x, y and radius */
  circleOf(index) {
    const { centre, unit, reach } = this.timeline.regions[index];
    const [x, y, nearness] = this.pixel(placeIn(this.region, centre));
    return [x, y, ((reach * unit) / this.region.unit) * this.scale * nearness + 10];
  }
}

/** @param {Ints} points @param {number} balloon @returns {number[]} */
export const coordinatesOf = (points, balloon) => [0, 1, 2].map((i) => points[3 * balloon + i]);

/** @param {ZoomRegion} region @param {number[]} point @returns {number[]} */
export const placeIn = (region, point) =>
  point.map((part, i) => (part - region.centre[i]) / region.unit);

/** @param {ZoomRegion} region @param {number[]} point @returns {boolean} */
export const holds = (region, point) =>
  placeIn(region, point).every((part, i) => Math.abs(part) <= region.half[i]);

/** @param {Rectangle} frame @param {number} x @param {number} y
 * @param {number} [margin] @returns {boolean} */
export const covers = (frame, x, y, margin = 0) =>
  Math.abs(x - frame.x - frame.width / 2) <= frame.width / 2 - margin &&
  Math.abs(y - frame.y - frame.height / 2) <= frame.height / 2 - margin;

/** @param {BalloonTimeline} timeline @param {number} index
 * @returns {number[]} the regions just inside it */
export const clustersOf = (timeline, index) =>
  timeline.regions.flatMap((region, inner) => (region.parent === index ? [inner] : []));

/**
 * @param {BalloonTimeline} timeline @param {Ints} points
 * @param {number} index of the camera's region
 * @param {Pose} pose @param {number[]} size
 * @returns {Pane[]} that region, then an inset for each of its largest clusters, down the right
 */
export function layOut(timeline, points, index, pose, [width, height]) {
  const { regions } = timeline;
  const clusters = clustersOf(timeline, index).slice(0, timeline.style.mostInsets);
  const count = clusters.length;
  const insetSize = (/** @type {number} */ insets) => {
    const tall = Math.min(0.45 * width, (height - GAP) / insets - GAP);
    return [Math.min(0.4 * width, 1.25 * tall), tall];
  };
  const [wide, tall] = insetSize(count);
  const reserved = pose.insets && insetSize(pose.insets)[0] + GAP;
  const frame = { x: 0, y: 0, width: width - reserved, height };
  const top = (height - count * (tall + GAP) + GAP) / 2;
  const insets = clusters.map((cluster, row) => {
    const card = { x: width - wide - GAP, y: top + row * (tall + GAP), width: wide, height: tall };
    const size = Math.min(wide, tall) / 2 - 17;
    const { reach, radius } = regions[cluster];
    const facing = { ...pose, zoom: 1, pivot: [0, 0, 0], distance: timeline.eye.distance };
    return new Pane(timeline, points, cluster, facing, card, Math.max(1, size) / (reach + radius));
  });
  const fit = fitted(timeline, frame, regions[index].span);
  return [new Pane(timeline, points, index, pose, frame, fit), ...insets];
}

/** @param {BalloonTimeline} timeline @param {Rectangle} frame @param {number[]} span across and up
 * @returns {number} the pixels to a unit at which that span fills the frame */
export const fitted = ({ style }, { width, height }, span) =>
  Math.min(...[width, height].map((side, i) => Math.max(1, side / 2 - style.margin[i]) / span[i]));
