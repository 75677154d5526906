import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { Board, Engine, solve } from "checkers-engine";

import { inCheckout, run } from "./support.js";

test("every position of bench takes the same nodes as natively", async (t) => {
  const program = inCheckout("target/release/checkers");
  const rows = execFileSync(program, ["bench"], { encoding: "utf8" }).trim();
  const [total, , nativeSpeed] = rows.split("\n").at(-1).split(" ").map(Number);
  let [sum, seconds] = [0, 0];
  for (const [, nodes, fen] of rows.matchAll(/(\d+) nodes .* ([BW]:\S+)/g)) {
    const [best] = await new Engine({ hash: 16 }).analyse(new Board(fen), { depth: 19 });
    assert.equal(best.nodes, Number(nodes), fen);
    sum += best.nodes;
    seconds += best.time;
  }
  assert.equal(sum, total);
  t.diagnostic(`${Math.round((100 * sum) / seconds / nativeSpeed)}% of the native speed`);
});

test("a program plays a game, and ends when its work does", () => {
  const program = `
    const board = new Board();
    const engines = { black: new Engine({ strength: "hard" }), white: new Engine({ strength: 1 }) };
    while (!board.isGameOver()) board.push(await engines[board.turn].play(board, { nodes: 20000 }));
    await engines.black.analyse(new Board(), { time: Infinity, signal: AbortSignal.timeout(50) })
      .catch((error) => console.log(board.outcome().winner, error.name));`;
  assert.equal(run(program), "black TimeoutError\n");
});

test("a move is for the board as it was when asked", async () => {
  const board = new Board();
  const [legal, asked] = [board.legalMoves(), new Engine().play(board, { depth: 4 })];
  board.push("9-13");
  const move = await asked;
  assert.deepEqual(
    move,
    legal.find(({ text }) => text === move.text),
  );
});

test("only expert uses the book, unless told not to", async () => {
  for (const [options, expected] of [
    [{}, true],
    [{ book: false }, false],
    [{ strength: 11 }, false],
  ]) {
    let book;
    const onProgress = ([best]) => (book = best.book);
    await new Engine(options).play(new Board(), { time: 0.02, onProgress });
    assert.equal(book, expected);
  }
});

test("analysis tells of its progress, and takes its time", async () => {
  const [engine, depths] = [new Engine({ strength: "easy" }), []];
  const onProgress = ([{ depth }]) => depths.push(depth);
  const lines = await engine.analyse(new Board(), { depth: 6, lines: 3, onProgress });
  assert.deepEqual([lines.length, lines[0].pv[0], depths], [3, lines[0].move, [1, 2, 3, 4, 5, 6]]);
  assert.ok((await engine.analyse(new Board(), { time: 0.05 }))[0].time >= 0.05);
});

test("a signal stops a search, under way or waiting, and the engine goes on", async () => {
  const [engine, board, stop] = [new Engine(), new Board(), new AbortController()];
  const endless = { time: Infinity, signal: stop.signal, onProgress: () => stop.abort() };
  const searches = Array.from({ length: 10 }, () => engine.analyse(board, endless));
  await Promise.all(searches.map((search) => assert.rejects(search, { name: "AbortError" })));
  await assert.rejects(engine.play(board, { signal: stop.signal }), { name: "AbortError" });
  const onProgress = () => assert.fail("the caller's own fault");
  await assert.rejects(engine.analyse(board, { time: Infinity, onProgress }), /own fault/);
  assert.equal((await engine.analyse(board, { depth: 3 }))[0].depth, 3);
});

test("many engines share the workers, and a seed repeats their play", async () => {
  const play = (seed) => new Engine({ strength: 3, seed }).play(new Board());
  const seeds = Array.from({ length: 100 }, (_, seed) => seed % 50);
  const moves = (await Promise.all(seeds.map(play))).map((move) => move.text);
  assert.deepEqual(moves.slice(0, 50), moves.slice(50));
  assert.ok(new Set(moves).size > 1);
});

test("a problem is solved, and a game reviewed", async () => {
  const { result, keys } = await solve(new Board("B:W14:B1"), { nodes: 100_000 });
  assert.deepEqual([result, keys], ["win", ["1-6"]]);

  const [board, left] = [Board.from({ start: "B:W14:B1", moves: ["1-5"] }), []];
  const onProgress = ({ remaining }) => left.push(remaining);
  const judgements = await new Engine().review(board, { nodes: 10_000, onProgress });
  assert.deepEqual([judgements[0].error.better[0], left], ["1-6", [1, 0]]);
});

test("tables are given as bytes", async () => {
  const folder = inCheckout("checkers-search/tablebase/tests/tables/format-1");
  const names = readdirSync(folder).filter((name) => name.endsWith(".ctb"));
  const tables = names.map((name) => readFileSync(`${folder}/${name}`));
  const ask = (tables) => new Engine({ tables }).analyse(new Board("B:WK32:BK1,K30"), { depth: 1 });
  assert.equal((await ask(tables))[0].forecast, "win in 14");
  await assert.rejects(ask([Buffer.from("nonsense")]), /not an endgame table/);
});

test("a network is given as bytes", async () => {
  const file = readFileSync(inCheckout("checkers-search/tests/engine/network-3.bin"));
  const ask = (network) => new Engine({ network }).analyse(new Board(), { depth: 8 });
  assert.match((await ask(file))[0].move, /^\d+-\d+$/);
  await assert.rejects(ask(file.subarray(0, 999)), /truncated/);
});

test("bad requests are refused with their cause", async () => {
  assert.throws(() => new Engine({ strength: 13 }), /from 1 to 12/);
  assert.throws(() => new Engine({ level: 3 }), /no option level/);
  assert.throws(() => new Engine("hard"), /options must be an object/);
  const [engine, board] = [new Engine(), new Board()];
  await assert.rejects(engine.play(board, { time: NaN }), /time must be a number of seconds/);
  await assert.rejects(engine.play(board, { depth: 1.5 }), /depth must be a whole number/);
  await assert.rejects(engine.analyse(board.fen()), /must be a Board/);
  await assert.rejects(engine.play(new Board("W:W5:BK1")), /over. Black wins/);
});
