// A game against the engine. A page that thinks for longer would run it in a worker.

import { load } from "./engine.mjs";

const THINKING_MILLISECONDS = 200;

const call = await load(await (await fetch("browser.wasm")).arrayBuffer());
/** @type {string[]} */
const played = [];

const game = () => `pos start moves="${played.join(" ")}"`;
/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} status */
function show(status) {
  const [outcome, moves, ...svg] = call("show", game());
  const picture = new DOMParser().parseFromString(svg.join("\n"), "image/svg+xml");
  element("board").replaceChildren(picture.documentElement);
  element("status").textContent = outcome || status;
  element("moves").replaceChildren(...(outcome ? [] : moves.split(" ").map(button)));
}

/** @param {string} move */
function button(move) {
  const onclick = () => play(move);
  return Object.assign(document.createElement("button"), { textContent: move, onclick });
}

/** @param {string} move */
function play(move) {
  played.push(move);
  const [outcome] = call("show", game());
  if (outcome) return show(outcome);
  const [reply, forecast] = call("think", game(), THINKING_MILLISECONDS);
  played.push(reply);
  show(`The engine played ${reply}. ${forecast}.`);
}

show("Choose your move.");
