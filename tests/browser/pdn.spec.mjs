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
  await board.fromMenu("Share or save…");
  const pdn = await board.download(() => board.press("Save as PDN"));
  await board.press("Done");
  expect(pdn).toMatch(/\[White "Computer \(strength \d+\)"\]/);
  expect(pdn).toContain(`1. ${moves.join(" ")} *`);

  await board.openPdn(pdn);
  await expect(board.headline).toHaveText("Starting position");
  await expect(board.moves).toHaveText(moves);
});

test("a game is picked from a file, and its comments stay text", async ({ board, page }) => {
  const [games, comment] = [page.locator("#pdn-games li"), page.locator("#comment")];
  await board.fromMenu("Open or paste…");
  const buffer = Buffer.from(`\ufeff${FILE}`, "utf16le");
  await page.getByLabel("Choose a PDN file").setInputFiles({ name: "a.pdn", mimeType: "", buffer });
  await expect(games).toHaveText([/Line 1: .* is illegal/, /Zoé – <b>Cy<\/b>/, /Dee – Ann/]);
  await page.getByRole("searchbox").fill("final zoé");
  await board.click(games.getByRole("button"));

  await expect(comment).toHaveValue("A quiet start.");
  await expect(page.locator("#subtitle")).toHaveText("Final · Drawn");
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
  expect(await board.pdn()).toContain("{A quiet start.}");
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
  await board.click(page.getByRole("button", { name: /19-23, is illegal/ }));
  await expect(board.moves).toHaveText(["11-15", "23-19", "8-11"]);
  await board.press("Latest position");
  await expect(board.comment).toHaveValue(/19-23, is illegal/);
});

test("a file stays open, and its pages turn", { tag: "@main" }, async ({ board, page }) => {
  const title = page.locator("#title");
  await board.pastePdn(FILE);
  await board.click(page.getByRole("button", { name: /^2\. Zoé/ }));
  await board.comment.fill("Mine");
  await board.press("Next game");
  await expect(title).toHaveText("Dee – Ann");
  await board.reload();
  await expect(board.button("Game 3 of 3")).toBeVisible();
  await expect(board.button("Next game")).toBeDisabled();
  await board.press("Previous game");
  await expect(board.comment).toHaveValue("Mine");
  await board.press("Game 2 of 3");
  await board.click(page.getByRole("button", { name: /^1\. Ann/ }));
  await expect(title).toHaveText("Ann – Bob");
  await board.expectGames([/Zoé/]);
});

test("PDN is copied, and pasted anywhere", async ({ board, page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await board.openPdn('[Event "Copied"] 1. 11-15 {Good} 23-19');
  await board.press("Share");
  await expect(page.locator("#share-pdn")).not.toHaveValue("");
  for (const name of ["Copy the PDN", "Done"]) await board.press(name);
  await board.goTo("Play");
  await page.keyboard.press("ControlOrMeta+V");
  await expect(board.screen).toHaveText("Study");
  await expect(page.locator("#moves .comment")).toHaveText("Good");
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
  await page.getByLabel("Choose a PDN file").setInputFiles(huge);
  await expect(page.locator("#pdn-error")).toContainText("up to 16 MiB");
  await board.press("Cancel");
  await expect(board.moves).toHaveText(["11-15"]);
});
