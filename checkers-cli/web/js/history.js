// The move list, the buttons that step through it, and an opened game's comments.

import { byId, make, onClick, setEnabled, setText } from "./dom.js";
import { moveNumber } from "./words.js";

/** @import { Session } from "./session.js" */
/** @import { Game } from "./types.js" */

export class History {
  #list = byId("moves");
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** @type {{game?: Game, cursor?: number}} */
  #drawn = {};
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    onClick("to-first", () => session.goTo(0));
    onClick("step-back", () => session.goTo(session.cursor - 1));
    onClick("step-forward", () => session.goTo(session.cursor + 1));
    onClick("to-last", () => session.goTo(session.game.moves.length));
  }

  draw() {
    const { game, cursor, atLatest, saved } = this.#session;
    if (game === this.#drawn.game && cursor === this.#drawn.cursor) return;
    const focused = this.#list.contains(document.activeElement);
    if (game !== this.#drawn.game) this.#fill();
    this.#drawn = { game, cursor };
    for (const id of ["to-first", "step-back"]) setEnabled(id, cursor > 0);
    for (const id of ["step-forward", "to-last"]) setEnabled(id, !atLatest);
    byId("comment").hidden = !saved.review?.comments.some(Boolean);
    setText("comment", saved.review?.comments[cursor] ?? "");
    this.#markCurrent(focused);
  }

  #fill() {
    const session = this.#session;
    const { moves, positions } = session.game;
    this.#list.replaceChildren();
    this.#buttons = moves.map(({ text }, i) => {
      const { turn } = positions[i];
      const button = make("button", { class: turn }, text, session.saved.review?.marks[i] ?? "");
      button.classList.toggle("commented", Boolean(session.saved.review?.comments[i + 1]));
      button.addEventListener("click", () => session.goTo(i + 1));
      if (i === 0 || turn === "dark") {
        const number = make("span", { class: "number" }, String(moveNumber(session, i)));
        this.#list.append(make("li", {}, number));
      }
      this.#list.lastElementChild?.append(button);
      return button;
    });
    this.#list.hidden = moves.length === 0;
    byId("no-moves").hidden = moves.length > 0;
  }

  /**
   * The whole list is one stop for the tab key. It scrolls by itself, leaving the page still.
   * @param {boolean} focused
   */
  #markCurrent(focused) {
    const { cursor } = this.#session;
    const current = this.#buttons[Math.max(cursor - 1, 0)];
    if (!current) return;
    for (const button of this.#buttons) {
      button.tabIndex = button === current ? 0 : -1;
      button.removeAttribute("aria-current");
    }
    if (cursor > 0) current.setAttribute("aria-current", "step");
    if (focused) current.focus({ preventScroll: true });
    this.#list.scrollTop = current.offsetTop - (this.#list.clientHeight - current.offsetHeight) / 2;
  }
}
