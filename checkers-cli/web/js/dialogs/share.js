// A game on its way out, as a FEN, a link, PDN or a file; and a link on its way in.

import { Refusal, attempt } from "../calls/calls.js";
import { byId, find, make, onClick, setText } from "../dom.js";
import { Game } from "../game/game.js";
import { toPdn } from "../game/pdn.js";
import { dateParts } from "../words.js";
import { dialog, tasksOf } from "./dialogs.js";

/** @import { Session } from "../session.js" */

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

const run = tasksOf("share");
const fields = {
  FEN: find("share-fen", HTMLInputElement),
  link: find("share-link", HTMLInputElement),
  PDN: find("share-pdn", HTMLTextAreaElement),
};

/**
 * @param {string} text
 * @param {string} extension
 */
export function download(text, extension) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: `checkers-${dateParts(new Date()).join("-")}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * @param {string} name
 * @param {HTMLInputElement | HTMLTextAreaElement} field
 */
async function copy(name, field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    setText("share-state", `The ${name} is on the clipboard.`);
  } catch {
    // A page from another machine, as on a phone, has no clipboard without HTTPS.
    field.focus();
    setText("share-state", `This browser keeps its clipboard to itself. The ${name} is selected.`);
  }
}

/** @param {Session} session */
function open({ screen, calls }) {
  const { fen } = screen.position;
  fields.FEN.value = fen;
  fields.link.value = new URL(`#fen=${fen}`, location.href).href;
  fields.PDN.value = "";
  setText("share-state", "");
  dialog("share").showModal();
  return run(async (signal) => {
    if ((await calls.about()).pdn) fields.PDN.value = await toPdn(calls, screen.game, signal);
  });
}

/**
 * Studies the position that the page's address names.
 * @param {Session} session
 */
export async function followLink(session) {
  const text = new URLSearchParams(location.hash.slice(1)).get("fen");
  if (text === null) return;
  const study = async () => {
    const { fen, fault } = await session.calls.ask("setup", { fen: text });
    if (fault) throw new Refusal(fault);
    session.studyGame(Game.study(fen));
  };
  await attempt(study, (reason) => session.screen.refuse(`The link does not work. ${reason}`));
  // A reload must find whatever has been done since.
  history.replaceState(null, "", location.pathname + location.search);
}

/** @param {Session} session */
export function offerSharing(session) {
  for (const id of ["share", "menu-share"]) onClick(id, () => open(session));
  for (const [name, field] of Object.entries(fields)) {
    byId(`copy-${name.toLowerCase()}`).addEventListener("click", () => copy(name, field));
  }
  const save = async () => download(await toPdn(session.calls, session.screen.game), "pdn");
  onClick("save-pdn", () => run(save));
  addEventListener("hashchange", () => followLink(session));
}
