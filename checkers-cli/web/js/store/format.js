// A stored game as text. Whether its moves are legal is for the rules to say.

import { orNull } from "./shelves.js";

/** @import { Step } from "../../api.js" */
/** @import { Stored } from "../types.js" */
/** @typedef {(value: any) => boolean} Check */

const VERSION = 3;

/** @type {Check} */
export const isText = (value) => typeof value === "string";
/** @type {Check} */
export const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
export const isCount = (value) => Number.isSafeInteger(value) && value >= 0;
/** @type {(...values: unknown[]) => Check} */
export const oneOf =
  (...values) =>
  (value) =>
    values.includes(value);
/** @type {(check: Check) => Check} */
export const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
export const nullOr = (check) => (value) => value === null || check(value);
/** @type {(check: Check) => Check} */
export const optional = (check) => (value) => value === undefined || check(value);
/** @type {(fields: Record<string, Check>) => Check} */
export const shaped = (fields) => {
  const checks = Object.entries(fields);
  return (value) => value instanceof Object && checks.every(([name, check]) => check(value[name]));
};

export const isSide = oneOf("dark", "light");
export const isOpponent = oneOf("computer", "person");

/** @type {Check} */
const isShare = (value) => typeof value === "number";
const isMove = shaped({ text: isText, path: listOf(isCount), captured: listOf(isCount) });
const isBlame = shaped({
  text: isText,
  mark: isText,
  goal: oneOf("win", "draw"),
  better: (moves) => listOf(isMove)(moves) && moves.length > 0,
});

const isStep = shaped({
  parent: optional(isCount),
  path: optional(listOf(isCount)),
  text: optional(isText),
  fen: optional(isText),
  mark: optional(isText),
  comment: optional(isText),
  intro: optional(isText),
  nags: optional(listOf(isCount)),
  remarks: optional(listOf(isText)),
  review: optional(
    shaped({ before: isShare, after: isShare, error: nullOr(isBlame), draw: optional(isText) }),
  ),
  reviewed: optional(isFlag),
});

/** @type {Check} */
const isTree = (steps) =>
  listOf(isStep)(steps) &&
  steps.length > 0 &&
  !steps[0].path &&
  steps.every((/** @type {any} */ { parent = -1 }, /** @type {number} */ i) => parent < i);

const isStored = shaped({
  id: (id) => isText(id) && /^\w+$/.test(id),
  started: isCount,
  changed: isCount,
  kind: oneOf("played", "opened", "study"),
  caption: nullOr(
    shaped({
      title: isText,
      about: isText,
      dark: isText,
      light: isText,
      tags: listOf(listOf(isText)),
    }),
  ),
  opponent: isOpponent,
  side: isSide,
  strength: isCount,
  resigned: nullOr(isSide),
  result: isText,
  given: isCount,
  played: isCount,
  undone: isCount,
  steps: isTree,
});

/** @param {Stored} stored */
export const encode = (stored) => JSON.stringify({ version: VERSION, ...stored });

/**
 * How many steps the main line has after the start.
 * @param {Step[]} steps
 */
export function mainLength(steps) {
  const branch = steps.findIndex(({ parent }) => parent !== undefined);
  return (branch < 0 ? steps.length : branch) - 1;
}

/**
 * Version 2 had no studies, and Redo could follow the whole main line.
 * @param {any} stored
 */
function fromVersion2({ source, ...rest }) {
  const undone = !source && isTree(rest.steps) ? mainLength(rest.steps) - rest.played : 0;
  const kind = source ? "opened" : "played";
  return { ...rest, kind, caption: source, given: 0, undone: Math.max(undone, 0) };
}

/**
 * Null if the text is damaged, or comes from a later release.
 * @param {string} text
 * @returns {Stored | null}
 */
export function decode(text) {
  const { version, ...fields } = orNull(() => JSON.parse(text)) ?? {};
  const stored = version === 2 ? fromVersion2(fields) : version === VERSION && fields;
  return isStored(stored) && stored.played < stored.steps.length ? stored : null;
}
