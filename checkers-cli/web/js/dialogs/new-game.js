// The dialog for a new game: against whom, at which level, with which side, and from where.

import { byId, choice, find, make, onClick } from "../dom.js";
import { Game } from "../game/game.js";
import { capitalized, joined, levelOf } from "../words.js";
import { dialog } from "./dialogs.js";

/** @import { About, Ballot, Side } from "../../api.js" */
/** @import { Node } from "../game/tree.js" */
/** @import { Session } from "../session.js" */
/** @import { Opponent } from "../types.js" */

const form = find("new-form", HTMLFormElement);
const strength = find("new-strength", HTMLSelectElement);
const opening = find("new-opening", HTMLSelectElement);
const shown = make("option", { value: "shown" }, "From the position shown");

/** @type {Ballot[]} */
let ballots = [];
/**
 * The position that was being studied, if the dialog was opened for it.
 * @type {Node | undefined}
 */
let from;

/**
 * Offers the named levels first, and then the whole ladder.
 * @param {About} about
 */
export function listLevels(about) {
  const [named, steps] = [Object.values(about.levels), Array(about.strengths).keys()];
  const ladder = Array.from(steps, (i) => i + 1);
  /** @type {(step: number, label: string) => HTMLElement} */
  const option = (step, label) => make("option", { value: String(step) }, label);
  const radios = Object.entries(about.levels).map(([name, step]) => {
    const radio = make("input", { type: "radio", name: "level", value: String(step) });
    return make("label", {}, radio, capitalized(name));
  });
  byId("new-levels").replaceChildren(...radios);
  strength.replaceChildren(...ladder.map((step) => option(step, `${step} of ${ladder.length}`)));
  const between = ladder.filter((step) => !named.includes(step));
  const options = [...named, ...between].map((step) => option(step, levelOf(about, step)));
  byId("strength").replaceChildren(...options);
}

/** @param {Session} session */
async function listBallots({ calls }) {
  ({ ballots } = await calls.ask("ballots", null));
  const options = ballots.map(({ number, name, moves }, i) => {
    const label = joined(`${number}. ${moves.map(({ text }) => text).join(" ")}`, name);
    return make("option", { value: String(i) }, label);
  });
  const drawn = make("option", { value: "random" }, "Drawn at random");
  find("new-ballots", HTMLOptGroupElement).replaceChildren(drawn, ...options);
}

function drawChoices() {
  const alone = choice(form, "opponent").value !== "computer";
  find("new-computer", HTMLFieldSetElement).disabled = alone;
  for (const radio of byId("new-levels").querySelectorAll("input")) {
    radio.checked = radio.value === strength.value;
  }
}

/** @param {Session} session */
function start(session) {
  const { side, ...rest } = {
    opponent: /** @type {Opponent} */ (choice(form, "opponent").value),
    side: /** @type {Side} */ (choice(form, "side").value),
    strength: Number(strength.value) || session.settings.strength,
  };
  // The side that suits one position is no choice for later games.
  const here = shown.selected && from;
  session.configure(here ? rest : { side, ...rest });
  if (here) return session.playGame(Game.after({ side, ...rest }, here));
  const index = opening.value === "random" ? Math.random() * ballots.length : opening.value;
  const moves = index === "" ? [] : ballots[Math.floor(Number(index))].moves;
  const steps = [{}, ...moves.map(({ path, text }) => ({ path, text }))];
  session.playGame(Game.begin(session.settings, steps));
}

/**
 * @param {Session} session
 * @param {Node} [node] The position to play from.
 */
function open(session, node) {
  const { settings, play } = session;
  from = node;
  shown.remove();
  if (node) opening.prepend(Object.assign(shown, { selected: true }));
  choice(form, "opponent").value = settings.opponent;
  choice(form, "side").value = node?.turn ?? settings.side;
  strength.value = String(settings.strength);
  byId("new-kept").hidden = !play.game.key || !play.game.inPlay;
  drawChoices();
  dialog("new").showModal();
  if (ballots.length === 0) void listBallots(session);
}

/** @param {Session} session */
export function offerNewGame(session) {
  for (const id of ["new-game", "menu-new"]) onClick(id, () => open(session));
  onClick("play-here", () => open(session, session.study.node));
  byId("new-levels").addEventListener("change", () => {
    strength.value = choice(form, "level").value;
  });
  form.addEventListener("change", drawChoices);
  form.addEventListener("submit", () => start(session));
}
