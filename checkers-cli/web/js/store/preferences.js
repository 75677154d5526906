// What is kept beside the games: the player's settings, each tab's place, and its drafts.

import { Game } from "../game/game.js";
import * as format from "./format.js";
import { lasting, orNull, tab } from "./shelves.js";

/** @import { Bookmark, Settings } from "../types.js" */
/** @import { Check } from "./format.js" */

const { isCount, isFlag, isOpponent, isSide, isText, listOf, nullOr, oneOf, shaped } = format;

const DRAFT_PREFIX = "checkers.draft.";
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
  screen: oneOf("play", "study", "practise"),
  key: nullOr(isText),
  playKey: isText,
  place: listOf(isCount),
  hops: listOf(isCount),
  flipped: isFlag,
  reviewing: isFlag,
  course: shaped({ from: nullOr(listOf(isCount)), index: isCount }),
  page: shaped({ file: isText, number: isCount, game: isText }),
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

/**
 * A draft is a screen's game while that holds nothing of the player's, and is not in the library.
 * @param {string} screen
 * @param {Game} game
 */
export function saveDraft(screen, game) {
  tab.remove(DRAFT_PREFIX + screen);
  if (!game.key) tab.set(DRAFT_PREFIX + screen, format.encode(game.stored));
}

/** @param {string} screen */
export function loadDraft(screen) {
  const stored = format.decode(tab.get(DRAFT_PREFIX + screen) ?? "");
  return stored && new Game(stored);
}
