// Asks the rules about the tree's positions, each only once.

import { Refusal } from "../calls/calls.js";

/** @import { Calls } from "../calls/calls.js" */
/** @import { Node } from "./tree.js" */

/**
 * Learns a node's facts, and those of its whole line, so that stepping along it never waits.
 * @param {Calls} calls
 * @param {Node} node
 * @param {AbortSignal} signal
 */
export async function learn(calls, node, signal) {
  if (node.facts) return;
  const { sequel } = node;
  const setUp = sequel.findIndex(({ step }) => !step.path);
  const { stretch, line } = (setUp < 0 ? sequel : sequel.slice(0, setUp)).at(-1) ?? node;
  const from = stretch.findIndex(({ facts }) => !facts);
  const { positions, fault } = await calls.ask("positions", { ...line, from }, signal);
  positions.forEach((facts, i) => (stretch[from + i].facts = facts));
  if (!node.facts) throw new Refusal(fault ?? "");
}

/**
 * The last node on the way to this one whose facts are known.
 * @param {Node} node
 */
export const lastKnown = (node) => node.ancestry.findLast(({ facts }) => facts);
