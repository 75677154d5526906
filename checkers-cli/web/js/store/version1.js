// Brings the one game that the first release stored, and any that it set aside, into the library.

import { Refusal } from "../calls/calls.js";
import { Game, nameFor } from "../game/game.js";
import * as format from "./format.js";
import { lasting, orNull, tab } from "./shelves.js";

/** @import { Calls } from "../calls/calls.js" */
/** @import { Session } from "../session.js" */
/** @import { Stored } from "../types.js" */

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
 * @param {Calls} calls
 * @param {any} old
 * @returns {Promise<Pick<Stored, "kind" | "steps"> & Partial<Stored>>}
 */
async function contentOf(calls, { start, moves, review }) {
  if (review && (await calls.about()).pdn) {
    const opened = await calls.ask("pdn/open", new Blob([review.pdn]), undefined, "?game=1");
    return Game.opened(opened).stored;
  }
  const { positions, fault } = await calls.ask("positions", { start, moves, from: 0 });
  if (fault) throw new Refusal(fault);
  const steps = positions.map(({ move, fen }, i) => ({
    ...(move ? { path: move.path, text: move.text } : start && { fen }),
    comment: review?.comments[i] || undefined,
    mark: review?.marks[i - 1] || undefined,
  }));
  if (!review) return { kind: "played", steps };
  const { dark, light, about } = review;
  const caption = { title: `${dark} – ${light}`, about, dark, light, tags: [] };
  return { kind: "opened", steps, caption };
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
    const content = await contentOf(calls, old);
    const { opponent, side, resigned, numbers, analysis, flipped } = old;
    const levels = /** @type {Record<string, number>} */ ((await calls.about()).levels);
    const players = { opponent, side, strength: levels[old.level] };
    const game = Game.of({ ...content, ...players, resigned, id: nameFor(text) });
    game.recordResult();
    return { game, flipped, settings: { ...players, numbers, analysis } };
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** @param {Game} game */
const isEmpty = ({ inPlay, root }) => inPlay && !root.step.fen && root.children.length === 0;

/**
 * An old slot is emptied only once its game is safe. What cannot be read is kept as it is.
 * @param {Session} session
 */
export async function migrate(session) {
  const { calls, library } = session;
  // The old game takes the board unless the player has begun another. A tab's own always does.
  let shown = !session.game.key || tab.get("checkers.game") !== null ? session.game.key : undefined;
  for (const { shelf, key, current } of SLOTS) {
    const text = shelf.get(key);
    if (!text) continue;
    const found = await convert(calls, text);
    const kept =
      found && isEmpty(found.game)
        ? { key: null, safe: true }
        : library.adopt(nameFor(text), found ? format.encode(found.game.stored) : text);
    if (kept.safe && shelf.get(key) === text) shelf.remove(key);

    if (!found) {
      session.screen.refuse(
        "An earlier game could not be read. It is kept, as it is, in My games.",
      );
    } else if (!current) {
      session.screen.tell("A game that had been set aside is back, in My games.");
    } else if (session.game.key === shown) {
      session.configure(found.settings);
      session.open(Object.assign(found.game, { key: kept.key }));
      if (found.flipped) session.screen.flip();
      shown = kept.key;
    }
  }
}
