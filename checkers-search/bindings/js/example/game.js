// A whole game against the engine. You are Black: click a piece, then each square that it lands on.

import { Board, Engine } from "checkers-engine";

const board = new Board();
const engine = new Engine({ strength: "medium" });
const [grid, status] = document.querySelectorAll("#board, #status");
/** @type {number[]} The squares clicked so far in this move. */
let path = [];

const squares = Array.from({ length: 32 }, (_, n) => {
  const button = grid.appendChild(document.createElement("button"));
  const row = Math.floor(n / 4);
  // Black is at the bottom.
  button.style.gridArea = `${8 - row} / ${7 - 2 * (n % 4) + (row % 2)}`;
  button.onclick = () => click(n + 1);
  return button;
});

/** @param {number[]} start */
function movesFrom(start) {
  if (board.turn === "white" || board.isGameOver()) return [];
  return board.legalMoves().filter((move) => start.every((square, n) => move.path[n] === square));
}

/** @param {number} square */
async function click(square) {
  path = movesFrom([...path, square]).length > 0 ? [...path, square] : [square];
  const move = movesFrom(path).find((move) => move.path.length === path.length);
  if (move) {
    board.push(move);
    path = [];
    draw();
    if (!board.isGameOver()) board.push(await engine.play(board, { time: 0.2 }));
  }
  draw();
}

function draw() {
  for (const [n, button] of squares.entries()) {
    const square = n + 1;
    const piece = board.pieceAt(square);
    button.textContent = piece && (piece.pieceType === "king" ? "♛" : "⬤");
    button.ariaLabel = piece ? `${square}, ${piece.color} ${piece.pieceType}` : `${square}`;
    button.className = `${piece?.color ?? ""} ${path.includes(square) ? "chosen" : ""}`;
    button.disabled = !movesFrom([...path, square]).length && !movesFrom([square]).length;
  }
  const last = board.moveStack.at(-1);
  const yours = last ? `The engine played ${last.text}. Your move.` : "Your move.";
  status.textContent = board.outcome()?.text ?? (board.turn === "black" ? yours : "Thinking…");
}

draw();
