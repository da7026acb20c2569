// Generated from viz/pages/messages.py by tests/typedefs.py.

/** @typedef {{type: "type", row: number, column: number, text: string, subject?: string}} TypeCell */
/** @typedef {{type: "clear", rows: Array<number>, columns: Array<number>, subject?: string}} ClearCells */
/** @typedef {{type: "delete", rows: Array<number>, subject?: string}} DeleteRows */
/** @typedef {{type: "width", value?: string, subject?: string}} SetWidth */
/** @typedef {{type: "paste", row: number, column: number, text: string, fresh: number, subject?: string}} Paste */
/** @typedef {{type: "reread", accepted: boolean, subject?: string}} RereadPaste */
/** @typedef {{type: "select", row: number, only?: boolean, subject?: string}} Select */
/** @typedef {{type: "place", row: number, to: Array<number>, subject?: string}} Place */
/** @typedef {{type: "nudge", row: number, by: Array<number>, subject?: string}} Nudge */
/** @typedef {{type: "add", fresh: number, at?: Array<number> | null, subject?: string}} Add */
/** @typedef {{type: "keep", row: number, subject?: string}} Keep */
/** @typedef {{type: "remove", row: number, subject?: string}} Remove */
/** @typedef {{type: "move", move: Array<number>, subject?: string, mode?: "watch" | "edit" | "explain" | "play" | "check", after?: number | null}} Move */
/** @typedef {{type: "take back", subject?: string, mode?: "watch" | "edit" | "explain" | "play" | "check", after?: number | null}} TakeBack */
/** @typedef {{type: "restart", subject?: string, mode?: "watch" | "edit" | "explain" | "play" | "check", after?: number | null}} Restart */
/** @typedef {{type: "hint", subject?: string, mode?: "watch" | "edit" | "explain" | "play" | "check", after?: number | null}} AskHint */
/** @typedef {{type: "finish", subject?: string, mode?: "watch" | "edit" | "explain" | "play" | "check", after?: number | null}} Finish */
/** @typedef {{type: "undo", subject?: string}} Undo */
/** @typedef {{type: "redo", subject?: string}} Redo */
/** @typedef {{type: "restore", subject?: string}} Restore */
/** @typedef {{type: "mode", value?: "watch" | "edit" | "explain" | "play" | "check", subject?: string}} SetMode */
/** @typedef {{type: "pick", value?: string, subject?: string}} PickCase */
/** @typedef {{type: "turn", value: number, subject?: string}} TurnCase */
/** @typedef {{type: "choose", name: "source" | "check", value?: string, subject?: string}} ChooseTab */
/** @typedef {{type: "search", subject?: string}} SearchLonger */
/** @typedef {{type: "download", value: "html" | "gif" | "png" | "input" | "answer" | "pack" | "round", steps?: Array<number>, subject?: string}} Download */
/** @typedef {{type: "open", subject?: string, name?: string, data?: string | null, size?: number | null}} OpenFile */
/** @typedef {{type: "example", value?: string, subject?: string}} OpenExample */
/** @typedef {{type: "generate", name?: string, value?: string, subject?: string}} Generate */
/** @typedef {{type: "address", link: string | null, file: string | null, subject?: string}} FollowAddress */
/** @typedef {{type: "output", subject?: string, name?: string, data?: string | null, size?: number | null}} TakeOutput */
/** @typedef {{type: "remove output", subject?: string}} RemoveOutput */
/** @typedef {{type: "round", value: number, subject?: string, name?: string, data?: string | null, size?: number | null}} AnswerRound */
/** @typedef {{type: "rewind", value: number, subject?: string}} RewindRounds */
/** @typedef {{type: "open found", subject?: string}} OpenFailure */
/** @typedef {{type: "open twin", clue: number, subject?: string}} OpenTwin */
/** @typedef {{type: "hand over", problem: string, subject?: string}} HandOver */
/** @typedef {{type: "lesson", value?: string, subject?: string}} ShowLesson */
/** @typedef {{type: "projector", subject?: string}} ToggleProjector */

/**
 * @typedef {TypeCell | ClearCells | DeleteRows | SetWidth | Paste | RereadPaste | Select | Place |
 *   Nudge | Add | Keep | Remove | Move | TakeBack | Restart | AskHint | Finish | Undo | Redo |
 *   Restore | SetMode | PickCase | TurnCase | ChooseTab | SearchLonger | Download | OpenFile |
 *   OpenExample | Generate | FollowAddress | TakeOutput | RemoveOutput | AnswerRound |
 *   RewindRounds | OpenFailure | OpenTwin | HandOver | ShowLesson | ToggleProjector} Action
 */

export {};
