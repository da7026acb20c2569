// Generated from viz/pages/protocol.py by tests/typedefs.py.

/**
 * A choice, or a line of a listing, which `group` then marks.
 * @typedef {object} Option
 * @property {string} value
 * @property {string} label
 * @property {string} [group]
 */

/**
 * A part of the page around the scene. screen/controls.py makes each kind.
 * @typedef {object} Control
 * @property {"group" | "menu" | "text" | "prose" | "listing" | "progress" | "button" | "tabs" | "select" | "slider" | "field" | "textarea" | "file" | "copy"} kind
 * @property {string} label
 * @property {string} [key]
 * @property {string} [classes]
 * @property {string} [title]
 * @property {string} [value]
 * @property {boolean} [disabled]
 * @property {Array<number>} [limits]
 * @property {import("./messages.js").Action} [message]
 * @property {Array<Option>} [options]
 * @property {Array<Control>} [children]
 */

/**
 * Words about one cell.
 * @typedef {object} CellText
 * @property {number} id
 * @property {number} column
 * @property {string} text
 */

/**
 * The rows from `first` up to `end`, and the ids of all of them and of the scene's points.
 * @typedef {object} Table
 * @property {string} subject
 * @property {string} noun
 * @property {Array<string>} columns
 * @property {Array<Array<number>>} ids
 * @property {Array<Array<number>>} pointIds
 * @property {number} nextId
 * @property {Array<number>} selected
 * @property {number} first
 * @property {number} end
 * @property {number} mostRows
 * @property {string} numbers
 * @property {Array<CellText>} typed
 * @property {Array<CellText>} faults
 * @property {import("../../player/types.js").Packed} colours
 * @property {import("../../player/types.js").Packed} chosen
 * @property {Array<string>} palette
 */

/**
 * The link, or None if it would be too long, and the key of the file that it is from.
 * @typedef {object} Address
 * @property {string | null} link
 * @property {string} file
 */

/**
 * A file to save once.
 * @typedef {object} SavedFile
 * @property {string} id
 * @property {string} name
 * @property {string} base64
 */

/**
 * All that is on show. A kept part is None when it is too large to keep.
 * @typedef {object} Screen
 * @property {Array<Control>} bar
 * @property {Array<Control>} menus
 * @property {Array<Control>} notices
 * @property {Array<Control>} toasts
 * @property {Array<Control>} findings
 * @property {Array<Control>} sidebar
 * @property {Array<Control>} width
 * @property {Array<Control>} footer
 * @property {Table} table
 * @property {import("../../player/types.js").Timeline | null} timeline
 * @property {import("../../player/types.js").Show | null} show
 * @property {Address} address
 * @property {string | null} keptFile
 * @property {string | null} keptWork
 * @property {string | null} keptOutput
 * @property {Array<string>} solved
 */

/**
 * All that is on show in Lessons.
 * @typedef {object} LessonsScreen
 * @property {Array<import("../../player/types.js").Lesson>} lessons
 * @property {Array<Control>} bar
 * @property {Array<Control>} notices
 */

/**
 * `parts` is the JSON of those parts of the screen that the browser has not seen.
 * @typedef {object} Reply
 * @property {string} session
 * @property {number} screen
 * @property {number} confirmed
 * @property {number} poll
 * @property {string} parts
 * @property {Array<SavedFile>} downloads
 */

/**
 * The text of each script and style sheet, by name. The first module is the entry point.
 * @typedef {object} Code
 * @property {Record<string, string>} modules
 * @property {Record<string, string>} styles
 */

/**
 * What one mount of the component is for.
 * @typedef {object} Mount
 * @property {string} plotly
 * @property {Code} [code]
 * @property {"main" | "sidebar" | "home"} role
 * @property {string} page
 * @property {Reply} [reply]
 */

export {};
