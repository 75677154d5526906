// The menu, and its two items for FEN.

import { confirmDiscard, dialog } from "./dialogs.js";
import { byId, find, onClick, setText } from "./dom.js";
import { attempt } from "./server.js";

/** @import { Session } from "./session.js" */

const menu = find("menu", HTMLDetailsElement);
const fenText = find("fen-text", HTMLInputElement);

/** The focus returns to the menu's button, so that a dialog can hand it back there. */
function closeMenu() {
  menu.open = false;
  menu.querySelector("summary")?.focus();
}

/** @param {Session} session */
async function startFromFen(session) {
  const { positions } = await session.server.replay({ start: fenText.value, moves: [] });
  if (!(await confirmDiscard(session))) return;
  dialog("fen").close();
  session.restart({ start: positions[0].fen, side: positions[0].turn });
}

/** @param {Session} session */
async function copyFen(session) {
  const { fen } = session.position;
  try {
    await navigator.clipboard.writeText(fen);
    session.tell("The FEN is on the clipboard.");
  } catch {
    // A page from another machine, as on a phone, has no clipboard without HTTPS.
    const field = find("copy-text", HTMLInputElement);
    field.value = fen;
    dialog("copy").showModal();
    field.select();
  }
}

/** @param {Session} session */
export function listenToMenu(session) {
  for (const item of menu.querySelectorAll("button")) {
    item.addEventListener("click", closeMenu, { capture: true });
  }
  menu.addEventListener("keydown", ({ key }) => key === "Escape" && closeMenu());
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, ({ target }) => {
      if (target instanceof Node && !menu.contains(target)) menu.open = false;
    });
  }

  onClick("help", () => dialog("help").showModal());
  onClick("copy-fen", () => copyFen(session));
  onClick("open-fen", () => {
    setText("fen-error", "");
    dialog("fen").showModal();
    fenText.select();
  });
  byId("fen-form").addEventListener("submit", (event) => {
    event.preventDefault();
    void attempt(
      () => startFromFen(session),
      (reason) => setText("fen-error", reason),
    );
  });
}
