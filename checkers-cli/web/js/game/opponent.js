// The computer's replies.

import { attempt, pause } from "../calls/calls.js";
import { catchUp } from "./starts.js";

/** @import { Session } from "./session.js" */
/** @import { Node } from "./tree.js" */

/** How long a move stays still on the board before the computer's reply. */
const REPLY_PAUSE_MS = 400;

export class Opponent {
  /** @type {{head?: Node, strength?: number}} */
  #subject = {};
  #work = new AbortController();
  #session;
  #whenStill;

  /**
   * @param {Session} session
   * @param {() => Promise<unknown>} whenStill Resolves once no piece is moving.
   */
  constructor(session, whenStill) {
    this.#session = session;
    this.#whenStill = whenStill;
  }

  /** Starts afresh whenever the game has changed, so that no reply lands in a newer one. */
  follow() {
    const { game, refuse } = this.#session;
    const head = game.head.facts && game.computerToMove ? game.head : undefined;
    const { strength } = game.header;
    if (head === this.#subject.head && strength === this.#subject.strength) return;
    this.#subject = { head, strength };
    this.#work.abort();
    this.#work = new AbortController();
    if (head) void attempt(() => this.#reply(head, strength, this.#work.signal), refuse);
  }

  /**
   * @param {Node} head
   * @param {number} strength
   * @param {AbortSignal} signal
   */
  async #reply(head, strength, signal) {
    const session = this.#session;
    const [move] = await Promise.all([
      session.calls.reply(head.line, strength, signal),
      this.#whenStill().then(() => pause(REPLY_PAUSE_MS)),
    ]);
    // Another tab with the same game may have been quicker.
    catchUp(session);
    signal.throwIfAborted();
    if (session.atHead) return session.play(move);
    session.game.moveHead(head.after(move));
    session.commit();
  }
}
