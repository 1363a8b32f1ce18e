// Nothing is cut off, and no notice lies over anything, on the smallest screens.

import type { Locator } from "@playwright/test";

import { expect, test } from "../support/app";
import { generate } from "../support/puzzles";

/** Whether each of them is on screen from corner to corner, with nothing on top. */
function areInFullView(elements: Locator): Promise<boolean> {
  return elements.evaluateAll(
    (all) =>
      all.length > 0 &&
      all.every((element) => {
        const { left, right, top, bottom } = element.getBoundingClientRect();
        const corners = [left + 8, right - 8].flatMap((x) => [top + 6, bottom - 6].map((y) => [x, y]));
        return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
      }),
  );
}

for (const [width, height] of [
  [375, 647],
  [667, 375],
  [844, 390],
]) {
  test.describe(`at ${width}×${height}`, () => {
    test.use({ viewport: { width, height }, reducedMotion: "reduce" });

    test("a notice leaves the status bar, the controls and the board as they are", async ({ app, page }) => {
      await app.open(generate(10, 1, 1)[0]);
      await expect(app.notice).toContainText("New here?");
      const place = await page.getByRole("grid").boundingBox();
      for (const part of [
        app.notice,
        app.status,
        page.locator(":is(.controls, .transforms) .button:visible"),
      ])
        await expect.poll(() => areInFullView(part)).toBe(true);
      await app.press("Dismiss");
      expect(await page.getByRole("grid").boundingBox()).toEqual(place);
    });

    test("a notice leaves the last row of a list in reach", async ({ app, page }) => {
      for (const clues of generate(8, 1, 1, 6)) {
        await app.open(clues);
        await app.press("Favorite");
      }
      await app.go("favorites");
      await app.button("Remove from favorites").first().click();
      await expect(app.notice).toBeVisible();
      await page.locator("main").evaluate((main) => main.scrollTo(0, main.scrollHeight));
      await expect.poll(() => areInFullView(app.button("New clues").last())).toBe(true);
    });

    test("New puzzle shows all five levels and Start", async ({ app }) => {
      await app.start();
      await app.press(/^New puzzle/);
      await expect(app.button(/^\d star/)).toHaveCount(5);
      await expect.poll(() => areInFullView(app.button(/^\d star|^Start/))).toBe(true);
    });

    test("the tutorial shows its instruction and its cell at each rule", async ({ app, page }) => {
      await app.go("learn/tutorial");
      for (const clickCount of [2, 2, 1]) {
        await expect(app.status).toContainText("Your turn");
        await expect.poll(() => areInFullView(app.status)).toBe(true);
        await expect(page.locator(".active .target")).toBeInViewport({ ratio: 1 });
        await page.locator(".active .target").click({ clickCount });
        await app.press("Next");
      }
    });
  });
}

test("with large text the chip shows all that it says", async ({ app, page }) => {
  await app.start();
  await app.newPuzzle(10, 5, "Rare");
  await page.evaluate(() => (document.documentElement.style.fontSize = "32px"));
  const spill = await page.locator(".chip").evaluate((chip) => {
    const rights = [...chip.querySelectorAll(".deal *, .icon")].map((it) => it.getBoundingClientRect().right);
    return Math.max(...rights) - chip.getBoundingClientRect().right;
  });
  expect(spill).toBeLessThanOrEqual(0);
  await expect.poll(() => areInFullView(app.button("Game menu"))).toBe(true);
});
