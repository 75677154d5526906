// The example, in Chromium. The server sends no special headers, nor a type for WebAssembly.

import assert from "node:assert/strict";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { chromium } from "playwright-core";
import { build } from "vite";

const TYPES = { ".html": "text/html", ".js": "text/javascript" };
const PACKAGE = "/node_modules/checkers-engine/index.js";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM,
  args: ["--disable-gpu"],
});
after(() => browser.close());

/**
 * Serves a folder for the length of a test, and keeps each file that it sends.
 * @param {import("node:test").TestContext} t
 * @param {string} folder
 */
async function serve(t, folder, headers = {}) {
  const sent = new Map();
  const server = createServer(async ({ url }, response) => {
    const file = await readFile(join(folder, url)).catch(() => undefined);
    if (!file) return response.writeHead(404).end();
    sent.set(url, file);
    response.writeHead(200, { "content-type": TYPES[extname(url)] ?? "", ...headers }).end(file);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, sent };
}

/** @type {(t: import("node:test").TestContext, folder: string) => Promise<any>} */
async function open(t, folder) {
  const [{ origin, sent }, page] = [await serve(t, folder), await browser.newPage()];
  t.after(() => page.close());
  page.setDefaultTimeout(120_000);
  page.on("pageerror", assert.ifError);
  await page.goto(`${origin}/index.html`);
  await page.getByText("Your move.").waitFor();
  return { page, sent };
}

/** @type {(t: import("node:test").TestContext, folder: string) => Promise<void>} */
async function playExample(t, folder) {
  const { page, sent } = await open(t, folder);
  const bytes = [...sent.values()].reduce((sum, file) => sum + gzipSync(file).length, 0);
  t.diagnostic(`${bytes} bytes gzipped before the engine is used`);
  assert.ok(bytes <= 100_000);

  const ending = await page.evaluate(async () => {
    const status = document.getElementById("status");
    while (!/wins|Draw/.test(status.textContent)) {
      // A square to land on, or else a piece to move.
      const landing = document.querySelector("button:enabled:not(.black)");
      const ring = document.querySelectorAll(".chosen").length > 3 && ".chosen:enabled";
      (landing ?? document.querySelector(ring || "button:enabled"))?.click();
      await new Promise((resolve) => setTimeout(resolve));
    }
    return status.textContent;
  });
  assert.match(ending, /^White wins/);
  assert.ok(![...sent.keys()].some((name) => /book|pdn_bg/.test(name)));
}

test("a plain page plays a whole game", (t) => playExample(t, "."));

test("a Vite build plays a whole game", async (t) => {
  await build({ logLevel: "warn" });
  await playExample(t, "dist");
});

test("from another site, the page runs on while the engine thinks, and stops it", async (t) => {
  const { page } = await open(t, ".");
  const { origin } = await serve(t, ".", { "access-control-allow-origin": "*" });
  const seen = await page.evaluate(async (url) => {
    const { Board, Engine, readPdn } = await import(url);
    const [engine, stop] = [new Engine(), new AbortController()];
    const onProgress = () => setTimeout(() => stop.abort());
    const search = engine.analyse(new Board(), { time: Infinity, signal: stop.signal, onProgress });
    const error = await search.catch((error) => error.name);
    const board = Board.from((await readPdn("1. 11-15 22-18"))[0]);
    return [crossOriginIsolated, error, (await engine.play(board)).text];
  }, origin + PACKAGE);
  assert.deepEqual(seen, [false, "AbortError", "15x22"]);
});
