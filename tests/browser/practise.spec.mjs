// Practise: problems, and the mistakes of a game.

import { expect, test } from "./fixtures.mjs";

const SHOT = `[Event "A shot"] [FEN "W:W31,27,19:B17,12,5"]
{Give two.} 1... 19-16! 2. 12x19 27-23 3. 19x26 31x13 0-1`;

/** 6-1 wins in two moves, and 14-18 takes longer. */
const TWO_KINGS = '[Event "Two kings"] [FEN "B:W13:BK14,K6"] 1-0';

test("a problem's answer is hidden until asked for", async ({ board, page }) => {
  await board.goTo("Study");
  await board.press("Analysis");
  await board.openPdn(SHOT);
  await board.reload();
  await expect(board.screen).toHaveText("Practise");
  await expect(board.headline).toHaveText("Light to move and win");
  expect(await board.bottomSide()).toBe("light");
  await page.keyboard.press("ArrowRight");
  await board.expectPieces("W19,27,31:B5,12,17");
  await expect(page.locator("#arrow")).toHaveAttribute("points", "");
  expect(await page.locator("main").innerText()).not.toMatch(/19-16|Give two/);

  await board.play("27-24");
  await expect(board.headline).toHaveText("That throws away the win");
  expect(await page.locator("main").innerText()).not.toContain("19-16");
  await board.press("Try again");
  await board.press("Show the answer");
  await expect(board.detail).toHaveText("The answer: 19-16 12x19 27-23 19x26 31x13.");
  await board.play("19-16");
  await expect(board.moves).toHaveText(["19-16", "12x19"]);
  await expect(board.headline).toHaveText("Right");
  await board.goTo("Study");
  await expect(board.moves).toHaveText(["19-16!", "12x19", "27-23", "19x26", "31x13"]);
});

test(
  "a slower win is right, and is defended to the end",
  { tag: "@main" },
  async ({ board, page }) => {
    await board.pastePdn(`${TWO_KINGS}\n${SHOT}`);
    await board.click(page.getByRole("button", { name: /^1\. Two kings/ }));
    await expect(board.headline).toHaveText("Dark to move and win");
    await board.play("6-1");
    await expect(board.detail).toHaveText("That keeps the win.");
    await expect(board.moves).toHaveText(["6-1", "13-9"]);
    await board.play("14x5");
    await expect(board.headline).toHaveText("Solved!");
    await board.press("Start again");
    await board.play("14-18");
    await expect(board.detail).toHaveText("That keeps the win.");
    await board.press("Next");
    await expect(board.headline).toHaveText("Light to move and win");
    await expect(board.button("Problem 2 of 2")).toBeVisible();
  },
);

test("you take the winner's side, even if the other moves first", async ({ board }) => {
  await board.openPdn('[Event "Lost"] [FEN "W:W13:BK14,K1"] 1-0');
  await expect(board.moves).toHaveText(["13-9"]);
  await expect(board.headline).toHaveText("Dark to move and win");
  expect(await board.bottomSide()).toBe("dark");
  await expect(board.button("Take back")).toBeDisabled();
});

test("your own mistakes are found, and tried again from your side", async ({ board, page }) => {
  await board.setUp("W:WK23,K32:BK14,K6", { level: "Expert" });
  await board.play("23-18");
  await expect(board.moves).toHaveText(["23-18", "14x23"]);
  await board.press("Resign");
  await board.confirm("Resign");
  await board.goTo("Practise");
  await expect(board.headline).toHaveText("Light to move and draw");
  await expect(board.detail).toContainText("The game went 1… 23-18.");
  await expect(page.locator("#exercise-number")).toHaveText("Mistake 1 of 1");
  expect(await board.bottomSide()).toBe("light");
  await board.play("23-18");
  await expect(board.headline).toHaveText("That throws away the draw");
  await expect(board.detail).toHaveText("Dark answers 14x23.");
  await board.press("Try again");
  await board.play("23-27");
  await expect(board.headline).toHaveText("Right");
  await expect(board.moves).toHaveCount(2);
  await board.expectGames([/1 move, to 14x23 · Dark won/]);
});

test("with nothing to practise, it says how to begin", async ({ board }) => {
  await board.goTo("Practise");
  await expect(board.headline).toHaveText("Nothing to practise yet");
  await expect(board.button("Open a file of problems…")).toBeVisible();
  await board.expectMarked(".movable", []);
});
