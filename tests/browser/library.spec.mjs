// My games: every game is kept, whatever tabs, reloads and new games do.

import { START } from "./board.mjs";
import { expect, test } from "./fixtures.mjs";

test("games are kept, reopened and deleted", { tag: "@main" }, async ({ board, page }) => {
  await board.twoPlayers();
  await board.play("11-15", "23-19", "8-11");
  await board.study("B:W18:B14");
  await board.playFromHere();
  await board.play("14x23");
  await board.press("Play again");
  for (let times = 0; times < 2; times++) await board.openPdn('[Black "Ann"] 1. 9-14 0-1');
  await board.newGame();
  await board.reload();
  await board.expectGames([/Ann – \?1 move, to 9-14 · Light won/, /Dark won/, /Study0/, /2 moves/]);

  await board.reopen("2 moves");
  await expect(board.moves).toHaveText(["11-15", "23-19", "8-11"]);
  await board.press("My games");
  await page.getByRole("searchbox").fill("2 moves");
  await board.click(board.tool("Delete"));
  await board.click(board.tool("Put back"));
  expect(await board.stored()).toHaveLength(4);
  await board.click(board.tool("Delete"));
  await board.press("Close");
  await board.expectPieces(START);
  await board.reload();
  await board.expectGames([/Ann/, /Dark won/, /Study/]);
});

test("My games, left open, follows the game", async ({ board }) => {
  const release = await board.delay("reply");
  await board.play("11-15");
  await board.press("My games");
  await board.tool("Save").focus();
  await release();
  await expect(board.games).not.toContainText("to 11-15");
  await expect(board.tool("Save")).toBeFocused();
  expect(await board.download(() => board.click(board.tool("Save")))).toMatch(/11-15 \d+-\d+ \*/);
  await board.click(board.tool("Delete"));
  expect(await board.stored()).toEqual([]);
});

test("of two copies of a game, the one that is pointed at goes", async ({ board, openTab }) => {
  await board.twoPlayers();
  await board.play("11-15");
  const second = await openTab();
  await second.play("22-18");
  await board.play("23-19");
  await board.press("My games");
  await second.play("15x22");
  await expect(board.games).toHaveText([/to 15x22/, /to 23-19/]);
  await board.click(board.tool("Delete", "to 15x22"));
  expect((await board.stored()).map(({ steps }) => steps.at(-1).text)).toEqual(["23-19"]);
});

test("games that are alike can be told apart", async ({ board, page }) => {
  await page.clock.setFixedTime(Date.now());
  for (let times = 0; times < 2; times++) {
    await board.twoPlayers();
    await board.play("11-15");
  }
  await board.press("My games");
  const buttons = board.games.getByRole("button");
  const names = await buttons.evaluateAll((all) => all.map((b) => b.ariaLabel ?? b.textContent));
  expect(new Set(names).size).toBe(6);
});

test("a search does not take the date or the time for a count", async ({ board, page }) => {
  await page.clock.setFixedTime(new Date(2027, 1, 2, 3, 4));
  await board.twoPlayers();
  await board.play("11-15", "23-19", "8-11");
  await board.openPdn('[Event "Round 5"] 1. 9-14 0-1');
  await board.press("My games");
  for (const [query, found] of [
    ["2 moves", [/Two players/]],
    ["round 3", []],
    ["round 5, Feb 2, 3:04", [/Round 5/]],
  ]) {
    await page.getByRole("searchbox").fill(query);
    await expect(board.games).toHaveText(found);
  }
});

test("all games are saved in one file", async ({ board }) => {
  await board.twoPlayers();
  await board.play("11-15");
  await board.openPdn('[Black "Ann"] 1. 9-14 0-1');
  await board.press("My games");
  const pdn = await board.download(() => board.press("Save all as PDN"));
  expect(pdn).toMatch(/Black "Ann".*Result "0-1".*1\. 9-14 \*\n\n.*Casual game.*1\. 11-15 \*/s);
});

