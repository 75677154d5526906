// The strips above and below the board: who plays, whose turn it is, and what each has captured.

import { byId, make, sprite } from "../dom.js";
import { other } from "../game/game.js";
import { capitalized, counted, nameOf } from "../words.js";
import { bottomSide } from "./geometry.js";
import { movesTo } from "./pieces.js";

/** @import { Session } from "../game/session.js" */
/** @import { Side } from "../types.js" */

/**
 * @param {Session} session
 * @param {Side} side
 */
function captures({ shown }, side) {
  const own = movesTo(shown).filter(({ against }) => against !== side);
  const count = own.flatMap(({ captured }) => captured).length;
  if (count === 0) return "";
  const label = `${counted(count, "piece")} captured`;
  const discs = Array.from({ length: count }, () => sprite("disc", other(side)));
  const attributes = { class: "captured", role: "img", "aria-label": label, title: label };
  return make("span", attributes, ...discs, String(count));
}

/**
 * @param {HTMLElement} strip
 * @param {Session} session
 * @param {Side} side
 */
function drawPlayer(strip, session, side) {
  const { game, position, atHead } = session;
  const name = game.header.source?.[side] || nameOf(game, side);
  const role = capitalized(side);
  const ended = game.outcome && atHead;
  strip.classList.toggle("to-move", position.turn === side && !ended);
  strip.replaceChildren(
    sprite("disc", side),
    make("span", { class: "name" }, name),
    make("span", { class: "role" }, role === name ? "" : role),
    captures(session, side),
  );
}

/** @param {Session} session */
export function drawPlayers(session) {
  drawPlayer(byId("player-top"), session, other(bottomSide(session)));
  drawPlayer(byId("player-bottom"), session, bottomSide(session));
}
