// Undo and redo, from the position shown. They move through the tree, and never cut it.

import { NO_TRAIL } from "../board/entry.js";

/** @import { Session } from "./session.js" */
/** @import { Node } from "./tree.js" */

/** @param {Node[]} nodes */
const listed = (nodes) => nodes.map(({ step }) => step.path?.join(" to ") ?? "a set-up").join(", ");

/** @param {Session} session */
const midJump = ({ canMove, trail }) => canMove && trail.path.length > 1;

/** @param {Session} session */
const justResigned = ({ atHead, game }) => atHead && game.header.resigned !== null;

/**
 * In a game played here, the position before the player's last move. Elsewhere, the one before.
 * @param {Session} session
 */
function undoTarget({ game, node }) {
  if (!game.own || !game.hasPlayed(node)) return node.parent;
  return node.parent?.ancestry.findLast((each) => !game.isComputersTurn(each));
}

/** @param {Session} session */
export const canUndo = (session) =>
  midJump(session) || justResigned(session) || undoTarget(session) !== undefined;

/** @param {Session} session */
export const canRedo = ({ node }) => node.children.length > 0;

/** @param {Session} session */
export function undo(session) {
  const { game, node } = session;
  if (midJump(session)) return session.show(NO_TRAIL, "Took back the jump.");
  const target = justResigned(session) ? node : undoTarget(session);
  if (!target) return;
  const taken = listed(node.ancestry.slice(target.ancestry.length)) || "the resignation";
  const deed = `Took back ${taken}.`;
  if (!game.own || !game.hasPlayed(node)) return session.goTo(target, deed);
  game.moveHead(target);
  session.commit(target, { deed });
}

/** @param {Session} session */
export function redo(session) {
  const { game, node, playing } = session;
  const [next, reply] = node.sequel;
  if (!next) return;
  const moves = playing && reply && game.isComputersTurn(next) ? [next, reply] : [next];
  const [target, deed] = [moves[moves.length - 1], `Played again ${listed(moves)}.`];
  if (!playing) return session.goTo(target, deed);
  game.moveHead(target);
  session.commit(target, { deed });
}
