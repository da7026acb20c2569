// An orbit camera. Zoom narrows the view instead of moving closer, so nothing is ever behind it.
import { clamp, reducedMotion } from "../../../player/dom.js";

/**
 * `insets` is how many it leaves space for, so an edit that makes or ends a cluster moves nothing.
 * @typedef {{turn: number, tilt: number, zoom: number, pivot: number[], distance: number,
 *   insets: number}} Pose
 */

const [LOWEST, HIGHEST] = [0.02, 1.55];
const [LEAST_ZOOM, MOST_ZOOM] = [0.5, 200];
const [NEAREST, FARTHEST] = [3.2, 40]; // the nearest is clear of every corner, from any pivot
const GLIDE_MILLISECONDS = 450;

/** @param {{turn: number, tilt: number}} pose @returns {number[][]} right, down, toward the eye */
export function viewAxes({ turn, tilt }) {
  const [cos, sin, flat, up] = [Math.cos(turn), Math.sin(turn), Math.cos(tilt), Math.sin(tilt)];
  return [
    [-sin, cos, 0],
    [cos * up, sin * up, -flat],
    [cos * flat, sin * flat, up],
  ];
}

/** @param {number[]} from @param {number[]} to @param {number} part @returns {number[]} */
export const between = (from, to, part) => from.map((value, i) => value + (to[i] - value) * part);

export class Camera {
  /** @type {Pose} a new object whenever it changes */
  pose = { turn: 0, tilt: 0, zoom: 1, pivot: [0, 0, 0], distance: NEAREST, insets: 0 };
  /** Whether it has been moved since it was last fitted. */
  adjusted = false;
  /** @type {{from: Pose, to: Pose, began: number} | null} */
  glide = null;

  /** @returns {Pose} where it is, or is going */
  get goal() {
    return this.glide?.to ?? this.pose;
  }

  /** @param {Partial<Pose>} change */
  jump(change) {
    this.pose = clamped({ ...this.pose, ...change });
    this.glide = null;
    this.adjusted = true;
  }

  /** @param {Partial<Pose>} change */
  glideTo(change) {
    const to = clamped({ ...this.goal, ...change });
    if (reducedMotion.matches) return this.jump(to);
    const laps = Math.round((this.pose.turn - to.turn) / (2 * Math.PI));
    const from = { ...this.pose, turn: this.pose.turn - laps * 2 * Math.PI };
    this.glide = { from, to, began: performance.now() };
    this.adjusted = true;
  }

  advance() {
    if (!this.glide) return;
    const { from, to, began } = this.glide;
    const time = (performance.now() - began) / GLIDE_MILLISECONDS;
    if (time >= 1) return void ([this.pose, this.glide] = [to, null]);
    const part = 1 - (1 - time) ** 3;
    const [start, end] = [from, to].map((pose) => [pose.turn, pose.tilt, pose.distance]);
    const [turn, tilt, distance] = between(start, end, part);
    const zoom = from.zoom * (to.zoom / from.zoom) ** part;
    this.pose = { ...to, turn, tilt, zoom, pivot: between(from.pivot, to.pivot, part), distance };
  }

  /** @param {number} right @param {number} down in region units */
  pan(right, down) {
    const [across, downward] = viewAxes(this.pose);
    const pivot = this.pose.pivot.map((part, i) => part - across[i] * right - downward[i] * down);
    this.jump({ pivot });
  }

  /** Zooms about the point that is this far from the pivot, in region units.
   * @param {number} factor @param {number} right @param {number} down */
  zoomAt(factor, right, down) {
    const before = this.pose.zoom;
    this.jump({ zoom: before * factor });
    const slide = before / this.pose.zoom - 1;
    this.pan(right * slide, down * slide);
  }
}

/** @param {Pose} pose @returns {Pose} */
const clamped = ({ turn, tilt, zoom, pivot, distance, insets }) => ({
  turn,
  insets,
  tilt: clamp(tilt, LOWEST, HIGHEST),
  zoom: clamp(zoom, LEAST_ZOOM, MOST_ZOOM),
  pivot: pivot.map((part) => clamp(part, -1.2, 1.2)),
  distance: clamp(distance, NEAREST, FARTHEST),
});
