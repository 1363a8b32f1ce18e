import { chromium } from "@playwright/test";

import { expect, test } from "../support/app";
import { chromiumOptions } from "../support/browser";
import { EASY, rate } from "../support/puzzles";
import { table } from "../support/storage";

test("with the server stopped, Random and Rare puzzles are made and solved", async ({ app, page, site }) => {
  await page.addInitScript(() => {
    const send = Reflect.get(Worker.prototype, "postMessage") as (message: unknown) => void;
    Worker.prototype.postMessage = function (message: unknown) {
      if (/ConstructRare|"Rare".*\[\]/.test(String(message))) document.title = "built again";
      send.call(this, message);
    };
  });
  await app.start();
  await app.waitUntilStoredOffline();
  await expect(page).toHaveTitle("built again");
  const stored = (await table(page, "rare")) as number[][];
  expect(stored.flat()).toHaveLength(2202 * 16 + 3 * 8);

  await site.stop();
  await app.reload();
  await expect(page.locator("html")).toHaveAttribute("data-rare", "stored");
  expect(rate(await app.newPuzzle(8, 3))).toMatchObject({ solutions: 1, level: 3 });
  const rare = rate(await app.newPuzzle(10, 4, "Rare"));
  expect([rare.level, rare.family_size <= 4]).toEqual([4, true]);
  await app.solve();
  await expect(page).toHaveTitle("Nuleen");
  await app.go("settings");
  await expect(page.getByText("Ready offline")).toBeVisible();
});

test("the first puzzle and Rare do not wait for the rare families", async ({ app, page }) => {
  await page.addInitScript(() => {
    const send = Reflect.get(Worker.prototype, "postMessage") as (message: unknown) => void;
    Worker.prototype.postMessage = function (message: unknown) {
      if (!String(message).includes("ConstructRare")) send.call(this, message);
    };
  });
  await app.start();
  expect(rate(await app.newPuzzle(10, 2, "Rare")).family_size).toBeLessThanOrEqual(4);
  expect(await table(page, "rare")).toEqual([]);
});

test("a damaged copy of the rare families is rebuilt", async ({ app, page }) => {
  await app.start();
  await app.waitUntilStoredOffline();
  const intact = (await table(page, "rare")) as number[][];
  await table(page, "rare", [
    ["10", intact[0].with(500, intact[0][500] ^ 1)],
    ["6", "nonsense"],
  ]);
  await app.reload();
  await expect(page.locator("html")).toHaveAttribute("data-rare", "built");
  expect(await table(page, "rare")).toEqual(intact);
});

test("a worker that dies or stays silent is replaced", async ({ app, page, errors }) => {
  await page.clock.install();
  await app.start();
  await app.waitUntilStoredOffline();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate(() => {
    onmessage = () => {
      throw new Error("the worker died");
    };
  });
  expect(await app.newPuzzle(8, 1)).toHaveLength(64);
  errors.length = 0;

  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate(() => (onmessage = null));
  await app.press(/^New puzzle/, "10×10", "Start");
  await page.clock.fastForward(7000);
  await expect(app.cells).toHaveCount(100);
});

test("without workers, the app says so", async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "Worker"));
  await app.go();
  await expect(page.getByRole("heading", { name: "No puzzle yet" })).toBeVisible();
});

test("no request leaves the origin, and the policy would stop one", async ({
  app,
  page,
  context,
  site,
  errors,
}) => {
  const addresses: string[] = [];
  context.on("request", (request) => addresses.push(request.url()));
  await app.open(EASY);
  await app.solve();
  for (const route of ["enter", "scores", "favorites", "collection", "learn", "daily", "settings"])
    await app.go(route);
  expect(addresses.length).toBeGreaterThan(5);
  expect(addresses.filter((address) => !address.startsWith(site.url))).toEqual([]);

  // The same test server under another name is another origin.
  const blocked = await page.evaluate(
    (address) => {
      fetch(address, { mode: "no-cors" }).catch(() => undefined);
      return new Promise((resolve) =>
        addEventListener("securitypolicyviolation", (it) => resolve(it.violatedDirective)),
      );
    },
    site.url.replace("127.0.0.1", "localhost"),
  );
  expect(blocked).toBe("connect-src");
  await expect.poll(() => errors.length).toBeGreaterThan(0);
  await page.close();
  errors.length = 0;
});

test("the app can be installed", async ({ site }, { outputDir }) => {
  // Chromium reports every incognito context as not installable.
  const context = await chromium.launchPersistentContext(outputDir, chromiumOptions);
  const page = await context.newPage();
  await page.goto(site.url);
  await expect(page.locator("html[data-offline]")).toBeAttached();
  const session = await context.newCDPSession(page);
  expect((await session.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  await context.close();
});
