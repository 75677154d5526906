// The workers belong to the package and not to an engine, so that no engine needs closing.

import { once, read, spawn } from "./host.js";

/** @import { Question, Reply, Setup } from "./messages.js" */

const ENGINE = new URL("./wasm/engine_bg.wasm", import.meta.url);
const BOOK = new URL("./wasm/book.bin", import.meta.url);

/** The most searches at once. More wait their turn. */
const MOST_BUSY = Math.max(8, globalThis.navigator?.hardwareConcurrency ?? 0);
/** Enough for two engines that play each other to keep what they have found. */
const MOST_IDLE = 2;

const loadModule = once(async () => WebAssembly.compile(await read(ENGINE)));
const loadBook = once(() => read(BOOK));

class Thinker {
  /** @type {Setup | undefined} That of the engine which it holds. */
  setup;
  /** @type {(reply: Reply) => void} */
  hear = () => {};
  thread = spawn(ENGINE, (reply) => this.hear(reply));
}

/** @type {Thinker[]} The longest idle first. */
const idle = [];
/** @type {((value?: unknown) => void)[]} */
const waiting = [];
let busy = 0;

/**
 * Has a worker answer a question.
 * @param {Setup} setup The same object stands for the same engine.
 * @param {Question} question
 * @param {{ usesBook?: boolean, signal?: AbortSignal, onProgress?: (progress: any) => void }} how
 * @returns {Promise<any>}
 */
export async function ask(setup, question, { usesBook, signal, onProgress }) {
  signal?.throwIfAborted();
  const turn = takeTurn();
  /** @type {Thinker | undefined} */
  let thinker;
  try {
    const needs = Promise.all([loadModule(), usesBook ? loadBook() : undefined, turn]);
    const [module, book] = await unlessAborted(needs, signal);
    const hired = (thinker = hire(setup));
    const answer = new Promise((resolve, reject) => {
      hired.hear = (reply) => {
        try {
          if ("error" in reply) throw new Error(reply.error);
          if ("answer" in reply) resolve(JSON.parse(reply.answer));
          else if (!signal?.aborted) onProgress?.(JSON.parse(reply.progress));
        } catch (error) {
          hired.hear = () => {};
          reject(error);
        }
      };
    });
    const change = hired.setup === setup ? undefined : setup;
    hired.setup = setup;
    hired.thread.postMessage({ module, setup: change, book, question });
    const result = await unlessAborted(answer, signal);
    // WebAssembly never gives memory back, and a long proof takes much.
    if (question.task === "solve" && result.time > 0.5) hired.thread.terminate();
    else rest(hired);
    return result;
  } catch (error) {
    // A worker reads no message while it searches, and only pages with special headers can share
    // memory with it. So the way to stop one is to end it.
    thinker?.thread.terminate();
    throw error;
  } finally {
    if (thinker) thinker.hear = () => {};
    turn.then(passTurn);
  }
}

/** @param {Setup} setup */
function hire(setup) {
  const own = idle.findLastIndex((thinker) => thinker.setup === setup);
  if (own < 0 && idle.length < MOST_IDLE) return new Thinker();
  const [thinker] = idle.splice(Math.max(own, 0), 1);
  thinker.thread.ref?.();
  return thinker;
}

/** @param {Thinker} thinker */
function rest(thinker) {
  thinker.thread.unref?.();
  if (idle.push(thinker) > MOST_IDLE) idle.shift()?.thread.terminate();
}

async function takeTurn() {
  if (busy < MOST_BUSY) busy++;
  else await new Promise((resolve) => waiting.push(resolve));
}

function passTurn() {
  const next = waiting.shift();
  if (next) next();
  else busy--;
}

/**
 * @template T
 * @param {Promise<T>} promise
 * @param {AbortSignal} [signal]
 * @returns {Promise<T>}
 */
function unlessAborted(promise, signal) {
  let abort = () => {};
  return new Promise((resolve, reject) => {
    abort = () => reject(signal?.reason);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    promise.then(resolve, reject);
  }).finally(() => signal?.removeEventListener("abort", abort));
}
