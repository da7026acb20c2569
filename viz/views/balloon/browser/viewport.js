// The viewport: which region the camera is in, where it points, and what is under a pixel.
import { unpack } from "../../../player/dom.js";
import { between, Camera } from "./camera.js";
import { Labels } from "./labels.js";
import { bestView } from "./painter.js";
import { coordinatesOf, covers, clustersOf, fitted, holds, layOut, placeIn } from "./pane.js";

/** @import { Pose } from "./camera.js" */
/** @import { Pane, Marker } from "./pane.js" */
/** @import { Branch, BalloonTimeline } from "./types.js" */

/**
 * A camera in the case's own coordinates, which outlast the regions of any one timeline. `centre`,
 * `unit` and `span` are those of the region that it was in. The tab's storage keeps it, with
 * `insets` under the key `lenses`.
 * @typedef {Omit<Pose, "insets"> & {centre: number[], unit: number, span: number[],
 *   adjusted: boolean, lenses: number}} SavedCamera
 */

const REACH_PIXELS = 14; // how far a finger may miss a small balloon
const MOST_DRIFT = 0.12; // how far from fitted an edit may leave a camera that is untouched

export class Viewport {
  camera = new Camera();
  region = 0;
  /** @type {{pose: Pose, panes: Pane[], labels: Labels[]} | undefined} */
  #laidOut;
  /** @type {Branch | undefined} */
  #branch;

  /** @param {BalloonTimeline} timeline @param {number[]} size */
  constructor(timeline, size) {
    /** @type {BalloonTimeline} */
    this.timeline = timeline;
    this.size = size;
    this.points = unpack(timeline.points);
    this.poppedBy = unpack(timeline.poppedBy);
    this.camera.jump(this.home);
    this.camera.adjusted = false;
  }

  /** @returns {Pose} the view that fits the camera's region */
  get home() {
    const { timeline, region } = this;
    const insets = Math.min(clustersOf(timeline, region).length, timeline.style.mostInsets);
    return { ...timeline.eye, zoom: 1, pivot: timeline.regions[region].pivot, insets };
  }

  /** @returns {boolean} whether this is the view that the timeline opens with */
  get isHome() {
    /** @type {(pose: Pose) => number[]} */
    const parts = ({ turn, tilt, zoom, insets, pivot }) => [turn, tilt, zoom, insets, ...pivot];
    const [now, home] = [this.camera.goal, this.home].map(parts);
    return !this.region && now.every((part, i) => Math.abs(part - home[i]) < 1e-9);
  }

  /** @returns {SavedCamera} */
  get saved() {
    const { adjusted } = this.camera;
    const { insets: lenses, ...goal } = this.camera.goal;
    const { centre, unit, span } = this.timeline.regions[this.region];
    const pivot = goal.pivot.map((part, i) => centre[i] + part * unit);
    const distance = goal.distance * unit;
    return { ...goal, pivot, distance, centre, unit, span, adjusted, lenses };
  }

