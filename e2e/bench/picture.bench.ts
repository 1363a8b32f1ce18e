import { expect, test } from "../support/app";
import { choosePicture, photo } from "../support/photos";
import { generate, hintsFor } from "../support/puzzles";
import { percentile, report } from "./measure";

for (const [megapixels, width, target] of [
  [12, 4_000, 1_000],
  [48, 8_000, undefined],
] as const) {
  test(`a photo of ${megapixels} megapixels`, async ({ app, page }) => {
    await app.go("enter");
    await app.waitUntilStoredOffline();
    const times = [];
    for (const clues of generate(10, 3, 1, 5)) {
      const { position } = hintsFor(clues)[12];
      const picture = await photo(page, { clues, position, width });
      await page.evaluate(() => {
        addEventListener("change", () => performance.mark("chosen"), { capture: true, once: true });
        new MutationObserver((_, observer) => {
          observer.disconnect();
          requestAnimationFrame(() => performance.measure("read", "chosen"));
        }).observe(document.querySelector(".stage") as Element, {
          childList: true,
          characterData: true,
          subtree: true,
        });
        performance.clearMeasures();
      });
      await choosePicture(page, picture);
      await page.waitForFunction(() => performance.getEntriesByName("read").length > 0);
      expect(await app.board()).toBe(position);
      times.push(await page.evaluate(() => performance.getEntriesByName("read")[0].duration));
    }
    report(
      `A ${megapixels}-megapixel photo to the grid on screen, median of 5`,
      percentile(times, 50),
      "ms",
      target,
    );
  });
}
