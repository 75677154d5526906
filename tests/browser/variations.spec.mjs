// Variations, comments, and undo that never cuts the game.

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

const MOVES = ["11-15", "23-19", "8-11", "22-17"];

test("a move from an earlier position is a variation", { tag: "@main" }, async ({ board }) => {
  const { keyboard } = board.page;
  await board.twoPlayers();
  await board.play(...MOVES);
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
  await board.press("Back to the game");
  await expect(board.headline).toHaveText("Dark to move");
  await board.expectMarked(".last", [17, 22]);
});

test("the computer stays out of a variation, until it is played on", async ({ board }) => {
  await board.play("11-15");
  await expect(board.moves).toHaveCount(2);
  await board.press("First position");
  await board.play("9-13", "22-18");
  await board.expectCalls("reply", 1);
  await board.press("Play from here");
  await board.play("12-16");
  await expect(board.mainLine).toHaveText(["9-13", "22-18", "12-16", /-/]);
  await expect(board.variations).toContainText("1. 11-15");
});

test("an opened game is edited, and saved with all its notes", async ({ board }) => {
  await board.openPdn('[Site "Here"] 1. 11-15 23-19 {Safe} (22-18 2. 15x22 25x18 (26x17)) 2. 8-11');
  await board.press("2… 26x17");
  await board.comment.fill("Rare {and} odd");
  await board.press("Edit this move");
  await board.option("Interesting move").check();
  await board.press("Make this the main line");
  await expect(board.mainLine).toHaveText(["11-15", "22-18", "15x22", "26x17!?"]);

  await board.press("2. 8-11");
  await board.press("Edit this move");
  await board.press("Delete from here…");
  await board.confirm("Delete");
  await expect(board.comment).toHaveValue("Safe");
  await board.reload();
  const pdn = (await board.download()).replaceAll("\n", " ");
  expect(pdn).toContain('[Site "Here"]');
  expect(pdn).toContain(
    "1. 11-15 22-18 (1... 23-19 {Safe}) 2. 15x22 26x17!? {Rare (and) odd} (2... 25x18) *",
  );
});

test("playing from an opened game keeps its moves, and the game itself", async ({ board }) => {
  await board.openPdn('[Black "Ann"] 1. 11-15 {Best} 22-18 2. 15x22');
  await board.press("11-15");
  await board.press("Play from here");
  await expect(board.headline).toHaveText("Your move");
  await expect(board.comment).toHaveValue("Best");
  await board.play("23-19");
  await expect(board.mainLine).toHaveText(["11-15", "23-19", /-/]);
  await board.reopen("Ann");
  await expect(board.moves).toHaveText(["11-15", "22-18", "15x22"]);
});

test("a game goes on past a second set-up position", async ({ board }) => {
  await board.openPdn('1. 11-15 /FEN "B:W32:B1"/ 1. 1-5 *');
  await expect(board.moves).toHaveText(["11-15", "New position", "1-5"]);
  await board.press("Latest position");
  await board.expectPieces("W32:B5");
});

test("holding Enter on Undo loses nothing", async ({ board, page }) => {
  await board.twoPlayers();
  await board.play(...MOVES);
  await board.button("Undo").focus();
  for (let repeats = 0; repeats < 9; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await board.expectPieces(START);
  await board.reload();
  for (let times = 0; times < 3; times++) await board.press("Redo");
  await expect(board.headline).toHaveText("Light to move");
  await board.play("27-23");
  await expect(board.mainLine).toHaveText(["11-15", "23-19", "8-11", "27-23"]);
  await expect(board.variations).toHaveText(["2… 22-17"]);
});

test("undo starts from the position shown", async ({ board, page }) => {
  await board.twoPlayers();
  await board.play(...MOVES);
  await board.press("23-19");
  await board.press("Undo");
  await expect(board.headline).toHaveText("Light to move");
  await expect(page.locator("#moves .taken-back")).toHaveText(MOVES.slice(1));
});
