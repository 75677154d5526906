// The dialog for one move: its mark, making it the main line, and deleting it.

import { byId, choice, find, onClick, setText } from "../dom.js";
import { flatten } from "../game/tree.js";
import { counted, moveName } from "../words.js";
import { confirmThat, dialog } from "./dialogs.js";

/** @import { Session } from "../game/session.js" */
/** @import { Node } from "../game/tree.js" */

const form = find("move-form", HTMLFormElement);

/**
 * @param {Session} session
 * @param {Node} node
 */
async function deleteFrom(session, node) {
  const { game } = session;
  const later = flatten(node).length - 1;
  const text = later > 0 ? `So is what follows it: ${counted(later, "move")} in all lines.` : "";
  const title = `Delete ${moveName(node)}?`;
  if (!(await confirmThat(title, `It is gone for good. ${text}`, "Delete"))) return;
  if (game !== session.game || !node.parent) return;
  const played = game.hasPlayed(node);
  node.remove();
  if (played) game.moveHead(node.parent);
  session.commit(node.parent, { deed: `Deleted ${moveName(node)}.` });
}

/** @param {Session} session */
export function offerMoveEditing(session) {
  // The computer may reply, or another tab's news arrive, while the dialog is open.
  let { node, game } = session;
  /** @type {(action: () => unknown) => () => unknown} */
  const ifStillShown = (action) => () => game === session.game && action();

  onClick("edit-move", () => {
    ({ node, game } = session);
    setText("move-title", `Edit ${moveName(node)}`);
    form.reset();
    choice(form, "mark").value = node.step.mark ?? "";
    byId("move-marks").hidden = !node.step.path;
    byId("promote").hidden = game.hasPlayed(node);
    dialog("move").showModal();
  });
  form.addEventListener(
    "change",
    ifStillShown(() => {
      node.step.mark = choice(form, "mark").value || undefined;
      session.commit();
    }),
  );
  onClick(
    "promote",
    ifStillShown(() => {
      game.moveHead(node.end);
      session.commit(node, { deed: "This is now the main line." });
    }),
  );
  onClick(
    "delete-move",
    ifStillShown(() => deleteFrom(session, node)),
  );
}
