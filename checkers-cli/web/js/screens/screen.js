// What the three screens share: a game, a place in it, and the move being entered there.

import { NO_TRAIL, resume } from "../board/entry.js";
import { attempt } from "../calls/calls.js";
import { lastKnown, learn } from "../game/facts.js";
import { Game } from "../game/game.js";
import { Node } from "../game/tree.js";
import { saveDraft } from "../store/preferences.js";
import { moveInWords } from "../words.js";

/** @import { Facts, Side } from "../../api.js" */
/** @import { Calls } from "../calls/calls.js" */
/** @import { Library } from "../store/library.js" */
/** @import { Bookmark, Settings, Spot, Trail } from "../types.js" */

/**
 * What a screen needs of the session.
 * @typedef {object} Context
 * @property {Calls} calls
 * @property {Library} library
 * @property {Settings} settings
 * @property {unknown} screen The one that is shown.
 * @property {() => void} changed
 * @property {(text: string) => void} announce Tells a screen reader.
 * @property {() => Promise<unknown>} whenStill Resolves once no piece is moving.
 */

/** @type {Facts} */
const NO_FACTS = {
  ...{ fen: "", turn: "dark", board: "", legal: [] },
  ...{ move: null, outcome: null, warning: null, opening: null, ballot: null },
};
const EMPTY_BOARD = new Node({});

export class Screen {
  /** @type {Bookmark["screen"]} */
  name = "study";
  game = Game.study();
  /** Where the player has gone. */
  node = this.game.root;
  flipped = false;
  /** @type {Trail} */
  trail = NO_TRAIL;
  /** @type {number[]} */
  hint = [];
  /** @type {{text: string, refused: boolean} | null} */
  notice = null;

  /** `node`, as soon as the rules have described it. */
  #settled = EMPTY_BOARD;
  /** What is to be done on settling: the hops of a half-made jump, and what to say. */
  #due = { hops: /** @type {number[]} */ ([]), deed: "" };
  /** Ends when anything on the board changes, taking hints and explanations with it. */
  #moment = new AbortController();
  #load = new AbortController();
  #loaded = Promise.resolve();

  /** @param {Context} context */
  constructor(context) {
    this.context = context;
    this.calls = context.calls;
  }

  get active() {
    return this.context.screen === this;
  }

  get loading() {
    return this.#settled !== this.node || (this.game.inPlay && !this.game.head.facts);
  }

  /** The node on the board. With no answer in sight, none is better than the wrong one. */
  get shown() {
    const stale = this.#settled !== this.node && this.trail.path.length === 0;
    return stale && this.calls.away ? EMPTY_BOARD : this.#settled;
  }

  get position() {
    return this.shown.facts ?? NO_FACTS;
  }

  get atHead() {
    return this.node === this.game.head;
  }

  /** The positions to step through. */
  get line() {
    return this.game.head.ancestry;
  }

  /**
   * The side at the bottom of the board.
   * @returns {Side}
   */
  get bottom() {
    const { againstComputer, header, root } = this.game;
    const side = againstComputer ? header.side : root.turn;
    return (side === "dark") === this.flipped ? "light" : "dark";
  }

  /**
   * Why no piece may be moved now, whatever the rules allow.
   * @returns {string | null}
   */
  get obstacle() {
    return null;
  }

  get canMove() {
    return !this.loading && !this.obstacle && this.position.legal.length > 0;
  }

  /** The path that is drawn over the board. */
  get arrow() {
    return this.hint;
  }

  get moment() {
    return this.#moment.signal;
  }

  /** @returns {Spot} */
  get spot() {
    const hops = this.loading ? this.#due.hops : this.trail.path;
    return { place: this.node.place, hops, flipped: this.flipped };
  }

  blankGame() {
    return Game.study();
  }

  /**
   * Acts once the board has caught up, so that a quick player's next tap is not lost.
   * @param {() => void} action
   */
  async whenLoaded(action) {
    const { game } = this;
    while (this.active && this.loading && !this.calls.away) await this.#loaded;
    if (this.active && !this.loading && game === this.game) action();
  }

  /**
   * Shows another game. The one before is in the library already, or holds nothing of the player's.
   * @param {Game} game
   * @param {Partial<Spot>} [spot]
   */
  open(game, { place, hops = [], flipped = false } = {}) {
    this.game = game;
    this.flipped = flipped;
    this.#settled = EMPTY_BOARD;
    this.keep(false);
    const usual = game.header.kind === "played" ? game.head : game.root;
    this.#arrive(place ? game.root.at(place) : usual, { hops });
  }

