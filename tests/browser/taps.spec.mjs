// A second tap never lands on what the first one opened.

import { expect, test } from "./fixtures.mjs";

test.use({ viewport: { width: 390, height: 844 } });

const middleOf = async (locator) => {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
};

/** A finger never lands twice on the same pixel. The times are the test's, whatever the load. */
async function doubleTap(page, [x, y]) {
  const screen = await page.context().newCDPSession(page);
  for (const [i, type] of ["touchStart", "touchEnd", "touchStart", "touchEnd"].entries()) {
    const touchPoints = type === "touchStart" ? [{ x: x + 2 * i, y }] : [];
    screen.began ??= Date.now() / 1000;
    const timestamp = screen.began + 0.06 * i;
    await screen.send("Input.dispatchTouchEvent", { type, touchPoints, timestamp });
  }
}

const HANDS = {
  tap: doubleTap,
  click: async (page, point) => {
    await page.mouse.move(0, 0);
    await page.mouse.dblclick(...point);
  },
};

for (const [hand, twice] of Object.entries(HANDS)) {
  test(`a double ${hand} does one thing`, async ({ board, page }) => {
    const press = async (locator) => twice(page, await middleOf(locator));
    await board.twoPlayers();
    await board.play("11-15");
    await board.press("Resign");
    await board.confirm("Resign");
    await press(board.button("Play again"));
    await expect(board.headline).toHaveText("Dark to move");
    await expect(page.getByRole("dialog")).toBeHidden();

    // This button lies over the board.
    await board.play("11-15", "22-18");
    await board.press("Resign");
    await press(board.button("Keep playing"));
    await expect(board.detail).toContainText("You must capture");
    await board.expectMarked(".selected", []);

    await board.press("My games");
    await press(board.tool("Delete").first());
    await expect(board.games).toHaveText([/^Deleted/, /^Two players/]);
    await page.keyboard.press("Shift");
    await press(board.tool("Put back"));
    await expect(board.games).toHaveText([/^Two players/, /^Two players/]);
    expect(await board.stored()).toHaveLength(2);
  });
}

test("a key that is held down does one thing", async ({ board, page }) => {
  await board.twoPlayers();
  await board.play("11-15");
  await board.press("My games");
  await board.tool("Delete").focus();
  for (let repeats = 0; repeats < 2; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await expect(board.games).toHaveText([/^Deleted/]);
  await page.keyboard.press("Enter");
  await expect(board.games).toHaveText([/^Two players/]);
});
