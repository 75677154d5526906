// The opening book's moves in the position on the board.

import { byId, make, makeButton } from "../dom.js";
import { explore } from "./lines.js";

/** @import { Session } from "../game/session.js" */
/** @import { Scored } from "../types.js" */

/**
 * @param {Session} session
 * @param {Scored[]} lines None, out of book.
 */
export function drawBook(session, lines) {
  const from = session.shown;
  const buttons = lines.map(({ score, moves }) =>
    makeButton(
      { title: moves.map(({ text }) => text).join(" ") },
      () => explore(session, from, moves.slice(0, 1)),
      `${moves[0].text} `,
      make("span", {}, score),
    ),
  );
  byId("book-moves").replaceChildren(...buttons);
  byId("book").hidden = lines.length === 0;
}
