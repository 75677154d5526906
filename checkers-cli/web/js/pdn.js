// Saving the game as PDN, and opening a game from a PDN file.

import { confirmDiscard, dialog } from "./dialogs.js";
import { byId, find, make, onClick, setText } from "./dom.js";
import { attempt } from "./server.js";
import { capitalized, counted, nameOf } from "./words.js";

/** @import { Listing } from "./server.js" */
/** @import { Session } from "./session.js" */
/** @import { Side } from "./types.js" */

/** The picker lists this many games at most; searching finds the rest. */
const MAX_LISTED = 1000;

const form = find("pdn-form", HTMLFormElement);
const filter = find("pdn-filter", HTMLInputElement);

/** @param {() => Promise<unknown>} task */
function inDialog(task) {
  setText("pdn-error", "");
  void attempt(task, (reason) => setText("pdn-error", reason));
}

/** @param {boolean} picking */
function showPicker(picking) {
  byId("pdn-picker").hidden = !picking;
  byId("pdn-source").hidden = byId("pdn-read").hidden = picking;
}

/**
 * @param {Session} session
 * @param {Blob} file
 * @param {number} number
 */
async function openGame(session, file, number) {
  const game = await session.server.readGame(file, number);
  if (!(await confirmDiscard(session))) return;
  dialog("pdn").close();
  session.restart(game);
}

/**
 * @param {Listing[]} games
 * @param {(number: number) => void} open
 */
function listMatches(games, open) {
  const words = filter.value.toLowerCase().split(/\s+/);
  const matches = games.filter(({ number, title, about }) => {
    const text = `${number}. ${title} ${about}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const rows = matches.slice(0, MAX_LISTED).map(({ number, title, about, error }) => {
    const label = [`${number}. ${title}`, make("small", {}, error ?? about)];
    if (error) return make("li", {}, make("p", {}, ...label));
    const button = make("button", { type: "button" }, ...label);
    button.addEventListener("click", () => open(number));
    return make("li", {}, button);
  });
  const rest = matches.length - rows.length;
  const note = rest > 0 ? `Search to find the other ${counted(rest, "game")}.` : "No game matches.";
  if (rest > 0 || rows.length === 0) rows.push(make("li", {}, make("p", {}, note)));
  byId("pdn-games").replaceChildren(...rows);
}

/**
 * The file is sent as it is, since the server works out its encoding.
 * @param {Session} session
 * @param {Blob} file
 */
async function openFile(session, file) {
  const { maxPdnBytes } = await session.server.about();
  if (file.size > maxPdnBytes) {
    return setText("pdn-error", `The board opens files of up to ${maxPdnBytes / 2 ** 20} MiB.`);
  }
  const { games } = await session.server.listGames(file);
  if (games.length === 1) return openGame(session, file, games[0].number);
  const list = () => listMatches(games, (n) => inDialog(() => openGame(session, file, n)));
  setText("pdn-count", `Pick one of ${counted(games.length, "game")}`);
  filter.oninput = list;
  list();
  showPicker(true);
  filter.focus();
}

/**
 * @param {Session} session
 * @param {Side} side
 */
function playerTag(session, side) {
  const name = nameOf(session, side);
  if (name === "Computer") return `Computer (${capitalized(session.saved.level)})`;
  return name === "You" ? "Player" : name;
}

/** @param {Session} session */
async function saveGame(session) {
  const { saved, server } = session;
  const now = new Date();
  const today = [now.getFullYear(), now.getMonth() + 1, now.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );
  const { pdn } =
    saved.review ??
    (await server.writeGame(saved, {
      dark: playerTag(session, "dark"),
      light: playerTag(session, "light"),
      date: today.join("."),
      resigned: saved.resigned,
    }));
  const href = `data:application/octet-stream,${encodeURIComponent(pdn)}`;
  make("a", { href, download: `checkers-${today.join("-")}.pdn` }).click();
}

/** @param {Session} session */
export function offerPdn(session) {
  byId("pdn-items").hidden = false;
  onClick("save-pdn", () => attempt(() => saveGame(session), session.refuse));
  onClick("open-pdn", () => {
    form.reset();
    setText("pdn-error", "");
    showPicker(false);
    dialog("pdn").showModal();
  });
  const chooser = find("pdn-file", HTMLInputElement);
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (file) inDialog(() => openFile(session, file));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (byId("pdn-source").hidden) return;
    const { value } = find("pdn-text", HTMLTextAreaElement);
    const pasted = new Blob([value]);
    inDialog(() => openFile(session, value ? pasted : (chooser.files?.[0] ?? pasted)));
  });
}
