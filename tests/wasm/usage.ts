// What a user of the types may write, and what they may not.

import { Board, Engine, readPdn, solve } from "checkers-engine";
import type { Color, Line, Move } from "checkers-engine";

const board = new Board();
const engine = new Engine({ strength: "hard" });
const move: Move = await engine.play(board, { time: 0.2, signal: AbortSignal.timeout(500) });
board.push(move);
board.push({ from: 22, to: 18 });

export const winner: Color | null | undefined = board.outcome()?.winner;
export const lines: Line[] = await engine.analyse(board, {
  lines: 3,
  onProgress: ([best]) => best.chances.win.toFixed(2),
});
export const result: "win" | "draw" | "loss" | "unknown" = (await solve(board)).result;
export const better: string[] | undefined = (await engine.review(board))[0].error?.better;
export const boards: Board[] = (await readPdn(new Blob())).map((game) => Board.from(game));

// @ts-expect-error There is no such level.
new Engine({ strength: "grandmaster" });
// @ts-expect-error A square is no move.
board.push(11);
// @ts-expect-error There may be no move to take back.
board.pop().text;
// @ts-expect-error Progress has a type too.
await engine.analyse(board, { onProgress: ([best]) => best.plies });