test("a reload keeps the game, and the computer takes up its turn", async ({ board, page }) => {
  await board.newGame({ strength: 3 });
  const release = await board.delay("reply");
  await board.play("11-15");
  await board.reload();
  await release();
  await expect(board.moves).toHaveText(["11-15", /-/]);
  await expect(page.locator("#strength")).toHaveValue("3");
});

test("a reload keeps the hops of a jump", async ({ board }) => {
  await board.twoPlayers("B:W6,14,22,32:B1");
  await board.play("1x10");
  for (let times = 0; times < 2; times++) await board.reload();
  await board.expectMarked(".target", [17]);
  await board.play("10x17x26");
  await board.expectPieces("W32:B26");
});

test("an older tab never undoes a newer one's game", async ({ board, openTab, server }) => {
  await board.twoPlayers();
  await board.play("11-15");
  const second = await openTab();
  await second.play("22-18", "15x22");
  await second.page.close();
  await board.press("Flip");
  await board.page.goto(`${server.url}icon.svg`);
  await board.page.goBack();
  await expect(board.moves).toHaveText(["11-15", "22-18", "15x22"]);
  await board.expectGames([/2 moves/]);
});

test("when two tabs go different ways, both are kept", async ({ board, openTab }) => {
  await board.twoPlayers();
  await board.play("11-15");
  const second = await openTab();
  await second.play("22-18", "15x22");
  await board.play("23-19");
  await board.reload();
  await expect(board.moves).toHaveText(["11-15", "23-19"]);
  await board.expectGames([/1 move/, /2 moves/]);
});

test("a tab catches up when it is looked at", { tag: "@main" }, async ({ board, openTab }) => {
  await board.twoPlayers();
  await board.play("11-15");
  await (await openTab()).play("22-18");
  await board.page.bringToFront();
  await expect(async () => {
    await board.page.evaluate(() => dispatchEvent(new Event("focus")));
    expect(await board.moves.allTextContents()).toEqual(["11-15", "22-18"]);
  }).toPass();
});

test("a restored session has each tab's game and place", async ({ board, openTab, context }) => {
  await board.openPdn("1. 11-15 22-18 (23-19 8-11) 2. 15x22");
  await board.press("1… 23-19");
  const session = await board.page.evaluate(() => ({ ...sessionStorage }));
  const second = await openTab();
  await second.twoPlayers();
  await second.play("9-13");
  for (const page of context.pages()) await page.close();

  await expect((await openTab()).moves).toHaveText(["9-13"]);
  const page = await context.newPage();
  await page.addInitScript((session) => Object.assign(sessionStorage, session), session);
  const restored = await openTab(page);
  await expect(restored.headline).toHaveText("Variation, move 1");
  await restored.expectMarked(".last", [19, 23]);
});

test("a move reads none of 1,000 stored games", async ({ board, page }) => {
  await board.openPdn('[Event "Round 0"] 1. 11-15 23-19 2. 8-11 22-17');
  await page.evaluate(() => {
    const [, text] = Object.entries(localStorage).find(([key]) => key.includes(".games."));
    for (let n = 1; n < 1000; n++) {
      const game = { ...JSON.parse(text.replaceAll("Round 0", `Round ${n}`)), id: `g${n}` };
      localStorage.setItem(`checkers.games.g${n}.0`, JSON.stringify(game));
    }
  });
  await board.reload();
  await board.twoPlayers();
  // What a tap costs is counted, and not timed.
  await page.evaluate(() => {
    const [{ getItem }, { keys }] = [Storage.prototype, Object];
    window.reads = 0;
    Storage.prototype.getItem = function (key) {
      window.reads++;
      return getItem.call(this, key);
    };
    Object.keys = (object) => {
      if (object === localStorage) window.reads += 1000;
      return keys(object);
    };
  });
  await board.play("11-15", "23-19");
  expect(await page.evaluate(() => window.reads)).toBeLessThan(20);

  await board.press("My games");
  await expect(page.locator("#library-count")).toContainText("1,001 games");
  await expect(board.games).toHaveCount(100);
  await board.click(page.getByRole("button", { name: "Show more" }));
  await expect(board.games).toHaveCount(200);
  await page.getByRole("searchbox").fill("round 777");
  await expect(board.games).toHaveText([/^Round 777/]);
});
