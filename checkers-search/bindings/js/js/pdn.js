import { BYTES, FUNCTION, bytesOf, check, checkOptions } from "./checks.js";
import { once, read } from "./host.js";
import init, { Games } from "./wasm/pdn.js";

/** @import { Bytes, PdnGame } from "./types.js" */

const load = once(async () => {
  await init({ module_or_path: await read(new URL("./wasm/pdn_bg.wasm", import.meta.url)) });
});

/**
 * The games in PDN. The reader is downloaded when it is first used.
 * @param {string | Bytes | Blob} source The text, or a file in any encoding.
 * @param {{ onError?: (error: Error) => void }} [options] `onError` is told of each game that
 *   cannot be read, and the others are returned. Without it, the first such game is an error.
 * @returns {Promise<PdnGame[]>}
 */
export async function readPdn(source, options = {}) {
  checkOptions(options, { onError: FUNCTION });
  const bytes = await contents(source);
  await load();
  const file = new Games(bytes);
  try {
    const games = [];
    for (;;) {
      try {
        const json = file.read();
        if (json === undefined) return games;
        const game = JSON.parse(json);
        games.push({ ...game, tags: Object.fromEntries(game.tags) });
      } catch (error) {
        if (!options.onError || error instanceof WebAssembly.RuntimeError) throw error;
        options.onError(/** @type {Error} */ (error));
      }
    }
  } finally {
    file.free();
  }
}

/** @param {any} source */
async function contents(source) {
  if (typeof source === "string") return new TextEncoder().encode(source);
  const file = (await source?.arrayBuffer?.()) ?? source;
  check("PDN", file, ["a string, a file's bytes or a Blob", BYTES[1]]);
  return bytesOf(file);
}
