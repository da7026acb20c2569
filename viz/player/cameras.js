// The cameras of the last few subjects, kept in the tab's storage for a reload or Back.
import { recall, store } from "./storage.js";

const MOST_KEPT = 8;

/** @returns {[string, unknown][]} subjects and their cameras, the newest last */
const kept = () => JSON.parse(recall("cameras") ?? "[]");

/** @param {string} subject @returns {unknown} null if the user has not moved it */
export function keptCamera(subject) {
  return new Map(kept()).get(subject) ?? null;
}

/** @param {string} subject @param {unknown} camera null forgets it */
export function keepCamera(subject, camera) {
  const cameras = kept().filter(([other]) => other !== subject);
  if (camera !== null) cameras.push([subject, camera]);
  store("cameras", JSON.stringify(cameras.slice(-MOST_KEPT)));
}
