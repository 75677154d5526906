// A real `checkers play` or a static host for each worker, and a page on it for each test.

import { createRequire } from "node:module";

import { Board } from "./board.mjs";
import { installGate } from "./gate.mjs";
import { startHost, startServer } from "./hosts.mjs";

// The npm packages live beside the page.
export const require = createRequire(new URL("../../checkers-cli/web/", import.meta.url));
const playwright = require("@playwright/test");
export const { expect } = playwright;

export const test = playwright.test.extend({
  hand: ["tap", { option: true }],
  site: ["server", { option: true, scope: "worker" }],
  server: [
    async ({ site }, use) => {
      const server = await (site === "static" ? startHost() : startServer());
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
  /** Opens the board in a page, or in a new tab. No page may throw. */
  openTab: async ({ context, server, hand, hasTouch }, use) => {
    const errors = [];
    await context.addInitScript(installGate);
    await use(async (page) => {
      page ??= await context.newPage();
      page.on("pageerror", (error) => errors.push(error));
      const board = new Board(page, expect, hasTouch ? hand : "click");
      await board.open(server.url);
      return board;
    });
    expect(errors).toEqual([]);
  },
  board: async ({ page, openTab }, use) => use(await openTab(page)),
});
