// Generated from viz/views/timeline.py by tests/typedefs.py.

/**
 * Whole numbers of `size` bytes each, little-endian.
 * @typedef {object} Packed
 * @property {1 | 2 | 4} size
 * @property {string} base64
 */

/**
 * The part of every view's timeline that the player itself reads.
 *
 * A show opens at `firstStep`, if there is one.
 * @typedef {object} Timeline
 * @property {number} steps
 * @property {number} secondsPerStep
 * @property {number} [firstStep]
 */

/**
 * What is said above the scene.
 * @typedef {object} Words
 * @property {string} headline
 * @property {string} detail
 * @property {"plain" | "good" | "bad" | "unsure"} tone
 */

/**
 * Words that replace a show's own, from step `first` until the next such words.
 * @typedef {object} StepWords
 * @property {string} headline
 * @property {string} detail
 * @property {"plain" | "good" | "bad" | "unsure"} tone
 * @property {number} first
 */

/**
 * A small table of facts. The title, the head and the note may be empty.
 * @typedef {object} FactTable
 * @property {string} title
 * @property {Array<string>} head
 * @property {Array<Array<string>>} rows
 * @property {string} note
 */

/**
 * A move to point out, on the scene as it stands after this many moves.
 * @typedef {object} Hint
 * @property {Array<number>} move
 * @property {number} after
 */

/**
 * All that the player takes. `viz.views.show.show` makes one, and says what each key means.
 * @typedef {object} Show
 * @property {string} headline
 * @property {string} detail
 * @property {"plain" | "good" | "bad" | "unsure"} tone
 * @property {string} scene
 * @property {string | null} plotly
 * @property {Timeline} timeline
 * @property {string} revision
 * @property {string} subject
 * @property {"watch" | "edit" | "explain" | "play" | "check"} mode
 * @property {Array<StepWords>} stepWords
 * @property {Array<number>} playhead
 * @property {Hint | null} hint
 * @property {Array<number>} selected
 * @property {number} mostSelected
 * @property {FactTable | null} facts
 * @property {boolean} byHand
 * @property {boolean} movable
 * @property {boolean} compact
 */

/**
 * A word or two in bold, and the sentences that follow it.
 * @typedef {object} LessonStep
 * @property {string} lead
 * @property {string} text
 */

/**
 * A few lines of source, the indexes of those that matter, and what the source does.
 * @typedef {object} LessonSide
 * @property {Array<string>} source
 * @property {Array<number>} marked
 * @property {Show} show
 */

/**
 * One mistake beside its fix, in one screen. `slug` is its address.
 * @typedef {object} Lesson
 * @property {string} slug
 * @property {string} title
 * @property {Array<LessonStep>} steps
 * @property {FactTable} facts
 * @property {LessonSide} faulty
 * @property {LessonSide} mended
 */

export {};
