// The Study screen's words and buttons.

import { onClick, setEnabled, showOnly } from "../dom.js";
import { capitalized, resultInWords } from "../words.js";
import { drawStatus, endingShown, whereabouts } from "./status.js";

/** @import { Study } from "../screens/study.js" */
/** @import { Session } from "../session.js" */

/** @param {Study} study */
function statusOf(study) {
  const { game, atHead, position } = study;
  const result = atHead ? resultInWords(game.header.result) : undefined;
  const detail = result ?? `${capitalized(position.turn)} to move`;
  return endingShown(study) ?? { headline: whereabouts(study), detail };
}

/** @param {Session} session */
export function listenToStudy(session) {
  const { study } = session;
  onClick("restore-move", () => study.restore());
  onClick("practise-here", () => session.practiseGame({ from: study.node.place, index: 0 }));
}

/** @param {Study} study */
export function drawStudy(study) {
  const { position, loading } = study;
  drawStatus(study, () => statusOf(study));
  showOnly({ "restore-move": study.canRestore });
  const playable = !loading && position.outcome === null && position.legal.length > 0;
  for (const id of ["play-here", "practise-here"]) setEnabled(id, playable);
}
