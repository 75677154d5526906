// The strips above and below the board: who plays, whose turn it is, and what each has captured.

import { byId, make, sprite } from "./dom.js";
import { bottomSide } from "./geometry.js";
import { other } from "./session.js";
import { capitalized, counted, nameOf } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Side } from "./types.js" */

/**
 * @param {Session} session
 * @param {Side} side
 */
function captures({ game, cursor }, side) {
  const count = game.moves
    .slice(0, cursor)
    .flatMap((move, i) => (game.positions[i].turn === side ? move.captured : [])).length;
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
  const { saved, position, againstComputer } = session;
  const name = saved.review?.[side] || nameOf(session, side);
  const role = capitalized(againstComputer && side !== saved.side ? saved.level : side);
  const ended = session.outcome && session.atLatest;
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
