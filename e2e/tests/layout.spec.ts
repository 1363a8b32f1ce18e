// In English, and in German for its long words.

import { type App, expect, test } from "../support/app";
import { nameOf, NOTCH_SIDEWAYS, NOTCH_UPRIGHT, plain, showOn } from "../support/devices";
import { layoutFaults } from "../support/layout-faults";
import { generate } from "../support/puzzles";
import { ROUTES } from "../support/routes";

const overflow = (app: App) =>
  app.page.locator("main").evaluate((main) => {
    const right = Math.max(
      ...[...main.querySelectorAll("*")].map((element) => element.getBoundingClientRect().right),
    );
    return {
      down: main.scrollHeight - main.clientHeight,
      across: Math.max(0, Math.floor(right - innerWidth)),
    };
  });

for (const locale of ["en-GB", "de-DE"]) {
  test.describe(locale, () => {
    test.use({ locale });

    for (const device of [
      plain(375, 667),
      NOTCH_UPRIGHT,
      NOTCH_SIDEWAYS,
      plain(820, 1180),
      plain(1280, 800),
    ]) {
      test(`at ${nameOf(device)} play needs no scrolling, and nothing moves the board`, async ({
        app,
        page,
      }) => {
        await showOn(page, device);
        await page.emulateMedia({ reducedMotion: "reduce" });
        await app.open(generate(10, 1, 1)[0]);

        const place = await page.getByRole("grid").boundingBox();
        const stages = [
          () => app.pressSaying("pencil"),
          () => app.write(0, "1"),
          () => app.pressSaying("hint", "hint-show-why"),
          () => app.pressSaying("hint-fill-in", "pencil", "drop-pencil"),
          () => app.solve(),
        ];
        for (const stage of stages) {
          await stage();
          expect(await overflow(app)).toEqual({ down: 0, across: 0 });
          expect(await page.getByRole("grid").boundingBox()).toEqual(place);
          expect(await layoutFaults(page, device)).toEqual([]);
        }
      });
    }

    for (const [width, rootSize] of [
      [320, 16],
      [375, 32],
    ]) {
      test(`at ${width} px with ${rootSize} px text nothing is cut off, and controls take a finger`, async ({
        app,
        page,
      }) => {
        await page.setViewportSize({ width, height: 667 });
        await app.start();
        await app.newPuzzle(10, 5, "Rare");
        await page.evaluate((size) => (document.documentElement.style.fontSize = `${size}px`), rootSize);
        for (const route of ["", ...ROUTES]) {
          await app.go(route);
          expect.soft([route, (await overflow(app)).across]).toEqual([route, 0]);
          const tooSmall = await page
            .locator("a, .button:not(.day)")
            .evaluateAll((controls: HTMLElement[]) =>
              controls
                .filter((it) => it.offsetHeight > 0 && Math.min(it.offsetHeight, it.offsetWidth) < 44)
                .map((it) => it.textContent),
            );
          expect.soft(tooSmall, route).toEqual([]);
        }
      });
    }
  });
}
