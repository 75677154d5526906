import assert from "node:assert/strict";
import { test } from "node:test";

import { Board, readPdn } from "checkers-engine";

const TEXT = '[White "Muñoz"] [Black "A"] [FEN "B:WK32:BK1:H78"] 1. 1-5 {Why not?} 32-28 1/2-1/2';

test("a game has its tags, its start and its moves", async () => {
  const [game] = await readPdn(TEXT);
  assert.deepEqual(game.tags, { White: "Muñoz", Black: "A" });
  assert.deepEqual([game.moves, game.result, game.warnings], [["1-5", "32-28"], "1/2-1/2", []]);
  assert.match(game.pdn, /\{Why not\?\}/);
  assert.equal(Board.from(game).outcome().termination, "forty_moves");
  assert.deepEqual(await readPdn(""), []);
});

test("a file is read alike however it was saved", async () => {
  const expected = await readPdn(TEXT);
  for (const file of [
    Buffer.from(TEXT),
    Buffer.from(TEXT, "latin1"),
    Buffer.from(`\ufeff${TEXT}\r\n`, "utf16le"),
    new TextEncoder().encode(TEXT).buffer,
    new Blob([`\ufeff${TEXT}`]),
  ]) {
    assert.deepEqual(await readPdn(file), expected);
  }
});

test("a bad game is an error, which need not cost the others", async () => {
  const text = "1. 11-15 1-0\n1. 11-17 *\n1. 9-14 0-1";
  await assert.rejects(readPdn(text), /line 2: game 2: .*11-17/);
  const errors = [];
  const games = await readPdn(text, { onError: (error) => errors.push(error) });
  assert.deepEqual([games.map((game) => game.result), errors.length], [["1-0", "0-1"], 1]);
  await assert.rejects(readPdn(5), /PDN must be a string/);
});
