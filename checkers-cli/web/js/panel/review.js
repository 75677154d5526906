// The review of the game that is studied: its graph, and its mistakes.

import { byId, make, makeButton, onClick, setEnabled, setPressed, setText } from "../dom.js";
import { exercisesOf } from "../game/exercises.js";
import { mistakesOf, unreviewed } from "../game/review.js";
import { counted, moveName } from "../words.js";
import { drawGraph, listenToGraph } from "./graph.js";

/** @import { Node } from "../game/tree.js" */
/** @import { Study } from "../screens/study.js" */
/** @import { Session } from "../session.js" */

/**
 * What the list was last made from. An unchanged one is left alone, so that it keeps the focus.
 * @type {{content?: string, first?: Node}}
 */
let listed = {};

/** @param {Session} session */
export function listenToReview(session) {
  const { study } = session;
  onClick("toggle-review", () => {
    study.showReview(!study.reviewing);
    // On a small screen it opens out of sight.
    byId("review").scrollIntoView({ block: "nearest" });
  });
  onClick("practise-mistakes", () => session.practiseGame({ from: null, index: 0 }));
  listenToGraph((share) => {
    const nodes = study.game.head.ancestry;
    study.goTo(nodes[Math.round(share * (nodes.length - 1))]);
  });
}

/**
 * @param {Study} study
 * @param {Node} node
 */
function row(study, node) {
  const [{ parent }, error] = [node, node.step.review?.error];
  if (!error || !parent) return [];
  const label = [make("b", {}, moveName(node) + error.mark), make("small", {}, error.text)];
  const better = () => study.explore(parent, error.better, 0);
  return make(
    "li",
    {},
    makeButton({}, () => study.goTo(node), ...label),
    makeButton({ class: "better" }, better, `Better: ${error.better[0].text}`),
  );
}

/** @param {Study} study */
export function drawReview(study) {
  const { game, node, reviewing, progress } = study;
  setPressed("toggle-review", reviewing);
  setEnabled("toggle-review", reviewing || game.head !== game.root);
  byId("review").hidden = !reviewing;
  if (!reviewing) return;

  const [mistakes, done] = [mistakesOf(game), unreviewed(game).length === 0];
  const found = mistakes.length > 0 ? counted(mistakes.length, "mistake") : "No mistake";
  setText("review-state", done ? `${found} found` : `Reviewing: ${Math.floor(100 * progress)}%`);
  byId("practise-mistakes").hidden = !done || !exercisesOf(game).some(({ mistake }) => mistake);

  const line = game.head.ancestry;
  const judgements = line.slice(1).map(({ step }) => step.review);
  const current = node.ancestry.findLastIndex((each, i) => each === line[i]);
  drawGraph(judgements, current);

  const content = JSON.stringify(mistakes.map(({ ply, step }) => [ply, step.review]));
  if (content === listed.content && mistakes[0] === listed.first) return;
  listed = { content, first: mistakes[0] };
  byId("errors").replaceChildren(...mistakes.flatMap((mistake) => row(study, mistake)));
}
