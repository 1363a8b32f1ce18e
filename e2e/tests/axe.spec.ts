import AxeBuilder from "@axe-core/playwright";

import { expect, test } from "../support/app";
import { EASY, generate } from "../support/puzzles";
import { ROUTES } from "../support/routes";

for (const colorScheme of ["light", "dark"] as const) {
  test(`axe finds nothing in ${colorScheme}`, async ({ app, page }) => {
    test.slow();
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const check = async (where: string) => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      expect
        .soft(
          violations.map((it) => `${it.id}: ${it.nodes[0].html}`),
          where,
        )
        .toEqual([]);
    };
    await page.goto(app.site.url);
    await expect(app.button("I know the rules")).toBeVisible();
    await check("welcome");
    await app.open(EASY);
    await app.write(20, "0");
    await app.press("Pencil");
    await app.write(0, "1");
    await expect(app.status).toContainText("Three in a row");
    await check("play");
    for (const sheet of [/^New puzzle/, "Views", "Rules", "Game menu"]) {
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
}
