// A real `checkers play` for each worker, and a page on it for each test.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { Board } from "./board.mjs";

// The npm packages live beside the page.
export const require = createRequire(new URL("../../checkers-cli/web/", import.meta.url));
const playwright = require("@playwright/test");
export const { expect } = playwright;

export const BINARY =
  process.env.CHECKERS ?? fileURLToPath(new URL("../../target/release/checkers", import.meta.url));

/** `tables` is the folder of endgame tables; the user's own are never used. */
export async function startServer({ port = 0, tables = "no-such-folder" } = {}) {
  const child = spawn(BINARY, ["play", "--no-open", "--port", String(port)], {
    env: { ...process.env, CHECKERS_TABLEBASE: tables },
    stdio: ["ignore", "pipe", "ignore"],
  });
  const exited = once(child, "exit");
  const [url] = await Promise.race([once(createInterface(child.stdout), "line"), exited]);
  const stop = () => {
    child.kill();
    return exited;
  };
  return { url, port: new URL(url).port, stop };
}

export const test = playwright.test.extend({
  hand: ["tap", { option: true }],
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright insists on the pattern.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  board: async ({ page, server, hand }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    const board = new Board(page, expect, hand);
    await board.open(server.url);
    await use(board);
    expect(errors).toEqual([]);
  },
});
