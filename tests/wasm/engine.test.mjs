// The libraries as WebAssembly, beside the native program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

import { load } from "../../checkers-search/examples/browser/engine.mjs";

const wasm = readFileSync("target/wasm32-unknown-unknown/release/browser.wasm");

test("every position of bench takes the same nodes", async (t) => {
  const call = await load(wasm);
  const rows = execFileSync("target/release/checkers", ["bench"], { encoding: "utf8" }).trim();
  const [total, , nativeSpeed] = rows.split("\n").at(-1).split(" ").map(Number);
  const start = performance.now();
  let sum = 0;
  for (const [, nodes, fen] of rows.matchAll(/(\d+) nodes .* ([BW]:\S+)/g)) {
    assert.equal(call("think", `pos fen=${fen}`, 0, 19)[2], nodes, fen);
    sum += Number(nodes);
  }
  assert.equal(sum, total);
  const speed = (1000 * sum) / (performance.now() - start);
  t.diagnostic(`${Math.round((100 * speed) / nativeSpeed)}% of the native speed`);
});

test("a time limit ends the search, and no sooner", async () => {
  const call = await load(wasm);
  const start = performance.now();
  assert.match(call("think", "pos start", 50)[0], /^\d+-\d+$/);
  assert.ok(performance.now() - start >= 50);
});

test("tables are given as bytes", async () => {
  const call = await load(wasm);
  const folder = "checkers-search/tests/tablebase/format-1";
  for (const name of readdirSync(folder).filter((name) => name.endsWith(".ctb"))) {
    call("add_table", readFileSync(`${folder}/${name}`));
  }
  assert.equal(call("think", "pos fen=B:WK32:BK1,K30", 0, 1)[1], "Black wins in 14 moves");
  assert.throws(() => call("add_table", "nonsense"), /not an endgame table/);
});

test("a network is given as bytes", async () => {
  const call = await load(wasm);
  const file = readFileSync("checkers-search/tests/engine/network-1.bin");
  call("set_network", file);
  assert.match(call("think", "pos start", 0, 6)[0], /^\d+-\d+$/);
  assert.throws(() => call("set_network", file.subarray(0, 999)), /truncated/);
});
