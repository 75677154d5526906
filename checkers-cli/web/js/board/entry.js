// Entering a move square by square. It only ever chooses among the paths that the rules gave.

/** @import { Move } from "../../api.js" */
/** @import { Trail } from "../types.js" */

/** @type {Readonly<Trail>} */
export const NO_TRAIL = { path: [], captured: [] };

/**
 * @param {number[]} path
 * @param {number[]} prefix
 */
export const startsWith = (path, prefix) => prefix.every((square, i) => path[i] === square);

/** @param {Trail} trail */
export const endOf = ({ path }) => path[path.length - 1];

/** @param {Trail} move */
const effectOf = ({ captured }) => [...captured].sort().join();

/**
 * @param {Move[]} legal
 * @param {number[]} path
 */
const continuing = (legal, path) => legal.filter((move) => startsWith(move.path, path));

/**
 * The squares that may be chosen next: pieces at first, and then where the chosen one can land.
 * @param {Move[]} legal
 * @param {number[]} path
 */
export const nextSquares = (legal, path) =>
  continuing(legal, path).flatMap((move) => move.path.slice(path.length, path.length + 1));

/**
 * The moves that go on from `path` and end on `square`. The square that the piece stands on is no
 * shortcut: a king that can come back to it must be shown the way round.
 * @param {Move[]} legal
 * @param {number[]} path
 * @param {number} square
 */
export function endingOn(legal, path, square) {
  if (path.length === 0 || square === path.at(-1)) return [];
  return continuing(legal, path).filter((move) => endOf(move) === square);
}

/**
 * Where choosing `square` leads: one hop further, to the end of the only move that finishes there,
 * or nowhere.
 * @param {Move[]} legal
 * @param {number[]} path
 * @param {number} square
 * @returns {{trail: Trail, move: Move | null} | null} With the whole move, once it is finished.
 */
export function extend(legal, path, square) {
  const longer = [...path, square];
  const [move] = continuing(legal, longer);
  if (move) {
    const trail = { path: longer, captured: move.captured.slice(0, path.length) };
    return { trail, move: move.path.length === longer.length ? move : null };
  }
  const endings = endingOn(legal, path, square);
  return new Set(endings.map(effectOf)).size === 1 ? { trail: endings[0], move: endings[0] } : null;
}

/**
 * The unfinished move that has come by these squares, if there is one.
 * @param {Move[]} legal
 * @param {number[]} path
 * @returns {Trail}
 */
export function resume(legal, path) {
  const move = continuing(legal, path).find((move) => move.path.length > path.length);
  return move && path.length > 1
    ? { path, captured: move.captured.slice(0, path.length - 1) }
    : NO_TRAIL;
}
