// Starting with files missing, and keeping the offline copy whole.

import { readdirSync, readFileSync } from "node:fs";
import path from "node:path";

import type { Page } from "@playwright/test";

import { type App, expect, test } from "../support/app";
import { buildOf, DIST, ROOT } from "../support/site";

function cachedFiles(page: Page): Promise<string[]> {
  return page.evaluate(async () => {
    const [name] = await caches.keys();
    const requests = name ? await (await caches.open(name)).keys() : [];
    return requests.map((request) => request.url).sort();
  });
}

async function clearCaches(page: Page): Promise<void> {
  await page.evaluate(async () => {
    for (const name of await caches.keys()) await caches.delete(name);
  });
}

async function install(app: App): Promise<string[]> {
  await app.start();
  await app.waitUntilStoredOffline();
  return cachedFiles(app.page);
}

const offlineNote = (page: Page) => page.locator("html[data-offline]");

test("a cleared cache is refilled at the next start", async ({ app, page, site }) => {
  const files = await install(app);
  await clearCaches(page);
  await app.reload();
  await expect(offlineNote(page)).toBeAttached();
  expect(await cachedFiles(page)).toEqual(files);

  await site.stop();
  await app.reload();
  await expect.poll(() => app.clues()).toMatch(/[01]/);
});

test("while a file is gone from the cache, Settings does not say Ready offline", async ({
  app,
  page,
  site,
}) => {
  const files = await install(app);
  await app.go("settings");
  const ready = page.locator("main").getByText("Ready offline", { exact: true });
  await expect(ready).toBeVisible();

  site.withhold(/icon-512/);
  await page.evaluate(async () => {
    const [name] = await caches.keys();
    await (await caches.open(name)).delete("icons/icon-512.png");
  });
  await app.setVisible(true);
  await expect(ready).toBeHidden();
  await app.reload();
  await expect(page.getByText("Not stored for offline use")).toBeVisible();
  await expect(offlineNote(page)).toHaveCount(0);

  site.intercept = undefined;
  // A refill that was already failing answers the first of these.
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(ready).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 10_000 });
  expect(await cachedFiles(page)).toEqual(files);
});

for (const fault of ["is missing", "never arrives"]) {
  test(`the app starts when updates.js ${fault}`, async ({ app, page, site, errors }) => {
    if (fault === "is missing") site.withhold(/updates\.js$/);
    else site.intercept = (file) => file.endsWith("updates.js");
    await page.goto(site.url, { waitUntil: "commit" });
    await app.press("I know the rules");
    await expect.poll(() => app.clues()).toMatch(/[01]/);
    await expect(offlineNote(page)).toHaveCount(0);
    expect(errors.filter((error) => !error.includes("404"))).toEqual([]);
    await page.close();
    errors.length = 0;
  });
}

for (const [what, files] of Object.entries({
  "boot.js": /boot\.js$/,
  "the wasm and updates.js": /(\.wasm|updates\.js)$/,
  "the app's whole folder": /^app-/,
})) {
  test(`without ${what} there is a message, and Reload works`, async ({ app, page, site, errors }) => {
    site.withhold(files);
    await page.goto(site.url);
    await expect(page.getByRole("alert")).toContainText("Nuleen cannot start");
    await expect(app.button("Reload")).toBeInViewport();
    await expect(page.getByRole("progressbar")).toBeHidden();
    site.intercept = undefined;
    await Promise.all([page.waitForEvent("load"), app.button("Reload").click()]);
    await app.skipWelcome();
    await expect.poll(() => app.clues()).toMatch(/[01]/);
    await expect(page.locator(".failure")).toHaveCount(0);
    errors.length = 0;
  });
}

test("a first visit downloads the wasm once, and does not preload it", async ({ app, page, site }) => {
  let downloads = 0;
  site.intercept = (file) => {
    if (file.endsWith("nuleen-web_bg.wasm")) downloads++;
    return false;
  };
  await install(app);
  expect(downloads).toBe(1);
  // Chromium would use the preloaded copy, so the count alone says nothing of Safari.
  await expect(page.locator("link[href$='.wasm']")).toHaveCount(0);
});

test("no module is preloaded, since Safari remembers a failed preload after Reload", async ({
  app,
  page,
}) => {
  await install(app);
  await expect(page.locator("link[rel=modulepreload]")).toHaveCount(0);
});

test("while the wasm loads, the page shows the name and moves", async ({ app, page, site }) => {
  const wasm = new Promise<() => void>((asked) => {
    site.intercept = (file, body, response) => {
      if (file.endsWith(".wasm")) asked(() => response.end(body));
      return file.endsWith(".wasm");
    };
  });
  await page.goto(site.url, { waitUntil: "commit" });
  const loading = page.getByRole("progressbar", { name: "Nuleen" });
  await expect(loading).toHaveCSS("opacity", "1");
  await expect(loading.getByText("Nuleen")).toBeInViewport();
  const still = await loading.screenshot();
  await expect.poll(async () => still.equals(await loading.screenshot())).toBe(false);
  const arrive = await wasm;
  site.intercept = undefined;
  arrive();
  await app.skipWelcome();
  await expect(loading).toHaveCount(0);
});

test("no file's name starts with _, which some hosts drop", () => {
  const names = readdirSync(DIST, { recursive: true, withFileTypes: true }).map(({ name }) => name);
  expect(names).toContain("boot.js");
  expect(names.filter((name) => name.startsWith("_"))).toEqual([]);
});

test("the built style sheet blurs what is behind a sheet before iOS 18 too", () => {
  const css = readFileSync(path.join(DIST, `app-${buildOf(DIST)}/style.css`), "utf8");
  expect(css).toMatch(/::backdrop\s*\{[^}]*-webkit-backdrop-filter:\s*blur/);
});

test("index.html has no words but the name, and the built page has them", async ({ page }) => {
  const wordsOf = (folder: string) =>
    page.evaluate(
      (html) => {
        const parsed = new DOMParser().parseFromString(html.replace(/<\/?template.*?>/g, ""), "text/html");
        for (const script of parsed.querySelectorAll("script")) script.remove();
        const description = parsed.querySelector<HTMLMetaElement>("[name=description]")?.content ?? "";
        return (description + parsed.documentElement.textContent).trim();
      },
      readFileSync(path.join(folder, "index.html"), "utf8"),
    );
  expect(await wordsOf(ROOT)).toMatch(/^Nuleen\s+010$/);
  expect(await wordsOf(DIST)).toMatch(/Binary puzzles.*needs JavaScript.*cannot start.*went wrong/s);
});
