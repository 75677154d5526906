// What differs between Node and a browser: reading the package's files, and threads.

/** @import { Reply, Request } from "./messages.js" */

/**
 * One of Node's modules, or nothing in a browser. It is no `import`, which bundlers would follow.
 * @type {(name: string) => any}
 */
export const builtin = (name) => /** @type {any} */ (globalThis).process?.getBuiltinModule?.(name);

/**
 * @param {URL} url
 * @returns {Promise<ArrayBuffer>}
 */
export async function read(url) {
  const files = url.protocol === "file:" && builtin("node:fs/promises");
  if (files) return new Uint8Array(await files.readFile(url)).buffer;
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched: status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * Loads something when it is first wanted, and again only if that failed.
 * @template T
 * @param {() => Promise<T>} load
 */
export function once(load) {
  /** @type {Promise<T> | undefined} */
  let loading;
  return () =>
    (loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    }));
}

/**
 * @typedef {object} Thread
 * @property {(request: Request) => void} postMessage
 * @property {() => void} terminate
 * @property {() => void} [ref] Keeps a Node program running.
 * @property {() => void} [unref] Lets it end.
 */

/**
 * Runs `worker.js`.
 * @param {URL} wasm The engine's module. A bundler may have moved it, but not to another site.
 * @param {(reply: Reply) => void} hear
 * @returns {Thread}
 */
export function spawn(wasm, hear) {
  const script = new URL("../worker.js", wasm);
  const threads = wasm.protocol === "file:" && builtin("node:worker_threads");
  if (threads) {
    // The program's own flags, such as --input-type, are not all allowed in a worker.
    return new threads.Worker(script, { execArgv: [] })
      .on("message", hear)
      .on("error", (/** @type {Error} */ error) => hear({ error: error.message }));
  }
  const worker =
    wasm.origin === location.origin
      ? // Bundlers look for these very words.
        new Worker(new URL("./worker.js", import.meta.url), { type: "module" })
      : fromAnotherSite(script);
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = ({ message }) => hear({ error: message ?? "the engine's worker did not load" });
  return worker;
}

/**
 * A worker must be of the page's own site, but it may import from any.
 * @param {URL} script
 */
function fromAnotherSite(script) {
  const text = `import ${JSON.stringify(script)};`;
  const url = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  URL.revokeObjectURL(url);
  return worker;
}
