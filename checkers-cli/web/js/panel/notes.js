// The comment on the position shown, which is edited where it stands.

import { byId, find, setEnabled, setOptionalText } from "../dom.js";

/** @import { Session } from "../game/session.js" */

const comment = find("comment", HTMLTextAreaElement);

/** @param {Session} session */
export function listenToNotes(session) {
  comment.addEventListener("input", () => {
    session.node.step.comment = comment.value || undefined;
    session.commit();
  });
  comment.addEventListener("keydown", ({ key }) => key === "Escape" && comment.blur());
}

/** @param {Session} session */
export function drawNotes({ node, game, view }) {
  const text = node.step.comment ?? "";
  // Setting the same text again would move the caret.
  if (comment.value !== text) comment.value = text;
  setOptionalText("intro", node.step.intro);
  setEnabled("edit-move", node.parent !== undefined);
  byId("notes").hidden = view.concealed;
  // One height for the whole game, so that the list below stays still.
  const annotated = [game.root, ...game.root.sequel].some(({ step }) => step.comment);
  byId("notes").classList.toggle("roomy", annotated || text !== "");
}
