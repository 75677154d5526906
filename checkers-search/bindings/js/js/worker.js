// A thread that thinks. It holds one engine at a time.

import { builtin } from "./host.js";
import { Book, Engine, initSync } from "./wasm/engine.js";

/** @import { Reply, Request } from "./messages.js" */

/** @type {Pick<MessagePort, "addEventListener"> & { postMessage(reply: Reply): void }} */
const port = builtin("node:worker_threads")?.parentPort ?? self;

/** @type {Engine} */
let engine;
/** @type {Book | undefined} */
let book;

/** @param {Request} request */
function answer({ module, setup, book: file, question }) {
  initSync({ module });
  if (setup) {
    engine?.free();
    engine = new Engine(setup);
  }
  if (file) engine.use_book((book ??= new Book(new Uint8Array(file))));
  const tell = (/** @type {string} */ progress) => port.postMessage({ progress });
  return engine[question.task]({ ...question, tell });
}

port.addEventListener("message", ({ data }) => {
  try {
    port.postMessage({ answer: answer(data) });
  } catch (error) {
    port.postMessage({ error: /** @type {Error} */ (error).message });
  }
});
