// An installed app is never reloaded, so a first offline copy that failed must be tried again in place.

import type { Page } from "@playwright/test";

import { type App, expect, test } from "../support/app";

const CHANCES: Record<string, (app: App) => Promise<unknown>> = {
  "on coming online": ({ page }) => page.evaluate(() => dispatchEvent(new Event("online"))),
  "on being resumed": (app) => app.setVisible(true),
  "after a while": ({ page }) => page.clock.fastForward("01:00"),
};

const isRegistered = (page: Page) =>
  page.evaluate(async () => Boolean(await navigator.serviceWorker.getRegistration()));

for (const [file, chance] of [
  ["icon-512.png", "on coming online"],
  ["icon-512.png", "on being resumed"],
  ["nuleen-paper-web_bg.wasm", "after a while"],
  ["service-worker.js", "after a while"],
  ["updates.js", "on coming online"],
  ["updates.js", "after a while"],
]) {
  test(`if ${file} fails at first, the app is stored ${chance}`, async ({ app, page, site, errors }) => {
    let wasRefused = false;
    site.intercept = (asked, _body, response) => {
      if (!asked.endsWith(file)) return false;
      response.writeHead(503).end(() => (wasRefused = true));
      return true;
    };
    await page.clock.install();
    await app.start();
    await expect.poll(() => wasRefused).toBe(true);
    await expect.poll(() => isRegistered(page)).toBe(false);
    await expect(page.locator("html[data-offline]")).toHaveCount(0);

    site.intercept = undefined;
    let loads = 0;
    page.on("load", () => loads++);
    await CHANCES[chance](app);
    await app.waitUntilStoredOffline();
    expect(loads).toBe(0);

    await site.stop();
    await app.reload();
    await expect.poll(() => app.clues()).toMatch(/[01]/);
    expect(errors.filter((error) => !error.includes("503"))).toEqual([]);
    errors.length = 0;
  });
}
