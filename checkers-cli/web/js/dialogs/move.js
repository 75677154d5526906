// The dialog for one move: its mark, promoting its line, and deleting it.

import { choice, find, onClick, setText, showOnly } from "../dom.js";
import { markOf } from "../game/review.js";
import { moveName } from "../words.js";
import { dialog } from "./dialogs.js";

/** @import { Session } from "../session.js" */

const form = find("move-form", HTMLFormElement);

/** @param {Session} session */
export function offerMoveEditing({ study }) {
  // Another tab's news may arrive while the dialog is open.
  let line = "";
  /** @type {(action: () => unknown) => () => unknown} */
  const ifStillShown = (action) => () => line === JSON.stringify(study.node.line) && action();

  onClick("edit-move", () => {
    const { node, game } = study;
    line = JSON.stringify(node.line);
    setText("move-title", `Edit ${moveName(node)}`);
    setText("promote", game.isStudy ? "Make this the main line" : "Promote this variation");
    form.reset();
    choice(form, "mark").value = markOf(node);
    showOnly({
      "move-marks": node.step.path,
      promote: game.canPromote(node),
      "delete-move": !game.isFixed(node),
      "move-fixed": !game.isStudy,
      "copy-as-study": !game.isStudy,
    });
    dialog("move").showModal();
  });
  const mark = () => {
    const [{ step }, { value }] = [study.node, choice(form, "mark")];
    // An empty mark hides the review's.
    step.mark = value || (step.review?.error ? "" : undefined);
    study.commit();
  };
  form.addEventListener("change", ifStillShown(mark));
  for (const [id, action] of Object.entries({
    promote: () => study.promote(),
    "copy-as-study": () => study.copyAsStudy(),
    "delete-move": () => study.delete(),
  })) {
    onClick(id, ifStillShown(action));
  }
}
