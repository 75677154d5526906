// Saving a game as PDN, and stepping through games from a file.

import { readFile, writeFile } from "node:fs/promises";

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

const FILE = `[Event "Club night"] [Black "Ann"] [White "Bob"] 1. 9-14 22-26 *

[Event "Final"] [Black "Zoé"] [White "<b>Cy</b>"] [Result "1/2-1/2"]
{A quiet start.} 1. 11-15 22-18! {<img src="x"> & so on} (23-19) 2. 15x22 25x18 *

[Event "Replay"] [Black "Dee"] [White "Ann"] 1. 12-16 *
`;

async function saved(board) {
  const download = board.page.waitForEvent("download");
  await board.fromMenu("Save as PDN");
  return readFile(await (await download).path(), "utf8");
}

test("a game is saved as PDN, and can be pasted back", async ({ board }) => {
  await board.play("11-15");
  await expect(board.moves).toHaveCount(2);
  const moves = await board.moves.allTextContents();
  const pdn = await saved(board);
  expect(pdn).toContain('[White "Computer (Medium)"]');
  expect(pdn).toContain(`1. ${moves.join(" ")} *`);

  await board.pastePdn(pdn);
  await board.press("Discard");
  await expect(board.headline).toHaveText("Starting position");
  await expect(board.moves).toHaveText(moves);
});

test("a game is picked from a file, and its comments stay text", async ({ board, page }) => {
  const [games, comment] = [page.locator("#pdn-games li"), page.locator("#comment")];
  await board.fromMenu("Open a PDN file…");
  const buffer = Buffer.from(`\ufeff${FILE}`, "utf16le");
  await page.getByLabel("Choose a file").setInputFiles({ name: "a.pdn", mimeType: "", buffer });
  await expect(games).toHaveText([/Line 1: .* is illegal/, /Zoé – <b>Cy<\/b>/, /Dee – Ann/]);
  await page.getByRole("searchbox").fill("final zoé");
  await games.getByRole("button").click();

  await expect(comment).toHaveText("A quiet start.");
  await expect(board.detail).toHaveText("Final · Drawn");
  await expect(page.locator("#player-top .name")).toHaveText("<b>Cy</b>");
  await board.expectPieces(START);
  await board.press("Next move");
  await board.press("Next move");
  await expect(comment).toHaveText('<img src="x"> & so on (Or 23-19)');
  await expect(page.locator("main img, main b")).toHaveCount(0);
  await board.expectMarked(".last", [18, 22]);

  await page.reload();
  await expect(board.moves).toHaveText(["11-15", "22-18!", "15x22", "25x18"]);
  expect(await saved(board)).toContain("{A quiet start.}");
});

test("an opened game can be played on from any move", async ({ board }) => {
  await board.pastePdn("1. 11-15 22-18 2. 15x22");
  await board.press("11-15");
  await board.square(23).tap();
  await expect(board.detail).toContainText("Play from here");
  await board.press("Play from here");
  await expect(board.headline).toHaveText("Your move");
  await board.play("23-19");
  await expect(board.moves).toHaveText(["23-19", /-/]);
});

test("text that cannot be opened says why, and the game is kept", async ({ board, page }) => {
  await board.twoPlayers();
  await board.play("11-15");
  await board.pastePdn("1. 11-15 15-19");
  await expect(page.locator("#pdn-error")).toContainText("15-19, is illegal");
  const huge = test.info().outputPath("huge.pdn");
  await writeFile(huge, Buffer.alloc(2 ** 24 + 1, " "));
  await page.getByLabel("Choose a file").setInputFiles(huge);
  await expect(page.locator("#pdn-error")).toContainText("up to 16 MiB");
  await board.press("Cancel");
  await expect(board.moves).toHaveText(["11-15"]);
});
