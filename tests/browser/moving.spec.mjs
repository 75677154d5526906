// Entering moves, in each way that a player can.

import { HANDS, START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

for (const hand of Object.keys(HANDS)) {
  // How a move is entered has nothing to do with what answers, so one hand is enough there.
  test.describe(hand, { tag: hand === "click" ? [] : "@server" }, () => {
    test.use({ hand });

    test("two players take turns, and a refused move says why", async ({ board }) => {
      await board.twoPlayers();
      await expect(board.headline).toHaveText("Dark to move");
      for (const [move, reason] of [
        ["22-18", "That piece is Light's, and Dark is to move."],
        ["1-17", "That piece is blocked"],
        ["11-19", "one square at a time"],
        ["11-18", "only over the other side's pieces"],
      ]) {
        await board.play(move);
        await expect(board.detail).toContainText(reason);
      }
      await board.expectPieces(START);

      await board.play("11-15");
      await expect(board.headline).toHaveText("Light to move");
      await board.play("21-17", "15-11");
      await expect(board.detail).toContainText("Men cannot move backwards");
      await expect(board.moves).toHaveText(["11-15", "21-17"]);
      await board.expectMarked(".last", [17, 21]);
    });

    const main = { tag: hand === "click" ? "@main" : [] };
    test("a capture is marked, compulsory, and must be finished", main, async ({ board }) => {
      await board.twoPlayers("B:W6,14,22,32:B1,4");
      await board.expectMarked(".must-capture", [1]);
      await board.play("4-8");
      await expect(board.detail).toContainText("When you can capture, you must");

      await board.play("1x10");
      await expect(board.detail).toContainText("Keep jumping");
      await board.expectMarked(".target", [17]);
      for (const move of ["10-15", "4-8"]) {
        await board.play(move);
        await expect(board.detail).toContainText("must jump on");
      }
      await expect(board.headline).toHaveText("Dark to move");

      await board.play("10x17x26");
      await board.expectPieces("W32:B4,26");
      await board.press("Undo");
      await board.play("1x26");
      await board.expectPieces("W32:B4,26");
      await board.expectMarked(".last", [1, 10, 17, 26]);
    });

    test("the player chooses where jumps branch", async ({ board }) => {
      await board.twoPlayers("B:W14,15,22,23:B10");
      await board.play("10x26");
      await expect(board.detail).toContainText("More than one jump ends there");
      await board.expectMarked(".target", [17, 19]);
      await board.play("10x19x26");
      await board.expectPieces("W14,22:B26");
      await board.press("Undo");
      await board.play("10x17x26");
      await board.expectPieces("W15,23:B26");
    });

    test("a king comes back to its own square by either way round", async ({ board }) => {
      await board.twoPlayers("B:W6,7,14,15,32:BK2");
      await board.play("2x9x18x11x2");
      await board.expectPieces("W32:BK2");
      await board.press("Undo");
      await board.play("2x11x2");
      await board.expectPieces("W32:BK2");
      await expect(board.page.locator("#announcer")).toContainText("2 to 11 to 18 to 9 to 2");
    });

    test("crowning ends the move, and the king wears a crown", async ({ board }) => {
      await board.twoPlayers("B:W26,27:B22");
      await expect(board.piece(22).locator(".crown")).toHaveCSS("opacity", "0");
      await board.play("22x24");
      await expect(board.detail).toContainText("Crowning ends the move");
      await board.play("22x31");
      await expect(board.headline).toHaveText("Light to move");
      await board.expectPieces("W27:BK31");
      await expect(board.piece(31).locator(".crown")).toHaveCSS("opacity", "1");
    });
  });
}

test("a tapped piece shows its squares, and can be put down or changed", async ({ board }) => {
  await board.square(11).tap();
  await board.expectMarked(".target", [15, 16]);
  await board.square(12).tap();
  await board.expectMarked(".target", [16]);
  await board.page.getByRole("gridcell", { name: "Unused square" }).first().tap();
  await expect(board.detail).toHaveText("Pieces stay on the dark squares.");
  await board.square(12).tap();
  await board.expectMarked(".target", []);
});

test("a dragged piece follows the pointer, and goes home from off the board", async ({ board }) => {
  const { mouse } = board.page;
  const [[from], [over]] = [await board.locate(11), await board.locate(19)];
  await mouse.move(from.x, from.y);
  await mouse.down();
  await mouse.move(over.x, over.y, { steps: 3 });
  const held = await board.piece(11).boundingBox();
  expect(Math.abs(held.y + held.height / 2 - over.y)).toBeLessThan(2);
  await mouse.move(2, 2);
  await mouse.up();
  const home = await board.piece(11).boundingBox();
  expect(Math.abs(home.y + home.height / 2 - from.y)).toBeLessThan(2);
  await board.expectPieces(START);
});

test("a tap counts straight after a touch drag, and so does a bare click", async ({ board }) => {
  await board.twoPlayers();
  board.hand = "touch drag";
  await board.play("11-15");
  board.hand = "tap";
  await board.play("23-19");
  for (const square of [8, 11]) await board.square(square).dispatchEvent("click");
  await expect(board.moves).toHaveText(["11-15", "23-19", "8-11"]);
});

test("taps made while the last move is on its way to the rules are kept", async ({ board }) => {
  await board.twoPlayers();
  const release = await board.delay("positions");
  for (const square of [11, 15, 22, 18, 15, 22]) await board.square(square).tap();
  await release();
  await expect(board.moves).toHaveText(["11-15", "22-18", "15x22"]);
});

test("undo in the middle of a jump takes back only its hops", async ({ board }) => {
  await board.twoPlayers("W:W9,14,22,32:B1,4");
  await board.play("9-6", "1x10");
  await board.press("Undo");
  await board.expectPieces("W6,14,22,32:B1,4");
});
