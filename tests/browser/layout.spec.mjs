// Small screens, and controls that stay where they are.

import { expect, test } from "./fixtures.mjs";

const CONTROLS = ":is(.masthead, .tabs, .offers, .actions, .steps) > :visible:not(h1)";

const boxes = (locator) =>
  locator.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));

async function expectWithinReach(locator, { width, height }) {
  const found = await boxes(locator);
  expect(found).not.toEqual([]);
  for (const box of found) {
    expect(Math.min(box.width, box.height)).toBeGreaterThanOrEqual(44);
    expect(Math.min(box.left, box.top, width - box.right, height - box.bottom)).toBeGreaterThan(-1);
  }
}

for (const [width, height] of [
  [360, 640],
  [640, 360],
  [592, 336],
  [768, 1024],
  [1024, 600],
  [1920, 950],
]) {
  test.describe(`${width}×${height}`, { tag: width === 360 ? [] : "@server" }, () => {
    const viewport = { width, height };
    test.use({ viewport });

    test("the board, the controls and each dialog's buttons are in reach", async ({
      board,
      page,
    }) => {
      const fixed = page.locator("#board, .actions button:visible, .steps button");
      const before = await boxes(fixed);
      await expect(page.locator("#board")).toBeInViewport({ ratio: 0.999 });
      expect(before[0].width).toBeCloseTo(before[0].height, 0);
      if (height < 400) expect(before[0].height).toBe(height);
      await expectWithinReach(page.locator(CONTROLS), viewport);
      const name = page.locator("#player-top .name");
      expect(await name.evaluate((each) => each.scrollWidth - each.clientWidth)).toBe(0);

      await board.twoPlayers("B:WK32:BK1");
      await board.play("1-5", "32-28", "5-1", "28-32");
      await expect(board.warning).toBeVisible();
      await board.press("Hint");
      await expect(board.detail).toContainText("Hint:");
      expect(await boxes(fixed)).toEqual(before);
      for (const message of [board.headline, board.detail, board.warning]) {
        await expect(message).toBeInViewport({ ratio: 0.99 });
      }
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

      for (const open of [
        ...["New game", "My games", "Resign"].map((b) => () => board.press(b)),
        ...["Set up a position…", "Open or paste…", "Share or save…", "How to play"].map(
          (item) => () => board.fromMenu(item),
        ),
      ]) {
        await open();
        await expectWithinReach(page.locator("dialog[open] footer button:visible"), viewport);
        await page.keyboard.press("Escape");
      }

      for (const screen of ["Study", "Practise"]) {
        await board.goTo(screen);
        await expectWithinReach(page.locator(":is(.actions, .steps) > :visible"), viewport);
        expect((await boxes(fixed))[0]).toEqual(before[0]);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      }
    });
  });
}

test("at 1280×800 the move list has room beside analysis and the review", async ({ board }) => {
  const { page } = board;
  await page.setViewportSize({ width: 1280, height: 800 });
  await board.openPdn("1. 11-15 {The best start} 23-19");
  for (const name of ["Review", "Analysis"]) await board.press(name);
  await expect(page.locator("#lines li")).toHaveCount(3);
  for (const id of ["#board", "#verdict", "#graph", "#comment"]) {
    await expect(page.locator(id)).toBeInViewport({ ratio: 0.99 });
  }
  expect((await page.locator(".history").boundingBox()).height).toBeGreaterThan(400);
});
