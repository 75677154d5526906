// A game's names, and the game as PDN.

import { dateParts, joined, roleOf } from "../words.js";
import { blameOf, markOf } from "./review.js";
import { flatten } from "./tree.js";

/** @import { Side } from "../../api.js" */
/** @import { Calls } from "../calls/calls.js" */
/** @import { Header, NotedStep } from "../types.js" */
/** @import { Game } from "./game.js" */
/** @import { Node } from "./tree.js" */

/**
 * A tag's value, unless it says only that it is unknown, as `????.??.??` does.
 * @param {Header} header
 * @param {string} name
 */
export function knownTag({ caption }, name) {
  const value = caption?.tags.find(([tag]) => tag === name)?.[1].replace(/([.-]\?\?)+$/, "");
  return value && /[\p{L}\p{N}]/u.test(value) ? value : "";
}

/**
 * @param {Header} header
 * @param {{dark: string, light: string, event: string}} names
 */
export function rename(header, { dark, light, event }) {
  const tags = new Map(header.caption?.tags);
  for (const [name, value] of Object.entries({ Event: event, Black: dark, White: light })) {
    if (value) tags.set(name, value);
    else tags.delete(name);
  }
  const title = dark || light ? `${dark || "?"} – ${light || "?"}` : event;
  const about = joined(event, knownTag(header, "Date"));
  header.caption = { title, about, dark, light, tags: [...tags] };
}

/**
 * @param {Header} header
 * @param {Side} side
 */
function playerTag(header, side) {
  const role = roleOf(header, side);
  if (role === "Computer") return `Computer (strength ${header.strength})`;
  return role === "You" ? "Player" : role;
}

/** @param {Header} header */
function tagsOf(header) {
  const { kind, caption, started, result } = header;
  const usual = {
    Event: "Casual game",
    Date: dateParts(new Date(started)).join("."),
    Black: playerTag(header, "dark"),
    White: playerTag(header, "light"),
  };
  const tags = [...(kind === "played" ? Object.entries(usual) : []), ...(caption?.tags ?? [])];
  return result === "*" ? tags : tags.concat([["Result", result]]);
}

/**
 * A step with the review's findings as its mark and in its comment.
 * @param {Node} node
 * @returns {NotedStep}
 */
const written = (node) => ({
  ...node.step,
  review: undefined,
  mark: markOf(node),
  comment: [node.step.comment, blameOf(node)].filter(Boolean).join(" "),
});

/**
 * @param {Calls} calls
 * @param {Game} game
 * @param {AbortSignal} [signal]
 */
export async function toPdn(calls, { header, root, head }, signal) {
  const game = { tags: tagsOf(header), steps: flatten(root, written), played: head.place.length };
  return (await calls.askOnce("pdn/save", game, signal)).pdn;
}
