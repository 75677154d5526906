// The three screens: changing between them, and showing only what belongs to the one in view.

import { byId, onClick, setPressed } from "../dom.js";

/** @import { Session } from "../session.js" */

const parts = [...document.querySelectorAll("[data-on]")];

/** @param {Session} session */
export function listenToTabs(session) {
  onClick("to-play", () => session.play.active || session.playGame());
  onClick("to-study", () => session.study.active || session.studyGame());
  onClick("to-practise", () => session.practise.active || session.practiseGame());
}

/** @param {Session} session */
export function drawTabs({ screen, play, study, practise, settings }) {
  if (document.body.dataset.screen !== screen.name) scrollTo(0, 0);
  document.body.dataset.screen = screen.name;
  for (const { name, active } of [play, study, practise]) {
    byId(`to-${name}`).setAttribute("aria-current", active ? "page" : "false");
  }
  for (const part of parts) {
    part.classList.toggle("elsewhere", !part.matches(`[data-on~="${screen.name}"]`));
  }
  setPressed("numbers", settings.numbers);
}
