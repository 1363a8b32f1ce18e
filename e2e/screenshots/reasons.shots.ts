// Not tests: each kind of reason, on a row and a column, written to target/screenshots/reasons.

import path from "node:path";

import { test } from "../support/app";
import { generate, hintsFor } from "../support/puzzles";
import { ROOT } from "../support/site";

const KINDS = [
  /needs one more .*three .s in a row/,
  /needs one more .*a copy of/,
  /would lead .*three .s in a row/,
  /would lead .*a copy of/,
  /each need a/,
  /it can only become/,
];

test.use({ reducedMotion: "reduce" });

for (const size of [8, 14]) {
  test(`reasons at ${size}`, async ({ app, page }) => {
    const hints = [4, 5].flatMap((level) => generate(size, level, 1, 150).flatMap(hintsFor));
    for (const [number, kind] of KINDS.entries()) {
      const hint = hints.find(({ words }) => kind.test(words) && !words.startsWith("Dup"));
      if (!hint) continue;
      await app.open(hint.position);
      await app.press("Hint", "Show why");
      for (const view of ["a", "b", "ways"]) {
        if (view === "b") await page.keyboard.press("t");
        if (view === "ways") await app.press("Show all ways");
        await page.screenshot({
          path: path.join(ROOT, `target/screenshots/reasons/${size}-${number}-${view}.png`),
        });
      }
      await app.press("Close");
    }
  });
}
