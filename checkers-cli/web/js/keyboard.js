// Arrow keys: from square to square on the board, and from move to move elsewhere.

import { byId } from "./dom.js";
import { SIZE } from "./geometry.js";
import { letGo } from "./moving.js";
import { buttons } from "./squares.js";

/** @import { Session } from "./session.js" */

/** @type {Record<string, [number, number] | undefined>} */
const DIRECTIONS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  Home: [-SIZE, 0],
  End: [SIZE, 0],
};

/** The tab key first enters the board in the middle of the nearer side's front row. */
const ENTRANCE = 5 * SIZE + 4;

/** @param {number} line */
const onBoard = (line) => Math.min(Math.max(line, 0), SIZE - 1);

/** @param {KeyboardEvent} event */
const modified = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

/** @param {Session} session */
export function listenToKeyboard(session) {
  buttons[ENTRANCE].tabIndex = 0;
  buttons.forEach((button, i) => {
    button.addEventListener("focus", () => {
      for (const each of buttons) each.tabIndex = each === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => {
      const direction = DIRECTIONS[event.key];
      if (event.key === "Escape") letGo(session);
      if (!direction || modified(event)) return;
      event.preventDefault();
      const x = onBoard((i % SIZE) + direction[0]);
      const y = onBoard(Math.floor(i / SIZE) + direction[1]);
      buttons[y * SIZE + x].focus();
    });
  });

  addEventListener("keydown", (event) => {
    const [step] = DIRECTIONS[event.key] ?? [0];
    const taken = event.defaultPrevented || byId("settings").contains(document.activeElement);
    if (step === 0 || taken || modified(event) || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (step === -SIZE) session.goTo(0);
    else session.goTo(step === SIZE ? session.game.moves.length : session.cursor + step);
  });
}
