// The dialog for a new game: against whom, with which side, and from which opening.

import { byId, choice, find, make, onClick } from "../dom.js";
import { startGame } from "../game/starts.js";
import { capitalized, joined } from "../words.js";
import { dialog } from "./dialogs.js";

/** @import { Session } from "../game/session.js" */
/** @import { About, Ballot, Opponent, Side } from "../types.js" */

const form = find("new-form", HTMLFormElement);
const strength = find("new-strength", HTMLSelectElement);
const opening = find("new-opening", HTMLSelectElement);

/** @type {Ballot[]} */
let ballots = [];

/**
 * Fills every list of strengths.
 * @param {About} about
 */
export function listStrengths({ strengths, levels }) {
  for (const select of [strength, find("strength", HTMLSelectElement)]) {
    const options = Array.from({ length: strengths }, (_, i) => {
      const level = Object.keys(levels).find((name) => levels[name] === i + 1);
      const label = joined(`Strength ${i + 1}`, level && capitalized(level));
      return make("option", { value: String(i + 1) }, label);
    });
    select.replaceChildren(...options);
  }
}

/** @param {Session} session */
async function listBallots({ calls }) {
  ({ ballots } = await calls.ballots());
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
}

/** @param {Session} session */
function start(session) {
  session.configure({
    opponent: /** @type {Opponent} */ (choice(form, "opponent").value),
    side: /** @type {Side} */ (choice(form, "side").value),
    strength: Number(strength.value) || session.settings.strength,
  });
  const index = opening.value === "random" ? Math.random() * ballots.length : opening.value;
  const moves = index === "" ? [] : ballots[Math.floor(Number(index))].moves;
  startGame(session, [{}, ...moves.map(({ path, text }) => ({ path, text }))]);
}

/** @param {Session} session */
export function offerNewGame(session) {
  onClick("new-game", () => {
    choice(form, "opponent").value = session.settings.opponent;
    choice(form, "side").value = session.settings.side;
    strength.value = String(session.settings.strength);
    byId("new-kept").hidden = !session.game.key;
    drawChoices();
    dialog("new").showModal();
    if (ballots.length === 0) void listBallots(session);
  });
  form.addEventListener("change", drawChoices);
  form.addEventListener("submit", () => start(session));
}
