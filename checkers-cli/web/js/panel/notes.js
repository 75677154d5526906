// The comment on the position that is studied.

import { find, setEnabled } from "../dom.js";

/** @import { Study } from "../screens/study.js" */
/** @import { Session } from "../session.js" */

const comment = find("comment", HTMLTextAreaElement);

/** The moves that lead to the position whose comment is in the field. */
let subject = "";

/** @param {Session} session */
export function listenToNotes({ study }) {
  comment.addEventListener("input", () => {
    study.node.step.comment = comment.value || undefined;
    study.commit();
  });
  comment.addEventListener("keydown", ({ key }) => key === "Escape" && comment.blur());
}

/** @param {Study} study */
export function drawNotes({ node }) {
  const [text, line] = [node.step.comment ?? "", JSON.stringify(node.line)];
  // The rest of a sentence must not land on another move.
  if (line !== subject) comment.blur();
  subject = line;
  // Setting the same text again would move the caret.
  if (comment.value !== text) comment.value = text;
  setEnabled("edit-move", node.parent !== undefined);
}
