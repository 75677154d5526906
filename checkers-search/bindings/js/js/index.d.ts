// index.js, and the types.

export { Board } from "./board.js";
export { Engine, solve } from "./engine.js";
export { readPdn } from "./pdn.js";
export type * from "./summaries.js";
export type * from "./types.js";
