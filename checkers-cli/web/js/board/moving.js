// What a tap, a drag or a request for a hint does to the move being entered.

import { NO_TRAIL, endOf, endingOn, extend } from "./entry.js";
import { pieceAt } from "./pieces.js";
import { attempt } from "../calls/calls.js";

/** @import { Session } from "../game/session.js" */

const HINT_MS = 600;

/**
 * A tap or a key on a square.
 * @param {Session} session
 * @param {number | null} square Null for a light square.
 */
export function tap(session, square) {
  if (!mayMove(session)) return;
  const { path } = session.trail;
  if (path.length === 1 && square === path[0]) session.show(NO_TRAIL);
  else if (square !== null && picksAfresh(session, square)) pick(session, square);
  else if (path.length > 0) land(session, square);
}

/**
 * The start of a drag.
 * @param {Session} session
 * @param {number} square
 */
export function lift(session, square) {
  if (!mayMove(session) || square === endOf(session.trail)) return;
  if (session.trail.path.length > 1) explain(session, [...session.trail.path, square]);
  else pick(session, square);
}

/**
 * The end of a drag.
 * @param {Session} session
 * @param {number} from
 * @param {number | null} to
 */
export function drop(session, from, to) {
  if (session.canMove && from === endOf(session.trail) && to !== from) land(session, to);
}

/**
 * Puts the piece back where its move began.
 * @param {Session} session
 */
export function letGo(session) {
  if (session.canMove) session.show(NO_TRAIL);
}

/** @param {Session} session */
export function askForHint(session) {
  session.show(NO_TRAIL);
  session.tell("Looking for a good move…");
  return attempt(async () => {
    const { calls, shown, moment } = session;
    const effort = { milliseconds: HINT_MS };
    const { lines, proved, verdict, advice } = await calls.analyze(shown.line, effort, moment);
    // There is no line in a game that is drawn by rule, though it may be played on.
    if (lines.length === 0) return session.tell(`${verdict}.`);
    session.hint = lines[0].moves[0].path;
    const outlook = proved ? `${verdict}.` : (advice ?? "");
    session.tell(`Hint: ${session.hint.join(" to ")}. ${outlook}`);
  }, session.refuse);
}

/**
 * Whether a piece may be moved now. If not, the player is told why.
 * @param {Session} session
 */
function mayMove(session) {
  if (session.waiting) session.refuse("Wait for the computer's move.");
  return session.canMove;
}

/**
 * @param {Session} session
 * @param {number} square
 */
function picksAfresh({ trail, position }, square) {
  const piece = pieceAt(position, square);
  if (!piece || trail.path.length > 1) return false;
  return trail.path.length === 0 || piece.side === position.turn;
}

/**
 * @param {Session} session
 * @param {number} square
 */
function pick(session, square) {
  const step = extend(session.position.legal, [], square);
  session.show(step?.trail ?? NO_TRAIL);
  if (!step) explain(session, [square]);
}

/**
 * @param {Session} session
 * @param {number | null} square
 */
function land(session, square) {
  if (square === null) return session.refuse("Pieces stay on the dark squares.");
  const { legal } = session.position;
  const { path } = session.trail;
  const step = extend(legal, path, square);
  if (step?.move) session.play(step.move);
  else if (step) session.show(step.trail);
  else if (endingOn(legal, path, square).length === 0) explain(session, [...path, square]);
  else session.refuse("More than one jump ends there. Choose your way, one hop at a time.");
}

/**
 * @param {Session} session
 * @param {number[]} path
 */
function explain(session, path) {
  void attempt(async () => {
    const { reason } = await session.calls.explain(session.position.fen, path, session.moment);
    if (reason) session.refuse(reason);
  }, session.refuse);
}
