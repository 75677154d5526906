// Study: variations and comments, on a board with no opponent.

import { expect, test } from "./fixtures.mjs";

const MOVES = ["11-15", "23-19", "8-11", "22-17"];

test("a move from an earlier position is a variation", { tag: "@main" }, async ({ board }) => {
  const { keyboard } = board.page;
  await board.twoPlayers();
  await board.play(...MOVES);
  await board.goTo("Study");
  await board.press("11-15");
  await board.play("22-18", "15x22");
  await expect(board.headline).toHaveText("Variation, move 2");
  await expect(board.mainLine).toHaveText(MOVES);
  await expect(board.variations.locator("button")).toHaveText(["1… 22-18", "2. 15x22"]);

  for (const [key, squares] of [
    ["ArrowLeft", [18, 22]],
    ["ArrowUp", [19, 23]],
    ["ArrowDown", [18, 22]],
    ["End", [15, 22]],
  ]) {
    await keyboard.press(key);
    await board.expectMarked(".last", squares);
  }
  await board.goTo("Play");
  await expect(board.headline).toHaveText("Dark to move");
  await expect(board.moves).toHaveText(MOVES);
});

test("moves that are only looked at are not played", async ({ board }) => {
  await board.twoPlayers();
  await board.play("11-15");
  await board.goTo("Study");
  await board.play("23-19", "8-11");
  expect(await board.pdn()).toContain("1. 11-15 (1. 11-15 23-19 2. 8-11) *");
  await board.goTo("Play");
  await expect(board.moves).toHaveText(["11-15"]);
  await expect(board.button("Redo")).toBeDisabled();
});

test("a pasted FEN is a study, with no opponent", async ({ board, page }) => {
  await board.openPdn("B:W18,21,23-32:B1-10,12,15");
  await expect(board.screen).toHaveText("Study");
  await expect(page.locator("#opening")).toHaveText("Single Corner");
  await board.expectGames([]);
  await board.play("15x22", "25x18");
  await expect(board.mainLine).toHaveText(["15x22", "25x18"]);
  await board.expectCalls("reply", 0);
  await board.expectGames([/^Study1 move/]);
});

test("a position has a link", { tag: "@main" }, async ({ board, openTab }) => {
  await board.study("W:WK18:B9,K30");
  await board.press("Share");
  const link = await board.page.getByRole("textbox", { name: "Link" }).inputValue();
  const other = await openTab();
  await other.page.goto("about:blank");
  await other.open(link.replace("K18", "K19"));
  await other.expectPieces("WK19:B9,K30");
  await other.play("19-15");
  await other.reload();
  await other.expectPieces("WK15:B9,K30");
  await other.open(link.replace("K18", "33"));
  await expect(other.detail).toContainText("no square 33");
});

test("an annotated game reads as text", async ({ board, page }) => {
  await board.openPdn("{Intro} 1. 11-15! {Best} 23-19 ({Or} 22-18 {sharp} 2. 15x22) 2. 8-11? *");
  await expect(page.locator("#moves > li")).toHaveText([
    ...["Intro", "111-15!", "Best", "123-19"],
    ...["Or1… 22-18sharp2. 15x22", "28-11?"],
  ]);
});

test("an opened game is annotated and renamed, and saved with it all", async ({ board, page }) => {
  await board.openPdn('[Site "Here"] 1. 11-15 23-19 {Safe} (22-18 2. 15x22 25x18 (26x17)) 2. 8-11');
  await board.press("2… 26x17");
  await board.comment.fill("Rare {and} odd");
  await board.press("Edit this move");
  await board.click(board.option("Interesting move"));
  await board.press("Promote this variation");
  await board.press("Edit the names and event");
  await page.getByRole("textbox", { name: "Dark" }).fill('Ann "A"');
  await page.getByRole("textbox", { name: "Event" }).fill("Club");
  await board.press("Save");
  await board.reload();
  await expect(page.locator("#player-bottom .name")).toHaveText('Ann "A"');
  const pdn = await board.pdn();
  for (const part of [
    ...['[Site "Here"]', '[Event "Club"]', '[Black "Ann \\"A\\""]'],
    "1. 11-15 23-19 {Safe} (1... 22-18 2. 15x22 26x17!? {Rare (and) odd} (2... 25x18)) 2. 8-11 *",
  ]) {
    expect(pdn).toContain(part);
  }
});

test("deleting moves can be undone", async ({ board }) => {
  await board.goTo("Study");
  await board.play(...MOVES);
  for (const move of ["8-11", "11-15"]) {
    for (const name of [move, "Edit this move", "Delete from here"]) await board.press(name);
  }
  await expect(board.moves).toHaveText([]);
  for (let times = 0; times < 2; times++) await board.press("Undo the deletion");
  await expect(board.mainLine).toHaveText(MOVES);
});

test("a comment stays with its move while a reply is due", async ({ board, page }) => {
  const release = await board.delay("reply");
  await board.play("11-15");
  await board.goTo("Study");
  await board.comment.pressSequentially("A good ");
  await release();
  await page.keyboard.type("start", { delay: 200 });
  await board.goTo("Play");
  await expect(board.moves).toHaveCount(2);
  expect(await board.pdn()).toMatch(/1\. 11-15 \{A good start\} \d+-\d+ \*/);
});

test("playing from a game keeps its moves, and the game itself", async ({ board }) => {
  await board.openPdn('[Black "Ann"] 1. 11-15 {Best} 22-18 2. 15x22');
  await board.press("11-15");
  await board.playFromHere();
  await expect(board.headline).toHaveText("Your move");
  await board.play("23-19");
  await expect(board.mainLine).toHaveText(["11-15", "23-19", /-/]);
  await board.reopen("Ann");
  await expect(board.moves).toHaveText(["11-15", "22-18", "15x22"]);
});

test("each screen keeps its own game", async ({ board }) => {
  await board.twoPlayers();
  await board.play("9-13");
  await board.openPdn("1. 11-15 23-19");
  await board.reload();
  await board.goTo("Play");
  await expect(board.moves).toHaveText(["9-13"]);
  await board.goTo("Study");
  await expect(board.moves).toHaveText(["11-15", "23-19"]);
});

test("a game goes on past a second set-up position", async ({ board }) => {
  await board.openPdn('1. 11-15 /FEN "B:W32:B1"/ 1. 1-5 *');
  await expect(board.moves).toHaveText(["11-15", "New position", "1-5"]);
  await board.press("Latest position");
  await board.expectPieces("W32:B5");
});
