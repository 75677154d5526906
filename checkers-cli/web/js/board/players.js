// The strips above and below the board: who plays, whose turn it is, and what each has captured.

import { byId, make, sprite } from "../dom.js";
import { other } from "../game/game.js";
import { capitalized, counted, nameOf } from "../words.js";
import { movesTo } from "./pieces.js";

/** @import { AnyScreen } from "../session.js" */
/** @import { Side } from "../../api.js" */

/**
 * @param {AnyScreen} screen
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
 * @param {AnyScreen} screen
 * @param {Side} side
 */
function drawPlayer(strip, screen, side) {
  const { game, position, atHead } = screen;
  const name = nameOf(game.header, side);
  const role = capitalized(side);
  const ended = position.outcome || (atHead && game.header.result !== "*");
  strip.classList.toggle("to-move", position.turn === side && !ended);
  strip.replaceChildren(
    sprite("disc", side),
    make("span", { class: "name" }, name),
    make("span", { class: "role" }, role === name ? "" : role),
    captures(screen, side),
  );
}

/** @param {AnyScreen} screen */
export function drawPlayers(screen) {
  drawPlayer(byId("player-top"), screen, other(screen.bottom));
  drawPlayer(byId("player-bottom"), screen, screen.bottom);
}
