// Where the numbered squares lie on the screen. Columns and rows count from the top left.

/** @import { Side } from "../../api.js" */
/** @typedef {{x: number, y: number}} Cell */

export const SIZE = 8;

/**
 * Diagrams have Light at the bottom, and square 1 second in the top row.
 * @param {Cell} cell
 * @param {Side} bottom
 */
const turned = ({ x, y }, bottom) =>
  bottom === "light" ? { x, y } : { x: SIZE - 1 - x, y: SIZE - 1 - y };

/**
 * @param {number} square
 * @param {Side} bottom
 */
export function cellOf(square, bottom) {
  const y = Math.floor((square - 1) / 4);
  return turned({ x: 2 * ((square - 1) % 4) + 1 - (y % 2), y }, bottom);
}

/**
 * @param {Cell} cell
 * @param {Side} bottom
 * @returns {number | null} Null for a light square.
 */
export function squareOf(cell, bottom) {
  const { x, y } = turned(cell, bottom);
  return (x + y) % 2 === 1 ? 4 * y + Math.floor(x / 2) + 1 : null;
}

/**
 * The square that one of the board's buttons stands for.
 * @param {HTMLElement} button
 */
export const squareOn = (button) => (button.dataset.square ? Number(button.dataset.square) : null);
