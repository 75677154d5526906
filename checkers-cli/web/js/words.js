// What the page says about the game.

import { endOf } from "./entry.js";
import { pieceAt } from "./pieces.js";
import { other } from "./session.js";

/** @import { Session } from "./session.js" */
/** @import { Outcome, Side } from "./types.js" */

/** @param {string} text */
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/**
 * @param {Session} session
 * @param {Side} side
 */
export function nameOf({ againstComputer, saved }, side) {
  if (!againstComputer) return capitalized(side);
  return side === saved.side ? "You" : "Computer";
}

/**
 * The number of the game's move at `index`. A move is Dark's turn and then Light's.
 * @param {Session} session
 * @param {number} index
 */
export function moveNumber({ game }, index) {
  return Math.floor((index + (game.positions[0].turn === "dark" ? 0 : 1)) / 2) + 1;
}

/**
 * @param {Session} session
 * @param {Outcome} outcome
 */
function ending(session, { winner, reason }) {
  if (!winner) {
    return reason === "repetition"
      ? ["Draw by repetition", "The same position came up three times."]
      : ["Draw by the forty-move rule", "40 moves each with no capture and no man moved."];
  }
  const [victor, loser] = [nameOf(session, winner), nameOf(session, other(winner))];
  const headline = victor === "You" ? "You win!" : `${victor} wins`;
  if (reason === "resignation") return [headline, `${loser} resigned.`];
  const lack = reason === "no-pieces" ? "no pieces left" : "no move left";
  return [headline, `${loser} ${loser === "You" ? "have" : "has"} ${lack}.`];
}

/** @param {Session} session */
function prompt(session) {
  const { game, trail, lastOwnMove } = session;
  if (trail.path.length > 1) return "Keep jumping: the capture must be finished.";
  if (trail.path.length === 1) return "Choose a marked square.";
  if (game.legal[0]?.captured.length) return "You must capture. Use a marked piece.";
  if (lastOwnMove < 0) return "Tap a piece and then a marked square, or drag it there.";
  return currentMove(session);
}

/** @param {Session} session */
const currentMove = (session) => `Move ${moveNumber(session, session.cursor)}`;

/** @param {Session} session */
function whereabouts(session) {
  const { cursor, game } = session;
  if (cursor === 0) return "Starting position";
  return `Move ${moveNumber(session, cursor - 1)} of ${moveNumber(session, game.moves.length - 1)}`;
}

/**
 * A headline and a line of detail.
 * @param {Session} session
 * @returns {string[]}
 */
export function statusOf(session) {
  const { saved, outcome } = session;
  if (saved.review) return [whereabouts(session), saved.review.about];
  if (!session.atLatest) return [whereabouts(session), "You are looking at an earlier position."];
  if (outcome) return ending(session, outcome);
  if (session.thinking) return ["Computer is thinking…", currentMove(session)];
  const mover = nameOf(session, session.position.turn);
  return [mover === "You" ? "Your move" : `${mover} to move`, prompt(session)];
}

/**
 * The move that led to the position on the board, for a screen reader.
 * @param {Session} session
 */
export function announcement(session) {
  const { game, cursor, position } = session;
  if (cursor === 0) return "";
  const [move, before] = [game.moves[cursor - 1], game.positions[cursor - 1]];
  const crowned = pieceAt(position, endOf(move))?.king && !pieceAt(before, move.path[0])?.king;
  return [
    `${nameOf(session, before.turn)} moved ${move.path.join(" to ")}`,
    move.captured.length > 0 ? `, capturing ${counted(move.captured.length, "piece")}` : "",
    crowned ? ", and made a king." : ".",
  ].join("");
}
