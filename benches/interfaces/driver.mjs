// The tasks of main.py in JavaScript. It prints the seconds for one run. Usage: TASK FILE NODES RUNS

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { performance } from "node:perf_hooks";
import process from "node:process";
import { pathToFileURL } from "node:url";

const installed = createRequire(`${process.cwd()}/`).resolve("checkers-engine");
const { Board, Engine, readPdn, solve } = await import(pathToFileURL(installed));
const [task, file, nodes, runs] = process.argv.slice(2);
const [words, limits] = [readFileSync(file, "utf8").split(/\s/), { nodes: Number(nodes) }];
const engine = new Engine({ strength: 6 });

function replayed() {
  const board = new Board();
  for (const move of words) {
    board.legalMoves();
    board.push(move);
  }
  return board;
}

/** @param {(board: object) => Promise<unknown>} work */
async function each(work) {
  for (const fen of words) await work(new Board(fen));
}

/** @type {() => unknown} */
const run = {
  replay: replayed,
  move: () => each((board) => engine.play(board, limits)),
  search: () => each((board) => new Engine().play(board, limits)),
  read: () => readPdn(readFileSync(file)),
  review: () => new Engine().review(replayed(), limits),
  solve: () => each((board) => solve(board, limits)),
}[task];

// The first run loads the modules, and has them compiled.
await run();
const start = performance.now();
for (let left = Number(runs); left > 0; left--) await run();
console.log((performance.now() - start) / 1000 / Number(runs));
