import { defineConfig } from "@playwright/test";

import { chromiumOptions } from "./support/browser";

export default defineConfig({
  timeout: 60_000,
  expect: { timeout: 10_000 },
  forbidOnly: Boolean(process.env.CI),
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  use: {
    locale: "en-GB",
    viewport: { width: 375, height: 667 },
    launchOptions: chromiumOptions,
    actionTimeout: 10_000,
  },
  projects: [
    { name: "chromium", testDir: "tests" },
    { name: "webkit", testDir: "webkit", fullyParallel: false },
    { name: "bench", testDir: "bench", testMatch: "*.bench.ts", timeout: 900_000 },
    { name: "screenshots", testDir: "screenshots", testMatch: "*.shots.ts", timeout: 900_000 },
  ],
});
