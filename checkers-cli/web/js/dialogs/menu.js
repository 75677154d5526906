// The menu, and its smaller items.

import { find, onClick } from "../dom.js";
import { dialog } from "./dialogs.js";

/** @import { Session } from "../session.js" */

const menu = find("menu", HTMLDetailsElement);

/** The focus returns to the menu's button, so that a dialog can hand it back there. */
function closeMenu() {
  menu.open = false;
  menu.querySelector("summary")?.focus();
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
  onClick("numbers", () => session.configure({ numbers: !session.settings.numbers }));
}
