// Nothing is cut off, and no notice lies over anything, on the smallest screens.

import type { Locator } from "@playwright/test";

import { expect, test } from "../support/app";
import { nameOf, NOTCH_SIDEWAYS, plain, showOn } from "../support/devices";
import { beginning } from "../support/messages";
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

for (const [device, locale] of [
  [plain(375, 647), "en-GB"],
  [plain(667, 375), "en-GB"],
  [NOTCH_SIDEWAYS, "en-GB"],
  [plain(375, 647), "de-DE"],
  [plain(667, 375), "de-DE"],
] as const) {
  test.describe(`at ${nameOf(device)} in ${locale}`, () => {
    test.use({ locale, reducedMotion: "reduce" });
    test.beforeEach(({ page }) => showOn(page, device));

    test("a notice leaves the status bar, the controls and the board as they are", async ({ app, page }) => {
      await app.open(generate(10, 1, 1)[0]);
      await expect(app.notice).toContainText(app.say("offer-tutorial"));
      const place = await page.getByRole("grid").boundingBox();
      for (const part of [
        app.notice,
        app.status,
        page.locator(":is(.controls, .transforms) .button:visible"),
      ])
        await expect.poll(() => areInFullView(part)).toBe(true);
      await app.pressSaying("dismiss");
      expect(await page.getByRole("grid").boundingBox()).toEqual(place);
    });

    test("a notice leaves the last row of a list in reach", async ({ app, page }) => {
      for (const clues of generate(8, 1, 1, 6)) {
        await app.open(clues);
        await app.pressSaying("favorite");
      }
      await app.go("favorites");
      await app.button(app.say("favorite-remove")).first().click();
      await expect(app.notice).toBeVisible();
      await page.locator("main").evaluate((main) => main.scrollTo(0, main.scrollHeight));
      await expect.poll(() => areInFullView(app.button(app.say("new-clues")).last())).toBe(true);
    });

    test("New puzzle shows all five levels and Start", async ({ app }) => {
      await app.start();
      await app.press(beginning(app.say("new-puzzle")));
      const levels = app.sheet.getByRole("group", { name: app.say("level") }).getByRole("button");
      await expect(levels).toHaveCount(5);
      await expect.poll(() => areInFullView(levels.or(app.button(app.say("start"))))).toBe(true);
    });

    test("the tutorial shows its instruction and its cell at each rule", async ({ app, page }) => {
      await app.go("learn/tutorial");
      for (const clickCount of [2, 2, 1]) {
        await expect(app.status).toContainText(app.say("tutorial-your-turn"));
        await expect.poll(() => areInFullView(app.status)).toBe(true);
        await expect(page.locator(".active .target")).toBeInViewport({ ratio: 1 });
        await page.locator(".active .target").click({ clickCount });
        await app.pressSaying("next");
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
