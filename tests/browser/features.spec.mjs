// What surrounds the game: the move list, the view, FEN and analysis.

import { execFileSync } from "node:child_process";

import { START } from "./board.mjs";
import { BINARY, expect, startServer, test } from "./fixtures.mjs";

test("the move list steps through the game, with the captured pieces", async ({ board, page }) => {
  const captured = page.locator("#player-bottom").getByRole("img");
  await board.twoPlayers();
  await board.play("11-15", "22-18", "15x22");
  await expect(page.locator("#moves .number")).toHaveText(["1", "2"]);
  await expect(captured).toHaveAccessibleName("1 piece captured");

  await board.press("11-15");
  await board.expectMarked(".last", [11, 15]);
  await expect(captured).toBeHidden();
  await board.square(22).tap();
  await expect(board.detail).toContainText("Go to the latest position");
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
  await board.press("Numbers");
  await board.press("Flip");
  expect(await number()).toBe('"11"');
  expect(await board.bottomSide()).toBe("light");
  await board.play("11-15");
  await expect(board.moves.first()).toHaveText("11-15");
});

test("a new game asks before it discards one", async ({ board, page }) => {
  await board.twoPlayers();
  await board.press("New game");
  await expect(page.getByRole("dialog")).toBeHidden();
  await board.play("11-15");
  await board.press("New game");
  await board.press("Keep playing");
  await expect(board.moves).toHaveCount(1);
  await board.press("New game");
  await board.press("Discard");
  await board.expectPieces(START);
});

test("a FEN goes in as people paste it, and comes out clean", async ({ board, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await board.setUp(' [FEN "w:b1,k2:w32,31."] ');
  expect(await board.bottomSide()).toBe("light");
  await board.fromMenu("Copy the FEN");
  await expect(board.detail).toContainText("clipboard");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe("W:W31,32:B1,K2");
});

test("with no clipboard, the FEN is shown for copying", async ({ board, page }) => {
  await page.evaluate(() => delete Navigator.prototype.clipboard);
  await board.fromMenu("Copy the FEN");
  await expect(page.getByRole("textbox")).toHaveValue(`B:${START}`);
});

test("a bad FEN says why, and the game is kept", async ({ board, page }) => {
  await board.twoPlayers();
  await board.play("11-15");
  await board.submitFen("B:W33:B1");
  await expect(page.locator("#fen-error")).toContainText("there is no square 33");
  await board.press("Cancel");
  await expect(board.moves).toHaveText(["11-15"]);
});

test("analysis shows a bar and the best line, and follows the board", async ({ board, page }) => {
  const share = async () => Number(await page.getByRole("meter").getAttribute("aria-valuenow"));
  await board.twoPlayers("B:W21-32:B1-8");
  await expect(page.getByRole("meter")).toBeHidden();
  await board.fromMenu("Analysis");
  await expect(page.locator("#verdict")).toHaveText(/^Light leads by \d+\.\d men$/);
  await expect(page.locator("#best-line")).toHaveText(/^1\. \d+-\d+ \d+-\d+ 2\. /);
  expect(await share()).toBeLessThan(20);

  await board.setUp("B:W5:BK6");
  await expect(page.locator("#verdict")).toHaveText("Dark wins in 1 move");
  expect(await share()).toBe(100);
  await board.play("6-1");
  await expect(page.locator("#verdict")).toHaveText("Dark has won");
});

test("an ending names the command for tables, and then uses them", async ({ board, page }) => {
  const tables = test.info().outputPath("tables");
  const server = await startServer({ tables });
  try {
    await board.open(server.url);
    await board.twoPlayers("B:WK32:BK1");
    await board.press("Hint");
    await expect(board.detail).toContainText("checkers tablebase build");
    await board.fromMenu("Analysis");
    await expect(page.locator("#advice")).toContainText("checkers tablebase build");

    execFileSync(BINARY, ["tablebase", "build", "--pieces", "2", "--dir", tables], {
      stdio: "pipe",
    });
    await board.play("1-5");
    await expect(page.locator("#verdict")).toHaveText("It is a draw");
    await expect(page.locator("#advice")).toBeHidden();
  } finally {
    await server.stop();
  }
});

test("the page asks nothing of any other server", async ({ board, page, server }) => {
  const urls = [];
  page.on("request", (request) => urls.push(request.url()));
  await board.open(server.url);
  await board.press("How to play");
  await expect(page.getByRole("dialog")).toContainText("If you can capture, you must");
  expect(new Set(urls.map((url) => new URL("/", url).href))).toEqual(new Set([server.url]));
});
