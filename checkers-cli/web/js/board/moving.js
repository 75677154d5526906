// What a tap or a drag does to the move being entered.

import { NO_TRAIL, endOf, endingOn, extend } from "./entry.js";
import { pieceAt } from "./pieces.js";
import { attempt } from "../calls/calls.js";

/** @import { AnyScreen } from "../session.js" */
/** @import { Trail } from "../types.js" */

/**
 * A tap or a key on a square.
 * @param {AnyScreen} screen
 * @param {number | null} square Null for a light square.
 */
export function tap(screen, square) {
  if (!mayMove(screen)) return;
  const { path } = screen.trail;
  if (path.length === 1 && square === path[0]) screen.show(NO_TRAIL);
  else if (square !== null && picksAfresh(screen, square)) pick(screen, square);
  else if (path.length > 0) land(screen, square);
}

/**
 * The start of a drag.
 * @param {AnyScreen} screen
 * @param {number} square
 */
export function lift(screen, square) {
  if (!mayMove(screen) || square === endOf(screen.trail)) return;
  if (screen.trail.path.length > 1) explain(screen, [...screen.trail.path, square]);
  else pick(screen, square);
}

/**
 * The end of a drag.
 * @param {AnyScreen} screen
 * @param {number} from
 * @param {number | null} to
 */
export function drop(screen, from, to) {
  if (screen.canMove && from === endOf(screen.trail) && to !== from) land(screen, to);
}

/**
 * Puts the piece back where its move began.
 * @param {AnyScreen} screen
 */
export function letGo(screen) {
  if (screen.canMove) screen.show(NO_TRAIL);
}

/**
 * Whether a piece may be moved now. If not, the player is told why.
 * @param {AnyScreen} screen
 */
function mayMove(screen) {
  if (screen.obstacle) screen.refuse(screen.obstacle);
  return screen.canMove;
}

/**
 * @param {AnyScreen} screen
 * @param {number} square
 */
function picksAfresh({ trail, position }, square) {
  const piece = pieceAt(position, square);
  if (!piece || trail.path.length > 1) return false;
  return trail.path.length === 0 || piece.side === position.turn;
}

/**
 * @param {AnyScreen} screen
 * @param {number} square
 */
function pick(screen, square) {
  const step = extend(screen.position.legal, [], square);
  screen.show(step?.trail ?? NO_TRAIL);
  if (!step) explain(screen, [square]);
}

/**
 * @param {AnyScreen} screen
 * @param {number | null} square
 */
function land(screen, square) {
  if (square === null) return screen.refuse("Pieces stay on the dark squares.");
  const { legal } = screen.position;
  const { path } = screen.trail;
  const step = extend(legal, path, square);
  if (step?.move) screen.play(step.move);
  else if (step) hop(screen, step.trail);
  else if (endingOn(legal, path, square).length === 0) explain(screen, [...path, square]);
  else screen.refuse("More than one jump ends there. Choose your way, one hop at a time.");
}

/**
 * @param {AnyScreen} screen
 * @param {Trail} trail
 */
function hop(screen, trail) {
  screen.show(trail);
  const { path, captured } = trail;
  screen.context.announce(`Jumped ${path.join(" to ")}, over ${captured.join(" and ")}.`);
}

/**
 * @param {AnyScreen} screen
 * @param {number[]} path
 */
function explain(screen, path) {
  void attempt(async () => {
    const { calls, position, moment } = screen;
    const { reason } = await calls.ask("explain", { fen: position.fen, path }, moment);
    if (reason) screen.refuse(reason);
  }, screen.refuse);
}
