// The 64 squares: their marks, their names for screen readers, and the arrow over them.

import { byId, find, make } from "../dom.js";
import { squareName } from "../words.js";
import { endOf, extend, nextSquares } from "./entry.js";
import { SIZE, cellOf, squareOf } from "./geometry.js";

/** @import { Cell } from "./geometry.js" */
/** @import { Piece } from "./pieces.js" */
/** @import { AnyScreen } from "../session.js" */
/** @import { Side } from "../../api.js" */

/** How far from the centres of its first and last squares an arrow's shaft ends, in squares. */
const ARROW_GAPS = { tail: 0.22, tip: 0.12 };

/** What a screen reader says for each mark. */
const SPOKEN = {
  "must-capture": "must capture",
  target: "move here",
  finish: "the jump ends here",
};

/** In reading order, whichever way up the board is. */
export const buttons = Array.from({ length: SIZE * SIZE }, () =>
  make("button", { role: "gridcell", tabindex: "-1" }),
);

for (let y = 0; y < SIZE; y++) {
  byId("squares").append(make("div", { role: "row" }, ...buttons.slice(y * SIZE, (y + 1) * SIZE)));
}

/**
 * @param {AnyScreen} screen
 * @param {number} square
 */
function marksOf({ position, trail, canMove }, square) {
  const legal = canMove ? position.legal : [];
  const { path } = trail;
  const movable = nextSquares(legal, []).includes(square) && path.length <= 1;
  const selected = canMove && square === endOf(trail);
  const target = path.length > 0 && nextSquares(legal, path).includes(square);
  const shown = path.length > 1 ? trail : position.move;
  return Object.entries({
    last: shown?.path.includes(square),
    selected,
    movable: movable || selected,
    "must-capture": movable && !selected && legal[0].captured.length > 0,
    target,
    finish: !target && extend(legal, path, square)?.move,
  }).flatMap(([mark, present]) => (present ? [mark] : []));
}

/**
 * @param {number} square
 * @param {Piece | undefined} piece
 * @param {string[]} marks
 */
function labelOf(square, piece, marks) {
  const spoken = Object.entries(SPOKEN).filter(([mark]) => marks.includes(mark));
  return [squareName(square, piece), ...spoken.map(([, words]) => words)].join(", ");
}

/**
 * @param {AnyScreen} screen
 * @param {Piece[]} pieces
 * @param {boolean} numbered
 */
export function drawSquares(screen, pieces, numbered) {
  const bottom = screen.bottom;
  byId("board").classList.toggle("numbered", numbered);
  byId("squares").setAttribute("aria-busy", String(screen.loading));
  buttons.forEach((button, i) => {
    const square = squareOf({ x: i % SIZE, y: Math.floor(i / SIZE) }, bottom);
    const marks = square ? marksOf(screen, square) : [];
    const piece = pieces.find((piece) => piece.square === square);
    if (square) button.dataset.square = String(square);
    button.className = ["square", ...marks].join(" ");
    button.setAttribute("aria-label", square ? labelOf(square, piece, marks) : "Unused square");
    button.setAttribute("aria-selected", String(marks.includes("selected")));
  });
}

/**
 * @param {number[]} path Empty for no arrow.
 * @param {Side} bottom
 */
export function drawArrow(path, bottom) {
  const cells = path.map((square) => cellOf(square, bottom));
  /** @type {(end: Cell, next: Cell, gap: number) => void} */
  const shorten = (end, next, gap) => {
    end.x += gap * Math.sign(next.x - end.x);
    end.y += gap * Math.sign(next.y - end.y);
  };
  if (cells.length > 1) {
    shorten(cells[0], cells[1], ARROW_GAPS.tail);
    shorten(cells[cells.length - 1], cells[cells.length - 2], ARROW_GAPS.tip);
  }
  const points = cells.map(({ x, y }) => `${x + 0.5},${y + 0.5}`);
  find("arrow", SVGElement).setAttribute("points", points.join(" "));
}
