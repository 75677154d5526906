// Requests to `checkers play`, and waiting for it when it has gone away.

/** @import { Analysis, Game, Level, Line, Move, Review } from "./types.js" */
/** @typedef {{number: number, title: string, about: string, error: string | null}} Listing */

const RETRY_MS = 700;
const PATIENCE_MS = 15_000;
const BUSY = 429;

/** The server would not do it, and the message says why. */
export class Refusal extends Error {}

/** The server is away or busy, so the same request may work later. */
class Unavailable extends Refusal {}

/** @param {number} milliseconds */
export const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** @param {Line} line */
const lineOf = ({ start, moves }) => ({ start, moves });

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
export class Server {
  away = false;
  onChange = () => {};

  /** @returns {Promise<{pdn: boolean, maxPdnBytes: number}>} */
  about() {
    return this.#insist("about", undefined, new AbortController().signal);
  }

  /**
   * @param {Line} line
   * @param {AbortSignal} [signal]
   * @returns {Promise<Game>}
   */
  replay(line, signal) {
    return signal ? this.#insist("game", lineOf(line), signal) : this.#ask("game", lineOf(line));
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
   * @param {Line} line
   * @param {Level} level
   * @param {AbortSignal} signal
   * @returns {Promise<Move>}
   */
  reply(line, level, signal) {
    return this.#insist("reply", { ...lineOf(line), level }, signal);
  }

  /**
   * @param {Line} line
   * @param {number} milliseconds
   * @param {AbortSignal} signal
   * @returns {Promise<Analysis>}
   */
  analyze(line, milliseconds, signal) {
    return this.#insist("analyze", { ...lineOf(line), milliseconds }, signal);
  }

  /**
   * @param {Blob} file
   * @returns {Promise<{games: Listing[]}>}
   */
  listGames(file) {
    return this.#ask("pdn/list", file);
  }

  /**
   * @param {Blob} file
   * @param {number} number
   * @returns {Promise<Line & {review: Review}>}
   */
  readGame(file, number) {
    return this.#ask(`pdn/read?game=${number}`, file);
  }

  /**
   * @param {Line} line
   * @param {{dark: string, light: string, date: string, resigned: string | null}} facts
   * @returns {Promise<{pdn: string}>}
   */
  writeGame(line, facts) {
    return this.#ask("pdn/write", { ...lineOf(line), ...facts });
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
    const exchange = send(route, body, signal).catch(() => null);
    const reply = await Promise.race([exchange, pause(PATIENCE_MS).then(() => null)]);
    signal?.throwIfAborted();
    this.#setAway(!reply);
    if (!reply) throw new Unavailable("The server is not answering.");
    if (reply.status === BUSY) throw new Unavailable(reply.answer.error);
    if (reply.status !== 200) throw new Refusal(reply.answer.error);
    return reply.answer;
  }

  /** @param {boolean} away */
  #setAway(away) {
    if (away === this.away) return;
    this.away = away;
    // Something must keep knocking, even if the request that failed does not.
    if (away) void this.about();
    this.onChange();
  }
}

/**
 * @param {string} route
 * @param {object} [body]
 * @param {AbortSignal} [signal]
 */
async function send(route, body, signal) {
  const response = await fetch(`api/${route}`, {
    method: body ? "POST" : "GET",
    body: body instanceof Blob ? body : JSON.stringify(body),
    signal,
  });
  return { status: response.status, answer: await response.json() };
}
