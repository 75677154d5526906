// The status, the settings and the buttons beside the board.

import { confirmDiscard, confirmThat } from "./dialogs.js";
import { byId, find, onClick, setEnabled, setOptionalText, setText } from "./dom.js";
import { askForHint } from "./moving.js";
import { other } from "./session.js";
import { announcement, nameOf, statusOf } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Level, Saved } from "./types.js" */

const UNSTORED = "This browser is not saving the game, so a reload would lose it.";

const settings = find("settings", HTMLFormElement);

/** @param {string} name */
const choice = (name) => /** @type {RadioNodeList} */ (settings.elements.namedItem(name));

/**
 * @param {Session} session
 * @param {HTMLInputElement} input
 */
function changeSetting(session, { name, value }) {
  const first = session.game.positions[0].turn;
  if (name === "level") session.configure({ level: /** @type {Level} */ (value) });
  else if (name === "order") session.restart({ side: value === "first" ? first : other(first) });
  else session.restart({ opponent: /** @type {Saved["opponent"]} */ (value) });
}

/** @param {Session} session */
async function offerResignation(session) {
  const { againstComputer, latest } = session;
  const winner = againstComputer ? "The computer" : nameOf(session, other(latest.turn));
  const title = againstComputer ? "Resign?" : `Resign for ${nameOf(session, latest.turn)}?`;
  if (await confirmThat(title, `${winner} will win this game.`, "Resign")) session.resign();
}

/**
 * Starts a game from a button that then disappears, and hands its focus to the board.
 * @param {Session} session
 * @param {Partial<Saved>} changes
 */
function startFromButton(session, changes) {
  const byKeyboard = document.activeElement?.matches(":focus-visible");
  const square = document.querySelector(".square[tabindex='0']");
  session.restart(changes);
  if (byKeyboard && square instanceof HTMLElement) square.focus();
}

/** @param {Session} session */
export function listenToPanel(session) {
  settings.addEventListener("change", ({ target }) => {
    if (target instanceof HTMLInputElement) changeSetting(session, target);
  });
  onClick("new-game", async () => {
    if (await confirmDiscard(session)) session.restart({ start: null });
  });
  onClick("play-again", () => startFromButton(session, {}));
  onClick("play-on", () => {
    startFromButton(session, { start: session.position.fen, side: session.position.turn });
  });
  onClick("undo", () => session.undo());
  onClick("hint", () => askForHint(session));
  onClick("flip", () => session.configure({ flipped: !session.saved.flipped }));
  onClick("numbers", () => session.configure({ numbers: !session.saved.numbers }));
  onClick("resign", () => offerResignation(session));
}

/** @param {Session} session */
function drawStatus(session) {
  const { notice, saved, atLatest } = session;
  const [headline, detail] = statusOf(session);
  const over = !saved.review && session.outcome !== null;
  const nearDraw = session.inPlay && atLatest ? session.game.warning : null;
  setText("headline", headline);
  setText("detail", notice?.text ?? detail);
  setOptionalText("warning", nearDraw ?? (session.stored ? null : UNSTORED));
  setText("announcer", announcement(session));
  const { classList } = byId("status");
  classList.toggle("over", over && atLatest);
  classList.toggle("refused", notice?.refused ?? false);
  classList.toggle("thinking", session.thinking && atLatest);
  byId("play-again").hidden = !over;
  byId("play-on").hidden = !saved.review;
}

/** @param {Session} session */
function drawSettings({ saved, game, lastOwnMove, againstComputer }) {
  const first = game.positions[0].turn;
  const unstarted = !saved.review && !saved.resigned && lastOwnMove < 0;
  choice("opponent").value = saved.opponent;
  choice("order").value = saved.side === first ? "first" : "second";
  choice("level").value = saved.level;
  find("first-disc", SVGElement).setAttribute("href", `#${first}`);
  find("second-disc", SVGElement).setAttribute("href", `#${other(first)}`);
  byId("opponent").hidden = !unstarted;
  byId("order").hidden = !unstarted || !againstComputer;
  byId("level").hidden = !againstComputer;
  settings.hidden = !unstarted && !againstComputer;
}

/** @param {Session} session */
export function drawPanel(session) {
  // While the server replays a change, the old words are better than a flicker of wrong ones.
  if (!session.loading) {
    drawStatus(session);
    drawSettings(session);
  }
  for (const id of ["undo", "hint", "resign"]) byId(id).hidden = session.saved.review !== null;
  setEnabled("undo", session.canUndo);
  setEnabled("hint", session.canMove);
  setEnabled("resign", session.inPlay);
  byId("numbers").setAttribute("aria-pressed", String(session.saved.numbers));
}
