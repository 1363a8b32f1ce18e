// No language has a word that is cut short, or that runs out of its place, on the narrowest phone.

import { type App, expect, test } from "../support/app";
import { tour } from "../support/tour";

/** The texts that reach beyond the side of the nearest thing that frames or clips them. */
function spilled({ page }: App): Promise<string[]> {
  return page.evaluate(() => {
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const [range, found] = [new Range(), [] as string[]];
    for (let text = texts.nextNode(); text; text = texts.nextNode()) {
      let frame = text.parentElement;
      if (!frame?.checkVisibility({ visibilityProperty: true }) || frame.closest(".unseen")) continue;
      while (
        frame &&
        !frame.matches("body, .button, .tabs a") &&
        getComputedStyle(frame).overflowX === "visible"
      )
        frame = frame.parentElement;
      range.selectNodeContents(text);
      const [{ left, right, width }, room] = [range.getBoundingClientRect(), frame?.getBoundingClientRect()];
      if (room && room.width > 1 && width > 0 && (left < room.left - 1 || right > room.right + 1))
        found.push(text.textContent ?? "");
    }
    return found;
  });
}

for (const locale of ["en-GB", "nl-BE", "fr-CH", "de-DE"]) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 320, height: 667 }, reducedMotion: "reduce" });

    test("all words fit at 320 px", ({ app }) =>
      tour(app, async (where) => expect.soft(await spilled(app), where).toEqual([])));
  });
}
