// Generated from viz/views/billiards/timeline/schema.py by tests/typedefs.py.

/**
 * The first camera for one spacing, in its units: coordinates, or ranks if it is even.
 *
 * The camera fits `span` around `centre`, scaling one axis up to `stretch` times the other. A
 * ball's radius is `radius`, or `sparseRadius` where the balls are sparse enough for that.
 * `gutters` and `tickSpacing` are the pixels that the axes' labels need.
 * @typedef {object} Framing
 * @property {Array<number>} centre
 * @property {Array<number>} span
 * @property {number} stretch
 * @property {number} gap
 * @property {number} radius
 * @property {number} sparseRadius
 * @property {Array<number>} gutters
 * @property {Array<number>} tickSpacing
 */

/**
 * Lengths in pixels that depend on the case.
 *
 * A ball carries its number from the radius `numberedFrom`. A smaller one's number is beside it,
 * in a box that reaches `labelHalf` from its middle.
 * @typedef {object} Sizes
 * @property {number} mostSparseRadius
 * @property {number} numberedFrom
 * @property {number} numberToRadius
 * @property {Array<number>} labelHalf
 * @property {number} leastDot
 * @property {number} callout
 */

/**
 * The hit to mark. An illegal one is drawn but never made.
 * @typedef {object} Fault
 * @property {number} hit
 * @property {Array<number>} place
 * @property {number} direction
 * @property {boolean} illegal
 */

/**
 * A kind of step in an explanation. Balls are known by place.
 *
 * `row` is its text in the list. It and the caption are templates, for a hit's fields or the
 * search's {ball} and {children}. `code` holds the lit lines, and `links` is the links' colour.
 * `current` is ringed and `pair` joined. `labels` replaces the groups, with -1 for none, and
 * `tags` is written beside each ball.
 * @typedef {object} StepKind
 * @property {string} caption
 * @property {string} [row]
 * @property {Array<number>} [code]
 * @property {string} [links]
 * @property {boolean} [plain]
 * @property {number} [current]
 * @property {Array<number>} [pair]
 * @property {Array<number>} [labels]
 * @property {Array<string>} [tags]
 */

/**
 * `kindOfStep` indexes `kinds` for each step from 0. The hits follow `stepsBeforeHits`.
 *
 * The search takes one step for each place in `order`, just before them. For each of those,
 * `parent` is its parent, `found` how much of `order` is known after its turn, and `side` the
 * index of its callout's offset.
 * @typedef {object} Explanation
 * @property {Array<StepKind>} kinds
 * @property {import("../../../player/types.js").Packed} kindOfStep
 * @property {number} stepsBeforeHits
 * @property {Array<string>} code
 * @property {import("../../../player/types.js").Packed} order
 * @property {import("../../../player/types.js").Packed} parent
 * @property {import("../../../player/types.js").Packed} found
 * @property {import("../../../player/types.js").Packed} side
 */

/**
 * `hit` and `faulty` are templates. `advice` follows `start` on screen; `end` may be empty.
 * @typedef {object} Captions
 * @property {string} start
 * @property {string} advice
 * @property {string} hit
 * @property {string} faulty
 * @property {string} end
 */

/**
 * Place p is at (columns[column[p]], rows[row[p]]), and ball[p] starts there.
 *
 * A group's colour is the palette's, which repeats. Numbers follow their balls if `tracksBalls`.
 * `marksSurvivors` says that the places left are the answer's.
 * @typedef {object} BilliardsTimeline
 * @property {number} steps
 * @property {number} secondsPerStep
 * @property {number} [firstStep]
 * @property {import("../../../player/types.js").Packed} columns
 * @property {import("../../../player/types.js").Packed} rows
 * @property {import("../../../player/types.js").Packed} column
 * @property {import("../../../player/types.js").Packed} row
 * @property {import("../../../player/types.js").Packed} ball
 * @property {import("../../../player/types.js").Packed} group
 * @property {import("../../../player/types.js").Packed} direction
 * @property {Array<string>} directions
 * @property {Array<Array<number>>} headings
 * @property {Array<string>} palette
 * @property {boolean} even
 * @property {Framing} evenFraming
 * @property {Framing} trueFraming
 * @property {Sizes} sizes
 * @property {{padding: number, radius: Array<number>, shadedFrom: number, labelHeight: number, labelSides: Array<Array<number>>, ringGap: number, arrow: Array<number>, calloutOffsets: Array<Array<number>>, tagOffset: Array<number>, tickStrides: Array<number>, windUp: number, mostContact: number, mostShaded: number, mostLabelled: number, mostDashed: number, mostRinged: number}} style
 * @property {{felt: Array<string>, gutter: string, grid: string, tick: string, link: string, emptied: string, tree: string, plain: string, number: string, highlight: string, outline: string, accent: string, warning: string}} colours
 * @property {boolean} tracksBalls
 * @property {boolean} showsLinks
 * @property {boolean} marksSurvivors
 * @property {Captions} captions
 * @property {Fault | null} fault
 * @property {Explanation | null} explanation
 */

export {};
