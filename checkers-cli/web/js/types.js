// The shapes that the calls answer with and the browser stores. docs/board.md describes both.

/** @typedef {"dark" | "light"} Side */
/** @typedef {"computer" | "person"} Opponent */

/**
 * A move, or as much of one as has been entered.
 * @typedef {object} Trail
 * @property {number[]} path The squares that the piece stands on, in order.
 * @property {number[]} captured The square jumped by each hop.
 */

/** @typedef {Trail & {text: string}} Move */

/**
 * What a call needs in order to replay a game.
 * @typedef {object} Line
 * @property {string | null} start A FEN, or null for the usual start.
 * @property {number[][]} moves Each move's path.
 */

/**
 * @typedef {object} Position
 * @property {string} fen
 * @property {Side} turn
 * @property {string} board Squares 1 to 32: `d` or `l` for a man, `D` or `L` for a king, or `.`.
 */

/**
 * @typedef {object} Outcome
 * @property {Side | null} winner
 * @property {"no-pieces" | "no-moves" | "repetition" | "forty-moves" | "resignation"} reason
 */

/**
 * What the rules say of a position, given the moves that led to it.
 * @typedef {object} Standing
 * @property {Move | null} move The last of those moves.
 * @property {Move[]} legal
 * @property {Outcome | null} outcome
 * @property {string | null} warning A draw by rule is near.
 * @property {string | null} opening
 */

/** @typedef {Position & Standing} Facts */

/**
 * @typedef {object} Scored
 * @property {string} score
 * @property {Move[]} moves
 */

/**
 * @typedef {object} Analysis
 * @property {string} verdict
 * @property {boolean} proved
 * @property {number} share Dark's expected score, from 0 to 1.
 * @property {number} depth In moves.
 * @property {Scored[]} lines The best first.
 * @property {string | null} advice
 */

/**
 * What the review makes of one move.
 * @typedef {object} Judgement
 * @property {number} ply The move's index in its line.
 * @property {number} before Dark's expected score before the move, from 0 to 1.
 * @property {number} after
 * @property {{text: string, mark: string, better: Move[]} | null} error
 */

/**
 * @typedef {object} About
 * @property {boolean} book Whether the opening book is built in.
 * @property {boolean} pdn Whether PDN is built in.
 * @property {number} maxPdnBytes
 * @property {boolean} tables Whether endgame tables can be built.
 * @property {Record<string, number>} levels The strength that each named level has.
 * @property {number} strengths
 */

/**
 * @typedef {object} Tables
 * @property {string} stamp It changes whenever the tables do.
 * @property {string | null} offer What a build needs, unless there is nothing to build.
 * @property {number | null} progress From 0 to 1, during a build.
 * @property {string | null} error Why the last build failed.
 */

/** @typedef {{number: number, name: string | null, moves: Move[]}} Ballot */

/**
 * One of a file's games.
 * @typedef {object} Listing
 * @property {number} number
 * @property {string} title
 * @property {string} about
 * @property {string | null} error
 * @property {true} [partial] It can be shown up to its fault.
 */

/**
 * A move or, with no `path`, a set-up position, and what is written about it.
 * @typedef {object} Step
 * @property {number[]} [path]
 * @property {string} [text]
 * @property {string} [fen] Absent for the usual start.
 * @property {string} [mark] Such as `!` or `??`.
 * @property {string} [comment]
 * @property {string} [intro] A comment before the first move of a variation.
 * @property {number[]} [nags]
 * @property {string[]} [remarks]
 */

/**
 * A tree as a list. A step follows the one before it, unless `parent` is the index of another.
 * @typedef {(Step & {parent?: number})[]} Steps
 */

/**
 * Where an opened game comes from.
 * @typedef {object} Source
 * @property {string} title
 * @property {string} about The event and the date.
 * @property {string} dark The player's name, which may be empty.
 * @property {string} light
 * @property {[string, string][]} tags
 */

/** @typedef {{source: Source, result: string, steps: Steps}} Opened */

/**
 * All that is kept about a game but its moves.
 * @typedef {object} Header
 * @property {string} id
 * @property {number} started In milliseconds since 1970.
 * @property {number} changed
 * @property {Source | null} source Null for a game played here.
 * @property {Opponent} opponent
 * @property {Side} side The player's side against the computer.
 * @property {number} strength
 * @property {Side | null} resigned
 * @property {string} result As PDN writes it.
 */

/**
 * `played` counts the steps of the main line that stand; any later ones were taken back, or only tried.
 * @typedef {Header & {played: number, steps: Steps}} Stored
 */

/**
 * @typedef {object} Settings
 * @property {Opponent} opponent For the next game, like `side` and `strength`.
 * @property {Side} side
 * @property {number} strength
 * @property {boolean} numbers
 * @property {boolean} analysis
 */

/**
 * How a tab shows its game.
 * @typedef {object} View
 * @property {boolean} flipped
 * @property {boolean} concealed Whether a problem's answer is hidden.
 * @property {boolean} reviewing
 */

/**
 * `place` has the index of the child to take at each step from the root.
 * @typedef {View & {key: string | null, place: number[], hops: number[]}} Bookmark
 */

export {};
