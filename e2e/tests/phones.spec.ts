// Each state of the app is looked at on each phone, upright and on its side.

import { type App, expect, test } from "../support/app";
import { MINI_SIDEWAYS, nameOf, NOTCH_SIDEWAYS, NOTCH_UPRIGHT, plain, showOn } from "../support/devices";
import { Finger } from "../support/finger";
import { layoutFaults } from "../support/layout-faults";
import { beginning } from "../support/messages";
import { EASY, emptyCells, generate, NEEDS_LOOKAHEAD } from "../support/puzzles";
import { ROUTES } from "../support/routes";

const PHONES = [plain(320, 568), plain(667, 375), MINI_SIDEWAYS, NOTCH_SIDEWAYS, NOTCH_UPRIGHT];

test.use({ reducedMotion: "reduce" });

async function expectSoundOnEachPhone({ page }: App, state: string): Promise<void> {
  const faults: string[] = [];
  for (const phone of PHONES) {
    await showOn(page, phone);
    await page.locator("main").evaluate((main) => main.scrollTo(0, 0));
    faults.push(...(await layoutFaults(page, phone)).map((fault) => `${nameOf(phone)}: ${fault}`));
  }
  expect.soft(faults, state).toEqual([]);
}

for (const [locale, input] of [
  ["en-GB", "input-cycle"],
  ["en-GB", "input-pick"],
  ["de-DE", "input-cycle"],
  ["fr-CH", "input-cycle"],
  ["nl-BE", "input-pick"],
]) {
  test.describe(locale, () => {
    test.use({ locale });

    test(`a game, its review and the editor fit each phone, with ${input}`, async ({ app, page }) => {
      const check = (state: string) => expectSoundOnEachPhone(app, state);
      await app.open(NEEDS_LOOKAHEAD);
      await app.choose(app.say(input));
      await check("a notice");
      await app.pressSaying("dismiss", "hint", "hint-show-why");
      await check("a hint");
      await app.pressSaying("hint-leave", "pencil");
      await app.cells.nth(emptyCells(NEEDS_LOOKAHEAD)[0]).click();
      await expect(app.button(app.say("drop-pencil"))).toBeVisible();
      await check("pencil marks");

      await app.open(EASY);
      await app.followHints();
      await expect(app.result).toBeVisible();
      await check("a win");
      await app.pressSaying("review");
      await expect(page.getByRole("slider")).toBeVisible();
      await check("the review");

      await app.go("enter");
      await check("the empty editor");
      await app.paste(EASY);
      await app.verdict();
      await check("a verdict");
    });
  });
}

test.describe("de-DE", () => {
  test.use({ locale: "de-DE" });

  test("every other screen and the sheets fit each phone", async ({ app, page }) => {
    const check = (state: string) => expectSoundOnEachPhone(app, state);
    await page.goto(app.site.url);
    await expect(page.locator(".welcome")).toBeVisible();
    await check("welcome");
    await app.start();
    for (const sheet of ["new-puzzle", "views", "game-menu"]) {
      await app.press(beginning(app.say(sheet)));
      await expect(app.sheet).toBeVisible();
      await check(sheet);
      await app.pressSaying("close");
    }
    for (const route of ROUTES) await app.go(route).then(() => check(route));
  });
});

test.describe("by touch", () => {
  test.use({ hasTouch: true });

  test("the loupe of a 14×14 is whole, and clear of the finger", async ({ app, page }) => {
    await app.open(generate(14, 1, 1)[0]);
    const loupe = page.locator(".loupe");
    for (const phone of [plain(320, 568), NOTCH_SIDEWAYS]) {
      await showOn(page, phone);
      const finger = await Finger.on(app);
      await finger.press(0);
      // Both top corners, then down the middle to where the loupe has room above the finger.
      for (const cell of [0, 13, 20, 35, 48, 63, 76, 91, 182]) {
        await finger.slideTo(cell);
        await expect(page.locator(".aim")).toHaveCSS("--row", `${Math.floor(cell / 14)}`);
        await expect(page.locator(".aim")).toHaveCSS("--column", `${cell % 14}`);
        const where = `cell ${cell} at ${nameOf(phone)}`;
        await expect(loupe, where).toBeInViewport({ ratio: 1 });
        const gap = await app.cells.nth(cell).evaluate((cell) => {
          const [under, shown] = [cell, document.querySelector(".loupe") ?? cell].map((it) =>
            it.getBoundingClientRect(),
          );
          return Math.max(under.top - shown.bottom, under.left - shown.right, shown.left - under.right);
        });
        expect(gap, where).toBeGreaterThanOrEqual(20);
      }
      await finger.slideOff();
      await finger.lift();
    }
  });
});
