// Words that several parts of the page use.

import { pieceAt } from "./board/pieces.js";

/** @import { About, Side } from "../api.js" */
/** @import { Game } from "./game/game.js" */
/** @import { Node } from "./game/tree.js" */
/** @import { Header } from "./types.js" */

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

/** @param {Date} date */
export const dateParts = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );

/**
 * @param {About | null} about
 * @param {number} strength
 */
export function levelOf(about, strength) {
  const [name] = Object.entries(about?.levels ?? {}).find(([, step]) => step === strength) ?? [];
  return name ? capitalized(name) : `Strength ${strength}`;
}

/**
 * What a side is called in a sentence.
 * @param {Header} header
 * @param {Side} side
 */
export function roleOf(header, side) {
  if (header.kind !== "played" || header.opponent !== "computer") return capitalized(side);
  return side === header.side ? "You" : "Computer";
}

/**
 * @param {Header} header
 * @param {Side} side
 */
export const nameOf = (header, side) => header.caption?.[side] || roleOf(header, side);

/** @param {Header} header */
export function titleOf(header) {
  const { kind, opponent, caption } = header;
  if (kind !== "played") return caption?.title || (kind === "study" ? "Study" : "Untitled game");
  if (opponent === "person") return caption?.title || "Two players";
  return `${nameOf(header, "dark")} – ${nameOf(header, "light")}`;
}

/**
 * The move that led to a position, for a screen reader.
 * @param {Game} game
 * @param {Node} node
 */
export function moveInWords(game, node) {
  const [before, after] = [node.parent?.facts, node.facts];
  if (!before || !after?.move) return "";
  const { path, captured } = after.move;
  const crowned = pieceAt(after, path[path.length - 1])?.king && !pieceAt(before, path[0])?.king;
  const mover = game.hasPlayed(node) ? roleOf(game.header, before.turn) : capitalized(before.turn);
  return [
    `${mover} moved ${path.join(" to ")}`,
    captured.length > 0 ? `, capturing ${counted(captured.length, "piece")}` : "",
    crowned ? ", and made a king." : ".",
  ].join("");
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
