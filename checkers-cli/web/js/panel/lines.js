// The engine's lines and the book's or the tables' moves, as buttons that add them to the game.

import { make, makeButton } from "../dom.js";
import { numbering } from "../words.js";

/** @import { Scored } from "../../api.js" */
/** @import { Study } from "../screens/study.js" */

/** As much of a line as is shown, in plies. */
const LINE_PLIES = 16;

/**
 * The whole line is one stop for the tab key.
 * @param {Study} study
 * @param {Scored} line From the position shown.
 */
export function lineRow(study, { score, moves }) {
  const from = study.shown;
  const buttons = moves
    .slice(0, LINE_PLIES)
    .map(({ text }, i) =>
      makeButton(
        { tabindex: i === 0 ? "0" : "-1" },
        () => study.explore(from, moves.slice(0, i + 1)),
        make("span", {}, numbering(from.ply + i, i === 0)),
        text,
      ),
    );
  return make("li", {}, make("b", {}, score), ...buttons);
}

/**
 * @param {Study} study
 * @param {Scored} line From the position shown. Only its first move is made.
 */
export function moveChip(study, { score, moves }) {
  const from = study.shown;
  return makeButton(
    { title: moves.map(({ text }) => text).join(" ") },
    () => study.explore(from, moves.slice(0, 1)),
    `${moves[0].text} `,
    make("span", {}, score),
  );
}
