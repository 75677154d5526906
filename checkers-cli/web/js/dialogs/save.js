// Saving games to a file.

import { make } from "../dom.js";
import { Game } from "../game/game.js";
import { flatten } from "../game/tree.js";
import { nameOf } from "../words.js";

/** @import { Calls } from "../calls/calls.js" */
/** @import { Side, Stored } from "../types.js" */

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

/** @param {Date} date */
const partsOf = (date) =>
  [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) =>
    String(part).padStart(2, "0"),
  );

/**
 * @param {Game} game
 * @param {Side} side
 */
function playerTag(game, side) {
  const name = nameOf(game, side);
  if (name === "Computer") return `Computer (strength ${game.header.strength})`;
  return name === "You" ? "Player" : name;
}

/**
 * @param {Game} game
 * @returns {[string, string][]}
 */
function tagsOf(game) {
  const { source, started, result } = game.header;
  const tags = source?.tags ?? [
    ["Event", "Casual game"],
    ["Date", partsOf(new Date(started)).join(".")],
    ["Black", playerTag(game, "dark")],
    ["White", playerTag(game, "light")],
  ];
  return result === "*" ? tags : [...tags, ["Result", result]];
}

/**
 * In PDN the main line is what was played, so any moves after the head become a variation.
 * @param {Game} game A copy, which this changes.
 */
function stepsOf({ root, head }) {
  const { path, text } = head.step;
  if (path && head.children.length > 0 && head.parent) {
    head.parent.add({ path, text }).children = head.children.splice(0);
  }
  return flatten(root);
}

/**
 * @param {string} text
 * @param {string} extension
 */
export function download(text, extension) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: `checkers-${partsOf(new Date()).join("-")}.${extension}` }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/**
 * @param {Calls} calls
 * @param {Stored[]} games
 */
export async function saveAsPdn(calls, games) {
  const texts = [];
  for (const stored of games) {
    const game = new Game(stored);
    texts.push((await calls.saveGame({ tags: tagsOf(game), steps: stepsOf(game) })).pdn);
  }
  download(texts.join("\n"), "pdn");
}
