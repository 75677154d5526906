// One game: who plays it, its tree of moves, and which of them stand.
//
// What stands changes only through this class, and only while the game is in play. A finished or
// opened game is a record. In a study nothing was played, and every line can be changed.

import { flatten, grow } from "./tree.js";

/** @import { Opened, Side, Step } from "../../api.js" */
/** @import { Header, NotedStep, Players, Stored } from "../types.js" */
/** @import { Node } from "./tree.js" */

/** @type {Players} */
const NOBODY = { opponent: "person", side: "dark", strength: 0 };

/** @type {(side: Side) => Side} */
export const other = (side) => (side === "dark" ? "light" : "dark");

/** `crypto.randomUUID` needs HTTPS, which a phone on the local network does not have. */
export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

/**
 * The same text gets the same name in every tab: its 64-bit FNV-1a hash.
 * @param {string} text
 */
export function nameFor(text) {
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(36);
}

export class Game {
  /**
   * Where the library has it, once it is there.
   * @type {string | null}
   */
  key = null;
  /** Counts its changes, for whatever is costly to redraw. */
  edition = 0;
  #head;

  /** @param {Stored} stored */
  constructor({ steps, played, ...header }) {
    /** @type {Header} */
    this.header = header;
    this.root = grow(steps);
    this.#head = this.root.at(Array(played).fill(0));
  }

  /** @param {Pick<Stored, "kind" | "steps"> & Partial<Stored>} parts */
  static of(parts) {
    return new Game({
      ...{ id: randomName(), started: Date.now(), changed: Date.now(), caption: null, ...NOBODY },
      ...{ given: 0, undone: 0, resigned: null, result: "*", played: parts.steps.length },
      ...parts,
    });
  }

  /**
   * A game to play from the end of these steps, which cannot be taken back.
   * @param {Players} players
   * @param {NotedStep[]} steps
   */
  static begin({ opponent, side, strength }, steps = [{}]) {
    return Game.of({ kind: "played", opponent, side, strength, steps, given: steps.length - 1 });
  }

  /**
   * A game to play from a position of another, with the bare moves that led there.
   * @param {Players} players
   * @param {Node} node
   */
  static after(players, { ancestry }) {
    const steps = ancestry.map(({ step: { path, text, fen } }) => ({ path, text, fen }));
    const game = Game.begin(players, steps);
    game.head.ancestry.forEach((copy, i) => (copy.facts = ancestry[i].facts));
    return game;
  }

  /** @param {string} [fen] By default, the usual start. */
  static study(fen) {
    return Game.of({ kind: "study", steps: [{ fen }] });
  }

  /**
   * Its id comes from its content, so that the library knows it when it is opened again.
   * @param {Opened} opened
   */
  static opened({ source, result, steps, played }) {
    const id = nameFor(JSON.stringify([source, result, steps]));
    return Game.of({ id, kind: "opened", caption: source, result, steps, played });
  }

  /** @returns {Stored} */
  get stored() {
    return { ...this.header, played: this.head.place.length, steps: flatten(this.root) };
  }

  /** The last position that stands, always on the main line. */
  get head() {
    return this.isStudy ? this.root.end : this.#head;
  }

  /** The position in which play began. */
  get start() {
    return this.head.ancestry[this.header.given] ?? this.head;
  }

  get isStudy() {
    return this.header.kind === "study";
  }

  get isProblem() {
    return this.header.kind === "opened" && this.root.step.fen !== undefined;
  }

  get inPlay() {
    return this.header.kind === "played" && this.header.result === "*";
  }

  get againstComputer() {
    return this.header.kind === "played" && this.header.opponent === "computer";
  }

  /** @param {Node} node */
  isComputersTurn(node) {
    return this.againstComputer && node.turn !== this.header.side;
  }

  /**
   * Whether the line that stands passes through this node.
   * @param {Node} node
   */
  hasPlayed(node) {
    return this.head.ancestry.includes(node);
  }

  /**
   * Whether it is beyond the reach of study.
   * @param {Node} node
   */
  isFixed(node) {
    return !node.parent || (!this.isStudy && this.hasPlayed(node));
  }

  /**
   * Whatever followed the head before stays, as a variation.
   * @param {Step} move
   */
  play(move) {
    if (!this.inPlay) return;
    const next = this.#head.after(move);
    this.header.undone = next.index === 0 ? Math.max(this.header.undone - 1, 0) : 0;
    next.moveTo(0);
    this.#head = next;
  }

  /** @param {Node} node A position that play has passed through. */
  takeBackTo(node) {
    if (!this.inPlay) return;
    this.header.undone += this.#head.ancestry.length - node.ancestry.length;
    this.#head = node;
  }

  /** @param {Side} side */
  resign(side) {
    if (!this.inPlay) return;
    this.header.resigned = side;
    this.recordResult();
  }

  /**
   * Ends the game, once someone has resigned or the rules have said so.
   * @returns {boolean} Whether that is news.
   */
  recordResult() {
    const { resigned } = this.header;
    const winner = resigned ? other(resigned) : this.#head.facts?.outcome?.winner;
    if (!this.inPlay || winner === undefined) return false;
    this.header.result = winner ? { dark: "1-0", light: "0-1" }[winner] : "1/2-1/2";
    return true;
  }

  /** @param {Node} node */
  canPromote(node) {
    return node.ancestry.some((each) => each.index > this.#bestIndex(each));
  }

  /**
   * Puts the line up to here before all others, but for the one that was played.
   * @param {Node} node
   */
  promote(node) {
    for (const each of node.ancestry) each.moveTo(this.#bestIndex(each));
    this.header.undone = 0;
  }

  /**
   * Deletes a move and all that follows it.
   * @param {Node} node
   * @returns {(() => void) | null} What puts it back, unless it may not go.
   */
  cut(node) {
    if (this.isFixed(node)) return null;
    const { index } = node;
    node.remove();
    this.header.undone = 0;
    return () => node.parent?.children.splice(index, 0, node);
  }

  /** @param {Node} node */
  #bestIndex({ parent, index }) {
    return parent && index > 0 && this.isFixed(parent.children[0]) ? 1 : 0;
  }
}
