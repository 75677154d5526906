// What there is to practise in a game: its problems, or the mistakes that its review found.

import { mistakesOf } from "./review.js";

/** @import { Claim, Goal, Step } from "../../api.js" */
/** @import { Game } from "./game.js" */
/** @import { Node } from "./tree.js" */

/**
 * @typedef {object} Exercise
 * @property {Node} from
 * @property {Step[]} solution The file's or the review's line, if there is one.
 * @property {Claim} [claim] The result that a problem is said to have.
 * @property {Node} [mistake] The move that was made in the game.
 * @property {Goal} [goal] What that move threw away.
 */

/** @type {Record<string, Claim | undefined>} */
const CLAIMS = { "1-0": "dark", "0-1": "light", "1/2-1/2": "draw" };

/**
 * Each set-up position is a problem. The game's result is that of the last.
 * @param {Game} game
 * @returns {Exercise[]}
 */
function problemsOf({ head, header }) {
  const line = head.ancestry;
  const starts = line.filter(({ step }) => !step.path);
  return starts.map((from, i) => {
    const next = starts[i + 1];
    const moves = line.slice(line.indexOf(from) + 1, next && line.indexOf(next));
    const claim = next ? undefined : CLAIMS[header.result];
    return { from, solution: moves.map(({ step }) => step), claim };
  });
}

/**
 * Only the player's own mistakes count: not the computer's, and not a ballot's.
 * @param {Game} game
 * @returns {Exercise[]}
 */
export function exercisesOf(game) {
  if (game.isProblem) return problemsOf(game);
  return mistakesOf(game).flatMap((mistake) => {
    const [from, error] = [mistake.parent, mistake.step.review?.error];
    if (!from || !error || game.isComputersTurn(from)) return [];
    if (mistake.place.length <= game.header.given) return [];
    return [{ from, solution: error.better, mistake, goal: error.goal }];
  });
}
