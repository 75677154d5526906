// Analysis, the review, and the endgame tables behind them.

import { execFileSync } from "node:child_process";

import { expect, test } from "./fixtures.mjs";
import { BINARY, startServer } from "./hosts.mjs";

test("analysis shows a bar and several lines", { tag: "@main" }, async ({ board, page }) => {
  const share = async () => Number(await page.getByRole("meter").getAttribute("aria-valuenow"));
  await board.twoPlayers("B:W21-32:B1-8");
  await expect(page.getByRole("meter")).toBeHidden();
  await board.press("Analysis");
  await expect(page.locator("#verdict")).toHaveText(/^Light leads by \d+\.\d men$/);
  await expect(page.locator("#lines li")).toHaveText(Array(3).fill(/^-\d+\.\d1\. \d+-\d+/));
  expect(await share()).toBeLessThan(20);

  await board.setUp("B:W5:BK6");
  await expect(page.locator("#verdict")).toHaveText("Dark wins in 1 move");
  expect(await share()).toBe(100);
  await page.locator("#lines").getByRole("button", { name: "1. 6-1", exact: true }).click();
  await expect(page.locator("#verdict")).toHaveText("Dark has won");
  await expect(board.moves).toHaveText(["6-1"]);
});

test("the book's moves can be played until it ends", { tag: "@main" }, async ({ board, page }) => {
  const book = page.getByRole("group", { name: "Book" });
  await board.twoPlayers("B:W21-32:B1-12");
  await board.press("Analysis");
  await expect(book.getByRole("button")).toHaveText(Array(7).fill(/^\d+-\d+ [+-]0\.\d\d$/));
  await book.getByRole("button", { name: /^11-15/ }).click();
  await book.getByRole("button", { name: /^22-18/ }).click();
  await expect(board.moves).toHaveText(["11-15", "22-18"]);
  await expect(book.getByRole("button")).toHaveText([/^15x22/]);

  await board.setUp("B:WK32:BK1");
  await expect(page.locator("#lines li")).not.toHaveCount(0);
  await expect(book).toBeHidden();
});

test("the book's moves stay put when a long verdict arrives", async ({ board, page }) => {
  const book = page.getByRole("group", { name: "Book" });
  await board.twoPlayers("B:W21-32:B1-12");
  await board.press("Analysis");
  await expect(book).toBeVisible();
  const topUnder = (verdict, depth) =>
    book.evaluate(
      (row, texts) => {
        for (const id in texts) document.getElementById(id).textContent = texts[id];
        return row.getBoundingClientRect().top;
      },
      { verdict, depth },
    );
  const before = await topUnder("Analysing…", "");
  const after = await topUnder("Light leads by 0.1 men", "10 moves deep");
  expect(Math.abs(after - before)).toBeLessThan(2);
});

test(
  "the review marks a mistake, and shows the better move",
  { tag: "@main" },
  async ({ board, page }) => {
    await board.twoPlayers("B:WK23,K27:BK1,K14");
    await board.play("14-18", "23x14", "1-5");
    await board.press("Review");
    await expect(page.locator("#review-state")).toHaveText("1 mistake found");
    await expect(board.moves).toHaveText(["14-18??", "23x14", "1-5"]);
    await expect(page.locator("#graph i")).toHaveCount(1);

    const { width } = await page.locator("#graph").boundingBox();
    await page.locator("#graph").click({ position: { x: width / 3, y: 5 } });
    await board.expectMarked(".last", [14, 18]);
    await page.getByRole("button", { name: /^Better/ }).click();
    await expect(board.headline).toHaveText("Variation, move 1");
    await expect(board.mainLine).toHaveText(["14-18??", "23x14", "1-5"]);
  },
);

test("the static page never offers tables", { tag: "@static" }, async ({ board, page }) => {
  await board.twoPlayers("B:WK32:BK1");
  await board.press("Analysis");
  await expect(page.locator("#lines li")).not.toHaveCount(0);
  await expect(page.locator("#advice")).toBeHidden();
  await page.getByLabel("Menu").click();
  await expect(board.button("Endgame tables…")).toBeHidden();
});

const withTables = test.extend({
  tables: async ({ board }, use) => {
    const tables = test.info().outputPath("tables");
    const server = await startServer({ tables });
    await board.open(server.url);
    await use(tables);
    await server.stop();
  },
});

withTables.describe("tables", { tag: "@server" }, () => {
  const build = (folder) =>
    execFileSync(BINARY, ["tablebase", "build", "--pieces", "2", "--dir", folder], {
      stdio: "pipe",
    });

  withTables("the first hint after a build uses them", async ({ board, tables }) => {
    await board.twoPlayers("B:WK32:BK1");
    await board.press("Hint");
    await expect(board.detail).toContainText("checkers tablebase build");
    build(tables);
    await board.press("Hint");
    await expect(board.detail).toContainText("It is a draw");
  });

  withTables("the analysis on screen notices a build", async ({ board, page, tables }) => {
    await board.twoPlayers("B:WK32:BK1");
    await board.press("Analysis");
    await expect(page.locator("#advice")).toContainText("checkers tablebase build");
    // Once the last look has begun, only the tables' change can start another.
    const looks = async () => (await board.calls("analyze")).map((call) => call.milliseconds);
    await expect.poll(looks).toContain(3000);
    build(tables);
    await expect(page.locator("#verdict")).toHaveText("It is a draw");
    await expect(page.locator("#advice")).toBeHidden();
  });

  withTables("a button builds them, and shows progress", async ({ board, page, tables }) => {
    // Six pieces take minutes. The answer is left in progress, however quick the build.
    await page.route("**/api/tables/build", async (route) => {
      const json = await (await route.fetch({ postData: { pieces: 3 } })).json();
      await route.fulfill({ json: { ...json, progress: 0.25 } });
    });
    await board.twoPlayers("B:WK32:BK1");
    await board.fromMenu("Endgame tables…");
    await expect(page.locator("#tables-state")).toContainText(tables);
    const release = await board.delay("tables");
    await board.press("Build");
    await expect(page.getByRole("progressbar")).toBeVisible();
    await board.press("Close");
    await release();
    await expect(board.detail).toHaveText("The endgame tables are built.");
    await board.press("Hint");
    await expect(board.detail).toContainText("It is a draw");
  });
});