  /** Shows the same places at the same size, from the region that is most like the old one. */
  set saved({ turn, tilt, centre, unit, span, adjusted, ...before }) {
    const { camera, timeline } = this;
    const differences = timeline.regions.map((region, index) =>
      !index || (adjusted && holds(region, centre))
        ? Math.abs(Math.log(region.unit / unit))
        : Infinity,
    );
    this.region = differences.indexOf(Math.min(...differences));
    camera.jump(adjusted ? { ...this.home, insets: before.lenses } : this.home);
    const { region, frame, scale } = this.main;
    const zoom = (before.zoom * fitted(timeline, frame, span) * region.unit) / unit / scale;
    const pivot = placeIn(region, before.pivot);
    const drift = Math.hypot(zoom - 1, ...pivot.map((part, i) => part - region.pivot[i]));
    const held = { zoom, pivot, distance: before.distance / region.unit };
    camera.jump({ turn, tilt, ...(adjusted || drift < MOST_DRIFT ? held : {}) });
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
    const { timeline, points, region, size } = this;
    const { pose } = this.camera;
    if (this.#laidOut?.pose !== pose) {
      const panes = layOut({ ...timeline, ...this.#branch }, points, region, pose, size);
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

  /** @param {number} index of a region
   * @param {Partial<Pose>} [view] there, if not the whole of it */
  flyTo(index, view = {}) {
    const [from, to] = [this.region, index].map((region) => this.timeline.regions[region]);
    if (from !== to) {
      this.region = index;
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

  /** Zooms, toward a balloon if one is given and is in this region.
   * @param {number} factor @param {number} [balloon] */
  zoom(factor, balloon) {
    const { zoom, pivot } = this.camera.goal;
    const marker = balloon === undefined ? undefined : this.main.find(balloon);
    this.camera.glideTo({ zoom: zoom * factor, pivot: marker?.place ?? pivot });
  }

  /** Faces a shot from the side, with its balloons filling the view. @param {number} shot */
  flyToShot(shot) {
    const index = this.timeline.shots[shot].region;
    const region = this.timeline.regions[index];
    const poppedBy = unpack(this.timeline.poppedBy);
    const places = region.balloons
      .filter((balloon) => poppedBy[balloon] === shot)
      .map((balloon) => placeIn(region, coordinatesOf(this.points, balloon)));
    const [low, high] = [Math.min, Math.max].map((pick) =>
      [0, 1, 2].map((axis) => pick(...places.map((place) => place[axis]))),
    );
    const reach = Math.hypot(...high.map((part, i) => part - low[i])) / 2;
    const [start, end] = this.timeline.paths[index].ends[shot];
    const turn = Math.atan2(start[0] - end[0], end[1] - start[1]);
    const zoom = Math.min(...region.span) / Math.max(0.25, 1.25 * reach);
    this.flyTo(index, { turn, tilt: this.home.tilt, zoom, pivot: between(low, high, 0.5) });
  }

  /** Brings a balloon into view, unless it can be made out already. @param {number} balloon */
  reveal(balloon) {
    const seen = this.markerOf(balloon);
    const point = coordinatesOf(this.points, balloon);
    if (seen && !seen[1].clustered) {
      const [pane, { x, y, radius, place }] = seen;
      if (pane === this.main && !covers(pane.frame, x, y, radius))
        this.camera.glideTo({ pivot: place });
    } else {
      const smallest = this.timeline.regions.findLastIndex((region) => holds(region, point));
      this.flyTo(Math.max(0, smallest));
    }
  }

  /** @param {number} balloon @returns {[Pane, Marker] | undefined} */
  markerOf(balloon) {
    return bestView(this.laidOut.panes, balloon);
  }

  /**
   * The balloon in front at this pixel, or else a close one, or else the cluster or inset there.
   * @param {number} x @param {number} y @param {(marker: Marker) => boolean} isWanted
   * @returns {{balloon?: number, region?: number}}
   */
  pick(x, y, isWanted) {
    const pane = this.laidOut.panes.findLast(({ frame }) => covers(frame, x, y)) ?? this.main;
    const gap = (/** @type {Marker} */ m) => Math.hypot(m.x - x, m.y - y) - m.radius;
    const markers = pane.markers.filter(
      (marker) => !marker.clustered && isWanted(marker) && gap(marker) < REACH_PIXELS,
    );
    const found = markers.findLast((marker) => gap(marker) <= 0);
    if (found) return { balloon: found.balloon };
    const region = clustersOf(this.timeline, pane.index).find((cluster) => {
      const [middleX, middleY, radius] = pane.circleOf(cluster);
      return Math.hypot(middleX - x, middleY - y) <= radius + 4;
    });
    if (region) return { region };
    if (markers.length)
      return { balloon: markers.reduce((a, b) => (gap(a) < gap(b) ? a : b)).balloon };
    return pane === this.main ? {} : { region: pane.index };
  }
}
