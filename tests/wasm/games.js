// `node games.js COUNT` prints so many random games for referee.py, each as a line of JSON.

import { once } from "node:events";

import { Board } from "checkers-engine";

import { picker } from "./support.js";

const pick = picker(1);
for (let game = 0; game < Number(process.argv[2]); game++) {
  const [board, plies] = [new Board(), []];
  while (!board.isGameOver()) {
    const legal = board.legalMoves();
    plies.push({ legal, played: board.push(pick(legal)), fen: board.fen() });
  }
  const line = `${JSON.stringify({ plies, outcome: board.outcome() })}\n`;
  if (!process.stdout.write(line)) await once(process.stdout, "drain");
}
