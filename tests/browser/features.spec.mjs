// What surrounds the game: the move list, the view, and setting up a position.

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

test("the move list steps through the game, with the captured pieces", async ({ board, page }) => {
  const captured = page.locator("#player-bottom").getByRole("img");
  await board.twoPlayers();
  await board.play("11-15", "22-18", "15x22");
  await expect(page.locator("#moves .number")).toHaveText(["1", "2"]);
  await expect(captured).toHaveAccessibleName("1 piece captured");

  await board.press("11-15");
  await board.expectMarked(".last", [11, 15]);
  await expect(captured).toBeHidden();
  await page.keyboard.press("ArrowRight");
  await board.expectMarked(".last", [18, 22]);
  await board.press("First position");
  await board.expectPieces(START);
  await board.press("Latest position");
  await expect(board.headline).toHaveText("Light to move");
});

test("the board flips, and shows its numbers", async ({ board }) => {
  const number = () => board.square(11).evaluate((e) => getComputedStyle(e, "::before").content);
  expect(await number()).toBe("none");
  await board.fromMenu("Numbers");
  await board.press("Flip");
  expect(await number()).toBe('"11"');
  expect(await board.bottomSide()).toBe("light");
  await board.play("11-15");
  await expect(board.moves.first()).toHaveText("11-15");
});

test("a FEN goes in as people paste it, and comes out clean", async ({ board, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await board.study(' [FEN "w:b1,k2:w32,31."] ');
  expect(await board.bottomSide()).toBe("light");
  await board.press("Share");
  await board.press("Copy the FEN");
  await expect(page.locator("#share-state")).toContainText("on the clipboard");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("W:W31,32:B1,K2");
});

test("with no clipboard, the FEN is shown for copying", async ({ board, page }) => {
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await board.fromMenu("Share or save…");
  await board.press("Copy the FEN");
  await expect(page.locator("#share-state")).toContainText("is selected");
  await expect(page.locator(":focus")).toHaveValue(`B:${START}`);
});

test("a bad FEN says why, and the game is kept", async ({ board, page }) => {
  await board.twoPlayers();
  await board.play("11-15");
  for (const [fen, reason] of [
    ["B:W33:B1", "there is no square 33"],
    ["B:W:B1", "Light has no pieces"],
    ["W:W:B", "Dark has no pieces"],
    ["B:W32:B1-13", "Dark has 13 pieces"],
  ]) {
    await board.submitFen(fen);
    await expect(page.locator("#editor-error")).toContainText(reason);
    await board.press("Cancel");
  }
  await expect(board.moves).toHaveText(["11-15"]);
});

test("a FEN is read as a file's is, and leaves your side alone", async ({ board }) => {
  await board.setUp("W:W18,K15,1:BK30,K26,2");
  await board.expectPieces("WK1,K15,18:B2,K26,K30");
  await board.newGame();
  expect(await board.bottomSide()).toBe("dark");
});

test("a position is set up piece by piece", { tag: "@main" }, async ({ board, page }) => {
  const fen = page.getByRole("textbox", { name: "FEN" });
  const square = (number) => page.locator(`#editor-board [data-number="${number}"]`);
  await board.fromMenu("Set up a position…");
  await expect(fen).toHaveValue(`B:${START}`);
  await board.press("Clear");
  for (const [piece, squares] of Object.entries({
    "Dark man": [9, 10, 10, 30, 12],
    "Light king": [18],
    "No piece": [12],
  })) {
    await board.click(board.option(piece));
    for (const number of squares) await board.click(square(number));
  }
  await page.locator("#editor-turn").getByRole("radio", { name: "Light" }).check();
  await expect(fen).toHaveValue("W:WK18:B9,K30");
  await expect(square(30)).toHaveAccessibleName("Square 30, dark king");
  await board.click(page.getByRole("dialog").getByRole("button", { name: "Study" }));
  await board.expectPieces("WK18:B9,K30");
  await expect(board.detail).toHaveText("Light to move");
});

test("the page asks nothing of any other server", async ({ board, page, server }) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await board.open(server.url);
  await board.fromMenu("How to play");
  await expect(page.getByRole("dialog")).toContainText("If you can capture, you must");
  expect(new Set(urls.map((url) => new URL("/", url).href))).toEqual(
    new Set([new URL("/", server.url).href]),
  );
});
