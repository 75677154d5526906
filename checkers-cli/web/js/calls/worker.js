// Inside a worker: hands each call to the engine, whose side of this is checkers-cli/wasm.

/**
 * @typedef {object} Engine
 * @property {WebAssembly.Memory} memory
 * @property {(length: number) => number} reserve Makes room for a request, and says where.
 * @property {(routeLength: number) => number} call Answers the request, and gives the status.
 * @property {() => number} answer_address
 * @property {() => number} answer_length
 */

/** @type {Engine} */
let engine;
let queue = Promise.resolve();

/** @param {WebAssembly.Module} module */
async function start(module) {
  const host = { now: () => performance.now(), random: Math.random };
  const { exports } = await WebAssembly.instantiate(module, { host });
  engine = /** @type {Engine} */ (/** @type {unknown} */ (exports));
}

/** @param {{route: string, body: Blob | string}} call */
async function answer({ route, body }) {
  const request = new Uint8Array(await new Blob([route, body]).arrayBuffer());
  const address = engine.reserve(request.length);
  new Uint8Array(engine.memory.buffer, address).set(request);
  const status = engine.call(route.length);
  const text = new Uint8Array(
    engine.memory.buffer,
    engine.answer_address(),
    engine.answer_length(),
  );
  postMessage({ status, answer: JSON.parse(new TextDecoder().decode(text)) });
}

onmessage = ({ data }) => {
  const handle = data instanceof WebAssembly.Module ? start : answer;
  // A reported error reaches the page, which replaces this worker.
  queue = queue.then(() => handle(data)).catch(reportError);
};
