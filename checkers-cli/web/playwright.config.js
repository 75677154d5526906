import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

/** @param {string[]} names */
const onPath = (...names) =>
  names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

const chromium = {
  hasTouch: true,
  contextOptions: { reducedMotion: "reduce" },
  serviceWorkers: "block",
  launchOptions: {
    // The headless shell is Chromium without its own windows, and opens a page much sooner.
    executablePath: process.env.CHROMIUM ?? onPath("chromium-headless-shell", "chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  },
};

// The Firefox that people have, through WebDriver BiDi. Playwright is pinned, because 1.66 sends a
// command that Firefox 153 does not know.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: process.env.FIREFOX ?? onPath("firefox-esr", "firefox") },
};

// These specs are about input and drawing, which are the same on both sites.
const serverOnly = /@server|(access|endings|features|moving)\.spec(?!.*@main)/;

// The sites differ only in how a call travels, so the static page usually gets only the main tests.
const onStaticPage = process.env.ALL_ON_STATIC_PAGE ? /./ : /@main|@static/;

// Any other test can run on both unless it is tagged @server or @static, and in Firefox if it is @main.
export default defineConfig({
  testDir: "../../tests/browser",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "dot",
  use: { viewport: { width: 900, height: 700 } },
  projects: [
    { name: "server", grepInvert: /@static/, use: { ...chromium, site: "server" } },
    {
      name: "static",
      grep: onStaticPage,
      grepInvert: serverOnly,
      use: { ...chromium, site: "static" },
    },
    { name: "firefox", grep: /@main/, use: { ...firefox, site: "static" } },
  ],
});
