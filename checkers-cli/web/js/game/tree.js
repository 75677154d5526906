// A game's moves as a tree. A node's first child goes on with its line; the others are variations.

/** @import { Facts, Line, Side, Step } from "../../api.js" */
/** @import { NotedStep } from "../types.js" */

export class Node {
  /** @type {Node[]} */
  children = [];
  /** The turns that have been taken, counting from Dark's first. */
  ply = 0;
  /**
   * Unknown until the rules have been asked.
   * @type {Facts | undefined}
   */
  facts;

  /**
   * @param {NotedStep} step
   * @param {Node} [parent]
   */
  constructor(step, parent) {
    this.step = step;
    this.parent = parent;
    const before = parent?.ply ?? 0;
    this.ply = step.path ? before + 1 : before - (before % 2) + (step.fen?.[0] === "W" ? 1 : 0);
  }

  /** @returns {Side} */
  get turn() {
    return this.ply % 2 === 0 ? "dark" : "light";
  }

  /** The nodes from the root to this one. */
  get ancestry() {
    /** @type {Node[]} */
    const nodes = [this];
    for (let node = this.parent; node; node = node.parent) nodes.push(node);
    return nodes.reverse();
  }

  /** The nodes from the last set-up position to this one. */
  get stretch() {
    const { ancestry } = this;
    return ancestry.slice(ancestry.findLastIndex(({ step }) => !step.path));
  }

  /**
   * The nodes after this one, to the end of its line.
   * @returns {Node[]}
   */
  get sequel() {
    const nodes = [];
    for (let node = this.children[0]; node; node = node.children[0]) nodes.push(node);
    return nodes;
  }

  /** @returns {Node} */
  get end() {
    return this.sequel.at(-1) ?? this;
  }

  /** @returns {Line} */
  get line() {
    const [first, ...rest] = this.stretch;
    return { start: first.step.fen ?? null, moves: rest.map(({ step }) => step.path ?? []) };
  }

  /** Which of its parent's children it is. */
  get index() {
    return this.parent?.children.indexOf(this) ?? 0;
  }

  /** Which child to take at each step from the root. */
  get place() {
    return this.ancestry.slice(1).map(({ index }) => index);
  }

  /**
   * The node at a place below this one, or the last on the way that exists.
   * @param {number[]} place
   */
  at(place) {
    /** @type {Node} */
    let node = this;
    for (const index of place) {
      if (!node.children[index]) break;
      node = node.children[index];
    }
    return node;
  }

  /** @param {NotedStep} step */
  add(step) {
    const child = new Node(step, this);
    this.children.push(child);
    return child;
  }

  /** @param {Step} move */
  isMove({ path }) {
    return path !== undefined && this.step.path?.join() === path.join();
  }

  /** @param {Step} move */
  childBy(move) {
    return this.children.find((child) => child.isMove(move));
  }

  /**
   * The child that this move leads to, added if it is new.
   * @param {Step} move
   */
  after(move) {
    return this.childBy(move) ?? this.add({ path: move.path, text: move.text });
  }

  /** @param {number} index Among its parent's children. */
  moveTo(index) {
    this.remove();
    this.parent?.children.splice(index, 0, this);
  }

  remove() {
    this.parent?.children.splice(this.index, 1);
  }
}

/** @param {NotedStep[]} steps */
export function grow([first, ...rest]) {
  const nodes = [new Node({ ...first })];
  for (const { parent = nodes.length - 1, ...step } of rest) nodes.push(nodes[parent].add(step));
  return nodes[0];
}

/**
 * The main line comes first.
 * @param {Node} root
 * @param {(node: Node) => NotedStep} stepOf
 */
export function flatten(root, stepOf = ({ step }) => step) {
  /** @type {NotedStep[]} */
  const steps = [];
  const pending = [{ node: root, parent: -1 }];
  for (let next; (next = pending.pop());) {
    const [step, { children }, index] = [stepOf(next.node), next.node, steps.length];
    steps.push(next.parent === index - 1 ? step : { ...step, parent: next.parent });
    pending.push(...children.map((node) => ({ node, parent: index })).reverse());
  }
  return steps;
}
