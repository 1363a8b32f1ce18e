// What can be checked of the iPhone's ways without one: its signals are imitated in Chromium.

import { expect, test } from "../support/app";
import { NOTCH_SIDEWAYS, NOTCH_UPRIGHT, showOn } from "../support/devices";
import { EASY } from "../support/puzzles";

test("without WebAssembly there is a plain message", async ({ page, site }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(site.url);
  await expect(page.getByRole("alert")).toContainText("Lockdown Mode");
});

test.describe("on iOS", () => {
  test.use({ hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });

  test("a Safari tab offers a shared puzzle's code, and explains installing once, after a win", async ({
    app,
    page,
  }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
    await app.open(EASY);
    await app.press("Copy code");
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/^NL1-\w+$/);
    await app.reload();
    await app.press("Dismiss");
    await expect(app.notice).toHaveCount(0);
    await app.solve();
    await app.press("How");
    await expect(app.sheet).toContainText(/Add to Home Screen.*7 days/);
    await app.reload();
    await expect(app.notice).toHaveCount(0);
  });

  test("the installed app says when it is ready offline, and has no install hint", async ({ app, page }) => {
    await page.addInitScript(() => Object.assign(navigator, { standalone: true }));
    await app.start();
    await expect(app.notice).toContainText("Ready offline");
    await app.press("Dismiss");
    await app.reload();
    await app.waitUntilStoredOffline();
    await expect(app.notice).toHaveCount(0);
  });
});

test("nothing stands under the notch or the home bar", async ({ app, page }) => {
  await app.start();
  for (const { width, height, insets } of [NOTCH_UPRIGHT, NOTCH_SIDEWAYS]) {
    await showOn(page, { width, height, insets });
    const boxes = await page
      .locator(".app :is(a, button):visible")
      .evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON() as DOMRect));
    const isCovered = (box: DOMRect) =>
      box.top < insets.top ||
      box.left < insets.left ||
      box.bottom > height - insets.bottom ||
      box.right > width - insets.right;
    expect(boxes.filter(isCovered)).toEqual([]);
  }
});
