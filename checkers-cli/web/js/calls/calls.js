// The page's questions about rules and moves, and waiting for an answer that does not come.

/** @import { About, Routes } from "../../api.js" */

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
    return (this.#about ??= this.ask("about", null));
  }

  /**
   * Keeps trying until the signal aborts, and never answers after that.
   * @template {keyof Routes} Route
   * @param {Route} route
   * @param {Routes[Route]["request"]} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Routes[Route]["answer"]>}
   */
  async ask(route, request, signal, query = "") {
    for (;;) {
      try {
        return await this.askOnce(route, request, signal, query);
      } catch (error) {
        if (!(error instanceof Unavailable)) throw error;
        await pause(RETRY_MS);
      }
    }
  }

  /**
   * For what would be a surprise if it happened later, such as a download.
   * @template {keyof Routes} Route
   * @param {Route} route
   * @param {Routes[Route]["request"]} request
   * @param {AbortSignal} [signal]
   * @returns {Promise<Routes[Route]["answer"]>}
   */
  async askOnce(route, request, signal, query = "") {
    signal?.throwIfAborted();
    const body = request instanceof Blob ? request : JSON.stringify(request ?? undefined);
    const reply = await this.#transport(route + query, body, signal).catch(() => null);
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
    if (away) void pause(RETRY_MS).then(() => this.ask("about", null));
    this.onChange();
  }
}
