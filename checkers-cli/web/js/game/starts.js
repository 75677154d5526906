// The ways in which a tab comes by its game. None of them touches the game before.

import { loadBookmark } from "../store/preferences.js";
import { Game } from "./game.js";
import { flatten } from "./tree.js";

/** @import { Session } from "./session.js" */
/** @import { Header, Opened, Steps } from "../types.js" */

/**
 * Goes on where this tab left off, or else where the last one did.
 * @param {Session} session
 */
export function restore(session) {
  const bookmark = loadBookmark();
  const game = bookmark.key ? session.library.find(bookmark.key) : null;
  if (game) session.open(game, game.key === bookmark.key ? bookmark : afterNews(bookmark, game));
  else session.open(Game.begin(session.settings), bookmark.key ? {} : { ...bookmark, place: [] });
}

/**
 * A game that has gone on elsewhere opens at its latest position, unless it is only being read.
 * @param {Partial<import("../types.js").Bookmark>} bookmark
 * @param {Game} game
 */
const afterNews = (bookmark, { own }) => ({
  ...bookmark,
  place: own ? undefined : bookmark.place,
  hops: [],
});

/**
 * Takes up what another tab has done to this game.
 * @param {Session} session
 */
export function catchUp(session) {
  const { game, library, view, node } = session;
  const latest = game.key && !library.has(game.key) ? library.find(game.key) : null;
  if (latest) session.open(latest, afterNews({ ...view, place: node.place }, latest));
}

/**
 * @param {Session} session
 * @param {Steps} [steps]
 * @param {Partial<Header>} [header] Whatever differs from the player's settings.
 */
export function startGame(session, steps, header) {
  session.open(Game.begin({ ...session.settings, ...header }, steps));
}

/** @param {Session} session */
export function playAgain(session) {
  const { opponent, side, strength } = session.game.header;
  startGame(session, [{ fen: session.game.root.step.fen }], { opponent, side, strength });
}

/**
 * Plays on from the position shown, with the side to move. An opened or finished game stays as it
 * is, and a copy of it goes on.
 * @param {Session} session
 */
export function playFromHere(session) {
  const { game, node, settings } = session;
  if (game.inPlay) {
    game.header.side = node.turn;
    game.moveHead(node);
    return session.commit(node, { deed: "The game goes on from here." });
  }
  const copy = Game.begin({ ...settings, side: node.turn }, flatten(game.root));
  copy.moveHead(copy.root.at(node.place));
  session.open(copy);
}

/**
 * Opening a game of a file for the second time adds nothing to the library.
 * @param {Session} session
 * @param {Opened} opened
 */
export function openFromFile(session, { source, result, steps }) {
  const game = Game.begin({ ...session.settings, source, result }, steps);
  /** @type {(stored: Opened | import("../types.js").Stored) => string} */
  const content = ({ source, result, steps }) => JSON.stringify([source, result, steps]);
  const wanted = content(game.stored);
  const known = session.library
    .entries()
    .find(({ stored }) => stored?.source?.title === source.title && content(stored) === wanted);
  session.open((known && session.library.find(known.key)) ?? game);
}
