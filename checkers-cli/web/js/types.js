// The shapes that the browser stores, which README.md describes. The calls' are in api.d.ts.

/** @import { Caption, Judgement, Listing, Move, Side, Step } from "../api.js" */

/** @typedef {"computer" | "person"} Opponent */

/**
 * A move, or as much of one as has been entered.
 * @typedef {Pick<Move, "path" | "captured">} Trail
 */

/**
 * A step with what the review made of it. The last of a line that was reviewed whole is `reviewed`.
 * @typedef {Step & {review?: Pick<Judgement, "before" | "after" | "error"> & {draw?: string}, reviewed?: boolean}} NotedStep
 */

/**
 * @typedef {object} Players
 * @property {Opponent} opponent
 * @property {Side} side The player's side against the computer.
 * @property {number} strength
 */

/**
 * @typedef {object} Particulars
 * @property {string} id
 * @property {"played" | "opened" | "study"} kind
 * @property {number} started In milliseconds since 1970.
 * @property {number} changed
 * @property {Caption | null} caption
 * @property {number} given The steps that were there when play began, such as a ballot's.
 * @property {number} undone The steps after those played that Redo can make again.
 * @property {Side | null} resigned
 * @property {string} result As PDN writes it.
 */

/**
 * All that is kept about a game but its moves.
 * @typedef {Players & Particulars} Header
 */

/**
 * `played` counts the steps that stand. All the others were taken back, or only tried.
 * @typedef {Header & {played: number, steps: NotedStep[]}} Stored
 */

/**
 * The players are those of the next game.
 * @typedef {Players & {numbers: boolean, analysis: boolean}} Settings
 */

/**
 * Where a screen is in its game.
 * @typedef {object} Spot
 * @property {number[]} place The index of the child to take at each step from the root.
 * @property {number[]} hops The squares of a jump that is half made.
 * @property {boolean} flipped
 */

/**
 * What is being practised in the game under study.
 * @typedef {object} Course
 * @property {number[] | null} from The place of one position, or null for the game's own exercises.
 * @property {number} index
 */

/**
 * A file that is open.
 * @typedef {object} OpenFile
 * @property {string} id
 * @property {string} name
 * @property {Blob} bytes
 * @property {Listing[]} games
 */

/**
 * Which of a file's games was opened last.
 * @typedef {{file: string, number: number, game: string}} Page
 */

/**
 * @typedef {object} Whereabouts
 * @property {"play" | "study" | "practise"} screen
 * @property {string | null} key The game on that screen, or the one that is practised.
 * @property {string | null} playKey The game on the Play screen.
 * @property {boolean} reviewing
 * @property {Course} course
 * @property {Page | null} page
 */

/** @typedef {Spot & Whereabouts} Bookmark */

export {};
