// Keyboards, screen readers, small screens and motion.

import { expect, require, test } from "./fixtures.mjs";

async function expectNoAxeFaults(page) {
  if (!(await page.evaluate(() => "axe" in window))) {
    await page.evaluate(require("axe-core").source);
  }
  const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  expect(faults).toEqual([]);
}

for (const [colorScheme, viewport] of [
  ["light", { width: 360, height: 640 }],
  ["dark", { width: 1280, height: 800 }],
]) {
  test.describe(`${colorScheme}, ${viewport.width} px`, () => {
    test.use({ colorScheme, viewport });

    test("axe-core finds no fault", async ({ board, page }) => {
      await expectNoAxeFaults(page);
      await board.press("How to play");
      await expectNoAxeFaults(page);
      await board.press("Got it");
      await board.submitFen("nonsense");
      await expect(page.locator("#fen-error")).not.toBeEmpty();
      await expectNoAxeFaults(page);
      await board.press("Cancel");
      await board.setUp("B:W18:B14");
      await board.play("14x23");
      await board.fromMenu("Analysis");
      await expect(page.locator("#verdict")).toHaveText("Dark has won");
      await expectNoAxeFaults(page);
      await board.pastePdn('[Event "A"] 1. 11-15 {Good} 23-19 * [Event "B"] 1. 11-17 *');
      await expect(page.getByRole("searchbox")).toBeVisible();
      await expectNoAxeFaults(page);
      await page.locator("#pdn-games button").click();
      await board.press("11-15");
      await expectNoAxeFaults(page);
    });
  });
}

test("the whole board is in view on every screen, with nothing sideways", async ({
  page,
  board,
}) => {
  await board.fromMenu("Analysis");
  for (const [width, height] of [
    [360, 640],
    [740, 360],
    [768, 1024],
    [1024, 600],
    [1920, 1080],
  ]) {
    await page.setViewportSize({ width, height });
    await expect(page.locator("#board")).toBeInViewport({ ratio: 0.999 });
    await expect(board.headline).toBeInViewport();
    const box = await page.locator("#board").boundingBox();
    expect(box.width).toBeCloseTo(box.height, 0);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("a game can be played by keyboard alone, and is announced", async ({ board, page }) => {
  const focused = page.locator(":focus");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys("Tab", "Tab", "Tab", "Tab");
  await expect(focused).toHaveAccessibleName("Square 10, dark man");
  await keys("Enter", "Escape");
  await board.expectMarked(".selected", []);
  await keys("Enter", "ArrowUp", "ArrowLeft");
  await expect(focused).toHaveAccessibleName("Square 15, empty, move here");

  const release = await board.delay("reply");
  await keys("Space");
  const announcer = page.locator("#announcer[aria-live]");
  await expect(announcer).toHaveText("You moved 10 to 15.");
  await release();
  await expect(announcer).toHaveText(/^Computer moved \d+ to \d+\.$/);
  // The computer varies, and two of its replies offer this man a capture.
  const offers = /22 to 18|24 to 19/.test(await announcer.textContent());
  await expect(focused).toHaveAccessibleName(
    `Square 15, dark man${offers ? ", must capture" : ""}`,
  );

  await keys("Tab", "Tab");
  await expect(focused).toHaveAccessibleName("Undo");
  await keys("Enter");
  await expect(board.moves).toHaveCount(0);
});

/** Plays a triple jump by its last square, and returns how many stops each animation had. */
async function animationsOfAJump(board) {
  await board.twoPlayers("B:W6,14,22,32:B1");
  await board.page.evaluate(() => {
    const { animate } = Element.prototype;
    window.stops = [];
    Element.prototype.animate = function (frames, options) {
      window.stops.push(frames.length);
      return animate.call(this, frames, options);
    };
  });
  await board.play("1x26");
  await board.expectPieces("W32:B26");
  await expect(board.page.locator(".piece:visible")).toHaveCount(2);
  return board.page.evaluate(() => window.stops);
}

test("a jump is animated once, hop by hop", async ({ board, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animationsOfAJump(board)).toEqual([4]);
});

test("reduced motion animates nothing", async ({ board }) => {
  expect(await animationsOfAJump(board)).toEqual([]);
});
