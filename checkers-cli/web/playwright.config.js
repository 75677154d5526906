import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

import { defineConfig } from "@playwright/test";

// The headless shell is Chromium without its own windows, and opens a page much sooner.
const onPath = ["chromium-headless-shell", "chromium"].flatMap((name) =>
  process.env.PATH.split(delimiter).map((folder) => join(folder, name)),
);

export default defineConfig({
  testDir: "../../tests/browser",
  outputDir: "test-results",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    viewport: { width: 900, height: 700 },
    hasTouch: true,
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find((path) => existsSync(path)),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
});
