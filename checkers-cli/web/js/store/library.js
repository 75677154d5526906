// My games. Nothing stored is ever overwritten: a change goes under a new key, and only then does
// the key that it was made from go. So when two tabs change the same game, both results are kept.

import { Game, randomName } from "../game/game.js";
import { decode, encode } from "./format.js";
import { lasting, memory, tab } from "./shelves.js";

/** @import { Stored } from "../types.js" */
/** @typedef {{key: string, text: string, stored: Stored | null, safe: boolean}} Entry */

/**
 * A key is this, the game's id, and a name for the change. Where the lasting shelf had no room, it
 * ends with the name of the change that is still there, and is to go once there is room.
 */
const PREFIX = "checkers.games.";
const SHELVES = [lasting, tab, memory];

/** @param {string} key */
const partsOf = (key) => key.slice(PREFIX.length).split(".");

/** @param {(string | undefined)[]} parts */
const keyOf = (...parts) => PREFIX + parts.filter(Boolean).join(".");

/** @param {import("./shelves.js").Shelf[]} shelves */
const keysOn = (...shelves) =>
  shelves.flatMap((shelf) => shelf.keys()).filter((key) => key.startsWith(PREFIX));

/** @param {string} key */
const read = (key) => lasting.get(key) ?? tab.get(key) ?? memory.get(key);

/**
 * The key on the lasting shelf that a change made from this key replaces.
 * @param {string} key
 */
function baseOf(key) {
  const [id, change, base] = partsOf(key);
  return lasting.get(key) === null ? base && keyOf(id, base) : keyOf(id, change);
}

export class Library {
  /** Counts this tab's changes. */
  edition = 0;
  #askedToLast = false;

  /** Whether a game would be lost with this tab. */
  get atRisk() {
    return keysOn(tab, memory).length > 0;
  }

  /** @param {string} key */
  has(key) {
    return read(key) !== null;
  }

  /** The last changed come first. */
  entries() {
    return this.#entries(PREFIX);
  }

  /**
   * The game with this key or, if it has been changed since, the latest that it has become.
   * @param {string} key
   */
  find(key) {
    const entries = this.#entries(`${keyOf(partsOf(key)[0])}.`);
    const entry = entries.find((entry) => entry.key === key) ?? entries[0];
    return entry?.stored ? Object.assign(new Game(entry.stored), { key: entry.key }) : null;
  }

  /** @param {string} id */
  withId(id) {
    return this.find(keyOf(id));
  }

  /** @param {Game} game */
  keep(game) {
    // Another tab has changed it too, so from here on there are two games.
    if (game.key && !this.has(game.key)) game.header.id = randomName();
    game.header.changed = Date.now();
    game.key = this.#put(game.header.id, encode(game.stored), game.key);
    this.edition++;
    // Without this, a browser that is short of disk may clear the site's storage.
    if (!this.#askedToLast) void navigator.storage?.persist?.().catch(() => {});
    this.#askedToLast = true;
  }

  /**
   * Adds a text under a key that depends on `id` alone, so that two tabs add it only once.
   * @param {string} id
   * @param {string} text
   * @returns {{key: string, safe: boolean}}
   */
  adopt(id, text) {
    const key = keyOf(id, "0");
    return { key, safe: this.restore({ key, text }) };
  }

  /**
   * @param {Pick<Entry, "key" | "text">} entry
   * @returns {boolean} Whether it is on the lasting shelf.
   */
  restore({ key, text }) {
    this.edition++;
    return SHELVES.find((shelf) => shelf.set(key, text)) === lasting;
  }

  /** @param {string} key */
  delete(key) {
    this.edition++;
    const base = baseOf(key);
    if (base) lasting.remove(base);
    for (const shelf of SHELVES) shelf.remove(key);
  }

  /** Moves what only this tab has to the lasting shelf, as far as there is room now. */
  secure() {
    for (const key of keysOn(tab, memory)) {
      const [id, change] = partsOf(key);
      const [base, lastingKey] = [baseOf(key), keyOf(id, change)];
      if (!lasting.set(lastingKey, read(key) ?? "")) continue;
      if (base && base !== lastingKey) lasting.remove(base);
      for (const shelf of [tab, memory]) shelf.remove(key);
    }
  }

  /**
   * @param {string} id
   * @param {string} text
   * @param {string | null} before
   */
  #put(id, text, before) {
    const [change, base] = [randomName(), before && baseOf(before)];
    if (lasting.set(keyOf(id, change), text)) {
      if (before) this.delete(before);
      return keyOf(id, change);
    }
    const key = keyOf(id, change, base ? partsOf(base)[1] : undefined);
    // An older copy goes only from a shelf that is no safer than the new one's.
    const shelves = tab.set(key, text) ? [tab, memory] : memory.set(key, text) ? [memory] : [];
    if (before) for (const shelf of shelves) shelf.remove(before);
    return key;
  }

  /**
   * @param {string} prefix
   * @returns {Entry[]}
   */
  #entries(prefix) {
    const unsafe = keysOn(tab, memory);
    const replaced = new Set(unsafe.map(baseOf));
    const safe = keysOn(lasting).filter((key) => !replaced.has(key) || unsafe.includes(key));
    return [...new Set([...safe, ...unsafe])]
      .filter((key) => key.startsWith(prefix))
      .map((key) => {
        const text = read(key) ?? "";
        return { key, text, stored: decode(text), safe: !unsafe.includes(key) };
      })
      .sort((a, b) => (b.stored?.changed ?? 0) - (a.stored?.changed ?? 0));
  }
}
