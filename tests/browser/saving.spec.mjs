// A game survives reloads, other tabs, and the server going away.

import { Board, START } from "./board.mjs";
import { expect, startServer, test } from "./fixtures.mjs";

/** The first stored format. Every later release must open it. */
const VERSION_1 = {
  version: 1,
  start: "B:W18,K29:B14,K1",
  moves: [[14, 23]],
  resigned: null,
  review: null,
  opponent: "person",
  side: "dark",
  level: "hard",
  flipped: true,
  numbers: true,
  analysis: false,
};

async function reloadWith(board, text) {
  await board.page.evaluate((text) => sessionStorage.setItem("checkers.game", text), text);
  await board.page.reload();
  await board.settled();
}

test("a reload keeps the game, and the computer takes up its turn", async ({ board, page }) => {
  await board.choose("Easy");
  const release = await board.delay("reply");
  await board.play("11-15");
  await page.reload();
  await release();
  await expect(board.moves).toHaveText(["11-15", /-/]);
  await expect(board.option("Easy")).toBeChecked();
});

test("each tab has its own game, and a new tab copies the latest", async ({ board, server }) => {
  const newTab = async () => {
    const tab = new Board(await board.page.context().newPage(), expect);
    await tab.open(server.url);
    return tab;
  };
  await board.twoPlayers();
  await board.play("11-15");
  const second = await newTab();
  await second.play("22-18");
  await board.page.reload();
  await expect(board.moves).toHaveText(["11-15"]);
  await expect((await newTab()).moves).toHaveText(["11-15", "22-18"]);
});

test("when the server goes away, the page says so and loses nothing", async ({ board, page }) => {
  let server = await startServer();
  try {
    await board.open(server.url);
    await server.stop();
    await board.square(11).tap();
    await board.square(15).tap();
    await expect(page.locator("#offline")).toBeVisible();
    await expect(board.piece(15)).toBeVisible();

    server = await startServer({ port: server.port });
    await expect(page.locator("#offline")).toBeHidden();
    await expect(board.moves).toHaveText(["11-15", /-/]);
    await page.reload();
    await expect(board.moves).toHaveCount(2);
  } finally {
    await server.stop();
  }
});

test("a refused request gives its reason, and the game is kept", async ({ board, page }) => {
  await board.twoPlayers();
  await board.play("11-15");
  const refusal = { status: 400, json: { error: "Too long a game." } };
  await page.route("**/api/game", (route) => route.fulfill(refusal), { times: 1 });
  await board.play("22-18");
  await expect(board.detail).toHaveText("Too long a game.");
  await board.play("23-19");
  await expect(board.moves).toHaveText(["11-15", "23-19"]);
});

test("a game stored in version 1 opens", async ({ board }) => {
  await reloadWith(board, JSON.stringify(VERSION_1));
  await board.expectPieces("WK29:BK1,23");
  expect(await board.bottomSide()).toBe("light");
});

test("a game that cannot be opened is set aside, not overwritten", async ({ board, page }) => {
  const changed = (changes) => JSON.stringify({ ...VERSION_1, ...changes });
  const faults = [{ version: 2 }, { level: 7 }, { moves: [[1, 5]] }];
  for (const text of ["{", ...faults.map(changed)]) {
    await reloadWith(board, text);
    await expect(board.detail).toContainText("could not be opened");
    await board.expectPieces(START);
    expect(await page.evaluate(() => localStorage.getItem("checkers.unreadable"))).toBe(text);
  }
});

test("with no room in the browser, the game goes on and says so", async ({ board, page }) => {
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await board.play("11-15");
  await expect(board.moves).toHaveCount(2);
  await expect(board.warning).toContainText("not saving the game");
});
