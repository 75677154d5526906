// Moves, between the caller's plain objects and the keys of src/rules.rs.

/** @import { Game } from "./rules.js" */
/** @import { Move } from "./types.js" */

/** The keys of steps and single jumps are below this, and an array finds them sooner than a map. */
const SHORT = 2048;
/** @type {Move[]} */
const shortMoves = Array.from({ length: SHORT });
/** @type {Map<number, Move>} */
const longMoves = new Map();

/** @type {(key: number) => Move | undefined} */
export const known = (key) => (key < SHORT ? shortMoves[key] : longMoves.get(key));

/** @type {(game: Game, index: number, key: number) => Move} Asks what a legal move's key means. */
export function learn(game, index, key) {
  const [path, captured] = [[...game.path(index)], [...game.captured(index)]];
  const move = { text: game.text(index), from: path[0], to: path[path.length - 1], path, captured };
  if (key < SHORT) shortMoves[key] = move;
  else longMoves.set(key, move);
  return move;
}

/** @type {(move: Move) => Move} Callers get objects of their own, which they may change. */
export function copyOf({ text, from, to, path, captured }) {
  return captured.length === 0
    ? { text, from, to, path: [from, to], captured: [] }
    : { text, from, to, path: path.slice(), captured: captured.slice() };
}

/** @type {(key: number) => Move} The move of a key that has been played. */
export const moveOf = (key) => copyOf(/** @type {Move} */ (known(key)));

/** @type {(move: any) => string} */
export function textOf(move) {
  if (typeof move === "string") return move;
  if (typeof move?.text === "string") return move.text;
  if (Array.isArray(move?.path)) return move.path.join("-");
  if (move?.from !== undefined && move.to !== undefined) return `${move.from}-${move.to}`;
  throw new TypeError('a move must be one of legalMoves(), { from, to }, or text such as "11-15"');
}
