// Calls that are slow or fail, and a browser with no room: none of them loses a game.

import { expect, test } from "./fixtures.mjs";
import { startServer } from "./hosts.mjs";

const MOVES = ["11-15", "23-19", "8-11"];

async function begin(board) {
  await board.twoPlayers();
  await board.play(...MOVES);
}

/** Really fills a storage, to the last character. */
const fill = (page, name) =>
  page.evaluate((name) => {
    for (let size = 2 ** 22, n = 0; size >= 1;) {
      try {
        window[name].setItem(`filler${n++}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  }, name);

test("whatever is pressed while the game loads, it is kept", async ({ board, page }) => {
  await begin(board);
  const release = await board.delay("positions");
  await page.reload();
  for (const name of ["Flip", "Undo", "Undo", "Redo", "New game", "Start"]) {
    await board.click(board.button(name));
  }
  await release();
  await board.reopen("Two players");
  await board.press("Redo");
  await expect(board.moves).toHaveText(MOVES);
});

for (const status of [408, 429, 500, 502]) {
  test(
    `a ${status} while the game loads is only a delay`,
    { tag: "@server" },
    async ({ board }) => {
      await begin(board);
      const failure = { status, json: { error: "Not now." } };
      await board.page.route("**/api/positions", (route) => route.fulfill(failure), { times: 1 });
      await board.reload();
      await expect(board.moves).toHaveText(MOVES);
      await board.expectMarked(".last", [8, 11]);
      await expect(board.warning).toBeHidden();
    },
  );
}

test("a refusal gives its reason, and the game is kept", { tag: "@server" }, async ({ board }) => {
  const refuseOnce = () =>
    board.page.route(
      "**/api/positions",
      (route) => route.fulfill({ status: 400, json: { error: "Too long a game." } }),
      { times: 1 },
    );
  await begin(board);
  await refuseOnce();
  await board.play("22-18");
  await expect(board.detail).toHaveText("Too long a game.");
  await board.play("22-17");
  await refuseOnce();
  await board.reload();
  await expect(board.detail).toContainText("stays in My games");
  await board.reopen("Two players");
  await expect(board.mainLine).toHaveText([...MOVES, "22-17"]);
});

test("a server that goes away is waited for", { tag: "@server" }, async ({ board }) => {
  let server = await startServer();
  try {
    await board.open(server.url);
    await server.stop();
    await board.square(11).tap();
    await board.square(15).tap();
    await expect(board.warning).toContainText("not answering");
    await expect(board.piece(15)).toBeVisible();
    await board.page.getByLabel("Menu").click();

    server = await startServer({ port: server.port });
    await expect(board.warning).toBeHidden();
    await expect(board.moves).toHaveText(["11-15", /-/]);
    await board.reload();
    await expect(board.moves).toHaveCount(2);
  } finally {
    await server.stop();
  }
});

test("with the engine away, the board never shows another game", async ({ board, page }) => {
  await board.openPdn('[Event "Other"] 1. 9-14');
  await begin(board);
  await board.delay("positions");
  await board.press("My games");
  await board.click(board.games.filter({ hasText: "Other" }).getByRole("button").first());
  await expect(board.moves).toHaveText(["9-14"]);
  await board.expectPieces("W:B");
  await expect(page.locator("#title")).toHaveText("Other");
});

test("a browser without WebAssembly SIMD is told so", { tag: "@static" }, async ({ board }) => {
  await board.page.addInitScript(() => (WebAssembly.validate = () => false));
  await board.page.reload();
  await expect(board.warning).toContainText("WebAssembly with SIMD");
  await board.expectCalls("positions", 0);
});

test("lasting storage is asked for with the first game", async ({ board, page }) => {
  await page.evaluate(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await begin(board);
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

for (const file of ["engine.wasm", "js/calls/worker.js"]) {
  test(`${file} is fetched again if it fails`, { tag: "@static" }, async ({ board, context }) => {
    await begin(board);
    await context.route(`**/${file}`, (route) => route.abort());
    await board.page.reload();
    await expect(board.warning).toContainText("not answering");
    await context.unrouteAll();
    await board.expectMarked(".last", [8, 11]);
    await expect(board.warning).toBeHidden();
  });
}

test("with no room, games stay in the tab until there is some", async ({ board, openTab }) => {
  const { page } = board;
  page.on("dialog", (leaving) => leaving.accept());
  await board.openPdn(`[Event "Large"] {${"note ".repeat(1000)}} 1. 9-14`);
  await begin(board);
  await fill(page, "localStorage");
  await board.play("22-17");
  await expect(board.warning).toContainText("not saving");
  await board.newGame();
  await board.play("12-16");
  await board.reload();
  await board.expectGames([/only in this tab · 1 move/, /only in this tab · 2 moves/, /Large/]);

  const other = await openTab();
  await other.reopen("Two players");
  await expect(other.moves).toHaveText(MOVES);

  await board.press("My games");
  await board.click(board.tool("Delete", "Large"));
  await expect(board.warning).toBeHidden();
  await page.close();
  await other.expectGames([/Two players1 move/, /Two players2 moves/]);
});

test("with no storage at all, games can still be played and saved", async ({ board, page }) => {
  await page.addInitScript(() => {
    const forbid = () => {
      throw new DOMException("Forbidden", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: forbid });
    Storage.prototype.setItem = forbid;
  });
  await board.reload();
  await begin(board);
  await expect(board.warning).toContainText("not saving");
  await board.newGame();
  await board.press("My games");
  expect(await board.download(() => board.click(board.tool("Save")))).toContain("2. 8-11 *");

  const asked = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  expect((await asked).type()).toBe("beforeunload");
  await (await asked).dismiss();
});
