// Opening dialogs, and asking before a game is lost.

import { find, setText } from "./dom.js";

/** @import { Session } from "./session.js" */

for (const button of document.querySelectorAll("[data-close]")) {
  button.addEventListener("click", () => button.closest("dialog")?.close());
}

/** @param {string} name */
export const dialog = (name) => find(`${name}-dialog`, HTMLDialogElement);

/**
 * @param {string} title
 * @param {string} text
 * @param {string} action The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmThat(title, text, action) {
  const question = dialog("confirm");
  setText("confirm-title", title);
  setText("confirm-text", text);
  setText("confirm-yes", action);
  question.returnValue = "";
  question.showModal();
  return new Promise((resolve) => {
    question.onclose = () => resolve(question.returnValue === "yes");
  });
}

/**
 * Asks only if somebody has moved and the game is not over.
 * @param {Session} session
 */
export async function confirmDiscard({ inPlay, lastOwnMove }) {
  if (!inPlay || lastOwnMove < 0) return true;
  return confirmThat("Discard this game?", "It is not finished, and will be lost.", "Discard");
}
