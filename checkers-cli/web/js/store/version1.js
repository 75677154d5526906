// Brings the one game that the first release stored, and any that it set aside, into the library.

import { Refusal } from "../calls/calls.js";
import { Game } from "../game/game.js";
import * as format from "./format.js";
import { lasting, orNull, tab } from "./shelves.js";

/** @import { Calls } from "../calls/calls.js" */
/** @import { Session } from "../game/session.js" */
/** @import { Opened, Steps } from "../types.js" */

const { isFlag, isOpponent, isSide, isText, listOf, nullOr, oneOf, shaped } = format;

/** The tab's own game comes last, to be the one that stays on the board. */
const SLOTS = [
  { shelf: lasting, key: "checkers.unreadable", current: false },
  { shelf: lasting, key: "checkers.game", current: true },
  { shelf: tab, key: "checkers.game", current: true },
];

const DEFAULTS = {
  ...{ start: null, moves: [], resigned: null, review: null },
  ...{ opponent: "computer", side: "dark", level: "medium" },
  ...{ flipped: false, numbers: false, analysis: false },
};

const isSound = shaped({
  version: oneOf(1),
  start: nullOr(isText),
  moves: Array.isArray,
  resigned: nullOr(isSide),
  review: nullOr(
    shaped({
      ...{ dark: isText, light: isText, about: isText, pdn: isText },
      ...{ comments: listOf(isText), marks: listOf(isText) },
    }),
  ),
  opponent: isOpponent,
  side: isSide,
  level: oneOf("easy", "medium", "hard", "expert"),
  flipped: isFlag,
  numbers: isFlag,
  analysis: isFlag,
});

/**
 * The same text gets the same id in every tab: its 64-bit FNV-1a hash.
 * @param {string} text
 */
function idOf(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

/**
 * @param {Calls} calls
 * @param {any} old
 * @returns {Promise<Partial<Opened> & {steps: Steps}>}
 */
async function contentOf(calls, { start, moves, review }) {
  if (review && (await calls.about()).pdn) {
    const { source, result, steps } = await calls.openGame(new Blob([review.pdn]), 1);
    return { source, result, steps };
  }
  const { positions, fault } = await calls.positions({ start, moves }, 0);
  if (fault) throw new Refusal(fault);
  const steps = positions.map(({ move, fen }, i) => ({
    ...(move ? { path: move.path, text: move.text } : start && { fen }),
    comment: review?.comments[i] || undefined,
    mark: review?.marks[i - 1] || undefined,
  }));
  if (!review) return { steps };
  const { dark, light, about } = review;
  return { steps, source: { title: `${dark} – ${light}`, about, dark, light, tags: [] } };
}

/**
 * Null if the text is damaged, or its moves are not legal.
 * @param {Calls} calls
 * @param {string} text
 */
async function convert(calls, text) {
  const old = { ...DEFAULTS, ...orNull(() => JSON.parse(text)) };
  if (!isSound(old)) return null;
  try {
    const { steps, ...content } = await contentOf(calls, old);
    const { opponent, side, resigned, numbers, analysis, flipped } = old;
    const players = { opponent, side, strength: (await calls.about()).levels[old.level] };
    const game = Game.begin({ ...players, ...content, resigned, id: idOf(text) }, steps);
    game.recordResult();
    return { game, flipped, settings: { ...players, numbers, analysis } };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/**
 * An old slot is emptied only once its game is safe. What cannot be read is kept as it is.
 * @param {Session} session
 */
export async function migrate(session) {
  const { calls, library } = session;
  // The old game takes the board unless the player has begun another. A tab's own always does.
  let open = !session.game.key || tab.get("checkers.game") !== null;
  let { edition } = session;
  for (const { shelf, key, current } of SLOTS) {
    const text = shelf.get(key);
    if (!text) continue;
    const found = await convert(calls, text);
    const kept =
      found && !found.game.worthKeeping
        ? { key: null, safe: true }
        : library.adopt(idOf(text), found ? format.encode(found.game.stored) : text);
    if (kept.safe && shelf.get(key) === text) shelf.remove(key);

    open &&= !session.game.key || session.edition === edition;
    if (!found) {
      session.refuse("An earlier game could not be read. It is kept, as it is, in My games.");
    } else if (!current) {
      session.tell("A game that had been set aside is back, in My games.");
    } else if (open) {
      session.configure(found.settings);
      session.open(Object.assign(found.game, { key: kept.key }), { flipped: found.flipped });
      ({ edition } = session);
    }
  }
}
