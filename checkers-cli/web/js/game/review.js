// Has the engine judge each move that stands, and writes its findings into the game.

/** @import { Calls } from "../calls/calls.js" */
/** @import { Game } from "./game.js" */
/** @import { Node } from "./tree.js" */

/** As much of a better line as is kept, in plies. */
const BETTER_PLIES = 8;

/** @param {number} share */
const rounded = (share) => Math.round(1000 * share) / 1000;

/**
 * The last move of each line that is still to be judged. A set-up position begins a new line.
 * @param {Game} game
 */
export const unreviewed = ({ head }) =>
  head.ancestry.filter(
    ({ step, children }, i, { length }) =>
      step.path && !step.reviewed && (i === length - 1 || !children[0].step.path),
  );

/** @param {Game} game */
export const mistakesOf = ({ head }) => head.ancestry.filter(({ step }) => step.review?.error);

/**
 * A person's own mark, or else the review's.
 * @param {Node} node
 */
export const markOf = ({ step }) => step.mark ?? step.review?.error?.mark ?? "";

/**
 * What the review says of a move, if it is a mistake or draws by rule.
 * @param {Node} node
 */
export function blameOf({ step }) {
  const error = step.review?.error;
  return error ? `${error.text} ${error.better[0].text} was better.` : (step.review?.draw ?? "");
}

/**
 * @param {Calls} calls
 * @param {Game} game
 * @param {AbortSignal} signal
 * @param {(share: number) => void} onProgress
 */
export async function review(calls, game, signal, onProgress) {
  for (const end of unreviewed(game)) {
    const { stretch, line } = end;
    const findings = () => stretch.map(blameOf).join();
    while (!end.step.reviewed) {
      const { remaining, judgements } = await calls.ask("review", line, signal);
      const found = findings();
      for (const { ply, before, after, error, draw } of judgements) {
        error?.better.splice(BETTER_PLIES);
        const shares = { before: rounded(before), after: rounded(after) };
        stretch[ply + 1].step.review = { ...shares, error, draw: draw ?? undefined };
      }
      if (findings() !== found) game.edition++;
      if (remaining === 0) end.step.reviewed = true;
      else onProgress(1 - remaining / stretch.length);
    }
  }
}
