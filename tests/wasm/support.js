import { execFileSync } from "node:child_process";
import { join } from "node:path";

/** @type {(path: string) => string} */
export const inCheckout = (path) => join(process.env.CHECKOUT, path);

/**
 * Runs a program in a Node of its own, and gives what it printed.
 * @param {string} program
 * @param {string[]} flags
 */
export function run(program, ...flags) {
  const text = `import { Board, Engine } from "checkers-engine"; ${program}`;
  const options = { encoding: "utf8", timeout: 300_000 };
  return execFileSync(process.execPath, [...flags, "--input-type=module", "-e", text], options);
}

/**
 * A seeded way to pick one of a list.
 * @param {number} seed
 * @returns {<T>(list: T[]) => T}
 */
export const picker = (seed) => (list) => {
  seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
  return list[Math.floor((seed / 2 ** 32) * list.length)];
};
