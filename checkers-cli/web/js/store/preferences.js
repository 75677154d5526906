// What is kept beside the games: the player's settings, and each tab's place.

import { isCount, isFlag, isOpponent, isSide, isText, listOf } from "./format.js";
import { lasting, orNull, tab } from "./shelves.js";

/** @import { Bookmark, Settings } from "../types.js" */
/** @import { Check } from "./format.js" */

const SETTINGS_KEY = "checkers.settings";
const BOOKMARK_KEY = "checkers.bookmark";

/** @type {Settings} */
const DEFAULTS = {
  opponent: "computer",
  side: "dark",
  strength: 5,
  numbers: false,
  analysis: false,
};

/** @type {Record<keyof Settings, Check>} */
const SETTINGS = {
  opponent: isOpponent,
  side: isSide,
  strength: isCount,
  numbers: isFlag,
  analysis: isFlag,
};

/** @type {Record<keyof Bookmark, Check>} */
const BOOKMARK = {
  key: isText,
  place: listOf(isCount),
  hops: listOf(isCount),
  flipped: isFlag,
  concealed: isFlag,
  reviewing: isFlag,
};

/**
 * The sound fields of a stored object.
 * @param {string | null} text
 * @param {Record<string, Check>} checks
 */
function soundFields(text, checks) {
  const stored = orNull(() => JSON.parse(text ?? "")) ?? {};
  const sound = Object.keys(checks).filter((name) => checks[name](stored[name]));
  return Object.fromEntries(sound.map((name) => [name, stored[name]]));
}

/** @returns {Settings} */
export const loadSettings = () => ({
  ...DEFAULTS,
  ...soundFields(lasting.get(SETTINGS_KEY), SETTINGS),
});

/** @param {Partial<Settings>} changes Whatever another tab has changed stays. */
export function saveSettings(changes) {
  lasting.set(SETTINGS_KEY, JSON.stringify({ ...loadSettings(), ...changes }));
}

/**
 * This tab's own, or in a new tab the last that any wrote.
 * @returns {Partial<Bookmark>}
 */
export const loadBookmark = () =>
  soundFields(tab.get(BOOKMARK_KEY) ?? lasting.get(BOOKMARK_KEY), BOOKMARK);

/** @param {Bookmark} bookmark */
export function saveBookmark(bookmark) {
  for (const shelf of [tab, lasting]) shelf.set(BOOKMARK_KEY, JSON.stringify(bookmark));
}
