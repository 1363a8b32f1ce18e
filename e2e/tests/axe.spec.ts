import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";

import { expect, test } from "../support/app";
import { EASY, generate } from "../support/puzzles";
import { ROUTES } from "../support/routes";

async function expectNoViolations(page: Page, where: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.map((it) => `${it.id}: ${it.nodes[0].html}`);
  expect.soft(found, where).toEqual([]);
}

function silenceWorkers(): void {
  Worker.prototype.postMessage = () => undefined;
}

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in ${colorScheme}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const check = (where: string) => expectNoViolations(page, where);
    await page.goto(app.site.url);
    await expect(app.button("I know the rules")).toBeVisible();
    await check("welcome");
    await app.open(EASY);
    await app.write(20, "0");
    await app.press("Pencil");
    await app.write(0, "1");
    await expect(app.status).toContainText("Three in a row");
    await check("play");
    for (const sheet of [/^New puzzle/, "Views", "Game menu"]) {
      await app.press(sheet);
      await check(String(sheet));
      await app.press("Close");
    }
    await app.open(generate(6, 5, 1)[0]);
    await app.followHints("Combined enumeration");
    await app.press("Show why");
    await check("hint");
    await app.press("Show all ways");
    await check("ways");
    await app.press("Close");
    await app.solve();
    await app.press("Favorite");
    await check("win");
    await app.press("Review");
    await expect(page.getByRole("slider")).toBeVisible();
    await check("review");
    for (const route of ROUTES) await app.go(route).then(() => check(route));
  });

  // Otherwise only a slow machine would show these states to axe.
  test(`axe finds nothing in ${colorScheme} while a screen waits for a worker`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await page.addInitScript(silenceWorkers);
    await app.go();
    await expectNoViolations(page, "play");
    for (const route of ROUTES) await app.go(route).then(() => expectNoViolations(page, route));
  });

  test(`an outdated verdict turns grey in ${colorScheme}, and can still be read`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    await app.go("enter");
    await app.paste(EASY);
    expect(await app.verdict()).toContain("One solution");
    await page.evaluate(silenceWorkers);
    await app.cells.first().click();
    const message = app.status.locator(".message");
    // Without its delay it would blink at each tap.
    await expect(message).toHaveCSS("transition-delay", "0.25s, 0.25s");
    await expect(message).toHaveCSS("filter", "grayscale(1)");
    await expectNoViolations(page, "enter");
  });
}
