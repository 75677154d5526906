import assert from "node:assert/strict";
import { test } from "node:test";

import { Board } from "checkers-engine";

import { picker, run } from "./support.js";

/** @type {(board: Board, depth: number) => number} */
function perft(board, depth) {
  if (depth === 1) return board.legalMoves().length;
  return board.legalMoves().reduce((sum, move) => {
    board.push(move);
    const leaves = perft(board, depth - 1);
    assert.equal(board.pop().text, move.text);
    return sum + leaves;
  }, 0);
}

test("push and pop give the published perft", () => {
  assert.equal(perft(new Board(), 7), 179740);
  assert.equal(new Board().pop(), undefined);
});

test("a move has every square, and is the caller's own", () => {
  const board = new Board("B:W6,14,22,32:B1");
  const move = { text: "1x26", from: 1, to: 26, path: [1, 10, 17, 26], captured: [6, 14, 22] };
  board.legalMoves()[0].path.reverse();
  assert.deepEqual(board.legalMoves(), [move]);
  for (const given of [move, "1x26", "1-10-17-26", { path: move.path }, { from: 1, to: 26 }]) {
    assert.deepEqual(board.copy().push(given), move);
  }
  board.push(move);
  assert.deepEqual([board.fen(), board.turn, board.moveStack], ["W:W32:B26", "white", [move]]);
  assert.deepEqual(
    [board.pieceAt(26), board.pieceAt(1)],
    [{ color: "black", pieceType: "man" }, null],
  );
});

test("a king can go either way round a ring", () => {
  const board = new Board("B:W6,7,14,15:BK2");
  const moves = board.legalMoves();
  assert.deepEqual(moves.map((move) => move.text).sort(), ["2x11x18x9x2", "2x9x18x11x2"]);
  for (const move of moves) assert.deepEqual(board.copy().push(move), move);
});

test("a game ends in each of four ways", () => {
  const shuffle = ["1-5", "32-28", "5-1", "28-32"];
  for (const [start, moves, winner, termination, result] of [
    ["B:W18:B14", ["14x23"], "black", "no_pieces", "1-0"],
    ["W:WK27:B28", ["27-32"], "white", "no_moves", "0-1"],
    ["B:WK32:BK1", [...shuffle, ...shuffle], null, "threefold_repetition", "1/2-1/2"],
    ["B:WK32:BK1:H79", ["1-5"], null, "forty_moves", "1/2-1/2"],
  ]) {
    const board = Board.from({ start, moves });
    const { text, ...outcome } = board.outcome();
    assert.deepEqual(outcome, { winner, termination, result });
    assert.match(text, /wins|Draw/);
    assert.ok(board.copy().isGameOver());
    assert.deepEqual(JSON.parse(JSON.stringify(board)), { start, moves });
    board.pop();
    assert.deepEqual([board.isGameOver(), board.outcome()], [false, null]);
  }
});

test("bad input is refused with its cause, and changes nothing", () => {
  const board = new Board();
  for (const [attempt, cause] of [
    [() => new Board("B:W5,33:B1"), /no square 33/],
    [() => new Board(5), /a FEN must be a string/],
    [() => board.push("22-18"), /^Error: 22-18: .*Black is to move/],
    [() => board.push("e4"), /e4: /],
    [() => board.push({ from: 267, to: 15 }), /no square/],
    [() => board.push(undefined), /a move must be/],
    [() => board.pieceAt(257), /from 1 to 32/],
    [() => board.svg({ flip: true }), /no option flip/],
    [() => board.svg({ arrows: ["?"] }), /expected a move/],
    [() => board.pdn({ Round: 1 }), /Round must be a string/],
    [() => Board.from("11-15"), /moves must be/],
  ]) {
    assert.throws(attempt, cause);
  }
  assert.deepEqual([board.fen(), board.legalMoves().length], [new Board().fen(), 7]);
});

test("a board is drawn, and written as PDN", () => {
  const board = Board.from({ moves: ["11-15"] });
  assert.match(board.svg({ arrows: board.moveStack }), /^<svg .*<polyline.*<text/s);
  const jumped = Board.from({ start: "B:W6,14,22,32:B1", moves: ["1x26"] });
  assert.match(jumped.svg({ arrows: jumped.moveStack }), /points="(\d+,\d+ ){3}\d+,\d+"/);
  assert.doesNotMatch(board.svg({ coordinates: false }), /<text/);
  assert.notEqual(board.svg({ orientation: "black" }), board.svg());
  assert.match(board.pdn({ Black: 'A "B"' }), /^\[Black "A \\"B\\""\].*\n1\. 11-15 \*\n$/s);
  assert.ok(String(board).split("\n").length >= 8);
});

test("thousands of boards at once play as each does alone", () => {
  const games = () =>
    Array.from({ length: 2500 }, (_, seed) => ({ board: new Board(), pick: picker(seed) }));
  const step = ({ board, pick }) => board.isGameOver() || board.push(pick(board.legalMoves()));
  const [together, alone] = [games(), games()];
  for (let ply = 0; ply < 40; ply++) together.forEach(step);
  for (const game of alone) for (let ply = 0; ply < 40; ply++) step(game);
  const fens = (list) => list.map(({ board }) => board.fen());
  assert.deepEqual(fens(together), fens(alone));
});

test("a million boards in one loop leave memory flat", () => {
  const program = `
    function used(boards) {
      for (let n = 0; n < boards; n++) new Board().push("11-15");
      gc();
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external;
    }
    console.log(-used(10_000) + used(1_000_000));`;
  const grown = Number(run(program, "--expose-gc"));
  assert.ok(grown < 1e6, `${grown} bytes`);
});
