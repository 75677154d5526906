// The rules' module. It comes as text, so that importing the package needs no `await` and no
// setting in a bundler. Hexadecimal compresses better than base 64.

import { initSync } from "./wasm/rules.js";
import hex from "./wasm/rules_hex.js";

export { Game, solver_hash_mib, solver_seconds, strength } from "./wasm/rules.js";

/** @param {number} at */
function digit(at) {
  const code = hex.charCodeAt(at);
  return code < 97 ? code - 48 : code - 87;
}

const module = new Uint8Array(hex.length / 2).map((_, n) => 16 * digit(2 * n) + digit(2 * n + 1));

/** @type {WebAssembly.Memory} */
export const memory = initSync({ module }).memory;
