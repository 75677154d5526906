// Arrow keys: from square to square on the board.

import { modified } from "../dom.js";
import { SIZE } from "./geometry.js";
import { letGo } from "./moving.js";
import { buttons } from "./squares.js";

/** @import { Session } from "../session.js" */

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

/** @param {Session} session */
export function listenToKeyboard(session) {
  buttons[ENTRANCE].tabIndex = 0;
  buttons.forEach((button, i) => {
    button.addEventListener("focus", () => {
      for (const each of buttons) each.tabIndex = each === button ? 0 : -1;
    });
    button.addEventListener("keydown", (event) => {
      const direction = DIRECTIONS[event.key];
      if (event.key === "Escape") letGo(session.screen);
      if (!direction || modified(event)) return;
      event.preventDefault();
      const x = onBoard((i % SIZE) + direction[0]);
      const y = onBoard(Math.floor(i / SIZE) + direction[1]);
      buttons[y * SIZE + x].focus();
    });
  });
}
