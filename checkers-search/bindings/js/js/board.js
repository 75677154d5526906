// A board's whole state is here, where the garbage collector sees it: its start and its moves.

import { FLAG, LIST, OBJECT, TEXT, check, checkOptions, whole } from "./checks.js";
import { moveOf, textOf } from "./moves.js";
import { Slot } from "./slots.js";

/** @import * as types from "./types.js" */

const SQUARE = whole(1, 32);

/** A game of English checkers: a position, and the moves that led to it. */
export class Board {
  /** @type {string | undefined} */
  #start;
  /** @type {number[]} */
  #keys = [];
  /** @type {Slot | undefined} */
  #borrowed;
  #loan = 0;

  /** @param {string} [fen] The position from which to start, if not the usual one. */
  constructor(fen) {
    if (fen === undefined) return;
    check("a FEN", fen, TEXT);
    this.#start = fen;
    // A bad FEN is refused now.
    this.#slot();
  }

  /**
   * The board at the end of a game from `toJSON` or `readPdn`.
   * @param {{ start?: string, moves: Iterable<types.MoveLike> }} game
   */
  static from(game) {
    check("a game's moves", game?.moves, OBJECT);
    const board = new Board(game.start);
    for (const move of game.moves) board.push(move);
    return board;
  }

  /**
   * The side to move.
   * @returns {types.Color}
   */
  get turn() {
    return this.#slot().game.is_blacks_turn() ? "black" : "white";
  }

  /**
   * The moves played, in a new array.
   * @returns {types.Move[]}
   */
  get moveStack() {
    return this.#keys.map(moveOf);
  }

  /**
   * Every legal move, one for each path. A game that is drawn by rule still has some.
   * @returns {types.Move[]}
   */
  legalMoves() {
    return this.#slot().legalMoves();
  }

  /**
   * Plays a move, and returns it. If it is not legal, throws an error that says why.
   * @param {types.MoveLike} move
   * @returns {types.Move}
   */
  push(move) {
    const text = textOf(move);
    const key = this.#slot().play(text);
    this.#keys.push(key);
    return moveOf(key);
  }

  /**
   * Takes back the last move, if there is one, and returns it.
   * @returns {types.Move | undefined}
   */
  pop() {
    this.#slot().undo();
    const key = this.#keys.pop();
    return key === undefined ? key : moveOf(key);
  }

  /** A board of its own, with the same history. */
  copy() {
    const copy = new Board();
    copy.#start = this.#start;
    copy.#keys = this.#keys.slice();
    return copy;
  }

  /**
   * @param {number} square From 1 to 32.
   * @returns {types.Piece | null}
   */
  pieceAt(square) {
    check("a square", square, SQUARE);
    const [color, pieceType] = this.#slot().game.piece_at(square);
    return color ? /** @type {types.Piece} */ ({ color, pieceType }) : null;
  }

  /** Whether a side has won, or the game is drawn by repetition or by the forty-move rule. */
  isGameOver() {
    return this.#slot().isOver();
  }

  /**
   * How the game has ended, if it has.
   * @returns {types.Outcome | null}
   */
  outcome() {
    if (!this.isGameOver()) return null;
    const [termination, result, text, winner = null] = this.#slot().game.outcome();
    return /** @type {types.Outcome} */ ({ winner, termination, result, text });
  }

  /** The position, without its history. */
  fen() {
    return this.#slot().game.fen();
  }

  /**
   * The game as PDN.
   * @param {Record<string, string>} [tags] Such as `{ Black: "Wyllie" }`.
   */
  pdn(tags = {}) {
    check("the tags", tags, OBJECT);
    for (const [name, value] of Object.entries(tags)) check(`the tag ${name}`, value, TEXT);
    return this.#slot().game.pdn(Object.entries(tags).flat());
  }

  /**
   * A picture of the position.
   * @param {types.SvgOptions} [options]
   */
  svg(options = {}) {
    checkOptions(options, {
      orientation: ['"black" or "white"', (side) => side === "black" || side === "white"],
      coordinates: FLAG,
      arrows: LIST,
    });
    const { orientation, coordinates = true } = options;
    // A move that has been played is no longer legal, so only its path can show its route.
    const arrows = Array.from(options.arrows ?? [], (/** @type {any} */ move) =>
      textOf(move?.path ? { path: move.path } : move),
    );
    return this.#slot().game.svg(orientation === "black", coordinates, arrows);
  }

  /** The position as a diagram of text. */
  toString() {
    return this.#slot().game.diagram();
  }

  /**
   * The whole game, for `Board.from`.
   * @returns {types.Game}
   */
  toJSON() {
    return { start: this.#slot().game.start_fen(), moves: this.moveStack.map((move) => move.text) };
  }

  #slot() {
    if (this.#borrowed?.loan !== this.#loan) {
      this.#borrowed = Slot.borrow(this.#start, this.#keys);
      this.#loan = this.#borrowed.loan;
    }
    return this.#borrowed;
  }
}
