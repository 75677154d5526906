// The dialog for the players' names and the event.

import { find, onClick } from "../dom.js";
import { knownTag, rename } from "../game/pdn.js";
import { dialog } from "./dialogs.js";

/** @import { Session } from "../session.js" */

const [dark, light, event] = ["dark", "light", "event"].map((name) =>
  find(`name-${name}`, HTMLInputElement),
);

/** @param {Session} session */
export function offerNames({ study }) {
  onClick("edit-names", () => {
    const { header } = study.game;
    dark.value = header.caption?.dark ?? "";
    light.value = header.caption?.light ?? "";
    event.value = knownTag(header, "Event");
    dialog("names").showModal();
  });
  find("names-form", HTMLFormElement).addEventListener("submit", () => {
    const names = { dark: dark.value.trim(), light: light.value.trim(), event: event.value.trim() };
    rename(study.game.header, names);
    study.commit();
  });
}
