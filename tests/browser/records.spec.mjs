// A finished or an opened game is a record: its moves and its result never change.

import { expect, test } from "./fixtures.mjs";

for (const [ending, move, end] of [
  ["won", "14x23", async () => {}],
  ["resigned", "11-15", (board) => board.press("Resign").then(() => board.confirm("Resign"))],
]) {
  test(`a game that is ${ending} takes no move, hint or undo`, async ({ board }) => {
    await board.twoPlayers(ending === "won" ? "B:W18:B14" : undefined);
    await board.play(move);
    await end(board);
    await expect(board.headline).toHaveText("Dark wins");
    const pieces = await board.pieces();
    await board.play("22-18");
    await expect(board.detail).toContainText("The game is over");
    await board.press("First position");
    for (const name of ["Undo", "Redo", "Hint", "Resign"]) {
      await expect(board.button(name)).toBeDisabled();
    }
    await board.reload();
    await board.press("Latest position");
    await board.expectPieces(pieces);
    await board.expectGames([/Dark won/]);
  });
}

test("another line is the main one only in a copy, with no result", async ({ board }) => {
  const moves = "1. 11-15 23-19 (1... 22-18) 2. 8-11";
  await board.openPdn(`[Black "Ann"] [Result "1-0"] ${moves} 1-0`);
  await board.press("8-11");
  await board.press("Edit this move");
  await expect(board.button("Delete from here")).toBeHidden();
  await board.press("Done");
  await board.press("1… 22-18");
  await board.press("Edit this move");
  await expect(board.page.locator("#promote")).toBeHidden();
  await board.press("Copy as a study");
  expect(await board.pdn()).toMatch(/Result "\*".* 1\. 11-15 22-18 \(1\.\.\. 23-19 2\. 8-11\) \*/);
  await board.reopen("Dark won");
  expect(await board.pdn()).toMatch(/Result "1-0"/);
  expect(await board.pdn()).toContain(moves);
});

test("what is tried on a problem with no moves is not its solution", async ({ board }) => {
  await board.openPdn('[Event "Bare"] [FEN "B:WK32:BK1"] *');
  await board.goTo("Study");
  await board.play("1-5");
  const pdn = await board.pdn();
  expect(pdn).toContain("(1. 1-5)");
  await board.openPdn(pdn);
  await board.goTo("Study");
  await expect(board.variations).toHaveText(["1. 1-5"]);
  await expect(board.mainLine).toHaveText([]);
});
