// What a screen reader hears, and where its focus goes.

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

test("a reply that comes while you look back is announced", async ({ board }) => {
  const release = await board.delay("reply");
  await board.play("11-15");
  await board.press("Previous move");
  await release();
  await expect(board.announcer).toHaveText(/^Computer moved \d+ to \d+\.$/);
  await board.expectPieces(START);
});

test("no old move is heard again after Undo", async ({ board }) => {
  await board.twoPlayers();
  await board.play("11-15", "23-19");
  await board.press("Undo");
  await board.announcer.evaluate((announcer) => {
    window.heard = [];
    const hear = () => window.heard.push(announcer.textContent);
    new MutationObserver(hear).observe(announcer, { childList: true });
  });
  for (const square of [22, 22, 21]) await board.click(board.square(square));
  await board.press("Flip");
  await board.play("21-17");
  expect(await board.page.evaluate(() => window.heard)).toEqual(["Light moved 21 to 17."]);
});

test("the focus is never lost with its button", async ({ board, page }) => {
  const focused = page.locator(":focus");
  await board.button("Resign").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).press("Enter");
  await expect(board.headline).toHaveText("Computer wins");
  await expect(focused).toHaveAccessibleName("Resign");
  await board.button("Play again").press("Enter");
  await expect(focused).toHaveText("Your move");
  await board.goTo("Study");
  await board.button("Practise from here").press("Enter");
  await expect(focused).toHaveId("headline");
});
