// Generated from viz/views/balloon/timeline.py by tests/typedefs.py.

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
 * In one room: each shot's two ends, or nothing if it misses the room, and the position at
 * which each balloon that is drawn bursts.
 * @typedef {object} Flights
 * @property {Array<Array<Array<number>>>} ends
 * @property {Array<number>} bursts
 */

/**
 * The first room is the whole scene, and each other is a close-up of a crowd in its parent.
 *
 * `half` is half its sides. The first camera looks at `pivot`, and sees the room reach `span`
 * across and up. `reach` is how far its balloons are from its centre. For each balloon that is
 * drawn there is a radius, 0 in a crowd, and the colour of the mark that it leaves.
 * @typedef {object} Room
 * @property {Array<Array<Array<number>>>} ends
 * @property {Array<number>} bursts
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
 * @property {number} leastPixels
 * @property {Array<number>} balloons
 * @property {Array<number>} radii
 * @property {Array<string>} marks
 * @property {boolean} shadows
 * @property {Array<Strokes>} strokes
 */

/**
 * Points that rise from a balloon to the tally.
 * @typedef {object} Gain
 * @property {number} balloon
 * @property {string} text
 */

/**
 * `text` and `note` are its row of the list. `room` is the smallest that holds all it pops.
 * @typedef {object} Shot
 * @property {string} colour
 * @property {string} text
 * @property {string} note
 * @property {boolean} bad
 * @property {Array<Gain>} gains
 * @property {number} room
 */

/**
 * A shot that could come next. `popped` may be only the first of very many.
 * @typedef {object} Option
 * @property {Array<number>} aim
 * @property {Array<number>} popped
 * @property {string} text
 * @property {string} note
 */

/**
 * `outcome` is its points plus the best after it, and `best` whether no other gives more.
 * @typedef {object} RankedOption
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
 * @property {Array<RankedOption>} options
 * @property {Array<Option>} deadEnds
 */

/**
 * The parts of a timeline, and of each of its rooms, that depend on the shots fired.
 * @typedef {object} Branch
 * @property {import("../../player/types.js").Packed} poppedBy
 * @property {Array<Shot>} shots
 * @property {Array<string>} tallies
 * @property {Array<Flights>} rooms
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
 * A folded run shows `glimpses` in turn: the balloons of some of its shots. `left` is the bit
 * mask, whose last bit is the first balloon. `counts` has one for the search without memory
 * and, once the table is in use, one for the search with it. `lines` and `choices` are indexes.
 * @typedef {object} Beat
 * @property {number} branch
 * @property {number} start
 * @property {number} end
 * @property {Array<Array<number>>} glimpses
 * @property {Array<number>} lines
 * @property {string} left
 * @property {StateTable} table
 * @property {Array<Count>} counts
 * @property {number} choices
 */

/**
 * The search, with a beat for each step. Those up to `firstStep` are the user's own shots.
 *
 * The `tableLines` of the code are shown only with memory.
 * @typedef {object} Explanation
 * @property {Array<string>} code
 * @property {Array<number>} tableLines
 * @property {Array<Beat>} beats
 * @property {Array<Branch>} branches
 * @property {Array<Choices>} choices
 * @property {string} maskLabel
 */

/**
 * Words that stay beside a balloon.
 * @typedef {object} Remark
 * @property {number} balloon
 * @property {string} text
 */

/**
 * The first camera: radians about z and above the floor, and its distance in room units.
 * @typedef {object} Eye
 * @property {number} turn
 * @property {number} tilt
 * @property {number} distance
 */

/**
 * Parts of one shot's time. Points `leave` for the tally, and are `scored` on arrival.
 * @typedef {object} Motion
 * @property {number} launch
 * @property {number} flight
 * @property {number} swell
 * @property {number} burst
 * @property {number} leave
 * @property {number} scored
 */

/**
 * Colours, the outlines of a balloon and a dart of size 1, the shards of a small
 * and a large balloon, and places and sizes in pixels.
 * @typedef {object} Look
 * @property {string} skyTop
 * @property {string} skyBottom
 * @property {Array<string>} walls
 * @property {string} shadow
 * @property {string} grid
 * @property {string} ink
 * @property {string} card
 * @property {string} waiting
 * @property {string} missed
 * @property {string} lit
 * @property {Array<Array<number>>} outline
 * @property {Array<Array<number>>} dart
 * @property {Array<number>} shards
 * @property {Array<number>} tally
 * @property {number} markPixels
 * @property {number} crowdPixels
 * @property {number} numberPixels
 * @property {Array<number>} margin
 * @property {number} mostLenses
 */

/**
 * `points` and `poppedBy` cover every balloon, drawn or not.
 *
 * `foretold` is whether balloons have their shot's colour before it is fired, and `doomed` whether
 * those that no shot pops are marked. `tallies` have an entry for each number of shots made, and
 * `captions` for each step. An `invitation` replaces the first caption where gestures are heard,
 * and `summary` is the caption of a still picture. `names` replace the balloons' numbers if there
 * are any, and `scores` are given where a player picks from them.
 * @typedef {object} SkyTimeline
 * @property {number} steps
 * @property {number} secondsPerStep
 * @property {number} [firstStep]
 * @property {import("../../player/types.js").Packed} points
 * @property {import("../../player/types.js").Packed} poppedBy
 * @property {Array<Room>} rooms
 * @property {Array<Shot>} shots
 * @property {boolean} foretold
 * @property {boolean} doomed
 * @property {Array<string>} tallies
 * @property {Array<string>} captions
 * @property {string} invitation
 * @property {string} summary
 * @property {string} left
 * @property {string} footnote
 * @property {Array<string>} names
 * @property {Array<Remark>} remarks
 * @property {Array<Array<number>>} scores
 * @property {Explanation | null} explanation
 * @property {Eye} eye
 * @property {Motion} motion
 * @property {Look} look
 */

/**
 * The selected balloons, and their shot after each number of moves, if it can be fired.
 * @typedef {object} Aiming
 * @property {string} title
 * @property {Array<string>} head
 * @property {Array<Array<string>>} rows
 * @property {string} note
 * @property {Array<number>} selected
 * @property {Array<Option | null>} shots
 */

export {};
