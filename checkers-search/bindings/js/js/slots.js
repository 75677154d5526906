// WebAssembly has a fixed number of games, which are lent to the boards in turn. So nothing there
// is ever freed, and no finalizer has to run.

import { copyOf, known, learn } from "./moves.js";
import { Game, memory } from "./rules.js";

const SLOTS = 1024;
// The words of a game's status.
const IS_OVER = 0;
const COUNT = 1;
const KEYS = 2;

/** @type {Slot[]} */
const slots = [];
let loans = 0;
let words = new Int32Array(0);

export class Slot {
  game = new Game();
  /** Changes when the slot passes to another board. */
  loan = 0;
  #status = 0;

  /**
   * Takes the slot that was lent longest ago, and replays a game in it.
   * @param {string | undefined} start
   * @param {number[]} keys
   */
  static borrow(start, keys) {
    const slot = (slots[loans % SLOTS] ??= new Slot());
    slot.loan = ++loans;
    slot.#status = slot.game.load(start, new Uint32Array(keys));
    return slot;
  }

  isOver() {
    return this.#read(IS_OVER) !== 0;
  }

  legalMoves() {
    const moves = new Array(this.#read(COUNT));
    for (let index = 0; index < moves.length; index++) moves[index] = copyOf(this.#move(index));
    return moves;
  }

  /**
   * Plays a move, and gives its key.
   * @param {string} text
   */
  play(text) {
    // A move of the list need not be parsed.
    let index = this.#read(COUNT) - 1;
    while (index >= 0 && this.#move(index).text !== text) index--;
    if (index < 0) index = this.game.find(text);
    const key = this.#read(KEYS + index);
    this.#status = this.game.play(index);
    return key;
  }

  undo() {
    this.#status = this.game.undo();
  }

  /** @param {number} index */
  #move(index) {
    const key = this.#read(KEYS + index);
    return known(key) ?? learn(this.game, index, key);
  }

  /** @param {number} word */
  #read(word) {
    // A view is emptied when the memory grows.
    if (words.length === 0) words = new Int32Array(memory.buffer);
    return words[(this.#status >>> 2) + word];
  }
}
