// The shapes that the server sends and the browser stores. docs/board.md describes both.

/** @typedef {"dark" | "light"} Side */
/** @typedef {"easy" | "medium" | "hard" | "expert"} Level */

/**
 * A move, or as much of one as has been entered.
 * @typedef {object} Trail
 * @property {number[]} path The squares that the piece stands on, in order.
 * @property {number[]} captured The square jumped by each hop.
 */

/** @typedef {Trail & {text: string}} Move */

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
 * A game as the server has replayed it. The last three fields are about its last position.
 * @typedef {object} Game
 * @property {Position[]} positions One more than there are moves.
 * @property {Move[]} moves
 * @property {Move[]} legal
 * @property {Outcome | null} outcome
 * @property {string | null} warning A draw by rule is near.
 */

/**
 * @typedef {object} Analysis
 * @property {Move[]} line
 * @property {number} lead By how many men Dark is ahead.
 * @property {string} verdict
 * @property {boolean} proved
 * @property {number} depth In moves.
 * @property {string | null} advice
 */

/**
 * What the server needs in order to replay a game.
 * @typedef {object} Line
 * @property {string | null} start A FEN, or null for the usual start.
 * @property {number[][]} moves Each move's path.
 */

/**
 * What a game opened from PDN has beside its moves.
 * @typedef {object} Review
 * @property {string} dark The player's name, which may be empty.
 * @property {string} light
 * @property {string} about The event, date and result.
 * @property {string[]} comments One for each position.
 * @property {string[]} marks One for each move, such as `!` or `??`, or empty.
 * @property {string} pdn The whole game, for saving it again.
 */

/**
 * @typedef {object} Settings
 * @property {"computer" | "person"} opponent
 * @property {Side} side The player's side against the computer.
 * @property {Level} level
 * @property {boolean} flipped
 * @property {boolean} numbers
 * @property {boolean} analysis
 */

/** @typedef {Line & Settings & {resigned: Side | null, review: Review | null}} Saved */

export {};
