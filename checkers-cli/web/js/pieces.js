// Reads pieces off the server's positions, and follows each one through the game.

import { endOf } from "./entry.js";

/** @import { Game, Position, Side, Trail } from "./types.js" */
/** @typedef {{id: string, square: number, side: Side, king: boolean, jumped: boolean}} Piece */

/**
 * @param {Position} position
 * @param {number} square
 * @returns {{side: Side, king: boolean} | null}
 */
export function pieceAt({ board }, square) {
  const letter = board[square - 1] ?? ".";
  if (letter === ".") return null;
  return { side: "dD".includes(letter) ? "dark" : "light", king: "DL".includes(letter) };
}

/**
 * A name for each piece that lasts all game, so that the board can slide it from place to place.
 * @param {Game} game
 * @param {number} cursor
 * @returns {Map<number, string>} Names by square.
 */
function identities({ positions, moves }, cursor) {
  const names = new Map();
  const counts = { dark: 0, light: 0 };
  for (let square = 1; square <= 32; square++) {
    const side = pieceAt(positions[0], square)?.side;
    if (side) names.set(square, `${side}-${++counts[side]}`);
  }
  for (const move of moves.slice(0, cursor)) {
    const name = names.get(move.path[0]);
    for (const square of [move.path[0], ...move.captured]) names.delete(square);
    names.set(endOf(move), name);
  }
  return names;
}

/**
 * The pieces after `cursor` moves and as much of the next as `trail` holds.
 * @param {Game} game
 * @param {number} cursor
 * @param {Trail} trail
 * @returns {Piece[]}
 */
export function piecesOf(game, cursor, trail) {
  return [...identities(game, cursor)].flatMap(([home, id]) => {
    const piece = pieceAt(game.positions[cursor], home);
    const square = home === trail.path[0] ? endOf(trail) : home;
    return piece ? [{ ...piece, id, square, jumped: trail.captured.includes(home) }] : [];
  });
}
