// Checks of what a caller gives, since WebAssembly would turn any value into some number.

/** @typedef {[words: string, holds: (value: any) => boolean]} Kind */

/** @type {Kind} */
export const TEXT = ["a string", (value) => typeof value === "string"];
/** @type {Kind} */
export const FLAG = ["true or false", (value) => typeof value === "boolean"];
/** @type {Kind} */
export const FUNCTION = ["a function", (value) => typeof value === "function"];
/** @type {Kind} */
export const LIST = ["an array", Array.isArray];
/** @type {Kind} */
export const OBJECT = ["an object", (value) => typeof value === "object" && value !== null];
/** @type {Kind} */
export const BYTES = [
  "a file's bytes",
  // Not `instanceof`, which fails for the buffer of another frame.
  (value) => ArrayBuffer.isView(value) || value?.[Symbol.toStringTag] === "ArrayBuffer",
];

/** @type {(least: number, most?: number) => Kind} */
export const whole = (least, most = Infinity) => [
  `a whole number from ${least}${most < Infinity ? ` to ${most}` : ""}`,
  (value) => Number.isInteger(value) && least <= value && value <= most,
];

/** @type {(name: string, value: unknown, kind: Kind) => void} */
export function check(name, value, [words, holds]) {
  if (!holds(value)) throw new TypeError(`${name} must be ${words}`);
}

/** @type {(options: object, kinds: Record<string, Kind>) => void} */
export function checkOptions(options, kinds) {
  check("the options", options, OBJECT);
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(kinds, name)) {
      throw new TypeError(`there is no option ${name}: expected ${Object.keys(kinds).join(", ")}`);
    }
    if (value !== undefined) check(name, value, kinds[name]);
  }
}

/** @type {(file: import("./types.js").Bytes) => Uint8Array} */
export const bytesOf = (file) =>
  ArrayBuffer.isView(file)
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(file);
