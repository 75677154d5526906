// My games: the list from which every game can be reopened, saved or deleted.

import { byId, find, make, makeButton, onClick, setEnabled, setText, sprite } from "../dom.js";
import { startGame } from "../game/starts.js";
import { counted, joined, resultInWords } from "../words.js";
import { confirmThat, dialog, tasksOf } from "./dialogs.js";
import { download, saveAsPdn } from "./save.js";
import { showSearchable } from "./search.js";

/** @import { Session } from "../game/session.js" */
/** @import { Entry } from "../store/library.js" */
/** @import { Stored } from "../types.js" */

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const run = tasksOf("library");

/** @param {Stored | null} stored */
function titleOf(stored) {
  if (!stored) return "A game that cannot be read";
  if (stored.source) return stored.source.title;
  if (stored.opponent === "person") return "Two players";
  return stored.side === "dark" ? "You – Computer" : "Computer – You";
}

/** @param {Entry} entry */
function aboutOf({ stored, safe }) {
  if (!stored) return "It is damaged, or comes from a newer release.";
  const { source, steps, played, result, changed, opponent, strength } = stored;
  const branch = steps.findIndex(({ parent }) => parent !== undefined);
  // Moves that were taken back count, or a game would look empty after Undo.
  const plies = source ? played : (branch < 0 ? steps.length : branch) - 1;
  const isProblem = source && steps[0].fen;
  return joined(
    !safe && "Kept only in this tab",
    source ? source.about : opponent === "computer" && `Strength ${strength}`,
    !isProblem && counted(Math.ceil(plies / 2), "move"),
    !isProblem && resultInWords(result),
    WHEN.format(changed),
  );
}

/**
 * @param {Session} session
 * @param {Entry} entry
 */
async function remove(session, { key, stored }) {
  const text = `“${titleOf(stored)}” will be gone for good.`;
  if (!(await confirmThat("Delete this game?", text, "Delete"))) return;
  const { library, game } = session;
  // The computer may have replied since the list was made.
  const shown = game.key === key || (!library.has(key) && game.header.id === stored?.id);
  library.delete((shown && game.key) || key);
  if (shown) startGame(session);
  library.secure(session.game);
  session.look({});
  list(session);
  byId("library-title").focus();
}

/**
 * @param {Session} session
 * @param {Entry} entry
 */
function row(session, entry) {
  const { key, stored, text } = entry;
  const title = titleOf(stored);
  const label = [title, make("small", {}, aboutOf(entry))];
  const open = () => {
    const game = session.library.find(key);
    if (!game) return list(session);
    dialog("library").close();
    if (game.key !== session.game.key) session.open(game);
  };
  const save = async () => {
    const asPdn = stored && (await session.calls.about()).pdn;
    return asPdn ? saveAsPdn(session.calls, [stored]) : download(text, "json");
  };
  /** @type {(verb: string, action: () => unknown) => HTMLElement} */
  const tool = (verb, action) =>
    makeButton(
      { class: "tool", title: verb, "aria-label": `${verb} ${title}` },
      action,
      sprite("icon", `i-${verb.toLowerCase()}`),
    );
  return make(
    "li",
    key === session.game.key ? { "aria-current": "true" } : {},
    stored ? makeButton({}, open, ...label) : make("p", {}, ...label),
    tool("Save", () => run(save)),
    tool("Delete", () => remove(session, entry)),
  );
}

/** @param {Session} session */
function list(session) {
  const entries = session.library.entries();
  const { scrollTop } = byId("library-games");
  setText("library-count", `${counted(entries.length, "game")}, kept in this browser`);
  setEnabled("save-all", entries.length > 0);
  showSearchable(
    "library",
    entries,
    (entry) => `${titleOf(entry.stored)} ${aboutOf(entry)}`,
    (entry) => row(session, entry),
  );
  byId("library-games").scrollTop = scrollTop;
}

/** @param {Session} session */
export function offerMyGames(session) {
  onClick("my-games", () => {
    find("library-filter", HTMLInputElement).value = "";
    setText("library-error", "");
    list(session);
    dialog("library").showModal();
    // Without this, a browser that is short of disk may clear the site's storage.
    void navigator.storage?.persist?.().catch(() => {});
  });
  onClick("save-all", () => {
    const games = session.library.entries().flatMap(({ stored }) => stored ?? []);
    return run(() => saveAsPdn(session.calls, games));
  });
}
