// Words that several parts of the page use.

/** @import { Game } from "./game/game.js" */
/** @import { Node } from "./game/tree.js" */
/** @import { Side } from "./types.js" */

/** @type {Record<string, string | undefined>} */
const RESULTS = { "1-0": "Dark won", "0-1": "Light won", "1/2-1/2": "Drawn" };

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) =>
  `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {(string | false | null | undefined)[]} facts */
export const joined = (...facts) => facts.filter(Boolean).join(" · ");

/** @param {string} result As PDN writes it. */
export const resultInWords = (result) => RESULTS[result];

/**
 * @param {Pick<Game, "againstComputer" | "header">} game
 * @param {Side} side
 */
export function nameOf({ againstComputer, header }, side) {
  if (!againstComputer) return capitalized(side);
  return side === header.side ? "You" : "Computer";
}

/**
 * @param {number} square
 * @param {{side: Side, king: boolean} | null | undefined} piece
 */
export const squareName = (square, piece) =>
  `Square ${square}, ${piece ? `${piece.side} ${piece.king ? "king" : "man"}` : "empty"}`;

/**
 * The number of the move that is made at this ply. A move is Dark's turn and then Light's.
 * @param {number} ply
 */
export const moveNumber = (ply) => Math.floor(ply / 2) + 1;

/**
 * What stands before a move in a line: `7. ` for Dark's, and `7… ` for Light's if it is the first.
 * @param {number} ply
 * @param {boolean} first
 */
export function numbering(ply, first) {
  if (ply % 2 === 0) return `${moveNumber(ply)}. `;
  return first ? `${moveNumber(ply)}… ` : "";
}

/** @param {Node} node */
export const moveName = ({ ply, step }) =>
  step.path ? numbering(ply - 1, true) + step.text : "the set-up position";
