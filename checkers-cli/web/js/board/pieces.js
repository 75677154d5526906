// Reads pieces off positions, and follows each one through the game.

import { endOf } from "./entry.js";

/** @import { Node } from "../game/tree.js" */
/** @import { Facts, Side } from "../../api.js" */
/** @import { Trail } from "../types.js" */
/** @typedef {{id: string, square: number, side: Side, king: boolean, jumped: boolean}} Piece */

/**
 * @param {{board: string}} position
 * @param {number} square
 * @returns {{side: Side, king: boolean} | null}
 */
export function pieceAt({ board }, square) {
  const letter = board[square - 1] ?? ".";
  if (letter === ".") return null;
  return { side: "dD".includes(letter) ? "dark" : "light", king: "DL".includes(letter) };
}

/**
 * The moves that led to a node, since the last set-up position.
 * @param {Node} node
 */
export const movesTo = ({ stretch }) =>
  stretch.flatMap(({ facts, turn }) => (facts?.move ? [{ ...facts.move, against: turn }] : []));

/**
 * A name for each piece that lasts all game, so that the board can slide it from place to place.
 * @param {Node} node
 * @returns {Map<number, string>} Names by square.
 */
function identities(node) {
  const start = node.stretch[0].facts;
  const names = new Map();
  const counts = { dark: 0, light: 0 };
  for (let square = 1; start && square <= 32; square++) {
    const side = pieceAt(start, square)?.side;
    if (side) names.set(square, `${side}-${++counts[side]}`);
  }
  for (const move of movesTo(node)) {
    const name = names.get(move.path[0]);
    for (const square of [move.path[0], ...move.captured]) names.delete(square);
    names.set(endOf(move), name);
  }
  return names;
}

/**
 * The pieces at a node, after as much of the next move as `trail` holds.
 * @param {{shown: Node, position: Facts, trail: Trail}} screen
 * @returns {Piece[]}
 */
export function piecesOf({ shown, position, trail }) {
  return [...identities(shown)].flatMap(([home, id]) => {
    const piece = pieceAt(position, home);
    const square = home === trail.path[0] ? endOf(trail) : home;
    return piece ? [{ ...piece, id, square, jumped: trail.captured.includes(home) }] : [];
  });
}
