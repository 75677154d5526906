// The static page: its size, and that one visit is enough.

import { cpSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";

import { expect, test } from "./fixtures.mjs";
import { STATIC_PAGE, startHost } from "./hosts.mjs";

test.use({ serviceWorkers: "allow" });

const controlled = (page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("without its book, it is at most 1.5 MiB, compressed", { tag: "@static" }, () => {
  const paths = readdirSync(STATIC_PAGE, { recursive: true }).map((n) => join(STATIC_PAGE, n));
  const files = paths.filter((path) => statSync(path).isFile() && !path.endsWith("book.bin"));
  expect(files).toContain(join(STATIC_PAGE, "engine.wasm"));
  const sizes = files.map((file) => gzipSync(readFileSync(file)).length);
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(1.5 * 2 ** 20);
});

test("the book is fetched when it is needed, and kept", { tag: "@static" }, async ({ board }) => {
  const host = await startHost();
  const book = board.page.getByRole("group", { name: "Book" });
  await board.open(host.url);
  await controlled(board.page);
  await board.play("11-15");
  await expect(board.moves).toHaveCount(2);
  expect(host.asked).not.toContain("book.bin");
  await board.goTo("Study");
  await board.press("Analysis");
  await expect(book).toBeVisible();
  host.stop();
  await board.reload();
  await expect(book).toBeVisible();
});

test("it plays after one visit, with no host", { tag: ["@static", "@main"] }, async ({ board }) => {
  const host = await startHost();
  await board.open(host.url);
  await controlled(board.page);
  host.stop();
  await board.open(`${host.url}index.html?again`);
  // This level would use the book, which has not been fetched.
  await board.newGame({ level: "Expert" });
  await board.play("11-15");
  await expect(board.moves).toHaveText(["11-15", /-/]);
});

test("a new version arrives on a later visit", { tag: "@static" }, async ({ board, page }) => {
  const folder = test.info().outputPath("page");
  const edit = (name, ...change) =>
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replace(...change));
  cpSync(STATIC_PAGE, folder, { recursive: true });
  const host = await startHost({ folder });
  try {
    await board.open(host.url);
    await controlled(page);
    await board.twoPlayers();
    await board.play("11-15");
    edit("index.html", "<title>Checkers", "<title>Newer");
    edit("offline.js", 'VERSION = "', 'VERSION = "newer');
    await expect(async () => {
      await page.goto("about:blank");
      await board.open(host.url);
      await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
      expect(await page.title()).toBe("Newer");
    }).toPass();
    await expect(board.moves).toHaveText(["11-15"]);
    expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
  } finally {
    host.stop();
  }
});
