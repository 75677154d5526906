// English checkers (8x8 draughts): the rules, PDN, and an engine.

export { Board } from "./board.js";
export { Engine, solve } from "./engine.js";
export { readPdn } from "./pdn.js";
