// Generated from viz/views/balloon/timeline/schema.py by tests/typedefs.py.

/**
 * A grid line's place on its axis, and its real coordinate.
 * @typedef {object} Tick
 * @property {number} at
 * @property {string} text
 */

/**
 * Straight lines that never move. Each pair of places is one.
 * @typedef {object} Strokes
 * @property {string} colour
 * @property {number} width
 * @property {Array<Array<number>>} places
 */

/**
 * In one region: each shot's two ends, or nothing if it misses the region, and the position at
 * which each balloon that is drawn bursts.
 * @typedef {object} ShotPaths
 * @property {Array<Array<Array<number>>>} ends
 * @property {Array<number>} bursts
 */

/**
 * The first region is the whole scene, and each other is a close-up of a cluster in its parent.
 *
 * `half` is half its sides. The first camera looks at `pivot`, and sees the region reach `span`
 * across and up. `reach` is how far its balloons are from its centre. For each balloon that is
 * drawn there is a radius, 0 in a cluster, and the colour of the dot that it leaves.
 * @typedef {object} ZoomRegion
 * @property {string} name
 * @property {number} parent
 * @property {Array<number>} centre
 * @property {number} unit
 * @property {Array<number>} half
 * @property {Array<Array<Tick>>} ticks
 * @property {Array<number>} pivot
 * @property {Array<number>} span
 * @property {number} reach
 * @property {number} radius
 * @property {number} leastRadius
 * @property {Array<number>} balloons
 * @property {Array<number>} radii
 * @property {Array<string>} dots
 * @property {boolean} shadows
 * @property {Array<Strokes>} strokes
 */

/**
 * Text beside a balloon.
 * @typedef {object} Annotation
 * @property {number} balloon
 * @property {string} text
 */

/**
 * `text` and `note` are its row in the list. `gains` are the points that rise from its balloons
 * to the tally, and `region` is the smallest that holds them all.
 * @typedef {object} Shot
 * @property {string} colour
 * @property {string} text
 * @property {string} note
 * @property {boolean} bad
 * @property {Array<Annotation>} gains
 * @property {number} region
 */

/**
 * A shot that could come next in Explain. `note` is its points, `outcome` those plus the best
 * after it (empty for a dead end), and `best` whether no other gives more.
 * @typedef {object} Option
 * @property {Array<number>} aim
 * @property {Array<number>} popped
 * @property {string} text
 * @property {string} note
 * @property {string} outcome
 * @property {boolean} best
 */

/**
 * The shots that lead to a state, and those that could come next.
 * @typedef {object} Choices
 * @property {Array<Array<number>>} shots
 * @property {Array<Option>} options
 * @property {Array<Option>} deadEnds
 */

/**
 * The parts of a timeline that depend on the shots fired.
 *
 * `poppedBy` covers every balloon, drawn or not. `tallies` has an entry for each number of shots
 * made, and `paths` one for each region.
 * @typedef {object} Branch
 * @property {import("../../../player/types.js").Packed} poppedBy
 * @property {Array<Shot>} shots
 * @property {Array<string>} tallies
 * @property {Array<ShotPaths>} paths
 */

/**
 * States of the search. `repeated` is the row of one that has just been met again.
 * @typedef {object} StateTable
 * @property {string} title
 * @property {Array<string>} head
 * @property {Array<Array<string>>} rows
 * @property {string} note
 * @property {number | null} repeated
 */

/**
 * How many states have been worked out, in words and as a part of the longest bar.
 * @typedef {object} Count
 * @property {string} text
 * @property {number} part
 */

/**
 * One step of the search, in which a branch plays from position `start` to `end`, either way.
 *
 * A folded run rings `samples` in turn: the balloons of some of its shots. `left` is the bit
 * mask, whose last bit is the first balloon. `counts` has one for the search without memory
 * and, once the table is in use, one for the search with it. `lines` and `choices` are indexes.
 * @typedef {object} ExplainStep
 * @property {number} branch
 * @property {number} start
 * @property {number} end
 * @property {Array<Array<number>>} samples
 * @property {Array<number>} lines
 * @property {string} left
 * @property {StateTable} table
 * @property {Array<Count>} counts
 * @property {number} choices
 */

/**
 * The search, step by step. The steps up to `firstStep` are the user's own shots.
 *
 * The `tableLines` of the code are shown only with memory.
 * @typedef {object} Explanation
 * @property {Array<string>} code
 * @property {Array<number>} tableLines
 * @property {Array<ExplainStep>} steps
 * @property {Array<Branch>} branches
 * @property {Array<Choices>} choices
 * @property {string} maskLabel
 */

/**
 * The first camera: radians about z and above the floor, and its distance in region units.
 * @typedef {object} Eye
 * @property {number} turn
 * @property {number} tilt
 * @property {number} distance
 */

/**
 * All that is drawn for a Balloon case.
 *
 * `showsPlan` colours balloons before their shot is fired, and `marksUnpopped` rings those that no
 * shot pops, which `left` names. `captions` has an entry for each step. `prompt` replaces the
 * first where gestures are heard, and `summary` is the caption of a still picture. `names` replace
 * the balloons' numbers if there are any, and `scores` are given where a player picks from them.
 * @typedef {object} BalloonTimeline
 * @property {number} steps
 * @property {number} secondsPerStep
 * @property {number} [firstStep]
 * @property {import("../../../player/types.js").Packed} poppedBy
 * @property {Array<Shot>} shots
 * @property {Array<string>} tallies
 * @property {Array<ShotPaths>} paths
 * @property {import("../../../player/types.js").Packed} points
 * @property {Array<ZoomRegion>} regions
 * @property {boolean} showsPlan
 * @property {boolean} marksUnpopped
 * @property {Array<string>} captions
 * @property {string} prompt
 * @property {string} summary
 * @property {string} left
 * @property {string} footnote
 * @property {Array<string>} names
 * @property {Array<Annotation>} annotations
 * @property {Array<Array<number>>} scores
 * @property {Explanation | null} explanation
 * @property {Eye} eye
 * @property {{launch: number, flight: number, swell: number, burst: number, leave: number, scored: number}} motion
 * @property {{skyTop: string, skyBottom: string, walls: Array<string>, shadow: string, grid: string, text: string, card: string, neutral: string, unpopped: string, highlight: string, outline: Array<Array<number>>, dart: Array<Array<number>>, shards: Array<number>, tallyAt: Array<number>, dotRadius: number, clusteredRadius: number, numberedFrom: number, margin: Array<number>, mostInsets: number}} style
 */

/**
 * What firing at the selection would do. `popped` may be only the first of very many.
 * @typedef {object} AimedShot
 * @property {Array<number>} popped
 * @property {string} text
 */

/**
 * The selected balloons, and their shot after each number of moves, if it can be fired.
 * @typedef {object} Aiming
 * @property {string} title
 * @property {Array<string>} head
 * @property {Array<Array<string>>} rows
 * @property {string} note
 * @property {Array<number>} selected
 * @property {Array<AimedShot | null>} shots
 */

export {};
