// Calls into lib.rs, from a page, a worker or Node.

/**
 * Makes a call, and gives the lines of its answer.
 * @typedef {"show" | "think" | "add_table" | "set_network"} Name
 * @typedef {(name: Name, request: string | Uint8Array, ...numbers: number[]) => string[]} Call
 */

/**
 * @param {BufferSource} wasm The bytes of browser.wasm.
 * @returns {Promise<Call>}
 */
export async function load(wasm) {
  const host = { now: () => performance.now() };
  const { exports } = (await WebAssembly.instantiate(wasm, { host })).instance;
  const memory = /** @type {WebAssembly.Memory} */ (exports.memory);
  const calls = /** @type {Record<string, (...numbers: number[]) => number>} */ (exports);

  /** @param {number} length */
  function buffer(length) {
    // First, since the memory may grow and move.
    const start = calls.buffer(length);
    return new Uint8Array(memory.buffer, start, length);
  }

  return (name, request, ...numbers) => {
    const bytes = typeof request === "string" ? new TextEncoder().encode(request) : request;
    buffer(bytes.length).set(bytes);
    const length = calls[name](...numbers);
    const text = new TextDecoder().decode(buffer(Math.abs(length)));
    if (length < 0) throw new Error(text);
    return text.split("\n");
  };
}
