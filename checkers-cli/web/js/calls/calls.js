// The page's questions about rules and moves, and waiting for an answer that does not come.

/** @import { About, Analysis, Ballot, Facts, Judgement, Line, Listing } from "../types.js" */
/** @import { Move, Opened, Position, Scored, Steps, Tables } from "../types.js" */

/**
 * Takes a call to whatever answers it: `checkers play`, or a worker.
 * @callback Transport
 * @param {string} route
 * @param {Blob | string} [body]
 * @param {AbortSignal} [signal]
 * @returns {Promise<{status: number, answer: any}>}
 */

const RETRY_MS = 700;
const [OK, TIMED_OUT, BUSY, FAILED] = [200, 408, 429, 500];
const FOREVER = new AbortController().signal;

/** The call was turned down, and the message says why. */
export class Refusal extends Error {}

/** Nothing is wrong with the call, so it may work later. */
class Unavailable extends Refusal {}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * Runs a task that a later one may abandon, and reports a refusal.
 * @param {() => Promise<unknown>} task
 * @param {(reason: string) => void} onRefusal
 */
export async function attempt(task, onRefusal) {
  try {
    await task();
  } catch (error) {
    if (error instanceof Refusal) onRefusal(error.message);
    else if (!(error instanceof DOMException && error.name === "AbortError")) throw error;
  }
}

/** Methods that take a signal keep trying until it aborts, and never answer after that. */
export class Calls {
  away = false;
  onChange = () => {};
  #transport;
  /** @type {Promise<About> | undefined} */
  #about;

  /** @param {Transport} transport */
  constructor(transport) {
    this.#transport = transport;
  }

  about() {
    return (this.#about ??= this.#insist("about", undefined, FOREVER));
  }

  /**
   * The facts after `from` moves and after each later one, as far as the line is legal.
   * @param {Line} line
   * @param {number} from
   * @returns {Promise<{positions: Facts[], fault: string | null}>}
   */
  positions(line, from, signal = FOREVER) {
    return this.#insist("positions", { ...line, from }, signal);
  }

  /**
   * @param {string} fen
   * @param {number[]} path
   * @param {AbortSignal} signal
   * @returns {Promise<{reason: string | null}>}
   */
  explain(fen, path, signal) {
    return this.#insist("explain", { fen, path }, signal);
  }

  /**
   * @param {string} fen
   * @param {AbortSignal} signal
   * @returns {Promise<Position & {fault: string | null}>}
   */
  setUp(fen, signal) {
    return this.#insist("setup", { fen }, signal);
  }

  /** @returns {Promise<{ballots: Ballot[]}>} */
  ballots(signal = FOREVER) {
    return this.#insist("ballots", undefined, signal);
  }

  /**
   * @param {Line} line
   * @param {number} strength
   * @param {AbortSignal} signal
   * @returns {Promise<Move>}
   */
  reply(line, strength, signal) {
    return this.#insist("reply", { ...line, strength }, signal);
  }

  /**
   * @param {Line} line
   * @param {{milliseconds: number, lines?: number}} effort
   * @param {AbortSignal} signal
   * @returns {Promise<Analysis>}
   */
  analyze(line, effort, signal) {
    return this.#insist("analyze", { ...line, ...effort }, signal);
  }

  /**
   * @param {Line} line
   * @param {AbortSignal} signal
   * @returns {Promise<{lines: Scored[]}>}
   */
  async book(line, signal) {
    return (await this.about()).book ? this.#insist("book", line, signal) : { lines: [] };
  }

  /**
   * Takes the review of a line one position further, from its end towards its start.
   * @param {Line} line
   * @param {AbortSignal} signal
   * @returns {Promise<{remaining: number, judgements: Judgement[]}>}
   */
  review(line, signal) {
    return this.#insist("review", line, signal);
  }

  /** @returns {Promise<Tables>} */
  tables(signal = FOREVER) {
    return this.#insist("tables", undefined, signal);
  }

  /** @returns {Promise<Tables>} */
  buildTables() {
    return this.#ask("tables/build", {});
  }

  /**
   * @param {Blob} file
   * @param {AbortSignal} signal
   * @returns {Promise<{games: Listing[]}>}
   */
  listGames(file, signal) {
    return this.#insist("pdn/list", file, signal);
  }

  /**
   * @param {Blob} file
   * @param {number} number
   * @returns {Promise<Opened & {fault: string | null, guesses: string[]}>}
   */
  openGame(file, number, signal = FOREVER) {
    return this.#insist(`pdn/open?game=${number}`, file, signal);
  }

  /**
   * @param {{tags: [string, string][], steps: Steps}} game
   * @returns {Promise<{pdn: string}>}
   */
  saveGame(game) {
    return this.#ask("pdn/save", game);
  }

  /**
   * @param {string} route
   * @param {object | undefined} body
   * @param {AbortSignal} signal
   */
  async #insist(route, body, signal) {
    for (;;) {
      try {
        return await this.#ask(route, body, signal);
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error;
        await pause(RETRY_MS);
      }
    }
  }

  /**
   * @param {string} route
   * @param {object} [body]
   * @param {AbortSignal} [signal]
   */
  async #ask(route, body, signal) {
    signal?.throwIfAborted();
    const content = body instanceof Blob ? body : JSON.stringify(body);
    const reply = await this.#transport(route, content, signal).catch(() => null);
    signal?.throwIfAborted();
    const failed = !reply || reply.status === TIMED_OUT || reply.status >= FAILED;
    this.#setAway(failed);
    if (failed) throw new Unavailable("The engine is not answering.");
    if (reply.status === BUSY) throw new Unavailable(reply.answer.error);
    if (reply.status !== OK) throw new Refusal(reply.answer.error);
    return reply.answer;
  }

  /** @param {boolean} away */
  #setAway(away) {
    if (away === this.away) return;
    this.away = away;
    // Something must keep knocking, even if the call that failed does not.
    if (away) void pause(RETRY_MS).then(() => this.#insist("about", undefined, FOREVER));
    this.onChange();
  }
}
