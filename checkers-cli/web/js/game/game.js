// One game: who plays it, its tree of moves, and how far along the main line play has come.

import { flatten, grow } from "./tree.js";

/** @import { Node } from "./tree.js" */
/** @import { Header, Outcome, Side, Steps, Stored } from "../types.js" */

/** @type {(side: Side) => Side} */
export const other = (side) => (side === "dark" ? "light" : "dark");

/** `crypto.randomUUID` needs HTTPS, which a phone on the local network does not have. */
export const randomName = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");

export class Game {
  /**
   * Where the library has it, once it is there.
   * @type {string | null}
   */
  key = null;

  /** @param {Stored} stored */
  constructor({ steps, played, ...header }) {
    /** @type {Header} */
    this.header = header;
    this.root = grow(steps);
    /** The position that play has reached, always on the main line. */
    this.head = this.root.at(Array(played).fill(0));
  }

  /**
   * A new game, which goes on from the end of these steps' main line.
   * @param {Pick<Header, "opponent" | "side" | "strength"> & Partial<Header>} header
   * @param {Steps} steps
   */
  static begin(header, steps = [{}]) {
    const { opponent, side, strength } = header;
    const { id = randomName(), source = null, resigned = null, result = "*" } = header;
    const times = { started: Date.now(), changed: Date.now() };
    const facts = { source, opponent, side, strength, resigned, result };
    return new Game({ id, ...times, ...facts, played: steps.length, steps });
  }

  /** @returns {Stored} */
  get stored() {
    return { ...this.header, played: this.head.place.length, steps: flatten(this.root) };
  }

  /** Whether it is played here, and not opened from a file. */
  get own() {
    return this.header.source === null;
  }

  get isProblem() {
    return !this.own && this.root.step.fen !== undefined;
  }

  get againstComputer() {
    return this.own && this.header.opponent === "computer";
  }

  /** @returns {Outcome | null} */
  get outcome() {
    const { resigned } = this.header;
    if (resigned) return { winner: other(resigned), reason: "resignation" };
    return this.head.facts?.outcome ?? null;
  }

  get inPlay() {
    return this.own && !this.outcome;
  }

  get computerToMove() {
    return this.inPlay && this.isComputersTurn(this.head);
  }

  /** Whether it holds anything of the player's. The computer's first move alone is nothing. */
  get worthKeeping() {
    const [root, first, ...rest] = flatten(this.root);
    const untouched = !first || (this.isComputersTurn(this.root) && !first.comment && !first.mark);
    return !this.own || Boolean(root.fen || root.comment) || !untouched || rest.length > 0;
  }

  /** @param {Node} node */
  isComputersTurn(node) {
    return this.againstComputer && node.turn !== this.header.side;
  }

  /**
   * Whether play has passed through this node.
   * @param {Node} node
   */
  hasPlayed(node) {
    return this.head.ancestry.includes(node);
  }

  /**
   * Play goes on from here. Whatever followed before stays, as a variation or for redoing.
   * @param {Node} node
   */
  moveHead(node) {
    node.promote();
    this.head = node;
    if (this.own) Object.assign(this.header, { resigned: null, result: "*" });
  }

  /**
   * Writes down how the game ended, once the rules have said.
   * @returns {boolean} Whether that is news.
   */
  recordResult() {
    const { outcome, header } = this;
    if (!this.own || !outcome || header.result !== "*") return false;
    header.result = outcome.winner ? { dark: "1-0", light: "0-1" }[outcome.winner] : "1/2-1/2";
    return true;
  }
}
