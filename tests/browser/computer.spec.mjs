// Playing against the computer.

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

/** Longer than the page waits before it shows a reply that it already has. */
const A_REPLY_WOULD_HAVE_LANDED_MS = 1000;

const nextReply = (page) => page.waitForRequest("**/api/reply");

test("a whole game", async ({ board, page, server }) => {
  test.setTimeout(240_000);
  for (let made = 0; ; made++) {
    await expect(board.headline).toHaveText(/Your move|win|Draw/);
    if ((await board.headline.textContent()) !== "Your move") break;
    board.hand = ["tap", "mouse drag", "touch drag"][made % 3];
    // Always the foremost piece, which gives the pieces away and keeps the game short.
    let from = (await board.marked(".movable")).at(-1);
    await board.square(from).tap();
    for (let to; ([to] = await board.marked(".target")).length > 0; from = to) {
      await board.play(`${from}-${to}`);
    }
    await expect(board.moves.nth(2 * made)).toBeAttached();
  }
  // The computer varies, so the ending is checked against a fresh replay of the moves.
  const data = await page.evaluate(() => sessionStorage.getItem("checkers.game"));
  const { outcome } = await (await page.request.post(`${server.url}api/game`, { data })).json();
  const headlines = { light: "Computer wins", dark: "You win!", null: /^Draw by/ };
  await expect(board.headline).toHaveText(headlines[outcome.winner]);
  await expect(board.button("Play again")).toBeVisible();
});

test("you may go second, and change your mind until you have moved", async ({ board }) => {
  expect(await board.bottomSide()).toBe("dark");
  await board.choose("Second");
  expect(await board.bottomSide()).toBe("light");
  await expect(board.moves).toHaveCount(1);
  await expect(board.page.locator("#announcer")).toHaveText(/^Computer moved (9|1[012]) to/);
  await expect(board.button("Undo")).toBeDisabled();

  await board.choose("First");
  expect(await board.bottomSide()).toBe("dark");
  await board.expectPieces(START);
  await board.play("11-15");
  await expect(board.option("Second")).toBeHidden();
});

test("the level starts at medium and can change in mid-game", async ({ board, page }) => {
  await expect(board.option("Medium")).toBeChecked();
  const release = await board.delay("reply");
  const first = nextReply(page);
  await board.play("11-15");
  expect((await first).postDataJSON().level).toBe("medium");
  for (const level of ["Easy", "Hard", "Expert"]) {
    const request = nextReply(page);
    await board.choose(level);
    expect((await request).postDataJSON()).toMatchObject({ level: level.toLowerCase() });
  }
  await release();
  await expect(board.headline).toHaveText("Your move");
  await expect(board.moves).toHaveText(["11-15", /-/]);
});

test("the reply waits until your move has been seen", async ({ board, page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const answered = page.waitForResponse("**/api/reply");
  await board.square(11).tap();
  await board.square(15).tap();
  await (await answered).finished();
  await page.clock.runFor(300);
  await expect(board.moves).toHaveText(["11-15"]);
  await page.clock.resume();
  await expect(board.moves).toHaveCount(2);
});

test("the page stays alive while the computer thinks", async ({ board }) => {
  const release = await board.delay("reply");
  await board.play("11-15");
  await expect(board.headline).toHaveText("Computer is thinking…");
  await board.square(22).tap();
  await expect(board.detail).toHaveText("Wait for the computer's move.");
  await board.press("Flip");
  expect(await board.bottomSide()).toBe("light");
  await board.press("Previous move");
  await release();
  await expect(board.moves).toHaveCount(2);
  await board.expectPieces(START);
});

for (const buttons of [["Undo"], ["New game", "Discard"]]) {
  test(`a late reply never lands after ${buttons[0]}`, async ({ board, page }) => {
    const release = await board.delay("reply");
    await Promise.all([nextReply(page), board.play("11-15")]);
    for (const button of buttons) await board.press(button);
    await expect(board.moves).toHaveCount(0);
    await release();
    await page.waitForTimeout(A_REPLY_WOULD_HAVE_LANDED_MS);
    await expect(board.headline).toHaveText("Your move");
    await expect(board.detail).toContainText("Tap a piece");
    await board.expectPieces(START);
  });
}

test("undo takes back your move and the reply", async ({ board }) => {
  await board.choose("Second");
  await expect(board.moves).toHaveCount(1);
  const opened = await board.pieces();
  await board.play("22-17");
  await expect(board.moves).toHaveCount(3);
  await board.press("Undo");
  await board.expectPieces(opened);
  await expect(board.headline).toHaveText("Your move");
});

test("a hint shows the winning move", async ({ board, page }) => {
  await board.setUp("B:W5:BK6");
  await board.press("Hint");
  await expect(board.detail).toHaveText("Hint: 6 to 1. Dark wins in 1 move.");
  await expect(page.locator("#arrow")).toHaveAttribute("points", /^\S+ \S+$/);
  await board.play("6-1");
  await expect(page.locator("#arrow")).toHaveAttribute("points", "");
});
