// The cameras of the last few subjects, kept in the tab's storage for a reload or Back.

const KEY = "trickshot-cameras";
const MOST_KEPT = 8;

/** @returns {[string, unknown][]} subjects and their cameras, the newest last */
function kept() {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? "[]");
  } catch {
    return []; // storage is switched off
  }
}

/** @param {string} subject @returns {unknown} null if the user has not moved it */
export function keptCamera(subject) {
  return new Map(kept()).get(subject) ?? null;
}

/** @param {string} subject @param {unknown} camera null forgets it */
export function keepCamera(subject, camera) {
  const cameras = kept().filter(([other]) => other !== subject);
  if (camera !== null) cameras.push([subject, camera]);
  try {
    sessionStorage.setItem(KEY, JSON.stringify(cameras.slice(-MOST_KEPT)));
  } catch {
    // Storage is off or full, so a reload will fit the scene.
  }
}
