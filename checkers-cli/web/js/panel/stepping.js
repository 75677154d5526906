// The buttons and keys that step through the game and its variations.

import { modified, onClick, setEnabled } from "../dom.js";

/** @import { Node } from "../game/tree.js" */
/** @import { AnyScreen, Session } from "../session.js" */
/** @typedef {(screen: AnyScreen) => Node | undefined} Way */

/** @type {(offset: number) => Way} */
const along =
  (offset) =>
  ({ line, node }) =>
    line[line.indexOf(node) + offset];

/** @type {(offset: number) => Way} */
const across =
  (offset) =>
  ({ name, node }) =>
    name === "study" ? node.parent?.children[node.index + offset] : undefined;

/** @type {{key: string, id?: string, way: Way}[]} */
const STEPS = [
  { key: "Home", id: "to-first", way: ({ line }) => line[0] },
  { key: "ArrowLeft", id: "step-back", way: along(-1) },
  { key: "ArrowRight", id: "step-forward", way: along(1) },
  { key: "End", id: "to-last", way: ({ line }) => line.at(-1) },
  { key: "ArrowUp", way: across(-1) },
  { key: "ArrowDown", way: across(1) },
];

/** @param {Session} session */
export function listenToSteps(session) {
  for (const { id, way } of STEPS) {
    if (id) onClick(id, () => session.screen.goTo(way(session.screen)));
  }
  onClick("flip", () => session.screen.flip());
  addEventListener("keydown", (event) => {
    const typing = document.activeElement?.matches("select, textarea");
    const taken = typing || event.defaultPrevented || document.querySelector("dialog[open]");
    const target = STEPS.find(({ key }) => key === event.key)?.way(session.screen);
    if (!target || taken || modified(event)) return;
    event.preventDefault();
    session.screen.goTo(target);
  });
}

/** @param {AnyScreen} screen */
export function drawSteps(screen) {
  for (const { id, way } of STEPS) {
    if (id) setEnabled(id, (way(screen) ?? screen.node) !== screen.node);
  }
}
