// A line of the engine's, as moves that can be tapped.

import { make, makeButton } from "../dom.js";
import { numbering } from "../words.js";

/** @import { Session } from "../game/session.js" */
/** @import { Node } from "../game/tree.js" */
/** @import { Move } from "../types.js" */

/**
 * Adds moves to the game as a variation, and goes to the one at `index`.
 * @param {Session} session
 * @param {Node} from
 * @param {Move[]} moves
 */
export function explore(session, from, moves, index = moves.length - 1) {
  let node = from;
  const nodes = moves.map((move) => (node = node.after(move)));
  session.commit(nodes[index]);
}

/**
 * Each line is one stop for the tab key.
 * @param {Session} session
 * @param {Node} from
 * @param {Move[]} moves
 */
export const lineButtons = (session, from, moves) =>
  moves.map(({ text }, i) =>
    makeButton(
      { tabindex: i === 0 ? "0" : "-1" },
      () => explore(session, from, moves.slice(0, i + 1)),
      make("span", {}, numbering(from.ply + i, i === 0)),
      text,
    ),
  );
