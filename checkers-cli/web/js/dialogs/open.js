// Opening a game from a PDN file.

import { Refusal } from "../calls/calls.js";
import { byId, find, make, makeButton, onClick, setText } from "../dom.js";
import { openFromFile } from "../game/starts.js";
import { counted } from "../words.js";
import { dialog, tasksOf } from "./dialogs.js";
import { showSearchable } from "./search.js";

/** @import { Session } from "../game/session.js" */
/** @import { Listing } from "../types.js" */

const form = find("pdn-form", HTMLFormElement);
const run = tasksOf("pdn");

/** @param {boolean} picking */
function showPicker(picking) {
  byId("pdn-picker").hidden = !picking;
  byId("pdn-source").hidden = byId("pdn-read").hidden = picking;
}

/**
 * @param {Session} session
 * @param {Blob} file
 * @param {number} number
 * @param {AbortSignal} signal
 */
async function openGame(session, file, number, signal) {
  const { fault, guesses, ...opened } = await session.calls.openGame(file, number, signal);
  dialog("pdn").close();
  openFromFile(session, opened);
  if (fault) session.refuse(`The game is shown up to its fault. ${fault}`);
  else if (guesses.length > 0) session.tell(guesses.join(" "));
}

/**
 * @param {Listing} game
 * @param {() => void} open
 */
function row({ number, title, about, error, partial }, open) {
  const detail = error ? make("small", { class: "error" }, error) : make("small", {}, about);
  const label = [`${number}. ${title}`, detail];
  return make(
    "li",
    {},
    !error || partial ? makeButton({}, open, ...label) : make("p", {}, ...label),
  );
}

/**
 * The file is sent as it is, since the rules work out its encoding.
 * @param {Session} session
 * @param {Blob} chosen
 * @param {AbortSignal} signal
 */
async function openFile(session, chosen, signal) {
  const { maxPdnBytes } = await session.calls.about();
  if (chosen.size > maxPdnBytes) {
    throw new Refusal(`The board opens files of up to ${maxPdnBytes / 2 ** 20} MiB.`);
  }
  // A copy, because a file that changes on disk can no longer be read.
  const bytes = await chosen.arrayBuffer().catch(() => null);
  if (!bytes) throw new Refusal("The browser could not read that file.");
  const file = new Blob([bytes]);
  const { games } = await session.calls.listGames(file, signal);
  if (games.length === 1 && !games[0].error) return openGame(session, file, 1, signal);
  const count = games.length > 1 ? `Pick one of ${counted(games.length, "game")}` : "One game";
  setText("pdn-count", count);
  showSearchable(
    "pdn",
    games,
    ({ number, title, about }) => `game ${number} ${title} ${about}`,
    (game) => row(game, () => run((signal) => openGame(session, file, game.number, signal))),
  );
  showPicker(true);
  byId("pdn-filter").focus();
}

/** @param {Session} session */
export function offerOpening(session) {
  onClick("open-pdn", () => {
    form.reset();
    setText("pdn-error", "");
    showPicker(false);
    dialog("pdn").showModal();
  });
  const chooser = find("pdn-file", HTMLInputElement);
  chooser.addEventListener("change", () => {
    const [file] = chooser.files ?? [];
    if (file) void run((signal) => openFile(session, file, signal));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (byId("pdn-source").hidden) return;
    const { value } = find("pdn-text", HTMLTextAreaElement);
    const pasted = new Blob([value]);
    const file = value ? pasted : (chooser.files?.[0] ?? pasted);
    void run((signal) => openFile(session, file, signal));
  });
}
