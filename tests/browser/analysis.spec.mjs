// Analysis, the review, and the endgame tables behind them.

import { execFileSync } from "node:child_process";

import { expect, test } from "./fixtures.mjs";
import { BINARY, startServer } from "./hosts.mjs";

test("analysis shows a bar and several lines", { tag: "@main" }, async ({ board, page }) => {
  const share = async () => Number(await page.getByRole("meter").getAttribute("aria-valuenow"));
  await board.study("B:W21-32:B1-8");
  await expect(page.getByRole("meter")).toBeHidden();
  await board.press("Analysis");
  await expect(page.locator("#verdict")).toHaveText(/^Light leads by \d+\.\d men$/);
  await expect(page.locator("#lines li")).toHaveText(Array(3).fill(/^-\d+\.\d1\. \d+-\d+/));
  expect(await share()).toBeLessThan(20);

  await board.study("B:W5:BK6");
  await expect(page.locator("#verdict")).toHaveText("Dark wins in 1 move");
  expect(await share()).toBe(100);
  await board.click(page.locator("#lines").getByRole("button", { name: "1. 6-1", exact: true }));
  await expect(page.locator("#verdict")).toHaveText("Dark has won");
  await expect(board.moves).toHaveText(["6-1"]);
});

test("the book's moves can be played until it ends", { tag: "@main" }, async ({ board, page }) => {
  const book = page.getByRole("group", { name: "Book" });
  await board.study("B:W21-32:B1-12");
  await board.press("Analysis");
  await expect(book.getByRole("button")).toHaveText(Array(7).fill(/^\d+-\d+ [+-]0\.\d\d$/));
  await board.click(book.getByRole("button", { name: /^11-15/ }));
  await board.click(book.getByRole("button", { name: /^22-18/ }));
  await expect(page.locator("#opening")).toHaveText("Single Corner");
  await expect(board.moves).toHaveText(["11-15", "22-18"]);
  await expect(book.getByRole("button")).toHaveText([/^15x22/]);

  await board.study("B:WK32:BK1");
  await expect(page.locator("#lines li")).not.toHaveCount(0);
  await expect(book).toBeHidden();
});

test("the book's moves stay put when a long verdict arrives", async ({ board, page }) => {
  const book = page.getByRole("group", { name: "Book" });
  await board.study("B:W21-32:B1-12");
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
  const after = await topUnder("Light leads by 0.1 men", "depth 10");
  expect(Math.abs(after - before)).toBeLessThan(2);
});

test("analysis goes on for as long as it is on, and only in Study", async ({ board }) => {
  const looks = async () => (await board.calls("analyze")).map((call) => call.milliseconds);
  await board.goTo("Study");
  await board.press("Analysis");
  await expect.poll(async () => Math.max(...(await looks()))).toBeGreaterThan(8000);
  await board.goTo("Play");
  const before = await looks();
  await board.play("11-15");
  await expect(board.moves).toHaveCount(2);
  expect(await looks()).toEqual(before);
});

test("the review marks a mistake, and is kept", { tag: "@main" }, async ({ board, page }) => {
  await board.twoPlayers("B:WK23,K27:BK1,K14");
  await board.play("14-18", "23x14", "1-5");
  await board.goTo("Study");
  await board.press("Review");
  await expect(page.locator("#review-state")).toHaveText("1 mistake found");
  await board.reload();
  await expect(page.locator("#review-state")).toHaveText("1 mistake found");
  await board.expectCalls("review", 0);
  await expect(board.moves).toHaveText(["14-18??", "23x14", "1-5"]);
  await expect(page.locator("#graph i")).toHaveCount(1);
  expect(await board.pdn()).toMatch(/1\. 14-18\?\? \{This throws away the draw\. \S+ was better/);

  const { width } = await page.locator("#graph").boundingBox();
  await page.locator("#graph").click({ position: { x: width / 3, y: 5 } });
  await board.expectMarked(".last", [14, 18]);
  await board.click(page.getByRole("button", { name: /^Better/ }));
  await expect(board.headline).toHaveText("Variation, move 1");
  await expect(board.mainLine).toHaveText(["14-18??", "23x14", "1-5"]);
});

test("the static page never offers tables", { tag: "@static" }, async ({ board, page }) => {
  await board.study("B:WK32:BK1");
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
    execFileSync(BINARY, ["tablebase", "build", "--pieces", "3", "--dir", folder], {
      stdio: "pipe",
    });

  withTables("the first hint after a build uses them", async ({ board, tables }) => {
    await board.twoPlayers("B:WK32:BK1");
    await board.press("Hint");
    await expect(board.detail).toHaveText(/^Hint: 1 to \d\.$/);
    build(tables);
    await board.press("Hint");
    await expect(board.detail).toContainText("It is a draw");
  });

  withTables("analysis offers them, and then gives every move", async ({ board, page, tables }) => {
    await board.study("B:WK32:BK1,K14");
    await board.press("Analysis");
    await expect(board.button("Build the tables…")).toBeInViewport({ ratio: 1 });
    await expect(page.locator("main")).not.toContainText("checkers ");
    build(tables);
    const moves = page.getByRole("group", { name: "Tables" }).getByRole("button");
    await expect(moves).toHaveText(Array(6).fill(/^\d+-\d+ wins in \d+$/));
    await expect(page.locator("#verdict")).toHaveText(/^Dark wins in \d+ moves$/);
    await expect(board.button("Build the tables…")).toBeHidden();
    await board.study("B:WK23:BK14");
    await expect(moves).toHaveText([/draws/, /draws/, "14-17 loses in 3", "14-18 loses in 1"]);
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

  withTables("the button builds all six pieces", async ({ board, page }) => {
    test.skip(!process.env.SIX_PIECES, "It takes minutes. Set SIX_PIECES=1 to run it.");
    const timeout = 3_600_000;
    test.setTimeout(timeout);
    await board.study("B:WK30,K31:BK1,K2,K3,K4");
    await board.press("Analysis");
    await board.press("Build the tables…");
    await board.press("Build");
    await board.press("Close");
    await board.press("Analysis");
    await expect(board.detail).toHaveText("The endgame tables are built.", { timeout });
    await board.press("Analysis");
    const moves = page.getByRole("group", { name: "Tables" }).getByRole("button");
    await expect(moves).toHaveText(Array(7).fill(/wins in \d+$/));
    await board.fromMenu("Endgame tables…");
    await expect(page.locator("#tables-state")).toContainText("complete");
  });
});
