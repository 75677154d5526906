// Saving a game as PDN, and stepping through games from a file.

import { writeFile } from "node:fs/promises";

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

const FILE = `[Event "Club night"] [Black "Ann"] [White "Bob"] 1. 9-14 22-26 *

[Event "Final"] [Black "Zoé"] [White "<b>Cy</b>"] [Result "1/2-1/2"]
{A quiet start.} 1. 11-15 22-18! {<img src="x"> & so on} (23-19) 2. 15x22 25x18 *

[Event "Replay"] [Black "Dee"] [White "Ann"] 1. 12-16 *
`;

test("a game is saved as PDN, and can be pasted back", async ({ board }) => {
  await board.play("11-15");
  await expect(board.moves).toHaveCount(2);
  const moves = await board.moves.allTextContents();
  const pdn = await board.download();
  expect(pdn).toContain('[White "Computer (strength 5)"]');
  expect(pdn).toContain(`1. ${moves.join(" ")} *`);

  await board.openPdn(pdn);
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

  await expect(comment).toHaveValue("A quiet start.");
  await expect(board.detail).toHaveText("Final · Drawn");
  await expect(page.locator("#player-top .name")).toHaveText("<b>Cy</b>");
  await board.expectPieces(START);
  await board.press("Next move");
  await board.press("Next move");
  await expect(comment).toHaveValue('<img src="x"> & so on');
  await expect(page.locator("main img, main b")).toHaveCount(0);
  await board.expectMarked(".last", [18, 22]);

  await page.reload();
  await expect(board.moves).toHaveText(["11-15", "22-18!", "1… 23-19", "15x22", "25x18"]);
  await board.expectMarked(".last", [18, 22]);
  expect(await board.download()).toContain("{A quiet start.}");
});

test("a game is found as people name it", async ({ board, page }) => {
  const game = (dark, light) => `[Event "Ty 1946"] [Black "${dark}"] [White "${light}"] 11-15 *\n`;
  const others = game("MF Tinsley", "M Réx").repeat(10);
  await board.pastePdn(game("MF Tinsley", "E Fuller") + others);
  for (const [query, found] of [
    ["Tinsley - Fuller", [/^1\. /]],
    ["tinsley vs fuller", [/^1\. /]],
    ["Fuller v. Tinsley, 1946", [/^1\. /]],
    ["game 1", [/^1\. /]],
    ["rex #11", [/^11\. /]],
    ["Chinook", ["No game matches."]],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await expect(page.locator("#pdn-games li")).toHaveText(found);
  }
});

test("a faulty game is shown up to its fault", async ({ board, page }) => {
  await board.pastePdn("1. 11-15 23-19 2. 8-11 19-23 3. 4-8");
  await page.getByRole("button", { name: /19-23, is illegal/ }).click();
  await expect(board.moves).toHaveText(["11-15", "23-19", "8-11"]);
  await board.press("Latest position");
  await expect(board.comment).toHaveValue(/19-23, is illegal/);
});

test("a problem opens with its answer hidden", async ({ board, page }) => {
  await board.press("Analysis");
  await board.openPdn('[FEN "W:W31,27,19:B17,12,5"] {Give two.} 1... 19-16! 2. 12x19 27-23 0-1');
  await board.reload();
  await expect(board.headline).toHaveText("Light to move");
  expect(await board.bottomSide()).toBe("light");
  await expect(board.moves).toHaveCount(0);
  for (const telling of [board.comment, page.locator("#analysis")]) {
    await expect(telling).toBeHidden();
  }
  await board.play("19-16");
  await expect(board.moves).toHaveText(["19-16"]);
  await board.press("Show the answer");
  await expect(board.moves).toHaveText(["19-16!", "12x19", "27-23"]);
});

test("a cancelled dialog changes nothing, however late its answer", async ({ board }) => {
  await board.twoPlayers();
  await board.play("11-15");
  for (const [route, ask] of Object.entries({
    "pdn/open?game=1": () => board.pastePdn("1. 9-14"),
    setup: () => board.submitFen("B:W18:B14"),
  })) {
    const release = await board.delay(route);
    await ask();
    await expect.poll(() => board.calls(route)).not.toEqual([]);
    await board.press("Cancel");
    await release();
  }
  await board.play("22-18");
  await expect(board.moves).toHaveText(["11-15", "22-18"]);
  await board.expectGames([/Two players/]);
});

test("text that cannot be opened says why, and the game is kept", async ({ board, page }) => {
  await board.twoPlayers();
  await board.play("11-15");
  await board.pastePdn("Dear diary");
  await expect(page.locator("#pdn-error")).toContainText("no game");
  const huge = test.info().outputPath("huge.pdn");
  await writeFile(huge, Buffer.alloc(2 ** 24 + 1, " "));
  await page.getByLabel("Choose a file").setInputFiles(huge);
  await expect(page.locator("#pdn-error")).toContainText("up to 16 MiB");
  await board.press("Cancel");
  await expect(board.moves).toHaveText(["11-15"]);
});
