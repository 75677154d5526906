// How games end.

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

test("a side with no pieces loses", async ({ board }) => {
  await board.setUp("B:W18:B14");
  await board.play("14x23");
  await expect(board.headline).toHaveText("You win!");
  await expect(board.detail).toHaveText("Computer has no pieces left.");
});

test("a side with no move loses", async ({ board }) => {
  await board.twoPlayers("B:W5:BK6");
  await board.play("6-1");
  await expect(board.headline).toHaveText("Dark wins");
  await expect(board.detail).toHaveText("Light has no move left.");
});

test("the third repetition draws, after a warning", async ({ board }) => {
  await board.twoPlayers("B:WK32:BK1");
  await board.play("1-5", "32-28", "5-1");
  await expect(board.warning).toBeHidden();
  await board.play("28-32");
  await expect(board.warning).toContainText("twice");
  await board.play("1-6", "32-27", "6-1");
  await expect(board.warning).toContainText("One move here repeats a position");
  await board.play("27-32");
  await expect(board.headline).toHaveText("Draw by repetition");
  await expect(board.warning).toBeHidden();
  await board.expectMarked(".movable", []);
});

test("forty moves each draw, after a countdown", async ({ board }) => {
  // Laps of six and of eight squares bring no position round a third time.
  const laps = [
    [1, 5, 9, 14, 10, 6],
    [32, 28, 24, 19, 23, 26, 31, 27],
  ];
  const round = (n) => laps.map((lap) => `${lap[n % lap.length]}-${lap[(n + 1) % lap.length]}`);
  const moves = Array.from({ length: 29 }, (_, n) => `${n + 1}. ${round(n).join(" ")}`);
  await board.openPdn(`[FEN "B:WK32:BK1"] ${moves.join(" ")}`);
  await board.goTo("Study");
  await board.press("Latest position");
  await board.playFromHere({ opponent: "Two players" });
  for (let n = 29; n < 40; n++) {
    if (n === 29) await expect(board.warning).not.toContainText("A draw in");
    if (n === 30) await expect(board.warning).toContainText("A draw in 10 moves");
    if (n === 39) await expect(board.warning).toContainText("A draw in 1 move,");
    await board.play(...round(n));
  }
  await expect(board.headline).toHaveText("Draw by the forty-move rule");
});

test("resigning asks first, and then offers another game", async ({ board }) => {
  await board.play("11-15");
  await expect(board.moves).toHaveCount(2);
  await board.press("Resign");
  await board.press("Keep playing");
  await expect(board.headline).toHaveText("Your move");
  await board.press("Resign");
  await board.confirm("Resign");
  await expect(board.headline).toHaveText("Computer wins");
  await expect(board.detail).toHaveText("You resigned.");
  await board.press("Play again");
  await expect(board.headline).toHaveText("Your move");
  await board.expectPieces(START);
  await board.expectGames([/You – Computer.*1 move, to \S+ · Light won/]);
});
