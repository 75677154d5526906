// Playing against the computer.

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

const HARD = 11;

/** Longer than the page waits before it shows a reply that it already has. */
const A_REPLY_WOULD_HAVE_LANDED_MS = 1000;

test("a whole game", async ({ board }) => {
  test.slow();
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
  // The computer varies, so the ending is checked against the result that is saved.
  const [, result] = (await board.pdn()).match(/Result "(.*?)"/);
  const headlines = { "0-1": "Computer wins", "1-0": "You win!", "1/2-1/2": /^Draw by/ };
  await expect(board.headline).toHaveText(headlines[result]);
  await expect(board.button("Play again")).toBeVisible();
});

test("you may go second", async ({ board }) => {
  expect(await board.bottomSide()).toBe("dark");
  await board.newGame({ side: "Light" });
  expect(await board.bottomSide()).toBe("light");
  await expect(board.moves).toHaveCount(1);
  await expect(board.page.locator("#announcer")).toHaveText(/^Computer moved (9|1[012]) to/);
  await expect(board.button("Undo")).toBeDisabled();
  const opened = await board.pieces();
  await board.reload();
  await board.expectPieces(opened);
  await board.expectCalls("reply", 0);

  await board.newGame({ side: "Dark" });
  expect(await board.bottomSide()).toBe("dark");
  await board.expectPieces(START);
  await board.expectGames([]);
});

test("the levels come by name first, and are the engine's", async ({ board, page }) => {
  const names = ["Easy", "Medium", "Hard", "Expert"];
  await board.press("New game");
  await expect(page.locator("#new-levels label")).toHaveText(names);
  await expect(board.option("Medium")).toBeChecked();
  await board.start({ level: "Hard" });
  const offered = await page.locator("#strength option").allTextContents();
  expect(offered.slice(0, 4)).toEqual(names);
  await board.play("11-15");
  await board.expectCalls("reply", 1);
  // `tests/board` holds the calls' levels to the engine's.
  expect((await board.calls("reply"))[0].strength).toBe(HARD);
  await expect(page.locator("#subtitle")).toHaveText("Hard");
});

test("there are twelve strengths, and it can change in mid-game", async ({ board, page }) => {
  const strength = page.getByLabel("The computer's level");
  await expect(strength.locator("option")).toHaveCount(12);
  await expect(strength.locator(":checked")).toContainText("Medium");
  const release = await board.delay("reply");
  await board.play("11-15");
  for (const step of [1, 7, 12]) {
    await strength.selectOption(String(step));
    await expect.poll(async () => (await board.calls("reply")).at(-1).strength).toBe(step);
  }
  await release();
  await expect(board.headline).toHaveText("Your move");
  await expect(board.moves).toHaveText(["11-15", /-/]);
});

test("a game starts from a ballot, which has its name", async ({ board, page }) => {
  await board.press("New game");
  await expect(page.locator("#new-ballots option")).toHaveCount(1 + 156);
  const ballot = page.locator("#new-ballots option", { hasText: "10-14 22-18 11-15" });
  const opening = await ballot.textContent();
  await board.press("Cancel");
  await board.newGame({ opponent: "Two players", opening });
  await board.play("18x11");
  for (const name of ["Undo", "Resign"]) await board.press(name);
  await board.confirm("Resign");
  await board.press("Play again");
  await expect(board.moves).toHaveText(["10-14", "22-18", "11-15"]);
  await expect(board.button("Undo")).toBeDisabled();
  await expect(board.detail).toContainText("You must capture");
  await expect(page.locator("#opening")).toContainText("Ballot 66");
  await board.newGame({ opening: "The usual start" });
  await board.play("11-15", "22-18");
  await expect(page.locator("#opening")).toHaveText("Single Corner");
  await board.newGame({ opening: "Drawn at random" });
  await expect(board.moves).toHaveCount(3);
});

test(
  "the reply waits until your move has been seen",
  { tag: "@server" },
  async ({ board, page }) => {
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
  },
);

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
  await board.play("9-13");
  await expect(board.detail).toContainText("an earlier position");
  await board.press("Back to the game");
  await expect(board.headline).toHaveText("Your move");
});

for (const [name, leave] of Object.entries({
  Undo: (board) => board.press("Undo"),
  "a new game": (board) => board.newGame(),
})) {
  test(`a late reply never lands after ${name}`, async ({ board, page }) => {
    const release = await board.delay("reply");
    await board.play("11-15");
    await board.expectCalls("reply", 1);
    await leave(board);
    await release();
    await page.waitForTimeout(A_REPLY_WOULD_HAVE_LANDED_MS);
    await expect(board.headline).toHaveText("Your move");
    await expect(board.moves).toHaveText([]);
    await board.expectPieces(START);
  });
}

test("the rules answer while a search is running", async ({ board, page }) => {
  await board.goTo("Study");
  // A search that never ends, whatever the machine's speed.
  await board.delay("analyze");
  await board.press("Analysis");
  await board.expectCalls("analyze", 1);
  await board.play("11-15", "22-18");
  await expect(board.moves).toHaveText(["11-15", "22-18"]);
  await expect(page.locator("#verdict")).toHaveText("Analysing…");
});

test("undo takes back your move and the reply, and redo makes both again", async ({ board }) => {
  await board.newGame({ side: "Light" });
  await expect(board.moves).toHaveCount(1);
  const opened = await board.pieces();
  await board.play("22-17");
  await expect(board.moves).toHaveCount(3);
  const replied = await board.pieces();
  await board.press("Undo");
  await board.expectPieces(opened);
  await expect(board.headline).toHaveText("Your move");
  await board.press("Redo");
  await board.expectPieces(replied);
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

test("holding Enter on Undo loses nothing", async ({ board, page }) => {
  await board.twoPlayers();
  await board.play("11-15", "23-19", "8-11", "22-17");
  await board.button("Undo").focus();
  for (let repeats = 0; repeats < 9; repeats++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await board.expectPieces(START);
  await board.reload();
  for (let times = 0; times < 3; times++) await board.press("Redo");
  await board.play("27-23");
  await expect(board.button("Redo")).toBeDisabled();
  await board.goTo("Study");
  await expect(board.mainLine).toHaveText(["11-15", "23-19", "8-11", "27-23"]);
  await expect(board.variations).toHaveText(["2… 22-17"]);
});