  /** Takes up what another tab, or another screen, has done to this game. */
  catchUp() {
    const { game, atHead, spot } = this;
    const { library } = this.context;
    const latest = game.key && !library.has(game.key) ? library.find(game.key) : null;
    const place = this.name === "play" && atHead ? undefined : spot.place;
    if (latest) this.open(latest, { ...spot, place, hops: [] });
  }

  /** The screen has just come into view, and whatever it last said is old. */
  enter() {
    this.catchUp();
    this.#arrive(this.node, { hops: this.spot.hops });
  }

  /**
   * @param {Node | undefined} node
   * @param {string} [deed] What a screen reader hears in place of the move.
   */
  goTo(node, deed) {
    if (node && node !== this.node) this.#arrive(node, { deed });
  }

  /**
   * Keeps a change that was made to the game, before anything else can go wrong.
   * @param {Node} [node] Where to go with it.
   * @param {{trail?: Trail, deed?: string, byPlayer?: boolean}} [manner]
   */
  commit(node = this.node, { byPlayer = true, ...manner } = {}) {
    this.game.edition++;
    this.conclude();
    this.keep(byPlayer || this.game.key !== null);
    if (node !== this.node || manner.deed) return this.#arrive(node, manner);
    this.#ask();
    this.context.changed();
  }

  /** @returns {boolean} Whether the game has just ended. */
  conclude() {
    return this.game.recordResult();
  }

  /**
   * A game enters the library with the player's first change. Until then only this tab has it.
   * @param {boolean} inLibrary
   */
  keep(inLibrary) {
    if (inLibrary) this.context.library.keep(this.game);
    saveDraft(this.name, this.game);
  }

  /**
   * Shows a move being entered.
   * @param {Trail} trail
   */
  show(trail) {
    this.#moment.abort();
    this.#moment = new AbortController();
    this.trail = trail;
    this.notice = null;
    this.context.changed();
  }

  flip() {
    this.flipped = !this.flipped;
    this.context.changed();
  }

  /** @param {string} text */
  tell(text) {
    this.notice = { text, refused: false };
    this.context.changed();
  }

  /** @param {string} text */
  refuse = (text) => {
    this.notice = { text, refused: true };
    this.context.changed();
  };

  /**
   * @param {Node} node
   * @param {{trail?: Trail, deed?: string, hops?: number[]}} manner `trail` shows meanwhile.
   */
  #arrive(node, { trail = NO_TRAIL, deed = "", hops = [] }) {
    this.node = node;
    this.hint = [];
    this.#due = { hops, deed };
    this.trail = trail;
    if (node.facts) this.#settle();
    this.#ask();
    this.show(this.trail);
  }

  #settle() {
    const { node, game } = this;
    this.#settled = node;
    this.trail = resume(node.facts?.legal ?? [], this.#due.hops);
    if (this.active) this.context.announce(this.#due.deed || moveInWords(game, node));
  }

  /** Asks for whichever facts are lacking. */
  #ask() {
    this.#load.abort();
    if (!this.active || !this.loading) return;
    const { signal } = (this.#load = new AbortController());
    const { calls, game, node } = this;
    const load = async () => {
      await learn(calls, node, signal);
      if (game.inPlay) await learn(calls, game.head, signal);
      signal.throwIfAborted();
      if (this.#settled !== node) this.#settle();
      if (this.conclude()) this.keep(game.key !== null);
      this.context.changed();
    };
    this.#loaded = attempt(load, (reason) => this.#retreat(reason));
  }

  /**
   * Goes back to the last position that the rules accepted.
   * @param {string} reason
   */
  #retreat(reason) {
    const { game } = this;
    const [node, head] = [lastKnown(this.node), lastKnown(game.head)];
    if (node && head) {
      game.takeBackTo(head);
      game.edition++;
      this.#arrive(node, {});
      this.refuse(reason);
    } else if (game.key) {
      this.open(this.blankGame());
      this.refuse(`The game could not be opened, and stays in My games. ${reason}`);
    } else {
      // Not even a new game is accepted, so there is nothing to do but wait for a reload.
      this.#loaded = new Promise(() => {});
      this.refuse(reason);
    }
  }
}
