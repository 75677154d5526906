// The graph of the chances over the game. Dark's share fills it from below, like the bar's.

import { byId, find, make } from "../dom.js";

/** @import { NotedStep } from "../types.js" */

const graph = byId("graph");

/**
 * @param {HTMLElement} element
 * @param {number} x In percent, like `y`.
 * @param {number} [y]
 */
function placed(element, x, y) {
  element.style.left = `${x}%`;
  if (y !== undefined) element.style.top = `${y}%`;
  return element;
}

/**
 * @param {NotedStep["review"][]} judgements One for each step that was played.
 * @param {number} current How many of those steps lead to the position shown.
 */
export function drawGraph(judgements, current) {
  /** @type {(steps: number) => number} */
  const across = (steps) => (100 * steps) / Math.max(judgements.length, 1);
  const points = judgements.flatMap((judgement, i) =>
    judgement ? [{ x: across(i + 1), y: 100 * (1 - judgement.after), ...judgement }] : [],
  );
  // The review works from the end, so the graph grows to the left.
  const from = across(Math.max(judgements.findIndex(Boolean), 0));
  const reach = points.at(-1)?.x ?? 0;
  const first = `${from},${100 * (1 - (points[0]?.before ?? 0.5))}`;
  const curve = [first, ...points.map(({ x, y }) => `${x},${y}`)];
  find("graph-dark", SVGElement).setAttribute("points", `${from},100 ${curve} ${reach},100`);
  find("graph-light", SVGElement).setAttribute("points", `${from},0 ${curve} ${reach},0`);
  placed(byId("graph-cursor"), across(current));
  const dots = points.flatMap(({ x, y, error }) => (error ? [placed(make("i", {}), x, y)] : []));
  byId("graph-errors").replaceChildren(...dots);
}

/** @param {(share: number) => void} onPick Told how far along the graph was touched, from 0 to 1. */
export function listenToGraph(onPick) {
  /** @param {MouseEvent} event */
  const pick = ({ clientX }) => {
    const { left, width } = graph.getBoundingClientRect();
    onPick(Math.min(Math.max((clientX - left) / width, 0), 1));
  };
  graph.addEventListener("click", pick);
  graph.addEventListener("pointermove", (event) => event.buttons === 1 && pick(event));
}
