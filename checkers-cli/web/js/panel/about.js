// Which game this is: its names, its opening, and its place in the file that is open.

import { pageAfter, turnPage } from "../dialogs/open.js";
import { onClick, setEnabled, setOptionalText, setText, showOnly } from "../dom.js";
import { joined, levelOf, resultInWords, titleOf } from "../words.js";

/** @import { Session } from "../session.js" */

/** @param {Session} session */
export function listenToAbout(session) {
  onClick("previous-game", () => turnPage(session, -1));
  onClick("next-game", () => turnPage(session, 1));
}

/** @param {Session} session */
export function drawAbout(session) {
  const { game, screen, about, file, page, study } = session;
  const { header } = game;
  const { opening, ballot } = screen.position;
  const level = game.againstComputer && levelOf(about, header.strength);
  const result = study.active && resultInWords(header.result);
  const title = titleOf(header);
  const event = header.caption?.about !== title && header.caption?.about;
  setText("title", title);
  setOptionalText("subtitle", joined(event, level, result));
  setText("opening", joined(opening, ballot !== null && `Ballot ${ballot}`));

  const paged = file && page?.game === header.id && file.games.length > 1;
  showOnly({ pages: paged });
  if (!paged) return;
  const [number, count] = [page.number, file.games.length].map((n) => n.toLocaleString("en"));
  setText("page-number", `${game.isProblem ? "Problem" : "Game"} ${number} of ${count}`);
  setEnabled("previous-game", pageAfter(session, -1) !== undefined);
  setEnabled("next-game", pageAfter(session, 1) !== undefined);
}
