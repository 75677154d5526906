// Opening a PDN file, or pasted PDN or a FEN. A file stays open, and its pages can be turned.

import { Refusal, attempt } from "../calls/calls.js";
import { byId, find, make, makeButton, onClick, setText, showOnly } from "../dom.js";
import { Game, randomName } from "../game/game.js";
import { saveFile } from "../store/file.js";
import { counted } from "../words.js";
import { dialog, tasksOf } from "./dialogs.js";
import { showSearchable } from "./search.js";

/** @import { Listing } from "../../api.js" */
/** @import { Session } from "../session.js" */
/** @import { OpenFile } from "../types.js" */

/** Longer text is no FEN. */
const LONGEST_FEN = 300;

const form = find("pdn-form", HTMLFormElement);
const text = find("pdn-text", HTMLTextAreaElement);
const chooser = find("pdn-file", HTMLInputElement);
const run = tasksOf("pdn");

/** @param {Listing} game */
const opens = ({ error, partial }) => !error || partial;

/**
 * A game that the library has already is opened from there, with the player's notes.
 * @param {Session} session
 * @param {OpenFile} file
 * @param {number} number
 * @param {AbortSignal} signal
 */
async function openGame(session, file, number, signal) {
  const opened = await session.calls.ask("pdn/open", file.bytes, signal, `?game=${number}`);
  const fresh = Game.opened(opened);
  const game = session.library.withId(fresh.header.id) ?? fresh;
  // Games that are only leafed through would soon fill the library.
  if (file !== session.file && !game.key) session.library.keep(game);
  // One game on its own does not close the collection that is open.
  if (file.games.length > 1) {
    if (file !== session.file) void saveFile(file);
    session.file = file;
    session.page = { file: file.id, number, game: game.header.id };
  }
  dialog("pdn").close();
  session.open(game);
  const { fault, guesses } = opened;
  if (fault) session.screen.refuse(`The game is shown up to its fault. ${fault}`);
  else if (guesses.length > 0) session.screen.tell(guesses.join(" "));
}

/**
 * The nearest game that opens, after or before the one shown, if that is from the open file.
 * @param {Session} session
 * @param {number} direction
 */
export function pageAfter({ file, page, game }, direction) {
  if (!file || page?.game !== game.header.id) return undefined;
  let index = page.number - 1 + direction;
  while (file.games[index] && !opens(file.games[index])) index += direction;
  return file.games[index]?.number;
}

/**
 * @param {Session} session
 * @param {number} direction
 */
export function turnPage(session, direction) {
  const [{ file, screen }, number] = [session, pageAfter(session, direction)];
  if (!file || !number) return;
  void attempt(() => openGame(session, file, number, screen.moment), screen.refuse);
}

/**
 * @param {Session} session
 * @param {OpenFile} file
 * @param {Listing} game
 */
function row(session, file, game) {
  const { number, title, about, error } = game;
  const detail = error ? make("small", { class: "error" }, error) : make("small", {}, about);
  const label = [`${number}. ${title}`, detail];
  const open = () => run((signal) => openGame(session, file, number, signal));
  const current = file === session.file && number === session.page?.number;
  return make(
    "li",
    current ? { "aria-current": "true" } : {},
    opens(game) ? makeButton({}, open, ...label) : make("p", {}, ...label),
  );
}

/** @param {boolean} picking */
const showPicker = (picking) =>
  showOnly({ "pdn-picker": picking, "pdn-source": !picking, "pdn-read": !picking });

/**
 * @param {Session} session
 * @param {OpenFile} file
 */
function pickFrom(session, file) {
  setText("pdn-count", `${file.name}: ${counted(file.games.length, "game")}`);
  showSearchable(
    "pdn",
    file.games,
    ({ number, title, about }) => `game ${number} ${title} ${about}`,
    (game) => row(session, file, game),
  );
  showPicker(true);
  byId("pdn-filter").focus();
  byId("pdn-games").querySelector("[aria-current]")?.scrollIntoView({ block: "center" });
}

/**
 * The file is sent as it is, since the rules work out its encoding.
 * @param {Session} session
 * @param {File} chosen
 * @param {AbortSignal} signal
 */
async function openFile(session, chosen, signal) {
  const { maxPdnBytes } = await session.calls.about();
  if (chosen.size > maxPdnBytes) {
    throw new Refusal(`The board opens files of up to ${maxPdnBytes / 2 ** 20} MiB.`);
  }
  // A copy, because a file that changes on disk can no longer be read.
  const content = await chosen.arrayBuffer().catch(() => null);
  if (!content) throw new Refusal("The browser could not read that file.");
  const bytes = new Blob([content]);
  const { games } = await session.calls.ask("pdn/list", bytes, signal);
  const file = { id: randomName(), name: chosen.name, bytes, games };
  if (games.length === 1 && !games[0].error) return openGame(session, file, 1, signal);
  pickFrom(session, file);
}

/**
 * A FEN on its own is a position to study, and not a problem.
 * @param {Session} session
 * @param {AbortSignal} signal
 */
async function openText(session, signal) {
  const fen = text.value.trim();
  const asFen = async () => {
    const position = await session.calls.ask("setup", { fen }, signal);
    if (position.fault) return;
    dialog("pdn").close();
    session.studyGame(Game.study(position.fen));
  };
  if (fen.length <= LONGEST_FEN) await attempt(asFen, () => {});
  if (dialog("pdn").open) await openFile(session, new File([text.value], "Pasted text"), signal);
}

/** @param {Session} session */
function open({ file }) {
  form.reset();
  setText("pdn-error", "");
  setText("pdn-resume", `Back to ${file?.name}`);
  showOnly({ "pdn-resume": file });
  showPicker(false);
  dialog("pdn").showModal();
}

/** @param {Session} session */
export function offerOpening(session) {
  const resume = () => session.file && pickFrom(session, session.file);
  const read = () => {
    const [file] = chooser.files ?? [];
    return run((signal) => (file ? openFile(session, file, signal) : openText(session, signal)));
  };
  for (const id of ["open", "menu-open", "open-problems"]) onClick(id, () => open(session));
  onClick("pdn-resume", resume);
  onClick("page-number", () => {
    open(session);
    resume();
  });
  chooser.addEventListener("change", () => chooser.value && read());
  text.addEventListener("input", () => (chooser.value = ""));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (!byId("pdn-source").hidden) void read();
  });
  addEventListener("paste", ({ clipboardData }) => {
    const pasted = clipboardData?.getData("text");
    if (!pasted || document.querySelector("dialog[open], textarea:focus")) return;
    open(session);
    text.value = pasted;
    void read();
  });
}
