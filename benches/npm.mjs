// Measures the npm package, by CPU time, and beside rapid-draughts if that is installed too.
// Run it in the folder where they are installed:
//
//   node benches/npm.mjs speed              random games
//   node benches/npm.mjs memory             a million random games in one loop
//   node benches/npm.mjs match time 0.1     20 games at `hard`, with this limit; or `nodes 300000`

import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import process from "node:process";
import { pathToFileURL } from "node:url";

const require = createRequire(`${process.cwd()}/`);
const { Board, Engine } = await import(pathToFileURL(require.resolve("checkers-engine")));
const PEER = "node_modules/rapid-draughts/dist/english.js";
const peer = existsSync(PEER) ? await import(pathToFileURL(PEER)) : undefined;

/** @type {<T>(list: T[]) => T} */
const pick = (list) => list[Math.floor(Math.random() * list.length)];
/** @type {(list: number[]) => number} */
const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1];

/** The CPU seconds of every thread. */
function seconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Plays a random game, and counts its plies. */
function ourGame() {
  let plies = 0;
  for (const board = new Board(); !board.isGameOver(); plies++) {
    board.push(pick(board.legalMoves()));
  }
  return plies;
}

function peersGame() {
  let plies = 0;
  for (const game = peer.EnglishDraughts.setup(); game.status === "playing"; plies++) {
    game.move(pick(game.moves));
  }
  return plies;
}

function speed() {
  const players = [["checkers-engine", ourGame, []]];
  if (peer) players.push(["rapid-draughts", peersGame, []]);
  for (let round = 0; round < 7; round++) {
    for (const [, play, speeds] of players) {
      const start = seconds();
      let plies = 0;
      while (seconds() - start < 0.5) for (let game = 0; game < 20; game++) plies += play();
      speeds.push(plies / (seconds() - start));
    }
  }
  const [ours, theirs] = players.map(([name, , speeds]) => {
    console.log(`${name}: ${Math.round(median(speeds))} plies a second`);
    return median(speeds);
  });
  if (peer) console.log(`${(ours / theirs).toFixed(1)} times as fast`);
}

function memory() {
  for (let game = 1; game <= 1_000_000; game++) {
    ourGame();
    if (game % 100_000 === 0) console.log(`${game} games: ${process.memoryUsage.rss() >> 20} MiB`);
  }
}

/** The peer's side of a game. It would call a draw after twenty quiet moves each, so they go uncounted. */
class Peer {
  #game = peer.EnglishDraughts.setup();

  /** @param {{ from: number, to: number, captured: number[] }} move */
  push(move) {
    this.#game.move(this.#game.moves.find((own) => isSame(own, move)));
    const stats = { sinceCapture: 0, sinceNonKingAdvance: 0 };
    this.#game = peer.EnglishDraughts.setup({ ...this.#game.engine.data, stats });
  }

  /** @type {(board: Board, maxDepth: number) => Promise<object>} */
  async play(board, maxDepth) {
    const own = await peer.EnglishDraughtsComputerFactory.alphaBeta({ maxDepth })(this.#game);
    // It chooses nothing when it sees that every move loses.
    return board.legalMoves().find((move) => !own || isSame(own, move));
  }
}

/** @type {(own: object, move: object) => boolean} The peer numbers its squares from 0. */
const isSame = ({ origin, destination, captures }, { from, to, captured }) =>
  `${[origin, destination, ...captures.toSorted((a, b) => a - b)].map((square) => square + 1)}` ===
  `${[from, to, ...captured.toSorted((a, b) => a - b)]}`;

/**
 * Plays a game, and adds each side's CPU seconds for each move to its list.
 * @param {{ opening: string[], ours: string, limits: object, depth: number }} terms
 * @param {{ ours: number[], theirs: number[] }} costs
 */
async function playGame({ opening, ours, limits, depth }, costs) {
  const [board, engine, rival] = [new Board(), new Engine({ strength: "hard" }), new Peer()];
  for (const move of opening) rival.push(board.push(move));
  while (!board.isGameOver()) {
    const [start, isOurs] = [seconds(), board.turn === ours];
    const move = await (isOurs ? engine.play(board, limits) : rival.play(board, depth));
    (isOurs ? costs.ours : costs.theirs).push(seconds() - start);
    rival.push(board.push(move));
  }
  const { winner } = board.outcome();
  return winner === null ? 0.5 : Number(winner === ours);
}

async function match(limit = "time", value = "0.1") {
  if (!peer) throw new Error("a match needs rapid-draughts");
  const mean = (list) => list.reduce((sum, cost) => sum + cost) / list.length;
  const terms = { opening: [], ours: "black", limits: { [limit]: Number(value) }, depth: 5 };
  // The peer gets the least depth at which it takes as long as we do.
  for (; ; terms.depth++) {
    const costs = { ours: [], theirs: [] };
    await playGame(terms, costs);
    if (mean(costs.theirs) >= mean(costs.ours)) break;
  }
  const [costs, results] = [{ ours: [], theirs: [] }, []];
  for (const first of ["9-13", "9-14", "10-15", "11-15", "11-16"]) {
    for (const opening of ["22-17", "23-19"].map((reply) => [first, reply])) {
      for (const ours of ["black", "white"]) {
        results.push(await playGame({ ...terms, opening, ours }, costs));
      }
    }
  }
  const count = (score) => results.filter((result) => result === score).length;
  const [ours, theirs] = [costs.ours, costs.theirs].map((list) => Math.round(1000 * mean(list)));
  console.log(`+${count(1)} =${count(0.5)} -${count(0)}: ${Math.round(100 * mean(results))}%`);
  console.log(`${ours} ms a move, against ${theirs} ms at depth ${terms.depth}`);
}

const [name = "speed", ...rest] = process.argv.slice(2);
await { speed, memory, match }[name](...rest);
