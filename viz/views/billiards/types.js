// Generated from viz/views/billiards/timeline.py by tests/typedefs.py.

/**
 * The first camera for one spacing, in its units: coordinates, or ranks if it is even.
 *
 * The camera fits `span` around `centre`, scaling one axis up to `stretch` times the other. A
 * ball's radius is `radius`, or `elbowRoom` where the balls are sparse enough for that.
 * `gutters` and `tickRoom` are the pixels that the axes' labels need.
 * @typedef {object} Layout
 * @property {Array<number>} centre
 * @property {Array<number>} span
 * @property {number} stretch
 * @property {number} gap
 * @property {number} radius
 * @property {number} elbowRoom
 * @property {Array<number>} gutters
 * @property {Array<number>} tickRoom
 */

/**
 * In pixels, but offsets are in radii. A pair is x and y, or the least and the most.
 *
 * Balls shrink until none overlap, but not below `shadedFrom`. A number beside a ball is `label`
 * high, keeps `labelReach` clear round its middle, and tries `labelSides` in turn.
 * @typedef {object} Sizes
 * @property {number} padding
 * @property {Array<number>} radius
 * @property {number} mostElbowRoom
 * @property {number} shadedFrom
 * @property {number} numberedFrom
 * @property {number} numberToRadius
 * @property {number} label
 * @property {Array<number>} labelReach
 * @property {Array<Array<number>>} labelSides
 * @property {number} leastDot
 * @property {number} ringGap
 * @property {Array<number>} arrow
 * @property {number} callout
 * @property {Array<Array<number>>} calloutOffsets
 * @property {Array<number>} tagOffset
 */

/**
 * Colours as #rrggbb or #rrggbbaa. The felt's are for its middle and its edge.
 * @typedef {object} Inks
 * @property {Array<string>} felt
 * @property {string} gutter
 * @property {string} grid
 * @property {string} tick
 * @property {string} link
 * @property {string} emptied
 * @property {string} tree
 * @property {string} plain
 * @property {string} number
 * @property {string} mark
 * @property {string} outline
 * @property {string} notice
 * @property {string} warning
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
 * `row` is its text in the list. It and the caption are patterns, for a hit's fields or the
 * search's {ball} and {children}. `code` holds the lit lines, and `links` is the links' ink.
 * `current` is ringed and `pair` joined. `labels` replaces the groups, with -1 for none, and
 * `tags` is written beside each ball.
 * @typedef {object} Beat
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
 * `script` picks a beat for each step from 0. The hits begin after step `prelude`.
 *
 * The search takes one step for each place in `order`, just before them. For each of those,
 * `parent` is its parent, `found` how much of `order` is known after its turn, and `side` the
 * index of its callout's offset.
 * @typedef {object} Explanation
 * @property {Array<Beat>} beats
 * @property {import("../../player/types.js").Packed} script
 * @property {number} prelude
 * @property {Array<string>} code
 * @property {import("../../player/types.js").Packed} order
 * @property {import("../../player/types.js").Packed} parent
 * @property {import("../../player/types.js").Packed} found
 * @property {import("../../player/types.js").Packed} side
 */

/**
 * `hit` and `faulty` are patterns. `advice` follows `start` on screen; `end` may be empty.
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
 * A group's colour is the palette's, which repeats. Numbers follow their balls if `followed`.
 * `windUp` is the part of a hit in which only its arrow shows, and `slack` the most of a hit's
 * path that touching balls may fill. `staying` says that the places left are the answer's.
 * @typedef {object} BoardTimeline
 * @property {number} steps
 * @property {number} secondsPerStep
 * @property {number} [firstStep]
 * @property {import("../../player/types.js").Packed} columns
 * @property {import("../../player/types.js").Packed} rows
 * @property {import("../../player/types.js").Packed} column
 * @property {import("../../player/types.js").Packed} row
 * @property {import("../../player/types.js").Packed} ball
 * @property {import("../../player/types.js").Packed} group
 * @property {import("../../player/types.js").Packed} direction
 * @property {Array<string>} directions
 * @property {Array<Array<number>>} headings
 * @property {Array<string>} palette
 * @property {boolean} even
 * @property {Layout} evenLayout
 * @property {Layout} trueLayout
 * @property {Array<number>} tickStrides
 * @property {Sizes} sizes
 * @property {Inks} inks
 * @property {number} windUp
 * @property {number} slack
 * @property {number} mostShaded
 * @property {number} mostLabelled
 * @property {number} mostDashed
 * @property {number} mostRinged
 * @property {boolean} followed
 * @property {boolean} linked
 * @property {boolean} staying
 * @property {Captions} captions
 * @property {Fault | null} fault
 * @property {Explanation | null} explanation
 */

export {};
