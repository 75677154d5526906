// The buttons and keys that step through the game and its variations.

import { modified, onClick, setEnabled } from "../dom.js";

/** @import { Session } from "../game/session.js" */
/** @import { Node } from "../game/tree.js" */
/** @typedef {(session: Session) => Node | undefined} Way */

/** @type {(offset: number) => Way} */
const sibling =
  (offset) =>
  ({ node, view }) => {
    const siblings = view.concealed ? [] : (node.parent?.children ?? []);
    return siblings[siblings.indexOf(node) + offset];
  };

/** @type {{key: string, id?: string, way: Way}[]} */
const STEPS = [
  { key: "Home", id: "to-first", way: ({ game }) => game.root },
  { key: "ArrowLeft", id: "step-back", way: ({ node }) => node.parent },
  { key: "ArrowRight", id: "step-forward", way: ({ node }) => node.children[0] },
  {
    key: "End",
    id: "to-last",
    way: ({ game, node, atHead }) => (!atHead && game.hasPlayed(node) ? game.head : node.end),
  },
  { key: "ArrowUp", way: sibling(-1) },
  { key: "ArrowDown", way: sibling(1) },
];

/** @param {Session} session */
export function listenToSteps(session) {
  for (const { id, way } of STEPS) if (id) onClick(id, () => session.goTo(way(session)));
  addEventListener("keydown", (event) => {
    const typing = document.activeElement?.matches("select, textarea");
    const taken = typing || event.defaultPrevented || document.querySelector("dialog[open]");
    const target = STEPS.find(({ key }) => key === event.key)?.way(session);
    if (!target || taken || modified(event)) return;
    event.preventDefault();
    session.goTo(target);
  });
}

/** @param {Session} session */
export function drawSteps(session) {
  for (const { id, way } of STEPS) {
    if (id) setEnabled(id, (way(session) ?? session.node) !== session.node);
  }
}
