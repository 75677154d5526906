// The places where the browser keeps text, behind calls that never throw.

/**
 * Browsers throw when storage is full or forbidden, and the game must go on without it.
 * @template T
 * @param {() => T} action
 */
export function orNull(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/**
 * @typedef {object} Shelf
 * @property {() => string[]} keys
 * @property {(key: string) => string | null} get
 * @property {(key: string, text: string) => boolean} set Whether the browser took it.
 * @property {(key: string) => unknown} remove
 */

/**
 * @param {() => Storage} storage
 * @returns {Shelf}
 */
const shelfOn = (storage) => ({
  keys: () => orNull(() => Object.keys(storage())) ?? [],
  get: (key) => orNull(() => storage().getItem(key)),
  set: (key, text) => orNull(() => storage().setItem(key, text)) !== null,
  remove: (key) => orNull(() => storage().removeItem(key)),
});

/** Lasts, and every tab sees it. */
export const lasting = shelfOn(() => localStorage);

/** Survives a reload, but not the tab. It has room of its own. */
export const tab = shelfOn(() => sessionStorage);

/** @type {Map<string, string>} */
const texts = new Map();

/**
 * Survives nothing, and is never full.
 * @type {Shelf}
 */
export const memory = {
  keys: () => [...texts.keys()],
  get: (key) => texts.get(key) ?? null,
  set: (key, text) => Boolean(texts.set(key, text)),
  remove: (key) => texts.delete(key),
};
