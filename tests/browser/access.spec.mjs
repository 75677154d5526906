// Keyboards, screen readers and motion.

import { START } from "./board.mjs";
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

    test("axe-core finds no fault", { tag: "@server" }, async ({ board, page }) => {
      const check = () => expectNoAxeFaults(page);
      await check();
      for (const item of ["How to play", "New game…", "Share or save…"]) {
        await board.fromMenu(item);
        await check();
        await page.keyboard.press("Escape");
      }
      await board.submitFen("nonsense");
      await expect(page.locator("#editor-error")).not.toBeEmpty();
      await check();
      await board.press("Cancel");
      await board.setUp("B:W18:B14");
      await board.play("14x23");
      await check();
      await board.pastePdn(`[FEN "B:WK23,K27:BK1,K14"] 1. 14-18 {Bold} 23x14 2. 1-5 (1-6 {Or}) *
        [Event "B"] 1. 11-17 *`);
      await expect(page.getByRole("searchbox")).toBeVisible();
      await check();
      await board.click(page.locator("#pdn-games button"));
      await expect(board.headline).toHaveText("Dark to move and draw");
      await board.play("14-18");
      await expect(board.button("Try again")).toBeVisible();
      await check();
      await board.goTo("Study");
      await board.press("Review");
      await expect(page.locator("#review-state")).toContainText("found");
      await board.press("1-5");
      await board.press("Analysis");
      await expect(page.locator("#lines li")).toHaveCount(3);
      await check();
      await board.press("Analysis");
      await board.press("Edit this move");
      await check();
      await board.press("Done");
      await board.press("My games");
      await board.click(board.tool("Delete", "Dark won"));
      await check();
    });
  });
}

test("a game can be played by keyboard alone, and is announced", async ({ board, page }) => {
  const focused = page.locator(":focus");
  const keys = async (...names) => {
    for (const name of names) await page.keyboard.press(name);
  };
  await keys(...Array(6).fill("Tab"));
  await expect(focused).toHaveAccessibleName("Square 10, dark man");
  await keys("Enter", "Escape");
  await board.expectMarked(".selected", []);
  await keys("Enter", "ArrowUp", "ArrowLeft");
  await expect(focused).toHaveAccessibleName("Square 15, empty, move here");

  const release = await board.delay("reply");
  await keys("Space");
  const { announcer } = board;
  await expect(announcer).toHaveText("You moved 10 to 15.");
  await release();
  await expect(announcer).toHaveText(/^Computer moved \d+ to \d+\.$/);
  // The computer varies, and two of its replies offer this man a capture.
  const offers = /22 to 18|24 to 19/.test(await announcer.textContent());
  await expect(focused).toHaveAccessibleName(
    `Square 15, dark man${offers ? ", must capture" : ""}`,
  );

  // The level, the move list and the five steps come first.
  await keys(...Array(8).fill("Tab"));
  await expect(focused).toHaveAccessibleName("Undo");
  await keys("Enter");
  await expect(announcer).toHaveText(/^Took back 10 to 15, \d+ to \d+\.$/);
  await board.expectPieces(START);
});

test("each hop of a jump is announced, and so is taking it back", async ({ board, page }) => {
  const announcer = page.locator("#announcer");
  await board.twoPlayers("B:W6,14,22,32:B1");
  await board.play("1x10");
  await expect(announcer).toHaveText("Jumped 1 to 10, over 6.");
  await board.play("10x17");
  await expect(announcer).toHaveText("Jumped 1 to 10 to 17, over 6 and 14.");
  await board.press("Undo");
  await expect(announcer).toHaveText("Took back the jump.");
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
