// What a view's scene.js exports by default, and what it reports. Types only.

/** @import { Player } from "./player.js" */
/** @import { Show } from "./types.js" */

/**
 * A row of the list beside the scene. Row i is step i + 1, and any rows past the last step follow.
 * @typedef {object} Row
 * @property {string} text
 * @property {string} [note] at the right
 * @property {string} [label] at the left, instead of the row's number
 * @property {string} [colour]
 * @property {boolean} [bad]
 * @property {number} [point] the point that is lit while the row is pointed at
 */

/**
 * A scene draws into `player.stage` and may fill `player.panel`. It reads `player.show`,
 * `selected`, `pointed` and `hint`, and reports through `select`, `hover`, `send` and `act`.
 * Only the user moves its camera, and it calls `player.cameraMoved` when they do.
 * A position counts steps, with a fraction for one under way. Pixels are the stage's.
 * @typedef {object} Scene
 * @property {HTMLElement[]} cameraControls
 * @property {(show: Show) => HTMLElement[]} tools buttons for this mode; asked after `load`
 * @property {(show: Show, fresh: boolean) => void} load a new timeline; fresh for another case
 * @property {number} rows how many the list has
 * @property {(index: number) => Row} row
 * @property {(point: number) => number} rowOf the row to light for a point, or -1
 * @property {(position: number) => string} draw returns the caption
 * @property {() => void} resize the stage has another size; a draw follows
 * @property {unknown} camera plain JSON in the case's own coordinates, or null while the user has
 *   not moved it and it is fitted. The player keeps it, and sets it after a fresh `load`
 * @property {(point: number) => void} reveal brings a point into view, on a click or a key; a
 *   draw follows
 * @property {(point: number) => number[] | null} pixelOf where a point is drawn now
 * @property {(place: number[]) => number[] | null} pixelAt where these coordinates are drawn
 * @property {HTMLElement} [keyboard] takes the player's focus
 * @property {() => void} [destroy]
 */

/** @typedef {new (player: Player) => Scene} SceneClass */

/**
 * A step of a game. The player adds `after`: the moves on show if it is rewound, or else null.
 * @typedef {{type: "move", move: number[]}
 *   | {type: "take back" | "restart" | "hint" | "finish"}} Act
 */

/**
 * @typedef {{type: "select", point: number | null}
 *   | {type: "place", point: number, to: number[]}
 *   | {type: "nudge", point: number, by: number[]}
 *   | {type: "add", at?: number[]}
 *   | {type: "delete" | "keep", point: number}
 *   | (Act & {after: number | null})} Gesture
 */

export {};
