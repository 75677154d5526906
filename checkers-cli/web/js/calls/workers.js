// Calls as messages to workers that run the engine as WebAssembly, for the static page.

/** These can take seconds, so each has a worker to itself, and the rules never wait for them. */
const SLOW = /^(reply|analyze|review|exercise|attempt|pdn\/(list|open))/;

/** The status with which the engine asks for the book. */
const BOOK_WANTED = 428;

/** A module whose only type is a function that gives a vector. */
const WITH_SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];

export const canRunEngine = () => globalThis.WebAssembly?.validate(new Uint8Array(WITH_SIMD));

/** @type {Promise<Blob> | undefined} */
let book;
/** @type {Promise<WebAssembly.Module> | undefined} */
let compiled;
/** @type {Thread | undefined} */
let rules;
/**
 * A review must come back to the worker that began it. Among the others the last one used is the
 * next, so that a longer look builds on a shorter one.
 * @type {Record<"reviewers" | "others", Thread[]>}
 */
const pools = { reviewers: [], others: [] };

/** Not streamed, since that needs the host to know WebAssembly's media type. */
async function compile() {
  try {
    return await WebAssembly.compile(await (await fetch("engine.wasm")).arrayBuffer());
  } catch (error) {
    compiled = undefined;
    throw error;
  }
}

/** Empty if the host is out of reach. It is then asked again the next time. */
async function fetchBook() {
  try {
    const response = await fetch("book.bin");
    if (response.ok) return await response.blob();
  } catch {
    // The engine plays without it.
  }
  book = undefined;
  return new Blob();
}

class Thread {
  ended = false;
  #worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  /**
   * The worker answers in the order that it was asked.
   * @type {{resolve: (reply: any) => void, reject: (error: Error) => void}[]}
   */
  #waiting = [];

  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.#worker.onmessage = ({ data }) => this.#waiting.shift()?.resolve(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end();
    };
    this.#worker.postMessage(module);
  }

  /**
   * @param {string} route
   * @param {Blob | string} body
   */
  async ask(route, body) {
    const reply = await this.#send(route, body);
    if (reply.status !== BOOK_WANTED) return reply;
    await this.#send("book.bin", await (book ??= fetchBook()));
    return this.#send(`${route}?book=optional`, body);
  }

  /**
   * @param {string} route
   * @param {Blob | string} body
   */
  #send(route, body) {
    if (this.ended) throw new Error("The worker has ended.");
    this.#worker.postMessage({ route, body });
    return new Promise((resolve, reject) => this.#waiting.push({ resolve, reject }));
  }

  /** A search hears no message, so this is the only way to stop one. */
  end = () => {
    this.ended = true;
    this.#worker.terminate();
    for (const { reject } of this.#waiting.splice(0)) reject(new Error("The worker has ended."));
  };
}

/** @type {import("./calls.js").Transport} */
export async function askWorker(route, body = "", signal) {
  const module = await (compiled ??= compile());
  signal?.throwIfAborted();
  if (!SLOW.test(route)) {
    if (!rules || rules.ended) rules = new Thread(module);
    return rules.ask(route, body);
  }
  const idle = route === "review" ? pools.reviewers : pools.others;
  const thread = idle.pop() ?? new Thread(module);
  signal?.addEventListener("abort", thread.end);
  try {
    return await thread.ask(route, body);
  } finally {
    signal?.removeEventListener("abort", thread.end);
    if (!thread.ended) idle.push(thread);
  }
}
