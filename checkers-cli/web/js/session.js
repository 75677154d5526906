// The game in this tab: what is saved, what the server made of it, and the computer's replies.

import { NO_TRAIL } from "./entry.js";
import { attempt, pause } from "./server.js";
import { FRESH, load, save, setAside } from "./storage.js";

/** @import { Server } from "./server.js" */
/** @import { Game, Outcome, Saved, Side, Trail } from "./types.js" */

/** How long a move stays still on the board before the computer's reply. */
const REPLY_PAUSE_MS = 400;

/** @type {(side: Side) => Side} */
export const other = (side) => (side === "dark" ? "light" : "dark");

/** @type {Game} */
const NO_GAME = {
  positions: [{ fen: "", turn: "dark", board: "" }],
  moves: [],
  legal: [],
  outcome: null,
  warning: null,
};

export class Session {
  /** @type {Saved} */
  saved = FRESH;
  game = NO_GAME;
  /** True from a change of `saved` until `game` has caught up with it. */
  loading = true;
  /** How many of the game's moves the board shows. */
  cursor = 0;
  /** @type {Trail} */
  trail = NO_TRAIL;
  /** @type {number[]} */
  hint = [];
  /** @type {{text: string, refused: boolean} | null} */
  notice = null;
  stored = true;
  onChange = () => {};

  /** Ends when the game changes, so that no answer lands in a newer game. */
  #turn = new AbortController();
  /** Ends when anything on the board changes, taking hints and explanations with it. */
  #moment = new AbortController();
  /** @type {Saved | null} */
  #accepted = null;
  #loaded = Promise.resolve();
  #whenStill;

  /**
   * @param {Server} server
   * @param {() => Promise<unknown>} whenStill Resolves once no piece is moving.
   */
  constructor(server, whenStill) {
    this.server = server;
    this.#whenStill = whenStill;
  }

  get position() {
    return this.game.positions[this.cursor];
  }

  get latest() {
    return this.game.positions[this.game.moves.length];
  }

  get atLatest() {
    return this.cursor === this.game.moves.length;
  }

  /** The moves up to the position on the board. */
  get line() {
    return { start: this.saved.start, moves: this.saved.moves.slice(0, this.cursor) };
  }

  /** @returns {Outcome | null} */
  get outcome() {
    const { resigned } = this.saved;
    return resigned ? { winner: other(resigned), reason: "resignation" } : this.game.outcome;
  }

  get inPlay() {
    return !this.saved.review && !this.outcome;
  }

  get againstComputer() {
    return !this.saved.review && this.saved.opponent === "computer";
  }

  get thinking() {
    return this.inPlay && this.againstComputer && this.latest.turn !== this.saved.side;
  }

  get canMove() {
    return !this.loading && this.inPlay && this.atLatest && !this.thinking;
  }

  /** How many moves came before the last that a person made, or -1 if nobody has moved. */
  get lastOwnMove() {
    const last = this.saved.moves.length - 1;
    if (!this.againstComputer || last < 0) return last;
    const first = this.game.positions[0].turn === this.saved.side ? 0 : 1;
    return last % 2 === first ? last : last - 1;
  }

  get canUndo() {
    const { review, resigned } = this.saved;
    return !review && (resigned !== null || this.lastOwnMove >= 0 || this.trail.path.length > 1);
  }

  get moment() {
    return this.#moment.signal;
  }

  /**
   * Acts once the last change has been replayed, so that a quick player's next tap is not lost.
   * @param {() => void} action
   */
  async whenLoaded(action) {
    while (this.loading && !this.server.away) await this.#loaded;
    if (!this.loading) action();
  }

  /** Opens the stored game. */
  open() {
    const saved = load();
    if (saved) this.#load(saved);
    else this.#recover("It is damaged, or comes from a newer release.");
  }

  /** @param {Partial<Saved>} changes */
  restart(changes) {
    this.#change({ moves: [], resigned: null, review: null, flipped: false, ...changes });
  }

  /**
   * Changes what leaves the moves as they are.
   * @param {Partial<Pick<Saved, "level" | "flipped" | "numbers" | "analysis">>} changes
   */
  configure(changes) {
    this.#store(changes);
    if (changes.level && this.thinking && !this.loading) void this.#reply(this.#nextTurn());
    this.onChange();
  }

  /** @param {Trail} move */
  play(move) {
    this.#change({ moves: [...this.saved.moves, move.path] }, move);
  }

  undo() {
    if (this.saved.resigned) this.#change({ resigned: null });
    else if (this.canMove && this.trail.path.length > 1) this.show(NO_TRAIL);
    else this.#change({ moves: this.saved.moves.slice(0, Math.max(this.lastOwnMove, 0)) });
  }

  resign() {
    if (!this.inPlay) return;
    this.#change({ resigned: this.againstComputer ? this.saved.side : this.latest.turn });
  }

  /** @param {number} cursor */
  goTo(cursor) {
    if (this.loading || cursor === this.cursor || !this.game.positions[cursor]) return;
    this.cursor = cursor;
    this.hint = [];
    this.show(NO_TRAIL);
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
    this.onChange();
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

  /** @param {Partial<Saved>} changes */
  #store(changes) {
    this.saved = { ...this.saved, ...changes };
    this.stored = save(this.saved);
  }

  /**
   * Saves first, so that nothing is lost if the server has gone.
   * @param {Partial<Saved>} changes
   * @param {Trail} [trail] What to show until the server answers.
   */
  #change(changes, trail) {
    this.#store(changes);
    this.#load(this.saved, trail);
  }

  #nextTurn() {
    this.#turn.abort();
    this.#turn = new AbortController();
    return this.#turn.signal;
  }

  /**
   * @param {Saved} saved
   * @param {Trail} [move] The one move that `saved` adds to the game on the board.
   */
  #load(saved, move) {
    const signal = this.#nextTurn();
    const browsing = move !== undefined && !this.atLatest;
    this.saved = saved;
    this.loading = true;
    this.hint = [];
    this.show(move && !browsing ? move : NO_TRAIL);
    const replay = async () => {
      this.game = await this.server.replay(saved, signal);
      this.#accepted = saved;
      this.loading = false;
      this.trail = NO_TRAIL;
      if (!browsing) this.cursor = saved.review ? 0 : saved.moves.length;
      this.onChange();
      if (this.thinking) void this.#reply(signal);
    };
    this.#loaded = attempt(replay, (reason) => this.#recover(reason));
  }

  /** @param {AbortSignal} signal */
  #reply(signal) {
    return attempt(async () => {
      const [move] = await Promise.all([
        this.server.reply(this.saved, this.saved.level, signal),
        this.#whenStill().then(() => pause(REPLY_PAUSE_MS)),
      ]);
      signal.throwIfAborted();
      this.play(move);
    }, this.refuse);
  }

  /**
   * Goes back to the last game that the server accepted.
   * @param {string} reason
   */
  #recover(reason) {
    if (this.#accepted) {
      this.#nextTurn();
      this.#store(this.#accepted);
      this.loading = false;
      this.trail = NO_TRAIL;
      this.refuse(reason);
    } else {
      setAside();
      this.#accepted = FRESH;
      this.#change(FRESH);
      this.refuse(`The saved game could not be opened, and was set aside. ${reason}`);
    }
  }
}
