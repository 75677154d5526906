// Keeps the game in the browser: each tab has its own, and a new tab copies the latest.

/** @import { Saved } from "./types.js" */

const VERSION = 1;
const KEY = "checkers.game";
const UNREADABLE_KEY = "checkers.unreadable";

/** @type {Readonly<Saved>} */
export const FRESH = {
  start: null,
  moves: [],
  resigned: null,
  review: null,
  opponent: "computer",
  side: "dark",
  level: "medium",
  flipped: false,
  numbers: false,
  analysis: false,
};

/** @param {unknown} value */
const isText = (value) => typeof value === "string";

/** @param {unknown} value */
const isFlag = (value) => typeof value === "boolean";

/**
 * Whether the moves are legal is for the server to say.
 * @type {Record<keyof Saved, (value: any) => boolean>}
 */
const FIELDS = {
  start: (fen) => fen === null || isText(fen),
  moves: Array.isArray,
  resigned: (side) => [null, "dark", "light"].includes(side),
  review: (review) =>
    review === null ||
    ([review.comments, review.marks].every((list) => list.every(isText)) &&
      [review.dark, review.light, review.about, review.pdn].every(isText)),
  opponent: (opponent) => ["computer", "person"].includes(opponent),
  side: (side) => ["dark", "light"].includes(side),
  level: (level) => ["easy", "medium", "hard", "expert"].includes(level),
  flipped: isFlag,
  numbers: isFlag,
  analysis: isFlag,
};

/**
 * Browsers throw when storage is full or forbidden, and the game must go on without it.
 * @template T
 * @param {() => T} action
 */
function orNull(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** @param {Saved} saved */
const encode = (saved) => JSON.stringify({ version: VERSION, ...saved });

/**
 * This tab's game, or null if what is stored cannot be read.
 * @returns {Saved | null}
 */
export function load() {
  const stored = orNull(() => sessionStorage.getItem(KEY) ?? localStorage.getItem(KEY));
  const text = stored ?? encode(FRESH);
  orNull(() => sessionStorage.setItem(KEY, text));
  return orNull(() => {
    const { version, ...fields } = JSON.parse(text);
    const saved = { ...FRESH, ...fields };
    const valid = Object.entries(FIELDS).every(([name, accepts]) => accepts(saved[name]));
    return version === VERSION && valid ? saved : null;
  });
}

/**
 * @param {Saved} saved
 * @returns {boolean} Whether the browser took it.
 */
export function save(saved) {
  const text = encode(saved);
  const stored = orNull(() => {
    sessionStorage.setItem(KEY, text);
    localStorage.setItem(KEY, text);
    return true;
  });
  return stored ?? false;
}

/** Copies a game that cannot be opened to where the next one will not overwrite it. */
export function setAside() {
  orNull(() => localStorage.setItem(UNREADABLE_KEY, sessionStorage.getItem(KEY) ?? ""));
}
