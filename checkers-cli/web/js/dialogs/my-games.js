// My games: the list from which every game can be reopened, saved or deleted. It follows every
// change, in this tab or another, for as long as it is open.

import { byId, find, make, makeButton, onClick, setEnabled, setText, sprite } from "../dom.js";
import { Game } from "../game/game.js";
import { toPdn } from "../game/pdn.js";
import { mainLength } from "../store/format.js";
import { counted, joined, levelOf, resultInWords, titleOf } from "../words.js";
import { dialog, tasksOf } from "./dialogs.js";
import { showSearchable } from "./search.js";
import { download } from "./share.js";

/** @import { About } from "../../api.js" */
/** @import { Session } from "../session.js" */
/** @import { Entry } from "../store/library.js" */
/** @typedef {Entry & {title: string, about: string, deleted: boolean}} Row */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const list = byId("library-games");
const run = tasksOf("library");

/**
 * @param {Entry} entry
 * @param {About | null} about
 */
function aboutOf({ stored, safe }, about) {
  if (!stored) return "It is damaged, or comes from a newer release.";
  const { kind, caption, steps, played, undone, result, changed, opponent, strength } = stored;
  // Moves that were taken back count, or a game would look empty after Undo.
  const plies = Math.min(played + undone, mainLength(steps));
  const course = [
    counted(Math.ceil(plies / 2), "move") +
      (plies > 0 ? `, to ${steps[plies].text ?? "a set-up"}` : ""),
    kind === "played" && result === "*" ? "In play" : resultInWords(result),
  ];
  return joined(
    !safe && "Kept only in this tab",
    kind === "study" && caption?.title && "Study",
    caption?.about,
    kind === "played" && opponent === "computer" && levelOf(about, strength),
    ...(kind === "opened" && steps[0].fen ? ["Problem"] : course),
    WHEN.format(changed),
  );
}

export class MyGames {
  /** @type {Row[]} */
  #rows = [];
  /**
   * What can still be put back.
   * @type {Entry[]}
   */
  #deleted = [];
  #edition = NaN;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    onClick("my-games", () => {
      find("library-filter", HTMLInputElement).value = "";
      setText("library-error", "");
      this.#deleted = this.#deleted.slice(-1);
      list.replaceChildren();
      dialog("library").showModal();
      this.#list();
    });
    onClick("save-all", () => run(() => this.#save(session.library.entries())));
    addEventListener("storage", ({ key }) => key?.endsWith("bookmark") || this.#list());
  }

  draw() {
    if (this.#edition !== this.#session.library.edition) this.#list();
  }

  #list() {
    if (!dialog("library").open) return;
    const { library, about } = this.#session;
    const kept = library.entries();
    this.#edition = library.edition;
    /** @type {Map<string, number>} */
    const alike = new Map();
    const entries = [...kept, ...this.#deleted].sort(
      (a, b) => (b.stored?.changed ?? 0) - (a.stored?.changed ?? 0) || a.key.localeCompare(b.key),
    );
    this.#rows = entries.map((entry) => {
      const title = entry.stored ? titleOf(entry.stored) : "A game that cannot be read";
      const facts = aboutOf(entry, about);
      const count = (alike.get(title + facts) ?? 0) + 1;
      alike.set(title + facts, count);
      const deleted = this.#deleted.includes(entry);
      return { ...entry, title: count > 1 ? `${title} (${count})` : title, about: facts, deleted };
    });

    const { scrollTop } = list;
    const focused = list.querySelector(":focus")?.getAttribute("data-seat");
    setText("library-count", `${counted(kept.length, "game")}, kept in this browser`);
    setEnabled("save-all", kept.length > 0);
    const textOf = (/** @type {Row} */ { title, about }) => `${title} ${about}`;
    showSearchable(
      "library",
      this.#rows,
      textOf,
      (row) => this.#row(row),
      list.children.length - 1,
    );
    list.scrollTop = scrollTop;
    const seat = [...list.querySelectorAll("button")].find(
      ({ dataset }) => dataset.seat === focused,
    );
    if (focused) (seat ?? byId("library-title")).focus({ preventScroll: true });
  }

  /** @param {Row} row */
  #row(row) {
    const { key, stored, title, about, deleted } = row;
    // The focus finds its seat again when the list is made anew.
    const seat = (/** @type {string} */ name) => ({ "data-seat": `${stored?.id ?? key} ${name}` });
    /** @type {(verb: string, name: string, action: () => unknown) => HTMLElement} */
    const tool = (verb, name, action) =>
      makeButton(
        { class: "tool", title: verb, "aria-label": `${verb} ${title}, ${about}`, ...seat(name) },
        action,
        deleted ? verb : sprite("icon", `i-${name}`),
      );
    if (deleted) {
      const label = make("p", {}, `Deleted: ${title}`, make("small", {}, about));
      const undo = tool("Put back", "delete", () => this.#putBack(row));
      return make("li", { class: "deleted" }, label, undo);
    }
    const label = [title, make("small", {}, about)];
    return make(
      "li",
      key === this.#session.game.key ? { "aria-current": "true" } : {},
      stored ? makeButton(seat("open"), () => this.#open(row), ...label) : make("p", {}, ...label),
      tool("Save", "save", () => run(() => this.#save(this.#latest(row)))),
      tool("Delete", "delete", () => this.#delete(row)),
    );
  }

  /**
   * A row's game as it is now, or none. Another tab may have changed it a moment ago.
   * @param {Row} row
   */
  #latest({ key, stored }) {
    const entries = this.#session.library.entries();
    const isNew = (/** @type {Entry} */ entry) => !this.#rows.some((row) => row.key === entry.key);
    const same = entries.filter((entry) => entry.key === key);
    const changed = entries.filter((entry) => entry.stored?.id === stored?.id && isNew(entry));
    return [...same, ...changed].slice(0, 1);
  }

  /** @param {Row} row */
  #open(row) {
    const [entry] = this.#latest(row);
    const game = entry && this.#session.library.find(entry.key);
    if (!game) return this.#list();
    dialog("library").close();
    if (game.key !== this.#session.game.key) this.#session.open(game);
  }

  /**
   * A single game that cannot be written as PDN is saved as it is stored.
   * @param {Entry[]} entries
   */
  async #save(entries) {
    const { calls } = this.#session;
    const readable = (await calls.about()).pdn ? entries.flatMap(({ stored }) => stored ?? []) : [];
    const texts = [];
    for (const stored of readable) texts.push(await toPdn(calls, new Game(stored)));
    if (texts.length > 0) download(texts.join("\n"), "pdn");
    else if (entries.length === 1) download(entries[0].text, "json");
  }

  /** @param {Row} row */
  #delete(row) {
    const { library, play, study } = this.#session;
    const catchUp = () => [play, study].forEach((screen) => screen.catchUp());
    const [entry] = this.#latest(row);
    if (!entry) return this.#list();
    catchUp();
    this.#deleted.push(entry);
    library.delete(entry.key);
    this.#session.forget(entry.key);
    // There may be room now for what only this tab has, which then gets new keys.
    library.secure();
    catchUp();
    this.#list();
    this.#session.changed();
  }

  /** @param {Row} row */
  #putBack(row) {
    this.#deleted = this.#deleted.filter(({ key }) => key !== row.key);
    this.#session.library.restore(row);
    this.#session.changed();
  }
}
