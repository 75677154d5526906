// What this tab shows: a game, a place in it, and the move being entered there.

import { NO_TRAIL, resume } from "../board/entry.js";
import { attempt } from "../calls/calls.js";
import { loadSettings, saveBookmark, saveSettings } from "../store/preferences.js";
import { lastKnown, learn } from "./facts.js";
import { Game } from "./game.js";
import { Node } from "./tree.js";

/** @import { Calls } from "../calls/calls.js" */
/** @import { Library } from "../store/library.js" */
/** @import { Bookmark, Facts, Move, Settings, Trail, View } from "../types.js" */

/** @type {Facts} */
const NO_FACTS = {
  ...{ fen: "", turn: "dark", board: "", legal: [] },
  ...{ move: null, outcome: null, warning: null, opening: null },
};

export class Session {
  settings = loadSettings();
  game = Game.begin(this.settings);
  /** Where the player has gone. */
  node = this.game.root;
  /** What the board shows: `node`, as soon as the rules have described it. */
  shown = new Node({});
  /** @type {View} */
  view = { flipped: false, concealed: false, reviewing: false };
  /** @type {Trail} */
  trail = NO_TRAIL;
  /** @type {number[]} */
  hint = [];
  /** @type {{text: string, refused: boolean} | null} */
  notice = null;
  /** What a screen reader hears in place of the last move. */
  deed = "";
  /** Counts the changes to the tree, for whatever is costly to redraw. */
  edition = 0;
  onChange = () => {};

  /** Ends when anything on the board changes, taking hints and explanations with it. */
  #moment = new AbortController();
  #load = new AbortController();
  #loaded = Promise.resolve();
  /**
   * The squares of a move that was half made before a reload.
   * @type {number[]}
   */
  #hops = [];

  /**
   * @param {Calls} calls
   * @param {Library} library
   */
  constructor(calls, library) {
    this.calls = calls;
    this.library = library;
  }

  get loading() {
    return this.shown !== this.node || !this.game.head.facts;
  }

  get position() {
    return this.shown.facts ?? NO_FACTS;
  }

  get atHead() {
    return this.node === this.game.head;
  }

  /** Whether a move now would be a move of the game, and not of a variation. */
  get playing() {
    return this.atHead && this.game.inPlay;
  }

  get waiting() {
    return this.atHead && this.game.computerToMove;
  }

  get canMove() {
    const ended = this.atHead && this.game.own && this.position.outcome !== null;
    return !this.loading && !this.waiting && !ended && this.position.legal.length > 0;
  }

  get moment() {
    return this.#moment.signal;
  }

  /**
   * Acts once the board has caught up, so that a quick player's next tap is not lost.
   * @param {() => void} action
   */
  async whenLoaded(action) {
    const { game } = this;
    while (this.loading && !this.calls.away) await this.#loaded;
    if (!this.loading && game === this.game) action();
  }

  /**
   * Shows another game. The one before is in the library already.
   * @param {Game} game
   * @param {Partial<Bookmark>} [bookmark]
   */
  open(game, { place, hops = [], ...view } = {}) {
    const { flipped = false, concealed = game.isProblem, reviewing = false } = view;
    this.game = game;
    this.view = { flipped, concealed, reviewing };
    this.edition++;
    if (!game.key) this.library.keep(game);
    this.#arrive(place ? game.root.at(place) : game.own ? game.head : game.root, { hops });
  }

  /**
   * @param {Node | undefined} node
   * @param {string} [deed]
   */
  goTo(node, deed) {
    if (node && node !== this.node) this.#arrive(node, { deed });
  }

  /**
   * Keeps a change that was made to the game, before anything else can go wrong.
   * @param {Node} [node] Where to go with it.
   * @param {{trail?: Trail, deed?: string}} [manner]
   */
  commit(node = this.node, manner = {}) {
    this.game.recordResult();
    this.library.keep(this.game);
    this.edition++;
    if (node !== this.node || manner.deed) return this.#arrive(node, manner);
    this.#ask();
    this.#changed();
  }

  /** @param {Move} move */
  play(move) {
    const { game, playing, node } = this;
    const next = node.after(move);
    if (playing) game.moveHead(next);
    this.commit(next, { trail: move });
  }

  /** @param {Partial<Settings>} changes */
  configure(changes) {
    this.settings = { ...this.settings, ...changes };
    saveSettings(changes);
    this.onChange();
  }

  /** @param {Partial<View>} changes */
  look(changes) {
    this.view = { ...this.view, ...changes };
    this.#changed();
  }

  /**
   * Shows a move being entered.
   * @param {Trail} trail
   */
  show(trail, deed = "") {
    this.#moment.abort();
    this.#moment = new AbortController();
    this.trail = trail;
    this.notice = null;
    this.deed = deed;
    this.#changed();
  }

  /** @param {string} text */
  tell(text) {
    this.notice = { text, refused: false };
    this.onChange();
  }

  /** @param {string} text */
  refuse = (text) => {
    this.notice = { text, refused: true };
    this.onChange();
  };

  #changed() {
    const hops = this.loading ? this.#hops : this.trail.path;
    saveBookmark({ ...this.view, key: this.game.key, place: this.node.place, hops });
    this.onChange();
  }

  /**
   * @param {Node} node
   * @param {{trail?: Trail, deed?: string, hops?: number[]}} manner `trail` shows meanwhile.
   */
  #arrive(node, { trail = NO_TRAIL, deed, hops = [] }) {
    this.node = node;
    this.hint = [];
    this.#hops = hops;
    if (node.facts) this.shown = node;
    this.#ask();
    this.show(node.facts ? NO_TRAIL : trail, deed);
  }

  /** Asks for whichever facts are lacking. No answer, and no lack of one, changes a stored move. */
  #ask() {
    this.#load.abort();
    if (!this.loading) return;
    const { signal } = (this.#load = new AbortController());
    const { calls, game, node } = this;
    const load = async () => {
      await learn(calls, node, signal);
      await learn(calls, game.head, signal);
      signal.throwIfAborted();
      if (game.recordResult()) this.library.keep(game);
      if (this.shown !== node) this.trail = resume(node.facts?.legal ?? [], this.#hops);
      this.shown = node;
      this.#changed();
    };
    this.#loaded = attempt(load, (reason) => this.#retreat(reason));
  }

  /**
   * Goes back to the last position that the rules accepted.
   * @param {string} reason
   */
  #retreat(reason) {
    const [node, head] = [lastKnown(this.node), lastKnown(this.game.head)];
    if (node && head) {
      this.game.head = head;
      this.edition++;
      this.#arrive(node, {});
      this.refuse(reason);
    } else if (this.game.key) {
      this.open(Game.begin(this.settings));
      this.refuse(`The game could not be opened, and stays in My games. ${reason}`);
    } else {
      // Not even a new game is accepted, so there is nothing to do but wait for a reload.
      this.#loaded = new Promise(() => {});
      this.refuse(reason);
    }
  }
}
